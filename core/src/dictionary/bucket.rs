//! Finds, among words with one head, those whose tail is one letter from a given tail.

use core::ops::Range;

use super::{
    numbers::narrow,
    words::{Limbs, Words, compare, partition_point},
};

/// Up to this many words, reading them all is faster than leaping between candidates.
const SCAN_LIMIT: usize = 256;

impl Words<'_> {
    /// The first neighbour among the IDs in `rest`, which shrinks to those after it.
    pub(super) fn next_in_bucket(&self, rest: &mut Range<usize>, tail: &[u16]) -> Option<u32> {
        while rest.len() > SCAN_LIMIT {
            let id = rest.start;
            if self.is_one_apart(self.tail(id), tail) {
                rest.start += 1;
                return Some(id as u32);
            }
            rest.start = self.leap(rest.clone(), tail);
        }
        let id = if let &[limb] = tail {
            let is_near =
                |other| has_one_bit(self.shape.changed_letters(narrow(other), limb.into()));
            rest.start + self.tails.get(rest.clone())?.iter().position(is_near)?
        } else {
            rest.find(|&id| self.is_one_apart(self.tail(id), tail))?
        };
        rest.start = id + 1;
        Some(id as u32)
    }

    fn is_one_apart(&self, stored: &Limbs, tail: &[u16]) -> bool {
        let mut is_changed = false;
        for (stored, &limb) in stored.iter().zip(tail) {
            let changed = self.shape.changed_letters(narrow(stored), limb.into());
            if changed != 0 {
                if is_changed || !has_one_bit(changed) {
                    return false;
                }
                is_changed = true;
            }
        }
        is_changed
    }

    /// The next ID in `rest` that can be a neighbour, given that the first is not.
    ///
    /// Take the words that agree with the first up to and including the letter where it parts
    /// from `tail`. Only one of them can be a neighbour: the one that goes on as `tail` does.
    /// Leap to its place, or past them all if that place is behind.
    fn leap(&self, rest: Range<usize>, tail: &[u16]) -> usize {
        let (first, later) = (self.tail(rest.start), rest.start + 1..rest.end);
        let shared =
            first.iter().zip(tail).take_while(|(a, b)| narrow(a) == u32::from(**b)).count();
        let (Some(theirs), Some((prefix, [ours, suffix @ ..]))) =
            (first.get(shared).map(narrow), tail.split_at_checked(shared))
        else {
            return later.start;
        };
        let ours = u32::from(*ours);
        let Some(top_bit) = self.shape.changed_letters(theirs, ours).checked_ilog2() else {
            return later.start;
        };
        let later_letters = ((2 << top_bit) - 1) >> self.shape.letter_bits;
        let is_before = |id, limb: u32, suffix: &[u16]| match self.tail(id).split_at_checked(shared)
        {
            Some((start, [middle, end @ ..])) => {
                let order = narrow(middle).cmp(&limb).then_with(|| compare(end, suffix));
                compare(start, prefix).is_eq() && order.is_lt()
            }
            _ => false,
        };
        let mut target = (theirs & !later_letters | ours & later_letters, suffix);
        if !is_before(rest.start, target.0, target.1) {
            target = ((theirs | later_letters) + 1, &[]);
        }
        gallop(later, |id| is_before(id, target.0, target.1))
    }
}

#[inline(always)]
fn has_one_bit(bits: u32) -> bool {
    bits & bits.wrapping_sub(1) == 0 && bits != 0
}

/// [`partition_point`] in time that depends on how far away it is, not on the range.
fn gallop(mut range: Range<usize>, before: impl Fn(usize) -> bool) -> usize {
    let mut stride = 1;
    while stride < range.len() && before(range.start + stride - 1) {
        range.start += stride;
        stride *= 2;
    }
    partition_point(range.start..range.end.min(range.start + stride), before)
}
