//! A packed word that is held by value, so that its letters can be changed and the result looked up.
//!
//! There are two kinds. [`AnyKey`] serves every dictionary. [`SmallKey`] serves one whose words are
//! short, in a third of the instructions, because a Cortex-M0 can keep it in a register.

use core::{hint::select_unpredictable, ops::Range};

use super::{
    numbers::narrow,
    shape::{LIMB_BITS, Place, is_one_change},
    words::{Limb, Words},
};
use crate::word::MAX_WORD_LEN;

/// What a look-up finds.
pub(crate) enum Found {
    Word(u32),
    /// The word is not listed, and nor is any that has a later code, below this one, at the place in hand.
    NoneBelow(u32),
}

pub(crate) trait Key {
    /// A key whose codes are all 0. Some keys are large, so each is filled where it lies.
    const EMPTY: Self;

    /// The head of a listed word: the last one whose bucket starts at or before it.
    fn head_of(words: &Words, id: u32) -> u32;

    /// Makes an empty key a listed word's. It returns `None` if there is no such word.
    fn read(&mut self, words: &Words, id: u32) -> Option<()>;

    fn code(&self, words: &Words, place: Place) -> u32;

    /// Replaces the code `old` at `place` with `new`.
    fn change(&mut self, place: Place, old: u32, new: u32);

    /// The ID of the word, if it is listed.
    fn find(&self, words: &Words) -> Option<u32>;

    /// [`find`](Self::find) for a caller that is trying each code at `place` in ascending order.
    fn find_or_skip(&self, words: &Words, _place: Place) -> Found {
        self.find(words).map_or(Found::NoneBelow(0), Found::Word)
    }

    /// Visits the neighbours of a listed word, whose key this is, among the words that have the same
    /// letters before a place in the tail. Those lie beside it. If they are so many that trying letters
    /// would be quicker, it visits none and returns false.
    fn scan_beside(&self, words: &Words, id: u32, place: Place, visit: impl FnMut(u32)) -> bool;
}

/// The head above the one limb, for a shape that [has small keys](super::Shape::has_small_keys).
pub(crate) struct SmallKey(u32);

impl SmallKey {
    fn shift(place: Place) -> u32 {
        if place.part == 0 { place.shift + LIMB_BITS } else { place.shift }
    }

    fn limb(&self) -> u32 {
        self.0 & ((1 << LIMB_BITS) - 1)
    }

    /// The first ID and the limbs of the words that have the key's head.
    #[inline(always)]
    fn bucket<'a>(&self, words: &Words<'a>) -> Option<(usize, &'a [Limb])> {
        let head = (self.0 >> LIMB_BITS) as usize;
        let Some([start, end]) = words.table.as_chunks().0.get(head..head + 2) else { return None };
        let ids = narrow(start) as usize..narrow(end) as usize;
        Some((ids.start, words.limbs.get(ids)?))
    }
}

impl Key for SmallKey {
    const EMPTY: Self = Self(0);

    #[inline(never)]
    fn head_of(words: &Words, id: u32) -> u32 {
        let heads = words.table.as_chunks().0.partition_point(|start| narrow(start) <= id);
        heads.saturating_sub(1) as u32
    }

    fn read(&mut self, words: &Words, id: u32) -> Option<()> {
        self.0 = narrow(words.limbs.get(id as usize)?) | Self::head_of(words, id) << LIMB_BITS;
        Some(())
    }

    fn code(&self, words: &Words, place: Place) -> u32 {
        self.0.wrapping_shr(Self::shift(place)) & words.shape.code_mask()
    }

    fn change(&mut self, place: Place, old: u32, new: u32) {
        self.0 ^= (old ^ new).wrapping_shl(Self::shift(place));
    }

    fn find(&self, words: &Words) -> Option<u32> {
        let (mut first, mut limbs) = self.bucket(words)?;
        while let (below, [middle, above @ ..]) = limbs.split_at(limbs.len() / 2) {
            if narrow(middle) > self.limb() {
                limbs = below;
            } else if narrow(middle) < self.limb() {
                (first, limbs) = (first + below.len() + 1, above);
            } else {
                return Some((first + below.len()) as u32);
            }
        }
        None
    }

    fn scan_beside(
        &self,
        words: &Words,
        id: u32,
        place: Place,
        mut visit: impl FnMut(u32),
    ) -> bool {
        let Some((first, limbs)) = self.bucket(words) else { return true };
        let own = self.limb();
        let open_bits = place.shift + words.shape.letter_bits();
        let is_alike = |limb| (narrow(limb) ^ own).wrapping_shr(open_bits) == 0;
        let mut alike = 0..limbs.len();
        // At the tail's first place, the whole bucket is alike.
        if open_bits < LIMB_BITS {
            alike = (id as usize).wrapping_sub(first)..(id as usize).wrapping_sub(first);
            while limbs.get(alike.start.wrapping_sub(1)).is_some_and(is_alike) {
                alike.start -= 1;
            }
            while limbs.get(alike.end).is_some_and(is_alike) {
                alike.end += 1;
            }
        }
        while let Some(unread) = limbs.get(alike.clone())
            && let Some(at) = first_one_apart(unread, own, words.shape.top_bits())
        {
            visit((first + alike.start + at) as u32);
            alike.start += at + 1;
        }
        true
    }
}

