//! The words of one level, which stand in for a queue.

use super::{
    mark::{Mark, Side},
    marks::{Block, Marks, marked},
};
use crate::bits::BLOCK_BITS;

/// The marks say which words are on a frontier. Its list only caches them, and if that overflows, a
/// sweep of the bitsets finds them. A frontier is filled and then emptied, never both at once.
#[derive(Clone, Copy)]
pub(super) struct Frontier {
    /// Which of the marks' lists it has. No two frontiers in use have the same.
    list: usize,
    /// The words in the list or, if more than fit, how many it has had.
    len: usize,
    /// The block that a sweep has come to, once one has begun.
    swept: Option<usize>,
}

impl Frontier {
    pub(super) const fn new(list: usize) -> Self {
        Self { list, len: 0, swept: None }
    }

    /// A frontier in the same list, of `len` words that are already there or else too many for it.
    pub(super) const fn refilled(&self, len: usize) -> Self {
        Self { len, ..Self::new(self.list) }
    }

    pub(super) fn list(&self) -> usize {
        self.list
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn has_overflowed(&self, marks: &Marks) -> bool {
        self.len > marks.list_len()
    }

    pub(super) fn is_being_swept(&self) -> bool {
        self.swept.is_some()
    }

    /// Adds a word that has just been marked as on it.
    #[inline]
    pub(super) fn push(&mut self, marks: &mut Marks, id: u32) {
        if let Some(slot) = marks.list(self.list).get_mut(self.len) {
            *slot = id;
        }
        self.len += 1;
    }

    /// Takes out any word, which the caller must mark as off it. `members` gives those of a block.
    #[inline]
    pub(super) fn pop(&mut self, marks: &mut Marks, members: impl Fn(Block) -> u32) -> Option<u32> {
        if !self.has_overflowed(marks) {
            self.len = self.len.checked_sub(1)?;
            return marks.list(self.list).get(self.len).copied();
        }
        let mut index = self.swept.unwrap_or(0);
        loop {
            let words = members(marks.block(index)?);
            if words != 0 {
                self.swept = Some(index);
                return Some(index as u32 * BLOCK_BITS + words.trailing_zeros());
            }
            index += 1;
        }
    }

    /// [`pop`](Self::pop) for a search, whose frontier is the words without a level that both of
    /// `sides` have seen. So is its next, which is why a sweep marks this one first.
    pub(super) fn pop_to_expand(&mut self, marks: &mut Marks, sides: [Side; 2]) -> Option<u32> {
        if self.has_overflowed(marks) && !self.is_being_swept() {
            marks.begin_expanding(sides);
        }
        self.pop(marks, |block| marked(block, Mark::EXPANDING))
    }

    /// Makes the next word to be popped the one with the least ID, as it always is in a sweep.
    pub(super) fn bring_least_forward(&self, marks: &mut Marks) {
        if let Some([others @ .., last]) = marks.list(self.list).get_mut(..self.len)
            && let Some(least) = others.iter_mut().min().filter(|least| **least < *last)
        {
            core::mem::swap(least, last);
        }
    }
}
