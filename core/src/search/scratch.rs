//! How the caller's scratch is laid out: a stamp, the marks, and the letters of the two ends.

use super::marks::Marks;
use crate::{checksum::mix, error::Error};

/// The `u32`s of scratch with which a [`Search`](crate::Search) can search up to `words` words of
/// `word_len` letters, which is just over four bits a word. If a step may add a letter, count one
/// more than the longest word has.
///
/// ```
/// assert_eq!(word_ladder_core::scratch_len(5757, 5) * 4, 2996);
/// ```
pub const fn scratch_len(words: usize, word_len: usize) -> usize {
    (stamps_for(words) + Marks::len_for(words)).saturating_add(word_len.saturating_mul(2))
}

/// Without words there are no marks, and so no work for a stamp to vouch for.
const fn stamps_for(words: usize) -> usize {
    (words > 0) as usize
}

pub(super) struct Scratch<'a> {
    /// Each slice of any job changes the stamp, and the job keeps a copy. If its copy no longer
    /// matches, another job has worked here since.
    stamp: Option<&'a mut u32>,
    pub(super) marks: Marks<'a>,
    pub(super) end_letters: &'a mut [u32],
}

impl<'a> Scratch<'a> {
    /// Lays `scratch` out for this many words, and for ends of up to `word_len` letters.
    pub(super) fn new(
        scratch: &'a mut [u32],
        words: usize,
        word_len: usize,
    ) -> Result<Self, Error> {
        let (capacity, needed) = (scratch.len(), scratch_len(words, word_len));
        let too_small = Error::ScratchTooSmall { capacity, needed };
        if capacity < needed {
            return Err(too_small);
        }
        let (stamp, mut rest) = scratch.split_at_mut_checked(stamps_for(words)).ok_or(too_small)?;
        let marks = Marks::take(&mut rest, words).ok_or(too_small)?;
        Ok(Self { stamp: stamp.first_mut(), marks, end_letters: rest })
    }

    /// Reads the stamp without splitting the scratch into its parts.
    pub(super) fn stamp_in(scratch: &[u32]) -> u32 {
        scratch.first().copied().unwrap_or(0)
    }

    pub(super) fn stamp(&self) -> u32 {
        self.stamp.as_deref().copied().unwrap_or(0)
    }

    /// Changes the stamp, and returns the new one. `job` sums up the work that is about to be done,
    /// so that different work in two scratches does not leave them with the same stamp.
    pub(super) fn restamp(&mut self, job: u32) -> u32 {
        if let Some(stamp) = &mut self.stamp {
            **stamp = mix(**stamp, job);
        }
        self.stamp()
    }
}
