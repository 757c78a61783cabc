//! The bitset of common words. It is stored only if some word is rare.

use bitvec::{order::Lsb0, slice::BitSlice};

use super::numbers::wide;

/// Whole 32-bit blocks, so that a search can take its filter a block at a time.
pub(crate) const fn common_bytes(words: usize) -> usize {
    words.div_ceil(32) * 4
}

#[derive(Clone, Copy)]
pub(crate) struct CommonBits<'a>(pub(crate) &'a [u8]);

impl CommonBits<'_> {
    pub(crate) fn all_common(self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn get(self, id: u32) -> bool {
        let bits = BitSlice::<u8, Lsb0>::try_from_slice(self.0);
        bits.ok().and_then(|bits| bits.get(id as usize)).is_none_or(|bit| *bit)
    }

    /// Nothing, if all words are common.
    pub(crate) fn blocks(self) -> impl Iterator<Item = u32> {
        self.0.as_chunks().0.iter().map(wide)
    }
}

/// Writes the bits in ID order, so that the bytes need no clearing beforehand.
pub(crate) fn write_common_bit(bytes: &mut [u8], id: usize, is_common: bool) {
    if let Some(block) = bytes.as_chunks_mut::<4>().0.get_mut(id / 32) {
        let earlier = if id.is_multiple_of(32) { 0 } else { wide(block) };
        *block = (earlier | u32::from(is_common) << (id % 32)).to_le_bytes();
    }
}
