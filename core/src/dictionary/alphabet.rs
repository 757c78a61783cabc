//! The table between letters and the small codes that words are packed from.

use super::numbers::{Numbers, wide};

/// Unicode scalars in ascending order. A letter's code is its index.
#[derive(Clone, Copy)]
pub(crate) struct Alphabet<'a>(&'a [[u8; 4]]);

impl<'a> Alphabet<'a> {
    pub(crate) const fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.as_chunks().0)
    }

    pub(crate) fn bytes(self) -> &'a [u8] {
        self.0.as_flattened()
    }

    pub(super) fn code(self, letter: u32) -> Option<u8> {
        let code = Numbers::Wide(self.0).last_at_most(letter);
        (wide(self.0.get(code)?) == letter).then_some(code as u8)
    }

    /// Only a damaged image lacks the letter, and then it is U+FFFD.
    pub(super) fn letter(self, code: u8) -> char {
        let letter = self.0.get(usize::from(code)).map(wide).and_then(char::from_u32);
        letter.unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    pub(crate) fn is_well_formed(self) -> bool {
        let letters = || self.0.iter().map(wide);
        letters().all(|letter| char::from_u32(letter).is_some())
            && letters().is_sorted_by(|a, b| a < b)
    }
}
