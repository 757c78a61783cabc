//! One packed word, held by value. A [`Shape`](super::Shape) says where its letters lie.

use arrayvec::ArrayVec;

use crate::word::MAX_WORD_LEN;

/// A packed word, listed or not.
#[derive(Clone, Default, PartialEq, PartialOrd)]
pub(crate) struct Key {
    pub(super) head: u32,
    /// A limb holds at least two letters.
    pub(super) tail: ArrayVec<u16, { MAX_WORD_LEN / 2 }>,
}

impl Key {
    /// Part 0 is the head, and the limbs follow.
    pub(super) fn part(&self, index: usize) -> u32 {
        self.tail.get(index.wrapping_sub(1)).map_or(self.head, |&limb| limb.into())
    }

    /// Flips the given bits of the code at `place`.
    pub(super) fn flip(&mut self, place: Place, bits: u32) {
        match self.tail.get_mut(place.part.wrapping_sub(1)) {
            Some(limb) => *limb ^= (bits << place.shift) as u16,
            None => self.head ^= bits << place.shift,
        }
    }
}

/// Where a letter lies in a [`Key`]: in which [part](Key::part), and how far up.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) part: usize,
    pub(super) shift: u32,
}

impl Place {
    pub(super) fn is_in_tail(self) -> bool {
        self.part != 0
    }
}
