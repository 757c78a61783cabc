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

    /// The code of a Unicode scalar, if it is in the alphabet.
    pub(super) fn code(&self, letter: u32) -> Option<u8> {
        // A letter's index is at most its scalar less the first's, and for a to z it is exactly that.
        let mut index = (letter.checked_sub(self.scalar(0)?)? as usize).min(self.letters.len() - 1);
        while self.scalar(index)? != letter {
            index = index.checked_sub(1)?;
        }
        Some((index + self.first_code) as u8)
    }

    /// The letter that has this code. The blank has none.
    pub(super) fn letter(&self, code: u8) -> Option<char> {
        let scalar = self.scalar(usize::from(code).checked_sub(self.first_code)?);
        Some(scalar.and_then(char::from_u32).unwrap_or(char::REPLACEMENT_CHARACTER))
    }

    fn scalar(&self, index: usize) -> Option<u32> {
        self.letters.get(index).map(wide)
    }

    pub(crate) fn is_well_formed(&self) -> bool {
        let scalars = || self.letters.iter().map(wide);
        scalars().all(|scalar| char::from_u32(scalar).is_some())
            && scalars().is_sorted_by(|a, b| a < b)
    }
}
