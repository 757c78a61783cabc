//! Turns entries into words, and counts those that are not.

use anyhow::{Result, bail, ensure};

use crate::lines::{MAX_ENTRIES, MAX_ENTRY_BYTES};
use crate::message::{Warning, check_limit};
use crate::options::Options;
use crate::shape::Shape;
use crate::word::{NotAWord, leading_letters, normalise_into, unquote};

/// A word of a list.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    /// In lower case and NFC.
    pub text: &'a str,
    /// Its length.
    pub letters: usize,
    /// Its list marks it as unfit to offer.
    pub is_shunned: bool,
    as_written: &'a str,
}

impl Word<'_> {
    /// Whether it was written with a capital and went on in lower case.
    pub fn is_name(&self) -> bool {
        Shape::of(self.as_written) == Shape::Capitalised
    }
}

pub struct Entries<'a> {
    pub warnings: Vec<Warning>,
    /// Whether the entries that come now are shunned.
    pub is_shunning: bool,
    on_word: &'a mut dyn FnMut(Word<'_>),
    strip_marks: bool,
    may_be_empty: bool,
    tally: Tally,
}

#[derive(Default)]
struct Tally {
    latest: String,
    entries: usize,
    skipped: usize,
    /// Of those skipped, how many are like `muds%`.
    marked: usize,
    first_skipped: Option<(usize, NotAWord)>,
}

impl<'a> Entries<'a> {
    pub fn new(options: &Options, on_word: &'a mut dyn FnMut(Word<'_>)) -> Self {
        let &Options { strip_marks, may_be_empty, .. } = options;
        let (warnings, tally) = Default::default();
        Self { warnings, is_shunning: false, on_word, strip_marks, may_be_empty, tally }
    }

    pub fn add(&mut self, entry: &str, line: usize) -> Result<()> {
        ensure!(
            entry.len() <= MAX_ENTRY_BYTES,
            "line {line}: an entry is longer than the limit of 1 MiB"
        );
        let mut as_written = unquote(entry);
        if self.strip_marks && as_written.starts_with(char::is_alphabetic) {
            as_written = leading_letters(as_written);
        }
        let tally = &mut self.tally;
        match normalise_into(as_written, &mut tally.latest) {
            Ok(letters) => (self.on_word)(Word {
                text: &tally.latest,
                letters,
                is_shunned: self.is_shunning,
                as_written,
            }),
            Err(NotAWord::Empty) => return Ok(()),
            Err(reason) => {
                tally.skipped += 1;
                tally.marked += usize::from(Shape::of(as_written) == Shape::Marked);
                tally.first_skipped.get_or_insert((line, reason));
            }
        }
        tally.entries += 1;
        check_limit(tally.entries, MAX_ENTRIES, "entries")
    }

    /// Adds a line of 1 to 64 letters from `a` to `z`.
    pub fn add_plain(&mut self, text: &str) {
        self.tally.entries += 1;
        (self.on_word)(Word { text, letters: text.len(), is_shunned: false, as_written: text });
    }

    /// Adds a warning, unless it has been given.
    pub fn warn(&mut self, warning: impl AsRef<str>) {
        if !self.warnings.iter().any(|given| given == warning.as_ref()) {
            self.warnings.push(warning.as_ref().to_owned());
        }
    }

    /// Adds a warning for the first line that it concerns.
    pub fn warn_at(&mut self, line: usize, warning: &str) {
        if !self.warnings.iter().any(|given| given.ends_with(warning)) {
            self.warnings.push(format!("line {line}: {warning}"));
        }
    }

    /// `advice` is for a list without a word.
    pub fn finish(mut self, advice: &str) -> Result<Vec<Warning>> {
        let Tally { entries, skipped, marked, first_skipped, .. } = self.tally;
        if let Some((line, reason)) = first_skipped {
            let advice =
                "; --strip-marks cuts each entry at its first character that is not a letter";
            let advice = if marked * 4 > skipped { advice } else { "" };
            self.warnings.push(format!(
                "skipped {skipped} of {entries} entries; the first is on line {line}: {reason}{advice}"
            ));
        }
        if entries == skipped && !(entries == 0 && self.may_be_empty) {
            self.warnings.push(advice.into());
            bail!("no entry is a word: {}", self.warnings.join("; "));
        }
        Ok(self.warnings)
    }
}
