//! The stack of a depth-first search, which is the ladder in the caller's buffer.

use core::iter::successors;

use super::graph::Graph;
use crate::{error::Error, word::WordId};

const FACTOR: u32 = 0x9E37_79B1;

/// How much of a ladder is written. The ladder itself is passed to each call.
#[derive(Clone, Copy)]
pub(crate) struct Path {
    /// The steps taken, so the index of the last word written.
    steps: u32,
    /// The least ID that has not been tried for the next step.
    least: u32,
    /// The index of the last word that the buffer holds, which may since have been taken back.
    written: u32,
    /// A digest of those words, as of the last [`suspend`](Self::suspend).
    digest: u32,
}

impl Path {
    pub(crate) const START: Self = Self { steps: 0, least: 0, written: 0, digest: 0 };

    /// The part of `buffer` that a ladder of `steps` fills, with its ends in place.
    /// It must hold the words that were written before [`suspend`](Self::suspend).
    pub(crate) fn resume<'b>(
        &mut self,
        graph: &Graph,
        buffer: &'b mut [WordId],
        steps: u32,
    ) -> Result<&'b mut [WordId], Error> {
        let (capacity, needed) = (buffer.len(), steps as usize + 1);
        let ladder = buffer.get_mut(..needed).ok_or(Error::BufferTooSmall { capacity, needed })?;
        if self.steps == 0 {
            self.written = 0;
        } else if self.digest_of(ladder) != self.digest {
            return Err(Error::BufferChanged);
        }
        if let [start, .., end] = ladder {
            (*start, *end) = (WordId(graph.start()), WordId(graph.end()));
        } else if let [both] = ladder {
            *both = WordId(graph.start());
        }
        Ok(ladder)
    }

    pub(crate) fn suspend(&mut self, ladder: &[WordId]) {
        self.digest = self.digest_of(ladder);
    }

    /// Each place has an odd factor of its own, so no change to one word goes unnoticed.
    #[inline(never)]
    fn digest_of(&self, ladder: &[WordId]) -> u32 {
        let written = ladder.iter().take(self.written as usize + 1);
        let factors = successors(Some(FACTOR), |factor| Some(factor.wrapping_add(FACTOR << 1)));
        written.zip(factors).fold(0, |digest, (word, factor)| digest ^ word.0.wrapping_mul(factor))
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

    pub(super) fn least(&self) -> u32 {
        self.least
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

    /// Says whether the buffer did not have this word there already.
    pub(crate) fn push(&mut self, ladder: &mut [WordId], word: u32) -> bool {
        (self.steps, self.least) = (self.steps + 1, 0);
        let is_new = self.steps > self.written;
        self.written = self.written.max(self.steps);
        let old =
            ladder.get_mut(self.steps as usize).map(|slot| core::mem::replace(slot, WordId(word)));
        is_new || old != Some(WordId(word))
    }

    /// Steps to the word that was last written after this one, if there is any.
    pub(super) fn push_again(&mut self) -> bool {
        let is_there = self.steps < self.written;
        self.steps += u32::from(is_there);
        is_there
    }

    /// Takes back the last step, so that the next word to be tried is a later one. The word stays
    /// in the buffer until it is overwritten. `None` if only the start is left.
    pub(crate) fn pop(&mut self, ladder: &[WordId]) -> Option<u32> {
        self.go_back(ladder, 1)
    }

    /// The same for several steps, and the word of the earliest.
    pub(super) fn go_back(&mut self, ladder: &[WordId], steps: u32) -> Option<u32> {
        let kept = self.steps.checked_sub(steps);
        self.steps = kept.unwrap_or(0);
        let word = ladder.get(kept? as usize + 1)?.0;
        self.least = word.wrapping_add(1);
        Some(word)
    }
}
