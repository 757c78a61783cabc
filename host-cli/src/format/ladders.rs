//! Streams the ladders of a solution as text or JSON, in memory that does not grow with their number.

use std::task::Poll;

use anyhow::Result;
use word_ladder_core::{Error, Solution, WordId};

use super::line::{Line, Spelling, json_string};
use crate::output::Output;
use crate::rules::Ends;

/// After this much work without a ladder, those found so far are shown.
const PATIENCE: u32 = 100_000;

/// A walk through the ladders that were asked for.
pub struct Ladders<'s, 'a> {
    solution: &'s mut Solution<'a>,
    max_steps: Option<u32>,
    limit: u64,
    buffer: Vec<WordId>,
}

impl<'s, 'a> Ladders<'s, 'a> {
    /// Without `max_steps`, the shortest ladders only.
    pub fn new(solution: &'s mut Solution<'a>, max_steps: Option<u32>, limit: u64) -> Self {
        Self { solution, max_steps, limit, buffer: Vec::new() }
    }

    /// Writes a ladder a line, and returns how many.
    pub fn write_text(&mut self, out: &mut Output) -> Result<u64> {
        let spelling = if out.has_colour { Spelling::Coloured } else { Spelling::Plain };
        self.write_each(out, spelling, |out, _, ladder| {
            out.write(ladder)?;
            out.write("\n")
        })
    }

    /// Writes one object on one line.
    pub fn write_json(&mut self, out: &mut Output, ends: Ends, steps: Option<u32>) -> Result<()> {
        let (start, end) = (json_string(ends.start), json_string(ends.end));
        let steps = serde_json::Value::from(steps);
        write!(out, r#"{{"start":{start},"end":{end},"steps":{steps},"ladders":["#)?;
        let written = self.write_each(out, Spelling::Json, |out, index, ladder| {
            write!(out, "{}[{ladder}]", if index == 0 { "" } else { "," })
        })?;
        let truncated = self.is_truncated(out, written)?;
        writeln!(out, r#"],"truncated":{truncated}}}"#)
    }

    /// Whether the limit held back a ladder. Finding out can take as long as finding any other.
    pub fn is_truncated(&mut self, out: &mut Output, written: u64) -> Result<bool> {
        Ok(written == self.limit && self.advance(out)?.is_some())
    }

    fn write_each(
        &mut self,
        out: &mut Output,
        spelling: Spelling,
        mut write: impl FnMut(&mut Output, u64, &str) -> Result<()>,
    ) -> Result<u64> {
        let (mut line, mut written) = (Line::new(spelling), 0);
        while written < self.limit
            && let Some(words) = self.advance(out)?
        {
            write(out, written, line.spell(self.solution, &self.buffer[..words]))?;
            written += 1;
        }
        Ok(written)
    }

    /// Puts the next ladder in the buffer, and returns how many words it has.
    fn advance(&mut self, out: &mut Output) -> Result<Option<usize>> {
        loop {
            let progress = match self.max_steps {
                Some(most) => self.solution.advance_ladder_within(most, &mut self.buffer, PATIENCE),
                None => self.solution.advance_ladder(&mut self.buffer, PATIENCE),
            };
            match progress {
                Poll::Pending => out.flush()?,
                Poll::Ready(Err(Error::BufferTooSmall { needed, .. })) => {
                    self.buffer.resize(needed, WordId::default());
                }
                Poll::Ready(ladder) => return Ok(ladder?.map(<[WordId]>::len)),
            }
        }
    }
}
