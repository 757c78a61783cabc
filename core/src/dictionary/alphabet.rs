//! The table between letters and the small codes that words are packed from.

use super::{numbers::wide, shape::Shape};

/// Unicode scalars in ascending order. Their codes count up from 0, or from 1 after a blank.
#[derive(Clone, Copy)]
pub(crate) struct Alphabet<'a> {
    letters: &'a [[u8; 4]],
    first_code: usize,
}

impl<'a> Alphabet<'a> {
    pub(crate) const fn new(shape: &Shape, bytes: &'a [u8]) -> Self {
        Self { letters: bytes.as_chunks().0, first_code: shape.has_blank as usize }
    }

    pub(crate) fn bytes(&self) -> &'a [u8] {
        self.letters.as_flattened()
    }

    pub(super) fn code(&self, letter: u32) -> Option<u8> {
        // A letter lies no farther from the first than its scalar does, and just that far in a to z.
        let most = letter.checked_sub(wide(self.letters.first()?))? as usize;
        let candidates = self.letters.get(..=most).unwrap_or(self.letters);
        let index = candidates.iter().rposition(|stored| wide(stored) == letter)?;
        Some((index + self.first_code) as u8)
    }

    /// `None` for the blank. Only a damaged image lacks any other letter, and then it is U+FFFD.
    pub(super) fn letter(&self, code: u8) -> Option<char> {
        let stored = self.letters.get(usize::from(code).checked_sub(self.first_code)?);
        Some(stored.map(wide).and_then(char::from_u32).unwrap_or(char::REPLACEMENT_CHARACTER))
    }

    pub(crate) fn is_well_formed(&self) -> bool {
        let letters = || self.letters.iter().map(wide);
        letters().all(|letter| char::from_u32(letter).is_some())
            && letters().is_sorted_by(|a, b| a < b)
    }
}
