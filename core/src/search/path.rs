//! The stack of a depth-first search, which is the ladder in the caller's buffer.

use super::graph::Graph;
use crate::{error::Error, word::WordId};

/// How much of a ladder is written. A path borrows nothing, so each call is passed the ladder.
#[derive(Clone, Copy)]
pub(crate) struct Path {
    /// The steps taken, and so the index of the last word written.
    pub(crate) steps: u32,
    /// The least ID that has not been tried for the next step.
    pub(crate) least: u32,
    /// The digest of the written words, as the last [`pause`](Self::pause) left them.
    digest: u32,
}

impl Path {
    pub(crate) const START: Self = Self { steps: 0, least: 0, digest: 0 };

    /// The part of `buffer` that a ladder of `steps` fills, with its two ends in place. The buffer
    /// must still hold the words that were written before the last [`pause`](Self::pause).
    pub(crate) fn resume<'b>(
        &self,
        graph: &Graph,
        buffer: &'b mut [WordId],
        steps: u32,
    ) -> Result<&'b mut [WordId], Error> {
        let (capacity, needed) = (buffer.len(), (steps as usize).saturating_add(1));
        let ladder = buffer.get_mut(..needed).ok_or(Error::BufferTooSmall { capacity, needed })?;
        if self.digest_of(ladder) != self.digest {
            return Err(Error::BufferChanged);
        }
        if let Some(end) = ladder.last_mut() {
            *end = WordId(graph.end());
        }
        if let Some(start) = ladder.first_mut() {
            *start = WordId(graph.start());
        }
        Ok(ladder)
    }

    /// Notes what the ladder holds, before the caller gets it back.
    pub(crate) fn pause(&mut self, ladder: &[WordId]) {
        self.digest = self.digest_of(ladder);
    }

    /// Each place has an odd factor of its own, so a change to any one word changes the digest.
    #[cfg_attr(target_arch = "arm", inline(never))]
    fn digest_of(&self, ladder: &[WordId]) -> u32 {
        let (mut digest, mut factor) = (0_u32, 1_u32);
        for word in self.words(ladder) {
            factor = factor.wrapping_mul(0x9E37_79B1);
            digest = digest.wrapping_add(word.0.wrapping_mul(factor));
        }
        digest
    }

    /// The words that are written after the start.
    pub(crate) fn words<'l>(&self, ladder: &'l [WordId]) -> &'l [WordId] {
        ladder.get(1..(self.steps as usize).wrapping_add(1)).unwrap_or_default()
    }

    /// The last word that is written, which at first is the start.
    pub(crate) fn last(&self, ladder: &[WordId]) -> u32 {
        ladder.get(self.steps as usize).map_or(0, |word| word.0)
    }

    /// The steps from the last word to the end. At 1 or 0, the ladder is complete.
    pub(crate) fn steps_left(&self, ladder: &[WordId]) -> u32 {
        (ladder.len() as u32).saturating_sub(1).saturating_sub(self.steps)
    }

    pub(crate) fn push(&mut self, ladder: &mut [WordId], word: u32) {
        (self.steps, self.least) = (self.steps + 1, 0);
        if let Some(slot) = ladder.get_mut(self.steps as usize) {
            *slot = WordId(word);
        }
    }

    /// Takes back this many steps, so that a later word is tried in place of the earliest of them.
    /// It returns that word, or `None` if fewer steps were taken, and then the search is over.
    pub(crate) fn go_back(&mut self, ladder: &[WordId], steps: u32) -> Option<u32> {
        self.steps = self.steps.checked_sub(steps)?;
        let word = ladder.get(self.steps as usize + 1)?.0;
        self.least = word.wrapping_add(1);
        Some(word)
    }
}
