//! The bitsets of a search, and its two operations on them: [`expand`](Marks::expand) and
//! [`settle`](Marks::settle).
//!
//! There is no queue. A frontier is the words that have a certain mark, and one more bit for each
//! block says where they lie, so that neither operation has to read every block.

use core::{
    ops::Range,
    task::{Poll, ready},
};

use super::{
    graph::Graph,
    label::{Block, Flag, Mark, REACHED, Side},
};
use crate::{
    bits::{ones, take_lowest_one},
    budget::Budget,
};

/// For the same 32 blocks, which of them hold the start's frontier, which the end's, and which have
/// words that were just reached.
type Group = [u32; 3];

const REACHED_BLOCKS: usize = 2;

/// The words that one [`settle`](Marks::settle) has marked, and a cursor among them.
///
/// The cursor reads whole blocks, and levels repeat every three steps. So it may also yield words from
/// three levels back, which `len` does not count. To expand them again does no harm. A job that needs
/// an exact frontier settles words as flagged, and takes the flag off each one that it has visited.
#[derive(Clone, Debug)]
pub(crate) struct Frontier<M> {
    mark: M,
    side: Side,
    /// The number of words that were settled.
    pub(crate) len: u32,
    /// The blocks that the cursor has yet to come to.
    blocks: Range<u32>,
    /// The words that are left in the block just before those.
    words_left: u32,
}

impl<M> Frontier<M> {
    pub(crate) const fn empty(mark: M) -> Self {
        Self { mark, side: Side::Start, len: 0, blocks: 0..0, words_left: 0 }
    }
}

/// A [`Block`] for every 32 words. An ID that lies outside them, such as an unlisted end's, has no
/// mark and is never given one.
pub(crate) struct Marks<'a> {
    pub(crate) blocks: &'a mut [Block],
    groups: &'a mut [Group],
    /// No group outside this range has a word that is reached. Without it, each step of a very long
    /// ladder would read every group.
    reached_groups: Range<usize>,
}

impl<'a> Marks<'a> {
    /// The `u32`s that the marks of this many words take.
    pub(super) const fn len_for(words: usize) -> usize {
        let blocks = words.div_ceil(32);
        4 * blocks + 3 * blocks.div_ceil(32)
    }

    /// Takes the marks of this many words off the front of `scratch`, as they were left there.
    pub(super) fn take(scratch: &mut &'a mut [u32], words: usize) -> Option<Self> {
        let blocks = words.div_ceil(32);
        let groups = blocks.div_ceil(32);
        Some(Self {
            blocks: scratch.split_off_mut(..4 * blocks)?.as_chunks_mut().0,
            groups: scratch.split_off_mut(..3 * groups)?.as_chunks_mut().0,
            reached_groups: 0..groups,
        })
    }

    /// Leaves every word unseen.
    pub(crate) fn clear(&mut self) {
        self.blocks.as_flattened_mut().fill(0);
        self.groups.as_flattened_mut().fill(0);
    }

    /// Takes the flag off every word that has a level.
    pub(crate) fn clear_flags(&mut self) {
        for block in self.blocks.iter_mut() {
            Flag(false).give(block, Flag(true).words_in(block));
        }
    }

    pub(crate) fn has(&self, word: u32, mark: impl Mark) -> bool {
        let words = self.blocks.get(word as usize / 32).map_or(0, |block| mark.words_in(block));
        words >> (word % 32) & 1 != 0
    }

    pub(crate) fn give(&mut self, word: u32, mark: impl Mark) {
        if let Some(block) = self.blocks.get_mut(word as usize / 32) {
            mark.give(block, 1 << (word % 32));
        }
    }

    /// Notes that a word is next to a frontier, for the next [`settle`](Self::settle) to deal with.
    #[inline(always)]
    pub(crate) fn reach(&mut self, word: u32) {
        let Some(block) = self.blocks.get_mut(word as usize / 32) else { return };
        let before = block[REACHED];
        block[REACHED] = before | 1 << (word % 32);
        if before == 0 {
            self.reach_block(word as usize / 32);
        }
    }

    fn reach_block(&mut self, block: usize) {
        let index = block / 32;
        let Some(group) = self.groups.get_mut(index) else { return };
        let before = group[REACHED_BLOCKS];
        group[REACHED_BLOCKS] = before | 1 << (block % 32);
        if before == 0 {
            let Range { start, end } = self.reached_groups;
            self.reached_groups = start.min(index)..end.max(index + 1);
        }
    }

    /// Reaches each neighbour of a word.
    #[inline(never)]
    pub(crate) fn reach_from(&mut self, graph: &Graph, word: u32) {
        graph.for_each_neighbour(word, |id| self.reach(id));
    }

    /// The first operation: reaches the neighbours of a frontier, a word for each unit of budget.
    /// It changes no label, so a slice that stops has only the frontier's cursor to keep.
    #[inline(never)]
    pub(crate) fn expand<M: Mark>(
        &mut self,
        graph: &Graph,
        frontier: &mut Frontier<M>,
        budget: &mut Budget,
    ) -> Poll<()> {
        loop {
            ready!(budget.spend());
            match self.next_word(frontier) {
                Some(word) => self.reach_from(graph, word),
                None => return Poll::Ready(()),
            }
        }
    }

