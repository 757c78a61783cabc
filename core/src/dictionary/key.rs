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
}

/// Bits to flip in a key, so as to try another letter: in its head, or in the limb that is `part`.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub(super) head: u32,
    pub(super) limb: u32,
    pub(super) part: usize,
}

impl Change {
    pub(super) const NONE: Self = Self { head: 0, limb: 0, part: 0 };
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

    /// The change from one code to another here.
    pub(super) fn change(self, from: u32, to: u32) -> Change {
        // Products, so that a loop over letters need not ask each time which part this is.
        let unit = |is_here| u32::from(is_here) << self.shift;
        let (head, limb) = (unit(!self.is_in_tail()), unit(self.is_in_tail()));
        Change { head: (from ^ to) * head, limb: (from ^ to) * limb, part: self.part }
    }
}
