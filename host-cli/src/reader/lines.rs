//! Numbered lines of text, whatever the line ends, with a look ahead at the first of them.

use std::collections::VecDeque;
use std::io::Read;

use super::decode::{self, Decoder};
use super::limits::{Bounded, MAX_ENTRIES, MAX_ENTRY_BYTES};
use super::normalise::trim;
use super::{Error, Fault, Options, Warning};

const CHUNK_BYTES: u64 = 64 << 10;
const SAMPLE_LINES: usize = 1000;
const SAMPLE_BYTES: usize = 256 << 10;

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub number: usize,
    pub text: String,
    /// The line is too long to hold. It was cut after a separator, and the next one continues it.
    pub is_cut: bool,
}

impl Line {
    /// A comment, a Markdown code fence, or Excel's note of the separator.
    pub fn is_comment(&self) -> bool {
        let text = trim(&self.text);
        ["#", "//", "```", "sep="].iter().any(|start| text.starts_with(start))
    }

    /// The text before any `# comment` at its end.
    pub fn content(&self) -> &str {
        let comment = self.text.bytes().position(|byte| byte == b'#').filter(|&at| {
            let before = &self.text[..at];
            before.ends_with(' ') && !before.ends_with(", ") && !before.contains('"')
        });
        &self.text[..comment.unwrap_or(self.text.len())]
    }

    /// Nothing but white space, empty cells or the underlining of a title.
    pub fn is_blank(&self) -> bool {
        trim(&self.text).chars().all(|c| c.is_whitespace() || ",;|\"-=".contains(c))
    }
}

pub struct Lines<'a> {
    input: Box<dyn Read + 'a>,
    decoder: Decoder,
    buffer: Vec<u8>,
    /// Where the unread part of `buffer` starts.
    start: usize,
    after_carriage_return: bool,
    next_number: usize,
    sampled: VecDeque<Line>,
}

impl<'a> Lines<'a> {
    pub fn open(input: impl Read + 'a, options: &Options) -> Result<Self, Error> {
        let (input, decoder) = decode::open(Bounded::new(input), options.encoding)?;
        let mut lines = Self {
            input,
            decoder,
            buffer: Vec::new(),
            start: 0,
            after_carriage_return: false,
            next_number: 1,
            sampled: VecDeque::new(),
        };
        let mut skipped = Line::default();
        while lines.next_number <= options.skip_lines.unwrap_or(0) && lines.read(&mut skipped)? {}
        Ok(lines)
    }

    /// The first lines that are neither blank nor comments. [`Self::next`] gives them again.
    pub fn sample(&mut self) -> Result<Vec<Line>, Error> {
        let (mut sample, mut bytes, mut line) = (Vec::new(), 0, Line::default());
        while sample.len() < SAMPLE_LINES && bytes < SAMPLE_BYTES && self.read(&mut line)? {
            if !line.is_blank() && !line.is_comment() {
                sample.push(line.clone());
            }
            if !sample.is_empty() {
                bytes += line.text.len() + 1;
                self.sampled.push_back(line.clone());
            }
        }
        Ok(sample)
    }

    /// Overwrites `line` with the next one; `false` at the end.
    pub fn next(&mut self, line: &mut Line) -> Result<bool, Error> {
        match self.sampled.pop_front() {
            Some(sampled) => {
                *line = sampled;
                Ok(true)
            }
            None => self.read(line),
        }
    }

    pub fn warning(self) -> Option<Warning> {
        self.decoder.warning
    }

    fn read(&mut self, line: &mut Line) -> Result<bool, Error> {
        let number = self.next_number;
        let Some((length, ending)) = self.find_end().map_err(|fault| fault.at(number))? else {
            return Ok(false);
        };
        if number > MAX_ENTRIES {
            return Err(Fault::TooManyEntries.into());
        }
        let bytes = &self.buffer[self.start..][..length];
        self.decoder.decode(bytes, number, &mut line.text).map_err(|fault| fault.at(number))?;
        line.number = number;
        line.is_cut = ending == Ending::Cut;
        if line.is_cut && line.is_comment() {
            return Err(Fault::EntryTooLong.at(number));
        }
        self.start += length + usize::from(ending == Ending::Break);
        self.next_number += usize::from(!line.is_cut);
        Ok(true)
    }

    /// The length of the line at `start`, reading as much as that takes.
    fn find_end(&mut self) -> Result<Option<(usize, Ending)>, Fault> {
        loop {
            if self.after_carriage_return && self.start < self.buffer.len() {
                self.start += usize::from(self.buffer[self.start] == b'\n');
                self.after_carriage_return = false;
            }
            let unread = &self.buffer[self.start..];
            let unread = &unread[..unread.len().min(MAX_ENTRY_BYTES)];
            let length = unread.len();
            match unread.iter().position(|byte| matches!(byte, b'\n' | b'\r' | 0)) {
                Some(at) if unread[at] == 0 => return Err(Fault::Binary),
                Some(at) => {
                    self.after_carriage_return = unread[at] == b'\r';
                    return Ok(Some((at, Ending::Break)));
                }
                None if length == MAX_ENTRY_BYTES => {
                    let last = |among: &[u8]| unread.iter().rposition(|byte| among.contains(byte));
                    let cut = last(b",;\t").or_else(|| last(b" ")).ok_or(Fault::EntryTooLong)?;
                    return Ok(Some((cut + 1, Ending::Cut)));
                }
                None if self.refill()? => {}
                None => return Ok((length > 0).then_some((length, Ending::EndOfFile))),
            }
        }
    }

    fn refill(&mut self) -> Result<bool, Fault> {
        self.buffer.drain(..self.start);
        self.start = 0;
        match self.input.by_ref().take(CHUNK_BYTES).read_to_end(&mut self.buffer) {
            Ok(count) => Ok(count > 0),
            Err(error) => Err(Error::from(error).fault),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Break,
    Cut,
    EndOfFile,
}
