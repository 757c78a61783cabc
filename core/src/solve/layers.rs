//! For each rung of a ladder with patterns, a bitset of the words that may stand there.
//!
//! A *pruning* runs back from the end, and keeps on each rung only words that fit its pattern and
//! have a neighbour on the next. Then only the ban on repeats can stop a walk. Given a *repeated* word, it
//! also finds the words that can reach the end without that one, and keeps it only on rungs
//! from which it need not come again. No word of a true ladder is ever removed.

use core::ops::Range;

use crate::{
    bfs::Graph,
    bits::{self, BLOCK_BITS, block_of, blocks_for},
    word::WordId,
};

/// One bitset of words. An ID outside it is never in it.
pub(super) struct WordSet<'a>(&'a mut [u32]);

impl WordSet<'_> {
    pub(super) fn contains(&self, id: u32) -> bool {
        self.0.get(block_of(id)).is_some_and(|&block| bits::get(block, id))
    }

    pub(super) fn set(&mut self, id: u32, is_in: bool) {
        if let Some(block) = self.0.get_mut(block_of(id)) {
            bits::set(block, id, is_in);
        }
    }

    /// Its first word from the ID `least` on.
    fn first_from(&self, least: u32) -> Option<u32> {
        let blocks = self.0.iter().zip(0..).skip(block_of(least));
        let mut ids = blocks
            .flat_map(|(&block, index)| bits::ones(block).map(move |bit| index * BLOCK_BITS + bit));
        ids.find(|&id| id >= least)
    }
}

pub(super) struct Layers<'a> {
    /// One bitset for each rung, end to end.
    rungs: &'a mut [u32],
    /// The neighbours of the words on the rung being visited, so far.
    reached: WordSet<'a>,
    /// Those on that rung, and those reached, that can get to the end without the repeated word.
    clear: WordSet<'a>,
    reached_clear: WordSet<'a>,
}

/// How far a pruning has come.
#[derive(Clone, Copy)]
pub(super) struct Pruning {
    /// The rung being visited, counted from 0, and the least ID on it that is not done.
    rung: usize,
    least: u32,
    repeated: Option<u32>,
}

impl<'a> Layers<'a> {
    pub(super) const fn len_for(words: usize, rungs: usize) -> usize {
        blocks_for(words).saturating_mul(rungs.saturating_add(3))
    }

    /// Puts on every rung the words that `allowed` gives for each block.
    /// `scratch` must be [`len_for`](Self::len_for) these words.
    pub(super) fn new(
        mut scratch: &'a mut [u32],
        words: usize,
        allowed: impl Fn(usize) -> u32,
    ) -> Self {
        let blocks = blocks_for(words);
        scratch
            .iter_mut()
            .zip((0..blocks).cycle())
            .for_each(|(block, index)| *block = allowed(index));
        let mut take = || WordSet(scratch.split_off_mut(..blocks).unwrap_or_default());
        Self { reached: take(), clear: take(), reached_clear: take(), rungs: scratch }
    }

    fn span(&self, rung: usize) -> Range<usize> {
        let blocks = self.reached.0.len();
        rung.wrapping_mul(blocks)..rung.wrapping_add(1).wrapping_mul(blocks)
    }

    pub(super) fn rung(&mut self, rung: usize) -> WordSet<'_> {
        let span = self.span(rung);
        WordSet(self.rungs.get_mut(span).unwrap_or_default())
    }

    /// Begins a pruning of this many rungs, by visiting the end.
    pub(super) fn begin_pruning(
        &mut self,
        graph: &Graph,
        rungs: usize,
        repeated: Option<u32>,
    ) -> Pruning {
        self.reached.0.fill(0);
        self.reached_clear.0.fill(0);
        self.reach_from(graph, graph.end(), true);
        Pruning { rung: rungs, least: u32::MAX, repeated }
    }

    /// Visits one word, or moves to the rung before. `None` when the pruning is over.
    /// `used` is the ladder so far; this gives the number of its words that may still lead anywhere.
    pub(super) fn prune(
        &mut self,
        pruning: &mut Pruning,
        graph: &Graph,
        fits: impl Fn(usize, u32) -> bool,
        used: &[WordId],
    ) -> Option<usize> {
        if let Some(word) = self.rung(pruning.rung).first_from(pruning.least) {
            pruning.least = word + 1;
            if fits(pruning.rung, word) {
                self.reach_from(graph, word, self.clear.contains(word));
            } else {
                self.rung(pruning.rung).set(word, false);
            }
            return Some(used.len());
        }
        (pruning.rung, pruning.least) = (pruning.rung.checked_sub(1)?, 0);
        self.enter(pruning.rung, pruning.repeated);
        let Some((before, [word, ..])) = used.split_at_checked(pruning.rung + 1) else {
            return Some(used.len());
        };
        let needs_clear_way =
            pruning.repeated.is_some_and(|repeated| before.contains(&WordId(repeated)));
        let is_viable = self.rung(pruning.rung).contains(word.0)
            && (!needs_clear_way || self.clear.contains(word.0));
        Some(if is_viable { used.len() } else { before.len() })
    }

    fn reach_from(&mut self, graph: &Graph, word: u32, is_clear: bool) {
        graph.for_each_neighbour(word, |id| {
            self.reached.set(id, true);
            if is_clear {
                self.reached_clear.set(id, true);
            }
        });
    }

    /// Keeps on a rung only the words that were reached from the one after it.
    fn enter(&mut self, rung: usize, repeated: Option<u32>) {
        let span = self.span(rung);
        for (words, reached) in
            self.rungs.get_mut(span).unwrap_or_default().iter_mut().zip(&mut *self.reached.0)
        {
            *words &= core::mem::take(reached);
        }
        core::mem::swap(&mut self.clear, &mut self.reached_clear);
        self.reached_clear.0.fill(0);
        if let Some(repeated) = repeated {
            if !self.clear.contains(repeated) {
                self.rung(rung).set(repeated, false);
            }
            self.clear.set(repeated, false);
        }
    }
}
