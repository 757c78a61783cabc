//! Finds a word's neighbours without links, in ascending order.
//!
//! It looks up the word with each other letter in the first position, then in the second, and so on,
//! until so few words share the letters passed that it can scan them all. Lowering an earlier letter
//! gives a smaller word, and raising it a larger one, so the order is: lower the letters from first
//! to last, scan, then raise them from last to first.

use core::ops::Range;

use super::{
    key::{Key, Place},
    words::Words,
};

/// Scanning this many words costs about as much as trying every letter in one position.
const SCAN_LIMIT: usize = 512;

#[derive(Clone)]
pub(crate) struct Probe {
    stage: Stage,
    position: u8,
    place: Place,
    /// The values left to try for the part of the key that holds that place, one letter code apart.
    variants: Range<u32>,
    /// The IDs around the word, among which lie all its neighbours that differ from `position` on.
    around: Range<usize>,
    pub(super) key: Key,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Lowering,
    /// The word with the next letter up bounds those around this one from above.
    Bounding,
    Scanning,
    Raising,
    /// Nothing follows the variants that are left.
    Last,
    Idle,
}

impl Probe {
    /// A probe that finds nothing until it is started. All zeros would cost a call to `memset`.
    #[inline(always)]
    pub(super) fn idle() -> Self {
        Self {
            stage: Stage::Idle,
            position: 0,
            place: Place { index: 0, shift: 0 },
            variants: 1..1,
            around: 1..1,
            key: Key::default(),
        }
    }

    /// Looks for every neighbour of `self.key`.
    pub(super) fn start(&mut self, words: &Words) {
        self.around = words.bucket(&self.key);
        self.enter(words, Stage::Lowering, 0);
    }

    /// Looks for the words that match `self.key` but for any letter at `position`.
    pub(super) fn start_at_wildcard(&mut self, words: &Words, position: u8) {
        self.enter(words, Stage::Last, position);
    }

    #[inline(never)]
    fn enter(&mut self, words: &Words, stage: Stage, position: u8) {
        let shape = &words.shape;
        (self.stage, self.position, self.place) =
            (stage, position, shape.place_after(position + 1));
        let (packed, shift) = (self.key.part(self.place.index), self.place.shift);
        let own = packed >> shift & shape.code_mask();
        let codes = match stage {
            Stage::Lowering => 0..own,
            Stage::Bounding => own + 1..(own + 2).min(shape.letters.into()),
            Stage::Raising => own + 1..shape.letters.into(),
            _ => 0..shape.letters.into(),
        };
        let others = packed - (own << shift);
        self.variants = others + (codes.start << shift)..others + (codes.end << shift);
        let is_narrow = self.place.index != 0 && self.around.len() <= SCAN_LIMIT;
        if stage == Stage::Lowering && (is_narrow || position == shape.word_len) {
            self.stage = Stage::Scanning;
        }
    }

    pub(super) fn next(&mut self, words: &Words) -> Option<u32> {
        loop {
            let found = match self.stage {
                Stage::Idle => return None,
                Stage::Scanning => words.scan(&mut self.around, &self.key),
                _ => self.try_variants(words),
            };
            let (stage, position) = match (self.stage, found) {
                (Stage::Bounding, _) => (Stage::Lowering, self.position + 1),
                (_, Some(id)) => return Some(id as u32),
                (Stage::Lowering, None) if self.place.index != 0 => {
                    (Stage::Bounding, self.position)
                }
                (Stage::Lowering, None) => (Stage::Lowering, self.position + 1),
                (Stage::Scanning | Stage::Raising, None) => {
                    (Stage::Raising, self.position.checked_sub(1)?)
                }
                (Stage::Last | Stage::Idle, None) => return None,
            };
            self.enter(words, stage, position);
        }
    }

    #[inline(never)]
    fn try_variants(&mut self, words: &Words) -> Option<usize> {
        let (index, spacing) = (self.place.index, 1 << self.place.shift);
        loop {
            if let (0, &[limb, ref others @ ..]) = (index, &*self.key.tail)
                && let (Some(id), []) =
                    (words.skip_misses(limb, &mut self.variants, spacing), others)
            {
                self.variants.start += spacing;
                return Some(id);
            }
            if self.variants.is_empty() {
                return None;
            }
            let own = self.key.part(index);
            self.key.set_part(index, self.variants.start);
            let found = words.find(&self.key);
            self.key.set_part(index, own);
            self.variants.start += spacing;
            match (self.stage, found) {
                (Stage::Bounding, Ok(id) | Err(id)) => self.around.end = id,
                (Stage::Lowering, Ok(id) | Err(id)) if index != 0 => {
                    self.around.start = id + usize::from(found.is_ok())
                }
                _ => {}
            }
            if let Ok(id) = found {
                return Some(id);
            }
        }
    }
}
