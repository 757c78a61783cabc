//! Words before they are packed: rows of one width, whose first byte ends in the word's rank.
//!
//! Pushing writes [`Records`]. A host with room turns short words into [`Keys`], which sort faster.

use core::ops::Range;

use super::contents::Contents;
use crate::{
    dictionary::{LIMB_BITS, Shape},
    word::Rank,
};

const RANK_BITS: u32 = 2;

pub(super) fn rank_of(row: &[u8]) -> Rank {
    Rank::from_bits(row.first().copied().unwrap_or(0))
}

pub(super) fn set_rank(row: &mut [u8], rank: Rank) {
    if let Some(byte) = row.first_mut() {
        *byte = *byte >> RANK_BITS << RANK_BITS | rank as u8;
    }
}

/// A word as so many *parts*, letters or single bits, of which some at a time make a digit.
#[derive(Clone, Copy)]
pub(super) struct Digits {
    pub(super) parts: usize,
    pub(super) parts_each: usize,
    /// The values that a digit has, for each of which the sort needs a counter.
    pub(super) values: usize,
}

impl Digits {
    /// As few as have at most `most_values` each, and of even size.
    fn new(parts: usize, part_bits: u32, most_values: usize) -> Self {
        // More counters than this would not stay in the cache.
        let most_parts = (most_values.clamp(1, 1 << 13).ilog2() / part_bits.max(1)).max(1) as usize;
        let parts_each = parts.div_ceil(parts.div_ceil(most_parts).max(1));
        Self { parts, parts_each, values: 1 << (parts_each as u32 * part_bits) }
    }
}

/// What sealing needs to know of a row.
pub(super) trait Format: Copy {
    fn width(self) -> usize;

    /// How a radix sort is to cut the words.
    fn digits(self, contents: Contents) -> Digits;

    /// These parts of a word, as one number.
    fn digit(self, row: &[u8], parts: Range<usize>) -> usize;

    fn is_same_word(self, a: &[u8], b: &[u8]) -> bool;

    /// Copies a row to `index` among `rows`.
    fn put(self, row: &[u8], rows: &mut [u8], index: u32);

    /// Packs the row at `index` into the tail of the word `id`, which may lie over it, telling `note` of
    /// each limb. Returns the head.
    fn pack(
        self,
        rows: &mut [u8],
        index: u32,
        id: u32,
        shape: &Shape,
        note: impl FnMut(u32),
    ) -> Option<u32>;

    /// An index has 32 bits, which lets a host's compiler drop half of the bounds checks.
    fn span(self, index: u32) -> Range<usize> {
        index as usize * self.width()..(index as usize + 1) * self.width()
    }

    /// Two rows at once. `None` unless `low` is below `high`.
    fn pair(self, rows: &mut [u8], low: u32, high: u32) -> Option<(&mut [u8], &mut [u8])> {
        let (low, high) = (self.span(low), self.span(high));
        let (below, above) = rows.get_mut(..high.end)?.split_at_mut_checked(high.start)?;
        Some((below.get_mut(low)?, above))
    }
}

/// A byte for the rank, then one for each letter's code.
#[derive(Clone, Copy)]
pub(super) struct Records {
    width: usize,
    letter_bits: u32,
}

impl Records {
    pub(super) fn of(contents: Contents) -> Self {
        Self { width: contents.record_width(), letter_bits: contents.letter_bits() }
    }
}

impl Format for Records {
    fn width(self) -> usize {
        self.width
    }

    fn digits(self, contents: Contents) -> Digits {
        Digits::new(contents.longest.into(), self.letter_bits, contents.count)
    }

    fn digit(self, row: &[u8], letters: Range<usize>) -> usize {
        let codes = row.get(letters.start + 1..letters.end + 1).unwrap_or_default();
        codes.iter().fold(0, |digit, &code| digit << self.letter_bits | usize::from(code))
    }

    fn is_same_word(self, a: &[u8], b: &[u8]) -> bool {
        a.iter().skip(1).eq(b.iter().skip(1))
    }

    fn put(self, row: &[u8], rows: &mut [u8], index: u32) {
        rows.get_mut(self.span(index))
            .unwrap_or_default()
            .iter_mut()
            .zip(row)
            .for_each(|(to, from)| *to = *from);
    }

