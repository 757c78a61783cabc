//! Words before they are packed: a byte for each letter's code, then a byte for the rank.

use crate::word::Rank;

pub(super) struct Records<'a> {
    bytes: &'a mut [u8],
    width: usize,
}

impl<'a> Records<'a> {
    pub(super) fn new(bytes: &'a mut [u8], word_len: u8) -> Self {
        Self { bytes, width: usize::from(word_len) + 1 }
    }

    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> &[u8] {
        self.bytes.get(index * self.width..(index + 1) * self.width).unwrap_or_default()
    }

    #[inline(always)]
    pub(super) fn get_mut(&mut self, index: usize) -> &mut [u8] {
        self.bytes.get_mut(index * self.width..(index + 1) * self.width).unwrap_or_default()
    }

    #[inline(always)]
    pub(super) fn codes(&self, index: usize) -> &[u8] {
        self.get(index).split_last().map_or(&[], |(_, codes)| codes)
    }

    #[inline(always)]
    pub(super) fn rank(&self, index: usize) -> Rank {
        Rank::from_bits(self.get(index).last().copied().unwrap_or(0))
    }

    pub(super) fn set_rank(&mut self, index: usize, rank: Rank) {
        if let Some(byte) = self.get_mut(index).last_mut() {
            *byte = rank as u8;
        }
    }

    /// Two records at once. `low` must be below `high`.
    #[inline(always)]
    pub(super) fn pair_mut(&mut self, low: usize, high: usize) -> Option<(&mut [u8], &mut [u8])> {
        let (below, above) = self.bytes.split_at_mut_checked(high * self.width)?;
        Some((
            below.get_mut(low * self.width..(low + 1) * self.width)?,
            above.get_mut(..self.width)?,
        ))
    }

    pub(super) fn swap(&mut self, low: usize, high: usize) {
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
