//! Streams the ladders of a solution as text or JSON, in memory that does not grow with their number.

use anyhow::Result;
use word_ladder_core::{Error, Rungs, Solution, WordId};

use super::line::{Line, json_string};
use crate::ends::Ends;
use crate::output::Output;

/// Which ladders were asked for.
pub enum Walk<'a> {
    Shortest(Solution<'a>),
    Within(Solution<'a>, u32),
    Easiest(Solution<'a>),
    Rungs(Rungs<'a>),
    Done,
}

/// Writes one object on one line. There may be a par and yet no ladder that was asked for.
pub fn write_json(
    out: &mut Output,
    ends: Ends,
    par: Option<u32>,
    ladders: Option<&mut Ladders>,
) -> Result<()> {
    let (start, end) = (json_string(ends.start), json_string(ends.end));
    let [steps, par] = [par.filter(|_| ladders.is_some()), par].map(serde_json::Value::from);
    write!(out, r#"{{"start":{start},"end":{end},"steps":{steps},"ladders":["#)?;
    let mut truncated = false;
    if let Some(ladders) = ladders {
        ladders.write_each(out, |out, index, ladder| {
            write!(out, "{}[{ladder}]", if index == 0 { "" } else { "," })
        })?;
        truncated = ladders.has_more(out)?;
    }
    writeln!(out, r#"],"truncated":{truncated},"par":{par}}}"#)
}

pub struct Ladders<'a> {
    walk: Walk<'a>,
    pub line: Line<'a>,
    limit: u64,
    buffer: Vec<WordId>,
    /// The buffer holds a ladder of this many words that is yet to be written.
    waiting: Option<usize>,
}

impl<'a> Ladders<'a> {
    pub fn new(walk: Walk<'a>, line: Line<'a>, limit: u64) -> Self {
        Self { walk, line, limit, buffer: Vec::new(), waiting: None }
    }

    /// Whether a ladder is yet to be written. Finding out can take as long as finding any other.
    pub fn has_more(&mut self, out: &mut Output) -> Result<bool> {
        while self.waiting.is_none() && !matches!(self.walk, Walk::Done) {
            // These two can take very long to find the next, so those found so far are shown first.
            if matches!(self.walk, Walk::Within(..) | Walk::Rungs(_)) {
                out.flush()?;
            }
            match self.find_next() {
                Err(Error::BufferTooSmall { needed, .. }) => {
                    self.buffer.resize(needed, WordId::default());
                }
                words => {
                    self.waiting = words?;
                    if self.waiting.is_none() || matches!(self.walk, Walk::Easiest(_)) {
                        self.walk = Walk::Done;
                    }
                }
            }
        }
        Ok(self.waiting.is_some())
    }

    /// Hands `write` the number and the text of each ladder, and returns how many there were.
    pub fn write_each(
        &mut self,
        out: &mut Output,
        mut write: impl FnMut(&mut Output, u64, &str) -> Result<()>,
    ) -> Result<u64> {
        let mut written = 0;
        while written < self.limit
            && self.has_more(out)?
            && let Some(words) = self.waiting.take()
        {
            write(out, written, self.line.spell(&self.buffer[..words]))?;
            written += 1;
        }
        Ok(written)
    }

    /// Writes the next ladder into the buffer, and returns the number of its words.
    fn find_next(&mut self) -> Result<Option<usize>, Error> {
        let buffer = &mut self.buffer;
        let ladder = match &mut self.walk {
            Walk::Shortest(solution) => solution.next_ladder(buffer)?,
            Walk::Within(solution, most) => solution.next_ladder_within(*most, buffer)?,
            Walk::Easiest(solution) => solution.easiest_ladder(buffer)?,
            Walk::Rungs(rungs) => rungs.next_ladder(buffer)?,
            Walk::Done => None,
        };
        Ok(ladder.map(<[WordId]>::len))
    }
}
