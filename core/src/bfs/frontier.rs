//! The words of one level, which stand in for a queue.

use super::{
    lists::Lists,
    mark::Mark,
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
    /// One more than the block that a sweep has come to, or 0 before any.
    swept: usize,
}

impl Frontier {
    pub(super) const fn new(list: usize) -> Self {
        Self { list, len: 0, swept: 0 }
    }

    /// A frontier in the same list, of `len` words that are already there or else too many for it.
    pub(super) const fn refilled(&self, len: usize) -> Self {
        Self { len, ..Self::new(self.list) }
    }

    /// Neither may be under a sweep that is to go on.
    pub(super) fn swap(a: &mut Self, b: &mut Self) {
        (*a, *b) = (b.refilled(b.len), a.refilled(a.len));
    }

    pub(super) fn list(&self) -> usize {
        self.list
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn has_overflowed(&self, marks: &Marks) -> bool {
        self.len > marks.lists.capacity()
    }

    pub(super) fn is_being_swept(&self) -> bool {
        self.swept > 0
    }

    /// Adds a word that has just been marked as on it.
    #[inline]
    pub(super) fn push(&mut self, lists: &mut Lists, id: u32) {
        if let Some(slot) = lists.slot(self.list, self.len) {
            *slot = id;
        }
        self.len += 1;
    }

    /// The same, once its list is full.
    pub(super) fn count_unlisted(&mut self) {
        self.len += 1;
    }

    /// Takes out any word, which the caller must mark as off it. `members` gives those of a block.
    #[inline]
    pub(super) fn pop(&mut self, marks: &mut Marks, members: impl Fn(Block) -> u32) -> Option<u32> {
        if !self.has_overflowed(marks) {
            self.len = self.len.checked_sub(1)?;
            return marks.lists.slot(self.list, self.len).copied();
        }
        let (index, words) = marks.find(self.swept.saturating_sub(1), members)?;
        self.swept = index + 1;
        Some(index as u32 * BLOCK_BITS + words.trailing_zeros())
    }

    /// [`pop`](Self::pop) for a search, which gives the word the mark `expanded`. Its words have the
    /// mark `waiting`. So do the next level's, which is why a sweep marks these first.
    #[inline(never)]
    pub(super) fn pop_to_expand(
        &mut self,
        marks: &mut Marks,
        waiting: Mark,
        expanded: Mark,
    ) -> Option<u32> {
        if self.has_overflowed(marks) && !self.is_being_swept() {
            marks.begin_expanding(waiting);
        }
        let word = self.pop(marks, |block @ [start, end, ..]| match start & end {
            0 => 0,
            _ => marked(block, Mark::EXPANDING),
        })?;
        marks.set(word, expanded);
        Some(word)
    }

    /// Makes the next word to be popped the one with the least ID, as it always is in a sweep.
    pub(super) fn bring_least_forward(&self, marks: &mut Marks) {
        if let Some([others @ .., last]) = marks.lists.whole(self.list).get_mut(..self.len)
            && let Some(least) = others.iter_mut().min().filter(|least| **least < *last)
        {
            core::mem::swap(least, last);
        }
    }
}
