//! The two inner loops of finding neighbours without links: across buckets, and along one.

use core::{hint::select_unpredictable, ops::Range};

use super::{
    key::Key,
    numbers::{Numbers, narrow, wide},
    words::Words,
};

impl Words<'_> {
    /// Passes over the `heads`, `spacing` apart, whose buckets are sure not to have this first limb.
    /// Returns where in the limbs it is, if found. A search without links spends most of its time here.
    #[inline(never)]
    pub(crate) fn skip_misses(
        &self,
        limb: u16,
        heads: &mut Range<u32>,
        spacing: u32,
    ) -> Option<usize> {
        match self.table() {
            Numbers::Narrow(table) => self.skip_misses_in(table, narrow, limb, heads, spacing),
            // A microcontroller has no flash for so many words, nor for a second copy of the loop.
            Numbers::Wide(_) if cfg!(not(target_pointer_width = "64")) => None,
            Numbers::Wide(table) => self.skip_misses_in(table, wide, limb, heads, spacing),
        }
    }

    #[inline(always)]
    fn skip_misses_in<Entry>(
        &self,
        table: &[Entry],
        read: impl Fn(&Entry) -> u32,
        limb: u16,
        heads: &mut Range<u32>,
        spacing: u32,
    ) -> Option<usize> {
        let (stride, split_bits) = (usize::from(self.shape.limbs), self.shape.split_bits());
        let ends = table.get(1..=self.shape.entry(heads.end, 0) as usize).or(table.get(1..))?;
        let mut entry = self.shape.entry(heads.start, limb) as usize;
        let mut found = None;
        while let (Some(start), Some(end)) = (table.get(entry), ends.get(entry)) {
            let (start, len) = (read(start) as usize, read(end).wrapping_sub(read(start)) as usize);
            if len != 0 {
                found = find_limb(self.limbs, start.wrapping_mul(stride), len, stride, limb.into());
                if found.is_some() {
                    break;
                }
            }
            entry += (spacing << split_bits) as usize;
        }
        heads.start = entry as u32 >> split_bits;
        found
    }

    /// The first of `ids` whose tail is one letter from the key's. `ids` shrinks to those after it.
    #[inline(never)]
    pub(crate) fn scan(&self, ids: &mut Range<usize>, key: &Key) -> Option<usize> {
        let (tail, top_bits) = (&*key.tail, u32::from(self.shape.top_bits));
        let first = u32::from(*tail.first()?);
        // The first limb alone rules out most words.
        let (mut at, end) = (ids.start.wrapping_mul(tail.len()), ids.end.wrapping_mul(tail.len()));
        let limbs = self.limbs.get(..end)?;
        let mut id = ids.start;
        while let Some(limb) = limbs.get(at) {
            let changed = changed_letters(narrow(limb) ^ first, top_bits);
            let is_one_apart =
                || if tail.len() == 1 { changed != 0 } else { self.is_one_apart(id, tail) };
            if has_at_most_one_bit(changed) && is_one_apart() {
                ids.start = id + 1;
                return Some(id);
            }
            (id, at) = (id + 1, at + tail.len());
        }
        None
    }

    #[cold]
    #[inline(never)]
    fn is_one_apart(&self, id: usize, tail: &[u16]) -> bool {
        let mut seen = 0;
        for (stored, limb) in self.limbs_from(id).iter().zip(tail) {
            let changed =
                changed_letters(narrow(stored) ^ u32::from(*limb), self.shape.top_bits.into());
            if changed != 0 && (seen != 0 || !has_at_most_one_bit(changed)) {
                return false;
            }
            seen |= changed;
        }
        seen != 0
    }
}

/// Where `limb` is among the `len` sorted ones that lie `stride` apart from `at` on.
#[inline(always)]
fn find_limb(
    limbs: &[[u8; 2]],
    mut at: usize,
    mut len: usize,
    stride: usize,
    limb: u32,
) -> Option<usize> {
    while len > 1 {
        let half = len / 2;
        let middle = at.wrapping_add(half.wrapping_mul(stride));
        let stored = limbs.get(middle)?;
        at = select_unpredictable(narrow(stored) <= limb, middle, at);
        len -= half;
    }
    (narrow(limbs.get(at)?) == limb).then_some(at)
}

/// The top bit of each letter that has any bit set in `difference`.
#[inline(always)]
fn changed_letters(difference: u32, top_bits: u32) -> u32 {
    // Adding all-ones to a letter's low bits carries into its top bit unless they are zero.
    ((difference & !top_bits).wrapping_add(!top_bits) | difference) & top_bits
}

#[inline(always)]
fn has_at_most_one_bit(bits: u32) -> bool {
    bits & bits.wrapping_sub(1) == 0
}
