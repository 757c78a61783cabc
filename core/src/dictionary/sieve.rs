//! A bit for a hash of each word, which ends most look-ups of unlisted words before they search.
//!
//! It is a host's short cut, which a compact arena keeps in room that it has to spare.

use crate::{checksum::mix, tuning::FOR_SPEED};

/// Its length is a power of two, or 0 if there is no sieve.
#[derive(Clone, Copy)]
pub(crate) struct Sieve<'a>(&'a [u8]);

impl<'a> Sieve<'a> {
    pub(crate) const fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    /// At least 16 bits a word, or none if that takes more than `room`.
    pub(crate) fn bytes_for(words: usize, room: usize) -> usize {
        let bytes = (2 * words).next_power_of_two();
        if FOR_SPEED && bytes <= room { bytes } else { 0 }
    }

    /// A word's hash is this plus its [entry](super::Shape::entry), so trying heads takes one sum each.
    pub(crate) fn hash_tail(limbs: impl Iterator<Item = u32>) -> u32 {
        limbs.fold(0, mix)
    }

    pub(crate) fn insert(bytes: &mut [u8], hash: u32) {
        if let Some(byte) = bytes.get_mut(byte_of(hash, bytes.len())) {
            *byte |= 1 << (hash % 8);
        }
    }

    /// Whether a word with this hash may be listed.
    pub(super) fn passes(self, hash: u32) -> bool {
        let byte = self.0.get(byte_of(hash, self.0.len()));
        !FOR_SPEED || byte.is_none_or(|&byte| u32::from(byte) >> (hash % 8) & 1 != 0)
    }
}

fn byte_of(hash: u32, len: usize) -> usize {
    (hash / 8) as usize & len.wrapping_sub(1)
}