    /// [`expand`](Self::expand) for a job that has no slices.
    pub(crate) fn expand_whole<M: Mark>(&mut self, graph: &Graph, mut frontier: Frontier<M>) {
        while let Some(word) = self.next_word(&mut frontier) {
            self.reach_from(graph, word);
        }
    }

    /// The second operation: the reached words that have the mark `old` get `new`, and they are now
    /// the frontier of `side`. Afterwards no word is reached.
    ///
    /// The marks have room for two frontiers, and `side` only chooses which one is replaced. A job
    /// that has one frontier at a time may pass either.
    #[inline(never)]
    pub(crate) fn settle<M: Mark>(&mut self, side: Side, old: M, new: M) -> Frontier<M> {
        let reached = core::mem::replace(&mut self.reached_groups, Range { start: !0, end: 0 });
        let (mut len, mut first_words, mut first_block, mut end_block) = (0, 0, 0, 0);
        let mut groups = self.groups.get_mut(reached.clone()).unwrap_or_default();
        // On a very long ladder most of these groups are empty, and this passes over them quickly.
        while let Some(empty) = groups.iter().position(|group| group[REACHED_BLOCKS] != 0)
            && let Some([group, later @ ..]) = groups.get_mut(empty..)
        {
            let first_of_group = 32 * (reached.end - later.len() - 1);
            for at in ones(core::mem::take(&mut group[REACHED_BLOCKS])) {
                let index = first_of_group + at as usize;
                let Some(block) = self.blocks.get_mut(index) else { break };
                let words = core::mem::take(&mut block[REACHED]) & old.words_in(block);
                if words != 0 {
                    new.give(block, words);
                    group[REACHED_BLOCKS] |= 1 << at;
                    if len == 0 {
                        (first_block, first_words) = (index, words);
                    }
                    end_block = index + 1;
                    len += ones(words).count() as u32;
                }
            }
            groups = later;
        }
        // Only the blocks in which words were settled are still noted as reached.
        let settled = self.groups.get_mut(first_block / 32..end_block.div_ceil(32));
        for group in settled.unwrap_or_default() {
            *frontier_blocks(group, side) = core::mem::take(&mut group[REACHED_BLOCKS]);
        }
        // The cursor starts within the first block, so a frontier of one block has no older words.
        let blocks = first_block as u32 + 1..end_block as u32;
        Frontier { mark: new, side, len, blocks, words_left: first_words }
    }

    /// Whether any word of the frontier of `side`, which has this mark, is reached.
    #[inline(never)]
    pub(super) fn has_reached(&self, side: Side, mark: impl Mark) -> bool {
        let groups = self.groups.get(self.reached_groups.clone()).unwrap_or_default();
        for (offset, &[start, end, reached]) in groups.iter().enumerate() {
            let first_block = 32 * (self.reached_groups.start + offset);
            for at in ones(reached & side.among([start, end])) {
                let block = self.blocks.get(first_block + at as usize);
                if block.is_some_and(|block| block[REACHED] & mark.words_in(block) != 0) {
                    return true;
                }
            }
        }
        false
    }

    /// Moves a frontier's cursor to its next word, in the order of their IDs.
    #[inline]
    pub(crate) fn next_word<M: Mark>(&self, frontier: &mut Frontier<M>) -> Option<u32> {
        while frontier.words_left == 0 {
            frontier.words_left = self.next_block(frontier)?.1;
        }
        let at = take_lowest_one(&mut frontier.words_left)?;
        Some(frontier.blocks.start.wrapping_sub(1).wrapping_mul(32) + at)
    }

    /// Moves the cursor past the rest of a block, and gives that block's index and those words.
    pub(crate) fn next_block<M: Mark>(&self, frontier: &mut Frontier<M>) -> Option<(usize, u32)> {
        if let words @ 1.. = core::mem::take(&mut frontier.words_left) {
            return Some((frontier.blocks.start.wrapping_sub(1) as usize, words));
        }
        while frontier.blocks.start < frontier.blocks.end {
            let first = frontier.blocks.start;
            let mut group = *self.groups.get(first as usize / 32)?;
            let later_blocks = *frontier_blocks(&mut group, frontier.side) >> (first % 32);
            let Some(index) = ones(later_blocks).next().map(|at| first + at) else {
                frontier.blocks.start = (first | 31).saturating_add(1);
                continue;
            };
            frontier.blocks.start = index.wrapping_add(1);
            let block = self.blocks.get(index as usize)?;
            return Some((index as usize, frontier.mark.words_in(block)));
        }
        None
    }

    /// Among the words that have this mark, from the block of the word `from` on, the one that comes
    /// after the first `skip`.
    pub(crate) fn nth(&self, mark: impl Mark, from: u32, mut skip: u32) -> Option<u32> {
        for (index, block) in self.blocks.iter().enumerate().skip(from as usize / 32) {
            let words = mark.words_in(block);
            match ones(words).nth(skip as usize) {
                Some(at) => return Some(32 * index as u32 + at),
                None => skip -= words.count_ones(),
            }
        }
        None
    }
}

/// The blocks of a group that hold the frontier of `side`.
fn frontier_blocks([start, end, _]: &mut Group, side: Side) -> &mut u32 {
    side.among([start, end])
}
