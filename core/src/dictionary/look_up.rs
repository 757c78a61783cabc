//! Finds a word's neighbours where no links are stored.
//!
//! For each of its first letters, it tries every other letter there, or follows the guides to just
//! those that make a word. The remaining neighbours share those first letters, so they lie beside
//! the word, and a scan finds them.

use core::ops::Range;

use super::{
    guides::Guides,
    key::{Key, Place},
    numbers::{Numbers, narrow, wide},
    sieve::Sieve,
    words::Words,
};
use crate::{bits, tuning::FOR_SPEED};

/// Scanning this many words costs about as much as trying every letter in one place.
const SCAN_LIMIT: usize = 256;

/// How many limbs a host compares at once.
const ROW: usize = 32;

/// Told of each neighbour. As a `dyn`, it lets every job share one copy of this module's code.
pub(crate) type Visit<'v> = &'v mut dyn FnMut(u32);

/// Visits the words that are one letter from `key`. With guides comes the key's own ID.
pub(super) fn neighbours(
    words: &Words,
    key: &mut Key,
    guides: Option<(Guides, u32)>,
    visit: Visit,
) {
    // The words that share the head, and all the letters passed so far.
    let mut alike = words.bucket(key.head);
    let mut guide_shifts = Guides::shifts(&words.shape);
    for place in words.shape.places() {
        if let (Some((guides, id)), Some(shift)) = (guides, guide_shifts.next()) {
            guides.follow(words, key, id, place, shift, visit);
        } else if place.is_in_tail() && alike.len() <= SCAN_LIMIT {
            return scan(words, alike, &key.tail, visit);
        } else {
            try_letters(words, key, place, visit);
        }
        if place.is_in_tail() {
            alike = with_same_letter(words, alike, key, place);
        }
    }
}

/// Visits the words that differ from `key` at `place` alone.
pub(super) fn try_letters(words: &Words, key: &mut Key, place: Place, visit: Visit) {
    match (words.table(), place.is_in_tail()) {
        (Numbers::Narrow(table), false) => try_heads(words, table, narrow, key, place, visit),
        (Numbers::Wide(table), false) if FOR_SPEED => {
            try_heads(words, table, wide, key, place, visit);
        }
        _ => {
            let own = words.shape.code(key, place);
            for code in (0..words.shape.letters.into()).filter(|&code| code != own) {
                if let Some(id) = words.find_changed(key, place, own ^ code) {
                    visit(id);
                }
            }
        }
    }
}

/// [`try_letters`] in the head, where a search without links spends most of its time.
#[inline(never)]
fn try_heads<Entry>(
    words: &Words,
    table: &[Entry],
    read: impl Fn(&Entry) -> u32,
    key: &Key,
    place: Place,
    visit: Visit,
) {
    let (shape, tail) = (&words.shape, key.tail.as_slice());
    let own = shape.entry(key.head, tail.first().copied().unwrap_or(0)) as usize;
    let spacing = 1 << (place.shift + shape.split_bits());
    let mut entry = own - shape.code(key, place) as usize * spacing;
    let hash = Sieve::hash_tail(tail.iter().map(|&limb| limb.into()));
    for _ in 0..shape.letters {
        if !words.sieve.rules_out(hash.wrapping_add(entry as u32))
            && entry != own
            && let Some([start, end, ..]) = table.get(entry..)
            && let Some(id) = words.find_tail(read(start) as usize..read(end) as usize, tail)
        {
            visit(id);
        }
        entry += spacing;
    }
}

/// Those of `ids` that have the key's letter at `place`, when all have its letters before that.
fn with_same_letter(words: &Words, ids: Range<usize>, key: &Key, place: Place) -> Range<usize> {
    let own = key.part(place.part) >> place.shift;
    let first_from = |letters: u32, Range { mut start, mut end }: Range<usize>| {
        while start < end {
            let middle = (start + end) / 2;
            let limb = words.limbs_from(middle).get(place.part - 1).map_or(0, narrow);
            if limb >> place.shift < letters { start = middle + 1 } else { end = middle }
        }
        start
    };
    let start = first_from(own, ids.clone());
    start..first_from(own + 1, start..ids.end)
}

/// Visits those of `ids` whose tails are one letter from `tail`.
#[inline(never)]
fn scan(words: &Words, mut ids: Range<usize>, tail: &[u16], visit: Visit) {
    let (Some(&first), top_bits) = (tail.first(), words.shape.top_bits) else { return };
    let is_near = |stored: &[u8; 2]| has_at_most_one_bit(changed_letters(stored, first, top_bits));
    let mut check = |id: usize| {
        if is_one_apart(words.limbs_from(id), tail, top_bits) {
            visit(id as u32);
        }
    };
    // The first limb alone rules out most words. A host tests a row of one-limb words at once.
    let limbs = words.limbs();
    while FOR_SPEED
        && tail.len() == 1
        && !ids.is_empty()
        && let Some(row) = limbs.get(ids.start..).and_then(<[_]>::first_chunk::<ROW>)
    {
        let near = (0..).zip(row).fold(0, |near, (at, limb)| near | u32::from(is_near(limb)) << at);
        bits::ones(near)
            .map(|at| ids.start + at as usize)
            .filter(|id| *id < ids.end)
            .for_each(&mut check);
        ids.start += ROW;
    }
    for id in ids {
        if limbs.get(id * tail.len()).is_some_and(is_near) {
            check(id);
        }
    }
}

#[inline(never)]
fn is_one_apart(stored: &[[u8; 2]], tail: &[u16], top_bits: u16) -> bool {
    let mut seen = 0;
    for (stored, &limb) in stored.iter().zip(tail) {
        let changed = changed_letters(stored, limb, top_bits);
        if changed != 0 && (seen != 0 || !has_at_most_one_bit(changed)) {
            return false;
        }
        seen |= changed;
    }
    seen != 0
}

/// The top bit of each letter in which two limbs differ.
#[inline(always)]
fn changed_letters(stored: &[u8; 2], limb: u16, top_bits: u16) -> u16 {
    let difference = u16::from_le_bytes(*stored) ^ limb;
    // Adding all-ones to a letter's low bits carries into its top bit unless they are zero.
    ((difference & !top_bits).wrapping_add(!top_bits) | difference) & top_bits
}

fn has_at_most_one_bit(bits: u16) -> bool {
    bits & bits.wrapping_sub(1) == 0
}
