//! A set of words that stands in for a queue.

use super::{
    graph::Graph,
    label::Label,
    marks::{Marks, SPARE_SLOT, Tag, first_block},
};
use crate::bits::{self, BLOCK_BITS, block_of};

/// The flagged words that have one tag, as a rule a [`Label`].
///
/// Frontiers that are in use together must have different tags and different slots, and a word is
/// on at most one. The summary in its slot has a bit for every block that holds any of its words,
/// so a frontier costs time for its own size, and next to none for the dictionary's.
#[derive(Clone, Copy)]
pub(crate) struct Frontier<T = Label> {
    tag: T,
    slot: u16,
    /// The flagged words, exactly. At 0, the summary is clear.
    flagged: u32,
    /// No group below this one has a bit in the summary.
    first_group: u16,
    /// One more word, which is kept outside the marks: an end, say, which is blocked or unlisted.
    root: u32,
}

/// Neither a word's ID nor an unlisted end's.
const NO_ROOT: u32 = 1 << 31;

impl<T: Tag> Frontier<T> {
    /// An empty frontier. The summary in `slot` must be clear.
    pub(super) const fn new(tag: T, slot: u16) -> Self {
        Self { tag, slot, flagged: 0, first_group: u16::MAX, root: NO_ROOT }
    }

    /// An empty frontier in the slot of this one, which must be empty too.
    pub(super) const fn renewed(&self, tag: T) -> Self {
        Self::new(tag, self.slot)
    }

    pub(crate) fn tag(&self) -> T {
        self.tag
    }

