//! The two words that a ladder runs between.

use anyhow::{Result, ensure};
use word_ladder_core::{Dictionary, Layout, WordId};

use crate::reader::Puzzle;
use crate::source::Source;

#[derive(Clone, Copy)]
pub struct Ends<'a> {
    pub start: &'a str,
    pub end: &'a str,
}

impl<'a> Ends<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        Self { start: &puzzle.start, end: &puzzle.end }
    }

    /// Fails if their lengths rule out a ladder.
    pub fn check_lengths(self, adds_and_removes: bool) -> Result<()> {
        let Self { start, end } = self;
        let (start_length, end_length) = (start.chars().count(), end.chars().count());
        ensure!(
            adds_and_removes || start_length == end_length,
            "{start} and {end} have {start_length} and {end_length} letters; give two words of the same length, or pass --add-remove"
        );
        Ok(())
    }

    pub fn length(self) -> usize {
        self.start.chars().count()
    }

    /// Spells a word of a ladder between these ends, which alone may be missing from the dictionary.
    pub fn spell(self, id: WordId, dictionary: &Dictionary) -> String {
        dictionary.word(id).as_deref().unwrap_or(self.unlisted(id)).to_owned()
    }

    /// Returns the end that an ID stands for, if no listed word has it.
    pub fn unlisted(self, id: WordId) -> &'a str {
        if id == WordId::START { self.start } else { self.end }
    }

    /// Returns the dictionary for a search between these words.
    pub fn dictionary(self, source: &mut Source) -> Result<Dictionary<'_>> {
        self.check_lengths(source.adds_and_removes)?;
        source.dictionary_around(&[self.start, self.end], Layout::Compact)
    }
}