    fn pack(
        self,
        rows: &mut [u8],
        index: u32,
        id: u32,
        shape: &Shape,
        mut note: impl FnMut(u32),
    ) -> Option<u32> {
        let (mut head, mut packed) = (0, 0);
        let (codes, limbs) = (self.span(index), id as usize * usize::from(shape.limbs));
        for (at, place) in (codes.start + 1..).zip(shape.places()) {
            packed |= u32::from(*rows.get(at)?) << place.shift;
            if place.shift >= self.letter_bits && at < codes.start + usize::from(shape.word_len) {
                continue;
            }
            if let Some(limb) = place.part.checked_sub(1) {
                *rows.as_chunks_mut().0.get_mut(limbs + limb)? = (packed as u16).to_le_bytes();
                note(packed);
            } else {
                head = packed;
            }
            packed = 0;
        }
        Some(head)
    }
}

/// One `u64`: the codes from its top down, and the rank at its bottom.
#[derive(Clone, Copy)]
pub(super) struct Keys {
    letter_bits: u32,
    /// The bits of a limb that letters fill.
    limb_bits: u32,
}

impl Keys {
    pub(super) const WIDTH: usize = size_of::<u64>();

    /// `None` if the words' codes or their tails might not fit in a row, or a record in two.
    pub(super) fn of(contents: Contents) -> Option<Self> {
        let letter_bits = contents.letter_bits();
        let limb_bits = LIMB_BITS - LIMB_BITS % letter_bits;
        let most_bits = (u64::BITS / LIMB_BITS * limb_bits).min(u64::BITS - RANK_BITS);
        let fits = u32::from(contents.longest) * letter_bits <= most_bits;
        (fits && contents.record_width() <= 2 * Self::WIDTH)
            .then_some(Self { letter_bits, limb_bits })
    }

    #[inline]
    pub(super) fn key(self, codes: impl ExactSizeIterator<Item = u8>, rank: u8) -> u64 {
        let unused_bits = u64::BITS - codes.len() as u32 * self.letter_bits;
        let key = codes.fold(0, |key: u64, code| key * (1 << self.letter_bits) + u64::from(code));
        key.wrapping_shl(unused_bits) | u64::from(rank)
    }

    /// The key without its rank.
    fn word(row: &[u8]) -> u64 {
        row.first_chunk().map_or(0, |key| u64::from_le_bytes(*key)) >> RANK_BITS << RANK_BITS
    }
}

impl Format for Keys {
    fn width(self) -> usize {
        Self::WIDTH
    }

    fn digits(self, contents: Contents) -> Digits {
        let bits = usize::from(contents.longest) * self.letter_bits as usize;
        Digits::new(bits, 1, contents.count + contents.count / 2)
    }

    fn digit(self, row: &[u8], bits: Range<usize>) -> usize {
        let key = row.first_chunk().map_or(0, |key| u64::from_le_bytes(*key));
        (key >> (u64::BITS - bits.end as u32)) as usize & ((1 << bits.len()) - 1)
    }

    fn is_same_word(self, a: &[u8], b: &[u8]) -> bool {
        Self::word(a) == Self::word(b)
    }

    fn put(self, row: &[u8], rows: &mut [u8], index: u32) {
        if let (Some(from), Some(to)) =
            (row.first_chunk::<8>(), rows.as_chunks_mut().0.get_mut(index as usize))
        {
            *to = *from;
        }
    }

    #[inline]
    fn pack(
        self,
        rows: &mut [u8],
        index: u32,
        id: u32,
        shape: &Shape,
        mut note: impl FnMut(u32),
    ) -> Option<u32> {
        let key =
            Self::word(rows.as_chunks::<8>().0.get(index as usize)?).rotate_left(shape.head_bits());
        let head_mask = (1 << shape.head_bits()) - 1;
        let (mut tail, first) = (key & !head_mask, id as usize * usize::from(shape.limbs));
        for stored in rows.as_chunks_mut().0.get_mut(first..first + usize::from(shape.limbs))? {
            let limb =
                (tail >> (u64::BITS - LIMB_BITS)) as u16 & !0 << (LIMB_BITS - self.limb_bits);
            *stored = limb.to_le_bytes();
            note(limb.into());
            tail <<= self.limb_bits;
        }
        Some((key & head_mask) as u32)
    }
}