/// This loop is out of line so that a Cortex-M0 has registers enough for it.
#[inline(never)]
fn first_one_apart(limbs: &[Limb], own: u32, top_bits: u32) -> Option<usize> {
    limbs.iter().position(|limb| is_one_change(narrow(limb) ^ own, top_bits))
}

/// The head and then the limbs, each of which holds two letters or more.
pub(crate) struct AnyKey([u32; 1 + MAX_WORD_LEN / 2]);

/// Scanning this many words on each side costs about as much as trying the letters at one place.
const SCAN_LIMIT: u32 = 48;

impl AnyKey {
    /// The ID of the word, or else that of the next word with its head, if there is one.
    #[inline(never)]
    fn search(&self, words: &Words) -> Result<u32, Option<u32>> {
        let [head, first_limb, ..] = self.0;
        let Range { mut start, end: bucket_end } = words.bucket(head);
        let mut end = bucket_end;
        while start < end {
            let middle = (start + end) / 2;
            let stored = words.limbs.get(middle * usize::from(words.shape.limbs)).ok_or(None)?;
            let is_below = if narrow(stored) != first_limb {
                narrow(stored) < first_limb
            } else if let Some(is_below) = self.comes_after(words, middle as u32) {
                is_below
            } else {
                return Ok(middle as u32);
            };
            (start, end) = select_unpredictable(is_below, (middle + 1, end), (start, middle));
        }
        Err((start < bucket_end).then_some(start as u32))
    }

    /// Whether the key's tail comes after a word's, or `None` if they are the same. The first limbs
    /// settle most comparisons, so this is kept out of the search's loop.
    #[inline(never)]
    fn comes_after(&self, words: &Words, id: u32) -> Option<bool> {
        let [_, own_tail @ ..] = &self.0;
        let mut limbs = own_tail.iter().zip(words.tail(id).iter().map(narrow));
        limbs.find(|&(&own, stored)| own != stored).map(|(&own, stored)| own > stored)
    }

    /// The code that a word has at a place in its tail, if its tail is the key's before that place.
    fn code_if_alike(&self, words: &Words, id: u32, place: Place) -> Option<u32> {
        let [_, own_tail @ ..] = &self.0;
        for (part, (stored, &own)) in (1..).zip(words.tail(id).iter().map(narrow).zip(own_tail)) {
            if part == place.part {
                let mask = words.shape.code_mask();
                return ((stored ^ own) >> place.shift <= mask)
                    .then_some(stored >> place.shift & mask);
            } else if stored != own {
                break;
            }
        }
        None
    }
}

impl Key for AnyKey {
    const EMPTY: Self = Self([0; 1 + MAX_WORD_LEN / 2]);

    fn head_of(words: &Words, id: u32) -> u32 {
        let (table, mut head, mut heads) = (words.table(), 0, words.shape.heads() as usize);
        while let half @ 1.. = heads / 2 {
            head = select_unpredictable(table.get(head + half) <= Some(id), head + half, head);
            heads -= half;
        }
        head as u32
    }

    fn read(&mut self, words: &Words, id: u32) -> Option<()> {
        let [head, tail @ ..] = &mut self.0;
        *head = Self::head_of(words, id);
        tail.iter_mut().zip(words.tail(id)).for_each(|(limb, stored)| *limb = narrow(stored));
        (id < words.shape.words).then_some(())
    }

    fn code(&self, words: &Words, place: Place) -> u32 {
        self.0.get(place.part).map_or(0, |part| part >> place.shift & words.shape.code_mask())
    }

    fn change(&mut self, place: Place, old: u32, new: u32) {
        if let Some(part) = self.0.get_mut(place.part) {
            *part ^= (old ^ new) << place.shift;
        }
    }

    fn find(&self, words: &Words) -> Option<u32> {
        self.search(words).ok()
    }

    fn find_or_skip(&self, words: &Words, place: Place) -> Found {
        match self.search(words) {
            Ok(id) => Found::Word(id),
            Err(_) if place.part == 0 => Found::NoneBelow(0),
            // In the tail, the next word in the bucket shows which codes need no trying.
            Err(next) => {
                let code = next.and_then(|next| self.code_if_alike(words, next, place));
                Found::NoneBelow(code.unwrap_or(u32::MAX))
            }
        }
    }

    fn scan_beside(
        &self,
        words: &Words,
        id: u32,
        place: Place,
        mut visit: impl FnMut(u32),
    ) -> bool {
        let bucket = words.bucket(self.0[0]);
        let is_alike = |other: u32| {
            bucket.contains(&(other as usize)) && self.code_if_alike(words, other, place).is_some()
        };
        if is_alike(id.wrapping_sub(SCAN_LIMIT)) || is_alike(id.wrapping_add(SCAN_LIMIT)) {
            return false;
        }
        for step in [-1, 1] {
            let mut other = id.wrapping_add_signed(step);
            while is_alike(other) {
                if words.are_tails_one_apart(id, other) {
                    visit(other);
                }
                other = other.wrapping_add_signed(step);
            }
        }
        true
    }
}
