//! The stack of a depth-first search, which is the ladder in the caller's buffer.

use super::graph::Graph;
use crate::{error::Error, word::WordId};

/// A word's share in a digest. Each place has an odd factor of its own, so no change to one word
/// goes unnoticed.
fn share(place: u32, word: u32) -> u32 {
    word.wrapping_mul((2 * place + 1).wrapping_mul(0x9E37_79B1))
}

fn digest_of(words: &[WordId]) -> u32 {
    words.iter().zip(0..).fold(0, |digest, (word, place)| digest ^ share(place, word.0))
}

/// How much of a ladder is written. The ladder itself is passed to each call.
#[derive(Clone, Copy)]
pub(crate) struct Path {
    /// The steps taken, so the index of the last word written.
    steps: u32,
    /// The least ID that has not been tried for the next step.
    least: u32,
    /// The index of the last word that the buffer holds, which may since have been taken back.
    written: u32,
    /// The XOR of those words' shares.
    digest: u32,
}

impl Path {
    pub(crate) const START: Self = Self { steps: 0, least: 0, written: 0, digest: 0 };

    /// The part of `buffer` that a ladder of `steps` fills, with its ends in place.
    /// It must still hold the words that were written in it.
    pub(crate) fn resume<'b>(
        &mut self,
        graph: &Graph,
        buffer: &'b mut [WordId],
        steps: u32,
    ) -> Result<&'b mut [WordId], Error> {
        let (capacity, needed) = (buffer.len(), steps as usize + 1);
        let ladder = buffer.get_mut(..needed).ok_or(Error::BufferTooSmall { capacity, needed })?;
        if self.steps == 0 {
            (self.written, self.digest) = (0, share(0, graph.start()));
        } else if digest_of(ladder.get(..=self.written as usize).unwrap_or(&[])) != self.digest {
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

    pub(crate) fn push(&mut self, ladder: &mut [WordId], word: u32) {
        (self.steps, self.least) = (self.steps + 1, 0);
        let Some(slot) = ladder.get_mut(self.steps as usize) else { return };
        let old = if self.steps > self.written { 0 } else { slot.0 };
        self.digest ^= share(self.steps, old) ^ share(self.steps, word);
        (*slot, self.written) = (WordId(word), self.written.max(self.steps));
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
