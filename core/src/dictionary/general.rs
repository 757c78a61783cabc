//! Finds words in a dictionary of any shape.
//!
//! For each of a word's first letters, it tries every other letter there, or follows the guides to
//! just those that make a word. The other neighbours share those letters, so lie beside the word.

use core::{hint::select_unpredictable, ops::Range};

use super::{
    key::{Key, Place},
    layout::Index,
    numbers::narrow,
    shape::LIMB_BITS,
    view::Dictionary,
    visit::Visit,
    words::Words,
};
use crate::tuning::FOR_SPEED;

/// Scanning this many words costs about as much as trying the letters at one place.
const SCAN_LIMIT: usize = if FOR_SPEED { 512 } else { 192 };

pub(super) fn neighbours(dictionary: &Dictionary, id: u32, visitor: Visit) {
    let (words, index) = (dictionary.packed(), dictionary.index());
    if FOR_SPEED
        && let Index::Twins(twins) = index
        && twins.visit_neighbours(words, id, visitor).is_some()
    {
        return;
    }
    let mut key = Key::EMPTY;
    let Some(()) = words.read_key(id, &mut key) else { return };
    let (shape, bucket) = (&words.shape, words.bucket(key.head()));
    // An estimate of the words that share the letters so far.
    let (mut guide_shift, mut beside) = (LIMB_BITS, bucket.len());
    for place in shape.places() {
        let own = shape.code(&key, place);
        if let (Index::Guides(guides), Some(shift)) =
            (index, guide_shift.checked_sub(shape.letter_bits()))
        {
            guide_shift = shift;
            let with = |code| words.find(shape.put(&mut key, place, code)).ok();
            guides.follow(shape, id, shift, own, with, visitor);
        } else if place.part == 1 && beside <= SCAN_LIMIT {
            scan_around(words, bucket, id, place.shift + shape.letter_bits(), visitor);
            return;
        } else {
            try_letters(words, &mut key, place, own, visitor);
        }
        shape.put(&mut key, place, own);
        beside >>= if place.part > 0 { shape.letter_bits() / 2 + 1 } else { 0 };
    }
}

/// The last head whose words start at or before `id`.
pub(super) fn head(words: &Words, id: u32) -> u32 {
    let (table, mut head, mut heads) = (words.table(), 0, words.shape.heads() as usize);
    while let half @ 1.. = heads / 2 {
        head = select_unpredictable(table.get(head + half) <= Some(id), head + half, head);
        heads -= half;
    }
    head as u32
}

pub(super) fn matches(words: &Words, codes: &[u8], open: usize, visitor: Visit) {
    let (mut key, mut opening) = (Key::EMPTY, None);
    let mut places = words.shape.places();
    for (position, &code) in codes.iter().enumerate() {
        let Some(place) = places.next() else { break };
        if position == open {
            opening = Some((place, code));
        } else if code < words.shape.codes {
            words.shape.put(&mut key, place, code.into());
        } else {
            return;
        }
    }
    match opening {
        Some((place, own)) => try_letters(words, &mut key, place, own.into(), visitor),
        None => words.find(&key).into_iter().for_each(|id| visitor.visit(id)),
    }
}

/// Visits the words that have any code but `own` at `place`, and leaves some code there.
fn try_letters(words: &Words, key: &mut Key, place: Place, own: u32, visitor: Visit) {
    let mut code = 0;
    while code < words.shape.codes.into() {
        let found = words.find(words.shape.put(key, place, code));
        match found {
            Ok(id) if code != own => visitor.visit(id),
            // No word has this head and a later tail.
            Err(None) if place.part > 0 => return,
            // The next word shows which codes need no trying: all, if its earlier letters differ.
            Err(Some(next)) if FOR_SPEED && place.part > 0 => {
                let Some(later) = words.code_after_prefix(next, key, place) else { return };
                code = code.max(later.saturating_sub(1));
            }
            _ => {}
        }
        code += 1;
    }
}

/// Visits the neighbours among those words of the bucket whose first limb is the same from `shift` up.
fn scan_around(
    words: &Words,
    bucket: Range<usize>,
    id: u32,
    shift: u32,
    visitor: Visit,
) -> Option<()> {
    let (own, mut other, mut step) = (words.tail(id), id, 1);
    let first = narrow(own.first()?);
    loop {
        other = other.wrapping_add_signed(step);
        match words.tail(other) {
            tail @ [limb, ..]
                if bucket.contains(&(other as usize)) && (narrow(limb) ^ first) >> shift == 0 =>
            {
                if words.shape.are_one_apart(tail, own) {
                    visitor.visit(other);
                }
            }
            _ if step == 1 => (other, step) = (id, -1),
            _ => return Some(()),
        }
    }
}
