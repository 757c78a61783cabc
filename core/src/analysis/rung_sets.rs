//! The words that may stand on each rung of a [`Rungs`](crate::Rungs) search.
//!
//! A *pruning* runs back from the end, and keeps on each rung only the words that have a neighbour on
//! the next. One that is run against a repeated word also finds the words that are *clear*, because they
//! can get to the end without it. No word of a true ladder is ever removed.

use bitvec::slice::BitSlice;

use crate::{
    search::{Graph, Path},
    word::WordId,
};

/// The sets that a pruning needs, beside those of the rungs.
pub(super) const PRUNING_SETS: usize = 3;

/// A set of words. An ID that lies outside it is never in it.
pub(super) struct WordSet<'a>(&'a mut BitSlice<u32>);

impl<'a> WordSet<'a> {
    fn new(blocks: &'a mut [u32]) -> Self {
        Self(BitSlice::try_from_slice_mut(blocks).unwrap_or_default())
    }

    fn contains(&self, word: u32) -> bool {
        self.0.get(word as usize).is_some_and(|bit| *bit)
    }

    pub(super) fn set(&mut self, word: u32, is_member: bool) {
        if let Some(bit) = self.0.get_mut(word as usize) {
            bit.commit(is_member);
        }
    }

    pub(super) fn fill(&mut self, is_member: bool) {
        self.0.fill(is_member);
    }
}

/// The words that may stand on each rung, and the sets that a pruning works in.
pub(super) struct Sets<'a> {
    /// The sets of the rungs, end to end, each of `blocks` elements.
    rungs: &'a mut [u32],
    pub(super) rung_count: usize,
    blocks: usize,
    /// The neighbours of the words on the rung after the one that is being pruned.
    reached: WordSet<'a>,
    /// The clear words on the rung that is being pruned, and those on the rung before it so far.
    clear: WordSet<'a>,
    next_clear: WordSet<'a>,
}

impl<'a> Sets<'a> {
    pub(super) fn new(mut scratch: &'a mut [u32], words: usize, rung_count: usize) -> Option<Self> {
        let blocks = words.div_ceil(32);
        let mut take = || scratch.split_off_mut(..blocks).map(WordSet::new);
        let (reached, clear, next_clear) = (take()?, take()?, take()?);
        Some(Self { rungs: scratch, rung_count, blocks, reached, clear, next_clear })
    }

    pub(super) fn rung(&mut self, rung: usize) -> WordSet<'_> {
        rung_among(self.rungs, self.blocks, rung)
    }

    /// The path's next word. If it has none, the error is the earliest word that it could repeat.
    pub(super) fn next_word(
        &mut self,
        graph: &Graph,
        path: &Path,
        ladder: &[WordId],
    ) -> Result<u32, Option<u32>> {
        let (used, rung) = (path.words(ladder), self.rung(path.steps as usize));
        let mut first_repeat = usize::MAX;
        let next = graph.first_neighbour(path.last(ladder), path.least, |id| {
            if !rung.contains(id) {
                return false;
            }
            let repeat = used.iter().position(|word| word.0 == id);
            first_repeat = first_repeat.min(repeat.unwrap_or(usize::MAX));
            repeat.is_none()
        });
        next.ok_or(used.get(first_repeat).map(|word| word.0))
    }

    /// Runs a pruning, and takes back the steps of `path` that it shows to lead nowhere. It returns the
    /// number of words that it visited.
    pub(super) fn prune(
        &mut self,
        graph: &Graph,
        may_stand: impl Fn(usize, WordId) -> bool,
        repeated: Option<u32>,
        path: &mut Path,
        ladder: &[WordId],
    ) -> usize {
        let Self { rungs, blocks, reached, clear, next_clear, .. } = self;
        let mut visited = 0_usize;
        let mut reach_from = |word, is_clear, reached: &mut WordSet, next_clear: &mut WordSet| {
            visited = visited.saturating_add(1);
            graph.for_each_neighbour(word, |id| {
                reached.set(id, true);
                if is_clear {
                    next_clear.set(id, true);
                }
            });
        };
        reached.fill(false);
        next_clear.fill(false);
        reach_from(graph.end(), true, reached, next_clear);

        for rung in (0..self.rung_count).rev() {
            let mut words = rung_among(rungs, *blocks, rung);
            for word in graph.dictionary.ids() {
                if words.contains(word.0) && !(reached.contains(word.0) && may_stand(rung, word)) {
                    words.set(word.0, false);
                }
            }
            core::mem::swap(clear, next_clear);
            if let Some(repeated) = repeated {
                // The repeated word may stand only where it need not come again.
                words.set(repeated, words.contains(repeated) && clear.contains(repeated));
                clear.set(repeated, false);
            }
            if let Some((before, [word, ..])) = path.words(ladder).split_at_checked(rung) {
                let must_be_clear = repeated.is_some_and(|id| before.contains(&WordId(id)));
                if !words.contains(word.0) || must_be_clear && !clear.contains(word.0) {
                    path.go_back(ladder, path.steps.wrapping_sub(rung as u32));
                }
            }
            reached.fill(false);
            next_clear.fill(false);
            for word in graph.dictionary.ids().filter(|word| words.contains(word.0)) {
                reach_from(word.0, clear.contains(word.0), reached, next_clear);
            }
        }
        visited
    }
}

fn rung_among(rungs: &mut [u32], blocks: usize, rung: usize) -> WordSet<'_> {
    let first = rung.wrapping_mul(blocks);
    WordSet::new(rungs.get_mut(first..first.wrapping_add(blocks)).unwrap_or_default())
}
