//! One packed word, held by value. A [`Shape`](super::Shape) says where its letters lie.

use arrayvec::ArrayVec;

use crate::MAX_WORD_LEN;

/// A packed word, listed or not.
#[derive(Clone, Default, PartialEq, PartialOrd)]
pub(crate) struct Key {
    pub(crate) head: u32,
    /// A limb holds at least two letters.
    pub(crate) tail: ArrayVec<u16, { MAX_WORD_LEN / 2 }>,
}

impl Key {
    /// Part 0 is the head, and the limbs follow.
    pub(crate) fn part(&self, index: usize) -> u32 {
        self.tail.get(index.wrapping_sub(1)).map_or(self.head, |&limb| limb.into())
    }

    #[inline(never)]
    pub(crate) fn set_part(&mut self, index: usize, value: u32) {
        match self.tail.get_mut(index.wrapping_sub(1)) {
            Some(limb) => *limb = value as u16,
            None => self.head = value,
        }
    }
}

/// Where a letter lies in a [`Key`]: in which [part](Key::part), and how far up.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) index: usize,
    pub(crate) shift: u32,
}
