//! Turns entries into words, and counts those that are not.

use anyhow::{Result, ensure};
use word_ladder_core::Rank;

use crate::message::Warnings;
use crate::options::Options;
use crate::table::Shape;
use crate::word::{NotAWord, leading_letters, normalise_into, unquote};

const MAX_ENTRY_BYTES: usize = 1 << 20;
/// The Turkish capital of `i` is written as one character or as two.
const DOTTED_I: [&str; 2] = ["İ", "I\u{307}"];

/// A word of a list.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    /// The text is in lower case and NFC.
    pub text: &'a str,
    pub letters: usize,
    /// Only a Hunspell dictionary ranks any word below everyday.
    pub rank: Rank,
    pub case: Case,
    as_written: &'a str,
}

/// Tells `paris`, `Paris` and `PARIS` apart. A script without capitals is in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Case {
    Lower,
    Capitalised,
    Upper,
}

pub struct Entries<'a> {
    pub warnings: &'a mut Warnings,
    /// The entries that come now have this rank.
    pub rank: Rank,
    options: &'a Options,
    on_word: &'a mut dyn FnMut(Word<'_>),
    is_turkish: bool,
    /// Each word is normalised in this buffer.
    latest: String,
    tally: Tally,
}

#[derive(Default)]
struct Tally {
    words: usize,
    skipped: usize,
    /// This many of the skipped entries are like `muds%`.
    marked: usize,
    first_skipped: Option<(usize, NotAWord)>,
}

impl<'a> Entries<'a> {
    pub fn new(
        options: &'a Options,
        warnings: &'a mut Warnings,
        on_word: &'a mut dyn FnMut(Word<'_>),
    ) -> Self {
        let (latest, tally) = Default::default();
        Self { warnings, rank: Rank::Everyday, options, on_word, is_turkish: false, latest, tally }
    }

    /// Lets `read` add the entries of `text`. If that may be Turkish, a first reading finds out.
    pub fn gather(&mut self, text: &str, read: impl Fn(&mut Entries) -> Result<()>) -> Result<()> {
        let has_dotted_i = |text: &str| DOTTED_I.iter().any(|dotted| text.contains(dotted));
        if !text.is_ascii() && has_dotted_i(text) {
            let (mut has_capital, mut has_small) = (false, false);
            let mut inspect = |word: Word<'_>| {
                has_capital |= has_dotted_i(word.as_written);
                has_small |= word.as_written.contains('i');
            };
            read(&mut Entries::new(self.options, &mut Warnings::default(), &mut inspect))?;
            self.is_turkish = has_capital && !has_small;
        }
        if self.is_turkish {
            self.warnings.add("its words have İ and no i, so they were read as Turkish capitals, in which I is ı; type words in lower case");
        }
        read(self)
    }

    pub fn add(&mut self, entry: &str, line: usize) -> Result<()> {
        ensure!(
            entry.len() <= MAX_ENTRY_BYTES,
            "line {line}: an entry is longer than the limit of 1 MiB"
        );
        let mut entry = unquote(entry);
        if self.options.strip_marks && entry.starts_with(char::is_alphabetic) {
            entry = leading_letters(entry);
        }
        match self.add_word(entry) {
            Ok(()) | Err(NotAWord::Empty) => {}
            Err(reason) => {
                self.tally.skipped += 1;
                self.tally.marked += usize::from(Shape::of(entry) == Shape::Marked);
                self.tally.first_skipped.get_or_insert((line, reason));
            }
        }
        Ok(())
    }

    /// Adds a word, or says why it is none without counting it as skipped.
    pub fn add_word(&mut self, as_written: &str) -> Result<(), NotAWord> {
        let letters = if self.is_turkish {
            let dotless = as_written.replace(DOTTED_I[1], "i").replace('I', "ı");
            normalise_into(&dotless, &mut self.latest)?
        } else {
            normalise_into(as_written, &mut self.latest)?
        };
        let case = match (self.latest != as_written).then(|| Shape::of(as_written)) {
            Some(Shape::Capitalised) => Case::Capitalised,
            Some(Shape::Upper) => Case::Upper,
            _ => Case::Lower,
        };
        self.tally.words += 1;
        (self.on_word)(Word { text: &self.latest, letters, rank: self.rank, case, as_written });
        Ok(())
    }

    /// Adds a word that is known to be 1 to 64 letters from `a` to `z`.
    pub fn add_plain(&mut self, text: &str) {
        self.tally.words += 1;
        let (letters, rank) = (text.len(), self.rank);
        (self.on_word)(Word { text, letters, rank, case: Case::Lower, as_written: text });
    }

    /// Reports what was skipped. A list without a word is an error that ends with `advice`.
    pub fn finish(self, advice: &str) -> Result<()> {
        let Tally { words, skipped, marked, first_skipped } = self.tally;
        if let Some((line, reason)) = first_skipped {
            let entries = words + skipped;
            let mut warning = format!(
                "skipped {skipped} of {entries} entries; the first is on line {line}: {reason}"
            );
            if marked * 4 > skipped {
                warning +=
                    "; --strip-marks cuts each entry at its first character that is not a letter";
            }
            self.warnings.add(warning);
        }
        let may_be_empty = self.options.may_be_empty && skipped == 0;
        ensure!(words > 0 || may_be_empty, "no entry is a word: {advice}");
        Ok(())
    }
}
