//! One packed word, held by value. A [`Shape`](super::Shape) says where its letters lie.

use crate::word::MAX_WORD_LEN;

/// A packed word, listed or not: its head, then its limbs, each of which holds two letters or more.
/// It is large, so it is made empty and then filled where it lies.
pub(super) struct Key(pub(super) [u32; 1 + MAX_WORD_LEN / 2]);

impl Key {
    pub(super) const EMPTY: Self = Self([0; 1 + MAX_WORD_LEN / 2]);

    pub(super) fn head(&self) -> u32 {
        self.0[0]
    }

    /// Its limbs, and zeros after them.
    pub(super) fn tail(&self) -> &[u32] {
        let [_, tail @ ..] = &self.0;
        tail
    }
}

/// Where a letter lies in a [`Key`]: in which part, of which the head is 0, and how far up.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) part: usize,
    pub(crate) shift: u32,
}
