//! Finds, among words that lie together, those whose tails are one letter from a given tail.

use core::ops::Range;

use super::{numbers::narrow, visit::Visit, words::Words};
use crate::{bits, tuning::FOR_SPEED};

/// How many limbs a host tests at once.
const ROW: usize = 32;

#[inline(always)]
pub(super) fn scan(words: &Words, mut ids: Range<usize>, tail: &[u16], visitor: Visit) {
    let (limbs, top_bits) = (words.limbs(), words.shape.top_bits);
    let &[own] = tail else { return scan_long(words, ids, tail, visitor) };
    while FOR_SPEED
        && ids.start < ids.end
        && let Some(row) = limbs.get(ids.start..).and_then(<[_]>::first_chunk::<ROW>)
    {
        let near = (0..)
            .zip(row)
            .fold(0, |near, (at, limb)| near | u32::from(is_near(limb, own, top_bits)) << at);
        let near = bits::ones(near).map(|at| ids.start + at as usize);
        near.filter(|&id| id < ids.end).for_each(|id| visitor.visit(id as u32));
        ids.start += ROW;
    }
    while let Some(at) = limbs.get(ids.clone()).and_then(|limbs| first_near(limbs, own, top_bits)) {
        visitor.visit((ids.start + at) as u32);
        ids.start += at + 1;
    }
}

/// [`scan`] for tails of several limbs, of which the first rules out most words.
#[inline(never)]
fn scan_long(words: &Words, ids: Range<usize>, tail: &[u16], visitor: Visit) {
    let (&[own, ..], top_bits) = (tail, words.shape.top_bits) else { return };
    let mut rest = words.limbs_from(ids.start);
    for id in ids {
        let Some(([first, ..], later)) = rest.split_at_checked(tail.len()) else { return };
        let changed = changed_letters(first, own, top_bits);
        if changed & changed.wrapping_sub(1) == 0 && is_one_apart(rest, tail, top_bits) {
            visitor.visit(id as u32);
        }
        rest = later;
    }
}

/// [`scan`] for the one-limb word `middle`, among just those of `ids` that lie beside it and have its
/// letters before the one at `shift`.
#[inline(always)]
pub(super) fn scan_around(
    words: &Words,
    ids: Range<usize>,
    middle: usize,
    shift: u32,
    visitor: Visit,
) {
    let (limbs, shape) = (words.limbs(), &words.shape);
    let Some(own) = limbs.get(middle).map(narrow) else { return };
    for step in [1, -1] {
        let mut id = middle.wrapping_add_signed(step);
        while let Some(limb) = limbs.get(id).filter(|_| ids.contains(&id))
            && (narrow(limb) ^ own) >> shift <= shape.code_mask()
        {
            if is_near(limb, own as u16, shape.top_bits) {
                visitor.visit(id as u32);
            }
            id = id.wrapping_add_signed(step);
        }
    }
}

/// Out of line, so that a Cortex-M0 has registers enough for the loop.
#[inline(never)]
fn first_near(limbs: &[[u8; 2]], own: u16, top_bits: u16) -> Option<usize> {
    limbs.iter().position(|limb| is_near(limb, own, top_bits))
}

#[inline(always)]
fn is_near(stored: &[u8; 2], own: u16, top_bits: u16) -> bool {
    changed_letters(stored, own, top_bits).is_power_of_two()
}

#[inline(never)]
fn is_one_apart(stored: &[[u8; 2]], tail: &[u16], top_bits: u16) -> bool {
    let mut seen = 0;
    for (stored, &limb) in stored.iter().zip(tail) {
        let changed = changed_letters(stored, limb, top_bits);
        if changed != 0 && (seen != 0 || !changed.is_power_of_two()) {
            return false;
        }
        seen |= changed;
    }
    seen != 0
}

/// The top bit of each letter in which two limbs differ.
#[inline(always)]
fn changed_letters(stored: &[u8; 2], limb: u16, top_bits: u16) -> u16 {
    let difference = narrow(stored) as u16 ^ limb;
    // Adding all-ones to a letter's low bits carries into its top bit unless they are zero.
    ((difference & !top_bits).wrapping_add(!top_bits) | difference) & top_bits
}
