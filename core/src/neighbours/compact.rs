//! The compact layout, which stores nothing but the words.
//!
//! For each of a word's first letters, every other letter is tried there and looked up. The remaining
//! neighbours share those first letters, so they lie beside the word, and a short scan finds them.

use super::visit::Visit;
use crate::packed::{Found, Key, Place, Places, Spelling, Words};

/// The type of [`matches()`], for either kind of key.
pub(super) type Matches = fn(&Words, &Spelling, usize, Visit);

/// Stands for the open position of a word that is only to be looked up.
pub(super) const NONE_OPEN: usize = usize::MAX;

/// Visits the words that differ from a listed one in one letter.
pub(super) fn neighbours<K: Key>(words: &Words, id: u32, visitor: Visit) {
    let mut key = K::EMPTY;
    if key.read(words, id).is_some() {
        changes_in(words, id, &mut key, &mut words.shape.places(), visitor);
    }
}

/// Visits the words that differ from a listed one at one of `places`, which run to its end.
pub(super) fn changes_in<K: Key>(
    words: &Words,
    id: u32,
    key: &mut K,
    places: &mut Places,
    visitor: Visit,
) {
    for place in places {
        if place.part > 0 && key.scan_beside(words, id, place, |other| visitor.visit(other)) {
            return;
        }
        try_codes(words, key, place, key.code(words, place), visitor);
    }
}

/// Visits the words that differ from `spelling` at the `open` position alone. If there is no such
/// position, it visits the word itself, if that is listed.
pub(super) fn matches<K: Key>(words: &Words, spelling: &Spelling, open: usize, visitor: Visit) {
    let (mut key, mut open_place) = (K::EMPTY, None);
    for (position, place) in words.shape.places().enumerate() {
        let code = spelling.code(position);
        if position == open {
            open_place = Some(place);
        } else if code < words.shape.codes {
            key.change(place, 0, code.into());
        } else {
            return;
        }
    }
    if let Some(place) = open_place {
        try_codes(words, &mut key, place, spelling.code(open).into(), visitor);
    } else if let Some(id) = key.find(words) {
        visitor.visit(id);
    }
}

/// Visits the words that the key makes with any code but `except` at `place`. It leaves the key as it was.
#[inline(never)]
fn try_codes<K: Key>(words: &Words, key: &mut K, place: Place, except: u32, visitor: Visit) {
    let original = key.code(words, place);
    let (mut code, mut next) = (original, 0);
    while next < words.shape.codes.into() {
        key.change(place, code, next);
        (code, next) = (next, next + 1);
        if code == except {
            continue;
        }
        match key.find_or_skip(words, place) {
            Found::Word(id) => visitor.visit(id),
            Found::NoneBelow(least) => next = next.max(least),
        }
    }
    key.change(place, code, original);
}