    pub(crate) fn len(&self) -> u32 {
        self.flagged + u32::from(self.root != NO_ROOT)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds a word without marking it. There is room for one, which is popped first.
    pub(crate) fn add_root(&mut self, word: u32) {
        self.root = word;
    }

    /// Adds a word and gives it the tag, unless it is on a frontier already.
    pub(crate) fn add(&mut self, marks: &mut Marks, id: u32) {
        if marks.flag(block_of(id), 1 << (id % BLOCK_BITS), self.tag) != 0 {
            self.note(marks, id / BLOCK_BITS / BLOCK_BITS, 1 << (id / BLOCK_BITS % BLOCK_BITS), 1);
        }
    }

    /// Adds those neighbours of `word` that `admits` accepts, given each one's ID and label.
    #[inline]
    pub(crate) fn follow(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        word: u32,
        mut admits: impl FnMut(u32, Label) -> bool,
    ) {
        graph.for_each_neighbour(word, move |id| {
            if admits(id, marks.label(id)) {
                self.add(marks, id);
            }
        });
    }

    /// Takes out the word with the least ID. It keeps its tag.
    pub(crate) fn pop(&mut self, marks: &mut Marks) -> Option<u32> {
        if self.root != NO_ROOT {
            return Some(core::mem::replace(&mut self.root, NO_ROOT));
        }
        let (block, word) = self.take(marks, |words| words & words.wrapping_neg())?;
        self.flagged -= 1;
        Some(block as u32 * BLOCK_BITS + word.trailing_zeros())
    }

    /// Takes out at least the first `skip + 1` flagged words, and returns the last of those.
    pub(crate) fn pop_after(&mut self, marks: &mut Marks, mut skip: u32) -> Option<u32> {
        loop {
            let (block, words) = self.take(marks, |words| words)?;
            self.flagged -= words.count_ones();
            match bits::ones(words).nth(skip as usize) {
                Some(word) => return Some(block as u32 * BLOCK_BITS + word),
                None => skip -= words.count_ones(),
            }
        }
    }

    /// Takes out a word, if it is there. It keeps its tag.
    pub(crate) fn remove(&mut self, marks: &mut Marks, id: u32) {
        let (word, others) = marks.unflag(block_of(id), self.tag, |_| 1 << (id % BLOCK_BITS));
        self.flagged -= u32::from(word != 0);
        if let (0, Some(summary)) = (others, marks.summary(self.slot, block_of(id / BLOCK_BITS))) {
            bits::set(summary, id / BLOCK_BITS, false);
        }
    }

    /// Takes out every flagged word, and tells `visit` of them a block at a time.
    #[inline(always)]
    pub(super) fn drain(&mut self, marks: &mut Marks, mut visit: impl FnMut(usize, u32)) {
        for group in self.first_group as usize..marks.groups() {
            for block in bits::ones(marks.summary(self.slot, group).map_or(0, core::mem::take)) {
                let block = first_block(group) + block as usize;
                visit(block, marks.unflag(block, self.tag, |words| words).0);
            }
        }
        self.flagged = 0;
    }

    /// Empties every other frontier, and gives an empty one in the spare slot. The words keep their
    /// tags. The other slots stay unfit for use until a sweep.
    pub(super) fn drop_others(&self, marks: &mut Marks, tag: T) -> Self {
        marks.unflag_all_but(self.tag);
        Self::new(tag, SPARE_SLOT)
    }

    /// The blocks of a group that may hold any of its words.
    pub(super) fn blocks_in(&self, marks: &mut Marks, group: usize) -> u32 {
        marks.summary(self.slot, group).map_or(0, |blocks| *blocks)
    }

    /// Takes note of `count` words that were just flagged with its tag, in these blocks of a group.
    #[inline(always)]
    pub(super) fn note(&mut self, marks: &mut Marks, group: u32, blocks: u32, count: u32) {
        if let Some(summary) = marks.summary(self.slot, group as usize) {
            *summary |= blocks;
            self.first_group = self.first_group.min(group as u16);
            self.flagged += count;
        }
    }

    /// Unflags the words that `choose` picks from the first block that has any.
    #[inline(always)]
    fn take(&mut self, marks: &mut Marks, choose: impl Fn(u32) -> u32) -> Option<(usize, u32)> {
        while self.flagged > 0 {
            let group = self.first_group as usize;
            let blocks = *marks.summary(self.slot, group)?;
            if blocks == 0 {
                self.first_group += 1;
                continue;
            }
            let block = first_block(group) + blocks.trailing_zeros() as usize;
            let (words, others) = marks.unflag(block, self.tag, &choose);
            if others == 0 {
                *marks.summary(self.slot, group)? = blocks & (blocks - 1);
            }
            return Some((block, words));
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use core::iter::from_fn;

    use super::*;
    use crate::bfs::label::Side;

    const WORDS: usize = 3000;
    const LABEL: Label = Label::root(Side::End);

    /// Runs `check` on a frontier that shares its blocks with another, which it must not disturb.
    fn with_words(ids: &[u32], check: impl FnOnce(&mut Frontier, &mut Marks)) {
        let mut scratch = [0; Marks::len_for(WORDS)];
        let marks = &mut Marks::new(&mut scratch, WORDS);
        let (mut frontier, mut other) =
            (Frontier::new(LABEL, 0), Frontier::new(LABEL.farther(), 1));
        [6, 2998].iter().for_each(|&id| other.add(marks, id));
        ids.iter().for_each(|&id| frontier.add(marks, id));
        check(&mut frontier, marks);
        assert!(frontier.is_empty());
        assert!((0..marks.groups()).all(|group| frontier.blocks_in(marks, group) == 0));
        assert!(from_fn(|| other.pop(marks)).eq([6, 2998]));
    }

    #[test]
    fn words_come_out_once_each_in_order_after_the_root() {
        with_words(&[2999, 5, 6, 7, 5, 40, 99_999], |frontier, marks| {
            frontier.add_root(u32::MAX);
            assert_eq!(frontier.len(), 5);
            assert!(from_fn(|| frontier.pop(marks)).eq([u32::MAX, 5, 7, 40, 2999]));
            assert_eq!((marks.label(5), marks.is_flagged(5)), (LABEL, false));
        });
    }

    #[test]
    fn words_can_be_removed_skipped_and_drained() {
        with_words(&[1, 2, 3, 40, 41, 1500, 2999], |frontier, marks| {
            [2, 6, 8, 1500].iter().for_each(|&id| frontier.remove(marks, id));
            assert_eq!((frontier.len(), frontier.pop_after(marks, 3)), (5, Some(41)));
            frontier.drain(marks, |_, _| {});
        });
    }

    #[test]
    fn a_frontier_of_a_side_keeps_the_levels() {
        with_words(&[5], |frontier, marks| {
            frontier.drain(marks, |_, _| {});
            let mut of_side = Frontier::new(Side::Start, 2);
            of_side.add(marks, 5);
            assert_eq!((of_side.pop(marks), marks.label(5)), (Some(5), LABEL.on(Side::Start)));
        });
    }
}
