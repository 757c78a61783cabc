//! Finds a word's neighbours without links, in ascending order.
//!
//! Those that differ in the head have the same tail in another bucket. Lowering an earlier letter
//! gives a smaller word, and raising it a larger one, so the order is: lower the head's letters
//! from first to last, search the word's own bucket, then raise them from last to first.

use core::ops::Range;

use super::{shape::Key, words::Words};

#[derive(Clone)]
pub(crate) struct Probe {
    pub(super) key: Key,
    stage: Stage,
    position: u8,
    /// The letter codes left to try, or in the word's own bucket the IDs.
    rest: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Lowering,
    OwnBucket,
    Raising,
    /// The word has one letter outside the alphabet, so only that letter can change. The key counts
    /// up from code 0 there, by the amounts that [`Shape::unit_at`](super::Shape::unit_at) gives.
    Replacing {
        head: u32,
        limb: u8,
        bit: u16,
    },
    Done,
}

impl Probe {
    /// A probe that finds nothing until it is started.
    pub(super) fn idle() -> Self {
        Self { key: Key::default(), stage: Stage::Done, position: 0, rest: 0..0 }
    }

    /// Looks for every neighbour of `self.key`.
    pub(super) fn start(&mut self, words: &Words) {
        self.lower(words, 0);
    }

    /// Looks for the words that differ from `self.key` at most at `position`, where it has code 0.
    pub(super) fn start_replacing(&mut self, words: &Words, position: u8) {
        let (head, limb, bit) = words.shape.unit_at(position);
        self.stage = Stage::Replacing { head, limb, bit };
        self.rest = 0..words.shape.letters.into();
    }

    pub(super) fn next(&mut self, words: &Words) -> Option<u32> {
        loop {
            let found = match self.stage {
                Stage::Lowering | Stage::Raising => self.next_by_head(words),
                Stage::OwnBucket => words.next_in_bucket(&mut self.rest, &self.key.tail),
                Stage::Replacing { head, limb, bit } => {
                    return self.next_by_replacing(words, head, limb, bit);
                }
                Stage::Done => return None,
            };
            if found.is_some() {
                return found;
            }
            match (self.stage, self.position.checked_sub(1)) {
                (Stage::Lowering, _) => self.lower(words, self.position + 1),
                (_, Some(earlier)) => self.raise(words, earlier),
                (_, None) => self.stage = Stage::Done,
            }
        }
    }

    fn lower(&mut self, words: &Words, position: u8) {
        self.position = position;
        if position < words.shape.head_len {
            (self.stage, self.rest) = (Stage::Lowering, 0..self.own_code(words));
        } else {
            (self.stage, self.rest) = (Stage::OwnBucket, words.bucket(self.key.head));
        }
    }

    fn raise(&mut self, words: &Words, position: u8) {
        self.position = position;
        self.stage = Stage::Raising;
        self.rest = self.own_code(words) + 1..words.shape.letters.into();
    }

    fn own_code(&self, words: &Words) -> usize {
        (self.key.head >> words.shape.head_shift(self.position) & words.shape.code_mask()) as usize
    }

    fn next_by_head(&mut self, words: &Words) -> Option<u32> {
        let shift = words.shape.head_shift(self.position);
        let others = self.key.head & !(words.shape.code_mask() << shift);
        let head_with = |code: usize| others | (code as u32) << shift;
        let mut codes = self.rest.clone();
        let found = match *self.key.tail {
            [limb] => codes.find_map(|code| words.find_short(head_with(code), limb.into())),
            _ => codes.find_map(|code| words.find(head_with(code), &self.key.tail)),
        };
        self.rest = codes;
        found
    }

    fn next_by_replacing(&mut self, words: &Words, head: u32, limb: u8, bit: u16) -> Option<u32> {
        loop {
            self.rest.next()?;
            let found = words.find(self.key.head, &self.key.tail);
            self.key.head += head;
            if let Some(limb) = self.key.tail.get_mut(usize::from(limb)) {
                *limb = limb.wrapping_add(bit);
            }
            if found.is_some() {
                return found;
            }
        }
    }
}
