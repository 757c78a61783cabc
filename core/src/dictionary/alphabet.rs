//! The table between letters and the small codes that words are packed from.

use super::{numbers::wide, shape::Shape};
use crate::tuning::FOR_SPEED;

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
        let mut candidates = self.letters;
        if FOR_SPEED {
            // A letter lies no farther from the first than its scalar does, and just that far in a to z.
            let most = letter.checked_sub(wide(candidates.first()?))? as usize;
            candidates = candidates.get(..=most).unwrap_or(candidates);
        }
        // One byte rules most letters out, and a chip reads bytes singly.
        let is_letter = |stored: &[u8; 4]| stored[0] == letter as u8 && wide(stored) == letter;
        let index = candidates.iter().rposition(is_letter)?;
        Some((index + self.first_code) as u8)
    }

    /// `None` for the blank. A code that only a damaged image has gives a number that is no scalar.
    pub(super) fn scalar(&self, code: u8) -> Option<u32> {
        let index = usize::from(code).checked_sub(self.first_code)?;
        Some(self.letters.get(index).map_or(u32::MAX, wide))
    }

    pub(crate) fn is_well_formed(&self) -> bool {
        let letters = || self.letters.iter().map(wide);
        letters().all(|letter| char::from_u32(letter).is_some())
            && letters().is_sorted_by(|a, b| a < b)
    }
}
