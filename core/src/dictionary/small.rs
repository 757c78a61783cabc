//! Finds words in a dictionary that [has small keys](super::Shape::has_small_keys).
//!
//! A *key* here is one `u32`, with the head above the one limb, and a Cortex-M0 keeps it in a
//! register. A letter is known by how far up the key it lies.

use core::hint::select_unpredictable;

use super::{
    layout::Index,
    numbers::narrow,
    shape::{LIMB_BITS, is_one_change},
    view::Dictionary,
    visit::Visit,
    words::Words,
};
use crate::tuning::FOR_SPEED;

const LIMB: u32 = (1 << LIMB_BITS) - 1;

/// Tries every letter in each place of the head. The other neighbours share the head.
pub(super) fn compact_neighbours(dictionary: &Dictionary, id: u32, visitor: Visit) {
    let words = dictionary.packed();
    let Some(key) = key_of(words, id) else { return };
    let mut shift = top(words);
    while shift > LIMB_BITS {
        shift -= words.shape.letter_bits();
        try_letters(words, key, shift, visitor);
    }
    let Some((mut first, mut limbs)) = bucket(words, key) else { return };
    while let Some(at) = first_near(limbs, key & LIMB, words.shape.top_bits()) {
        visitor.visit((first + at) as u32);
        (first, limbs) = (first + at + 1, limbs.get(at + 1..).unwrap_or_default());
    }
}

/// Follows the guides for the first letters. The other neighbours share those, so lie beside the word.
pub(super) fn guided_neighbours(dictionary: &Dictionary, id: u32, visitor: Visit) {
    let (words, Index::Guides(guides)) = (dictionary.packed(), dictionary.index()) else { return };
    let Some(key) = key_of(words, id) else { return };
    let (bits, mask) = (words.shape.letter_bits(), words.shape.code_mask());
    let (mut shift, mut guide_shift) = (top(words), LIMB_BITS);
    for _ in 0..words.shape.word_len {
        let Some(lower) = guide_shift.checked_sub(bits) else { break };
        (shift, guide_shift) = (shift.wrapping_sub(bits), lower);
        let own = key.wrapping_shr(shift) & mask;
        let with = |code: u32| find(words, key ^ (own ^ code).wrapping_shl(shift));
        guides.follow(&words.shape, id, guide_shift, own, with, visitor);
    }
    let Some((first, limbs)) = bucket(words, key) else { return };
    let (mut other, mut step) = (id, 1);
    loop {
        other = other.wrapping_add_signed(step);
        match limbs.get((other as usize).wrapping_sub(first)).map(|limb| narrow(limb) ^ key & LIMB)
        {
            Some(difference) if difference.wrapping_shr(shift) == 0 => {
                if is_one_change(difference, words.shape.top_bits()) {
                    visitor.visit(other);
                }
            }
            _ if step == 1 => (other, step) = (id, -1),
            _ => return,
        }
    }
}

pub(super) fn matches(words: &Words, codes: &[u8], open: usize, visitor: Visit) {
    let (mut key, mut shift, mut open_shift) = (0, top(words), None);
    for (position, &code) in codes.iter().enumerate() {
        shift = shift.wrapping_sub(words.shape.letter_bits());
        if position == open {
            open_shift = Some(shift);
        }
        if code < words.shape.codes {
            key |= u32::from(code).wrapping_shl(shift);
        } else if position != open {
            return;
        }
    }
    // A letter that the alphabet lacks was left as code 0, which must then be tried too.
    if codes.get(open).is_none_or(|&code| code >= words.shape.codes)
        && let Some(id) = find(words, key)
    {
        visitor.visit(id);
    }
    match open_shift {
        Some(shift @ LIMB_BITS..) => try_letters(words, key, shift, visitor),
        Some(shift) => scan_letters(words, key, shift, visitor),
        None => {}
    }
}

/// Just above the first letter.
fn top(words: &Words) -> u32 {
    LIMB_BITS + words.shape.head_bits()
}

/// The last head whose words start at or before `id`.
#[inline(never)]
pub(super) fn head(words: &Words, id: u32) -> u32 {
    let (table, mut head, mut step) = (words.narrow_table(), 0, 1 << words.shape.head_bits());
    while let half @ 1.. = step / 2 {
        let is_before = table.get(head + half).is_some_and(|start| narrow(start) <= id);
        (head, step) = (select_unpredictable(is_before, head + half, head), half);
    }
    head as u32
}

fn key_of(words: &Words, id: u32) -> Option<u32> {
    Some(narrow(words.limbs().get(id as usize)?) | head(words, id) << LIMB_BITS)
}

/// The first ID and the limbs of the words that have the key's head.
#[inline(never)]
fn bucket<'a>(words: &Words<'a>, key: u32) -> Option<(usize, &'a [[u8; 2]])> {
    read_bucket(words, key)
}

#[inline(always)]
fn read_bucket<'a>(words: &Words<'a>, key: u32) -> Option<(usize, &'a [[u8; 2]])> {
    let head = (key >> LIMB_BITS) as usize;
    let Some([start, end]) = words.narrow_table().get(head..head + 2) else { return None };
    let ids = narrow(start) as usize..narrow(end) as usize;
    Some((ids.start, words.limbs().get(ids)?))
}

/// A search without links spends most of its time here.
#[inline(never)]
fn find(words: &Words, key: u32) -> Option<u32> {
    let ((mut first, mut limbs), limb) = (read_bucket(words, key)?, key & LIMB);
    if FOR_SPEED {
        // A host would rather not branch on what it finds.
        let at = limbs.partition_point(|stored| narrow(stored) < limb);
        return (limbs.get(at).map(narrow) == Some(limb)).then_some((first + at) as u32);
    }
    while let (below, [middle, above @ ..]) = limbs.split_at(limbs.len() / 2) {
        if narrow(middle) > limb {
            limbs = below;
        } else if narrow(middle) < limb {
            (first, limbs) = (first + below.len() + 1, above);
        } else {
            return Some((first + below.len()) as u32);
        }
    }
    None
}

#[inline(never)]
fn try_letters(words: &Words, key: u32, shift: u32, visitor: Visit) {
    let mut tried = key & !words.shape.code_mask().wrapping_shl(shift);
    for _ in 0..words.shape.codes {
        if tried != key
            && let Some(id) = find(words, tried)
        {
            visitor.visit(id);
        }
        tried = tried.wrapping_add(1_u32.wrapping_shl(shift));
    }
}

/// The same for a letter of the limb, whose words all have the key's head.
fn scan_letters(words: &Words, key: u32, shift: u32, visitor: Visit) {
    let Some((first, limbs)) = bucket(words, key) else { return };
    let open_bits = words.shape.code_mask() << shift;
    for (id, limb) in (first as u32..).zip(limbs) {
        let difference = narrow(limb) ^ key & LIMB;
        if difference & !open_bits == 0 && difference != 0 {
            visitor.visit(id);
        }
    }
}

/// Out of line, so that a Cortex-M0 has registers enough for the loop.
#[inline(never)]
fn first_near(limbs: &[[u8; 2]], own: u32, top_bits: u32) -> Option<usize> {
    limbs.iter().position(|limb| is_one_change(narrow(limb) ^ own, top_bits))
}
