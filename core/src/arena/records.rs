//! Words before they are packed: a byte for each letter's code, then a byte for the rank.

use core::ops::Range;

use crate::word::Rank;

pub(super) struct Records<'a> {
    bytes: &'a mut [u8],
    width: usize,
}

impl<'a> Records<'a> {
    pub(super) fn new(bytes: &'a mut [u8], word_len: u8) -> Self {
        Self { bytes, width: usize::from(word_len) + 1 }
    }

    /// An index has 32 bits, which lets a host's compiler drop half of the bounds checks.
    #[inline(always)]
    fn span(&self, index: u32) -> Range<usize> {
        index as usize * self.width..(index as usize + 1) * self.width
    }

    #[inline(always)]
    pub(super) fn get(&self, index: u32) -> Option<&[u8]> {
        self.bytes.get(self.span(index))
    }

    #[inline(always)]
    pub(super) fn get_mut(&mut self, index: u32) -> Option<&mut [u8]> {
        let span = self.span(index);
        self.bytes.get_mut(span)
    }

    /// A record's codes and rank.
    #[inline(always)]
    pub(super) fn word(&self, index: u32) -> Option<(&[u8], Rank)> {
        self.get(index)?.split_last().map(|(&rank, codes)| (codes, Rank::from_bits(rank)))
    }

    /// `None` if a code is missing, and then the record is left half written.
    #[inline(always)]
    pub(super) fn write(
        &mut self,
        index: u32,
        codes: impl Iterator<Item = Option<u8>>,
        rank: Rank,
    ) -> Option<()> {
        let (rank_byte, slots) = self.get_mut(index)?.split_last_mut()?;
        *rank_byte = rank as u8;
        for (slot, code) in slots.iter_mut().zip(codes) {
            *slot = code?;
        }
        Some(())
    }

    /// Two records at once. `None` unless `low` is below `high`.
    #[inline(always)]
    pub(super) fn pair_mut(&mut self, low: u32, high: u32) -> Option<(&mut [u8], &mut [u8])> {
        let (low, high) = (self.span(low), self.span(high));
        let (below, above) = self.bytes.get_mut(..high.end)?.split_at_mut_checked(high.start)?;
        Some((below.get_mut(low)?, above))
    }

    pub(super) fn swap(&mut self, low: u32, high: u32) {
        if let Some((low, high)) = self.pair_mut(low, high) {
            low.iter_mut().zip(high).for_each(|(a, b)| core::mem::swap(a, b));
        }
    }

    pub(super) fn bytes_mut(&mut self) -> &mut [u8] {
        self.bytes
    }
}

/// Whether two words of one length have the same codes.
#[inline(always)]
pub(super) fn is_same(a: &[u8], b: &[u8]) -> bool {
    // Sorted words start alike, so their last letters nearly always settle it.
    let ends = |codes: &[u8]| codes.last_chunk::<4>().copied().map(u32::from_ne_bytes);
    ends(a) == ends(b) && a.iter().eq(b)
}

/// Copies between records of one width.
#[inline(always)]
pub(super) fn copy_record(from: &[u8], to: &mut [u8]) {
    // Most records take two overlapping moves, which cost less than a call to `memcpy`.
    if let (Some(first), Some(last), ..=8) =
        (from.first_chunk::<4>(), from.last_chunk::<4>(), from.len())
    {
        if let Some(start) = to.first_chunk_mut() {
            *start = *first;
        }
        if let Some(end) = to.last_chunk_mut() {
            *end = *last;
        }
    } else {
        to.iter_mut().zip(from).for_each(|(to, from)| *to = *from);
    }
}
