//! Reads a packed word a letter at a time.

use super::{alphabet::Alphabet, numbers::narrow, shape::LIMB_BITS};

/// Follows the scalars of a word that is shorter than its room.
pub(crate) const NO_LETTER: u32 = u32::MAX;

/// A word's letter codes, with any padding.
#[derive(Clone)]
pub(super) struct Codes<'a> {
    /// What is unread of a head or limb, how many bits that has, and the limbs after it.
    pub(super) part: u32,
    pub(super) unread: u32,
    pub(super) limbs: &'a [[u8; 2]],
    pub(super) letter_bits: u32,
    pub(super) left: u32,
}

impl Iterator for Codes<'_> {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        self.left = self.left.checked_sub(1)?;
        if self.unread < self.letter_bits {
            (self.part, self.unread) = (narrow(self.limbs.split_off_first()?), LIMB_BITS);
        }
        self.unread -= self.letter_bits;
        let code = self.part >> self.unread;
        self.part ^= code << self.unread;
        Some(code as u8)
    }
}

/// The letters of a listed word, or of one whose Unicode scalars are at hand.
#[derive(Clone)]
pub(crate) struct Letters<'a> {
    pub(super) codes: Codes<'a>,
    pub(super) alphabet: Alphabet<'a>,
    pub(super) scalars: &'a [u32],
}

impl Iterator for Letters<'_> {
    type Item = char;

    #[inline(never)]
    fn next(&mut self) -> Option<char> {
        let scalar = match self.scalars.first() {
            Some(&NO_LETTER) => return None,
            Some(_) => *self.scalars.split_off_first()?,
            None => self.alphabet.scalar(self.codes.next()?)?,
        };
        Some(char::from_u32(scalar).unwrap_or(char::REPLACEMENT_CHARACTER))
    }
}
