//! Turns entries into words, and counts those that are not.

use super::cell::Shape;
use super::limits::MAX_ENTRIES;
use super::normalise::{NotAWord, normalise_into, trim};
use super::{Error, Fault, Warning};

/// A normalised word.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub text: &'a str,
    pub letters: usize,
    as_written: &'a str,
}

impl Word<'_> {
    /// Whether it was written with a capital and went on in lower case.
    pub fn is_name(&self) -> bool {
        Shape::of(self.as_written) == Shape::Capitalised
    }
}

pub struct Entries<'a> {
    on_word: &'a mut dyn FnMut(Word<'_>),
    word: String,
    words: usize,
    skipped: usize,
    first_skipped: Option<(usize, NotAWord)>,
}

impl<'a> Entries<'a> {
    pub fn new(on_word: &'a mut dyn FnMut(Word<'_>)) -> Self {
        Self { on_word, word: String::new(), words: 0, skipped: 0, first_skipped: None }
    }

    pub fn add(&mut self, entry: &str, line: usize) {
        let as_written = unquote(entry);
        match normalise_into(as_written, &mut self.word) {
            Ok(letters) => {
                self.words += 1;
                (self.on_word)(Word { text: &self.word, letters, as_written });
            }
            Err(NotAWord::Empty) => {}
            Err(reason) => {
                self.skipped += 1;
                self.first_skipped.get_or_insert((line, reason));
            }
        }
    }

    pub fn check_limit(&self) -> Result<(), Fault> {
        if self.words + self.skipped > MAX_ENTRIES { Err(Fault::TooManyEntries) } else { Ok(()) }
    }

    pub fn finish(self) -> Result<Option<Warning>, Error> {
        match (self.words > 0, self.first_skipped) {
            (false, None) => Err(Fault::NoWords("there are none".to_owned()).into()),
            (false, Some((line, reason))) => {
                Err(Fault::NoWords(format!("on line {line}, {reason}")).into())
            }
            (true, first) => Ok(first.map(|(line, reason)| Warning::Skipped {
                count: self.skipped,
                line,
                reason: reason.to_string(),
            })),
        }
    }
}

/// Trims an entry, and takes off a pair of quotes around it.
pub fn unquote(entry: &str) -> &str {
    let entry = trim(entry);
    let mut inner = entry.chars();
    match (inner.next(), inner.next_back()) {
        (Some('"'), Some('"')) | (Some('\''), Some('\'')) | (Some('“'), Some('”')) => {
            trim(inner.as_str())
        }
        _ => entry,
    }
}
