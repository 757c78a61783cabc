//! The stack of a depth-first search, which is the ladder in the caller's buffer.

use super::graph::Graph;
use crate::{checksum::mix, error::Error, word::WordId};

/// How much of a ladder is written. The ladder itself is passed to each call.
#[derive(Clone, Copy)]
pub(crate) struct Path {
    /// The steps taken, so the index of the last word written.
    steps: u32,
    /// The least ID that has not been tried for the next step.
    least: u32,
    /// The sum of a [digest] of each word written after the start.
    digest: u32,
}

impl Path {
    pub(crate) const START: Self = Self { steps: 0, least: 0, digest: 0 };

    /// The part of `buffer` that a ladder of `steps` fills, with its ends in place.
    /// It must hold the words that were written before.
    pub(crate) fn resume<'b>(
        &self,
        graph: &Graph,
        buffer: &'b mut [WordId],
        steps: u32,
    ) -> Result<&'b mut [WordId], Error> {
        let (capacity, needed) = (buffer.len(), steps as usize + 1);
        let ladder = buffer.get_mut(..needed).ok_or(Error::BufferTooSmall { capacity, needed })?;
        let written = (0..).zip(self.words(ladder)).skip(1);
        let sum = written.fold(0, |sum: u32, (step, word)| sum.wrapping_add(digest(step, word.0)));
        if sum != self.digest || self.steps > 0 && ladder.first() != Some(&WordId(graph.start())) {
            return Err(Error::BufferChanged);
        }
        // The start comes second, since it stands for both ends if they are the same.
        for (index, end) in [(needed - 1, graph.end()), (0, graph.start())] {
            if let Some(word) = ladder.get_mut(index) {
                *word = WordId(end);
            }
        }
        Ok(ladder)
    }

    pub(crate) fn steps(&self) -> u32 {
        self.steps
    }

    /// The words written, from the start on.
    pub(crate) fn words<'l>(&self, ladder: &'l [WordId]) -> &'l [WordId] {
        ladder.get(..self.steps as usize + 1).unwrap_or_default()
    }

    pub(crate) fn last(&self, ladder: &[WordId]) -> u32 {
        ladder.get(self.steps as usize).map_or(0, |word| word.0)
    }

    /// Whether every word between the ends is written.
    pub(crate) fn is_complete(&self, ladder: &[WordId]) -> bool {
        self.steps as usize + 2 >= ladder.len()
    }

    /// Whether no word has been tried yet for the next step.
    pub(crate) fn is_fresh(&self) -> bool {
        self.least == 0
    }

    /// The first untried neighbour of the last word that `fits`.
    #[inline]
    pub(crate) fn next_word(
        &self,
        graph: &Graph,
        ladder: &[WordId],
        fits: impl FnMut(u32) -> bool,
    ) -> Option<u32> {
        graph.first_neighbour(self.last(ladder), self.least, fits)
    }

    pub(crate) fn push(&mut self, ladder: &mut [WordId], word: u32) {
        (self.steps, self.least) = (self.steps + 1, 0);
        self.digest = self.digest.wrapping_add(digest(self.steps, word));
        if let Some(slot) = ladder.get_mut(self.steps as usize) {
            *slot = WordId(word);
        }
    }

    /// Takes back the last step, so that the next word to be tried is a later one. The word stays
    /// in the buffer until it is overwritten. `None` if only the start is left.
    pub(crate) fn pop(&mut self, ladder: &[WordId]) -> Option<u32> {
        let word = self.last(ladder);
        self.steps = self.steps.checked_sub(1)?;
        self.least = word.saturating_add(1);
        self.digest = self.digest.wrapping_sub(digest(self.steps + 1, word));
        Some(word)
    }
}

fn digest(step: u32, word: u32) -> u32 {
    mix(mix(0, step), word)
}
