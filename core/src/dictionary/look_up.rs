//! Finds a word's neighbours where no links are stored.
//!
//! For each of its first letters, it tries every other letter there, or follows the guides to just
//! those that make a word. The remaining neighbours share those first letters, so they lie beside
//! the word, and a scan finds them.

use super::{
    guides::Guides,
    key::{Key, Place},
    scan::{scan, scan_around},
    visit::Visit,
    words::Words,
};

/// Scanning this many words costs about as much as trying every letter in one place.
const SCAN_LIMIT: usize = 512;

/// Visits the words that are one letter from `key`. With guides comes the key's own ID.
pub(super) fn neighbours(words: &Words, key: &Key, guides: Option<(Guides, u32)>, visitor: Visit) {
    // The words that share the head, and all the letters passed so far.
    let mut alike = words.bucket(key.head);
    let mut guide_shifts = Guides::shifts(&words.shape);
    // A word of one limb, whose ID is known, finds the others by looking to each side of itself.
    let middle = guides.filter(|_| key.tail.len() == 1).map(|(_, id)| id as usize);
    for place in words.shape.places() {
        if let (Some((guides, id)), Some(shift)) = (guides, guide_shifts.next()) {
            guides.follow(words, key, id, place, shift, visitor);
        } else if let (true, Some(middle)) = (place.is_in_tail(), middle) {
            return scan_around(words, alike, middle, place.shift, visitor);
        } else if place.is_in_tail() && alike.len() <= SCAN_LIMIT {
            return scan(words, alike, &key.tail, visitor);
        } else {
            try_letters(words, key, place, visitor);
        }
        if place.is_in_tail() && middle.is_none() {
            let least = key.part(place.part) >> place.shift << place.shift;
            alike = words.among(alike, place.part, least..least + (1 << place.shift));
        }
    }
}

/// Visits the words that differ from `key` at `place` alone.
#[inline(never)]
pub(super) fn try_letters(words: &Words, key: &Key, place: Place, visitor: Visit) {
    let own = words.shape.code(key, place);
    for code in words.codes_to_try(key, place) {
        if code != own
            && let Some(id) = words.find(key, place.change(own, code))
        {
            visitor.visit(id);
        }
    }
}
