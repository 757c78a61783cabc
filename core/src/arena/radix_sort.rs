//! Sorts records in linear time, last letters first, for an arena with room for a second copy.

use core::task::{Poll, ready};

use super::{
    contents::{Contents, split_mut},
    records::copy_record,
};
use crate::{budget::Budget, dictionary::numbers::wide};

/// A long list in a small alphabet is sorted by two letters a pass, if that takes no more counters.
const MAX_COUNTERS: usize = 1024;

#[derive(Clone, Copy)]
pub(super) struct RadixSort {
    letters_done: u8,
    is_in_spare: bool,
    step: Step,
    /// The records or counters that this step has dealt with.
    done: usize,
    /// While counts become places, their sum so far.
    place: u32,
}

#[derive(Clone, Copy)]
enum Step {
    Clear,
    Count,
    Place,
    Scatter,
}

/// The letters that one pass sorts by.
#[derive(Clone, Copy)]
struct Digit {
    /// The positions of its first and last letter, which may be the same.
    first: usize,
    last: usize,
    first_weight: usize,
}

impl Digit {
    /// Adds one to the counter of the record's digit, and returns what it held.
    #[inline(always)]
    fn count(self, record: &[u8], counters: &mut [[u8; 4]]) -> Option<usize> {
        let value = usize::from(*record.get(self.first)?) * self.first_weight
            + usize::from(*record.get(self.last)?);
        let counter = counters.get_mut(value)?;
        let before = wide(counter);
        *counter = (before + 1).to_le_bytes();
        Some(before as usize)
    }
}

fn counters_len(contents: Contents) -> usize {
    let letters = usize::from(contents.letters);
    if letters * letters <= MAX_COUNTERS.min(contents.count / 2) {
        letters * letters
    } else {
        letters
    }
}

impl RadixSort {
    pub(super) const START: Self =
        Self { letters_done: 0, is_in_spare: false, step: Step::Clear, done: 0, place: 0 };

    pub(super) fn bytes_needed(contents: Contents) -> usize {
        2 * contents.record_bytes() + counters_len(contents) * size_of::<u32>()
    }

    /// Deals with one record or counter for each unit of budget.
    /// Ends with the index of the first sorted record, which is in one copy or the other.
    #[inline(always)]
    pub(super) fn advance(
        &mut self,
        room: &mut [u8],
        contents: Contents,
        budget: &mut Budget,
    ) -> Poll<usize> {
        let (home, rest) = split_mut(room, contents.record_bytes());
        let (spare, rest) = split_mut(rest, contents.record_bytes());
        let counters =
            split_mut(rest, counters_len(contents) * size_of::<u32>()).0.as_chunks_mut().0;
        let (width, letters) = (usize::from(contents.word_len) + 1, usize::from(contents.letters));

        while let Some(last) = usize::from(contents.word_len - self.letters_done).checked_sub(1) {
            let digit = match last.checked_sub(1) {
                Some(first) if counters.len() > letters => {
                    Digit { first, last, first_weight: letters }
                }
                _ => Digit { first: last, last, first_weight: 0 },
            };
            let (from, to) =
                if self.is_in_spare { (&*spare, &mut *home) } else { (&*home, &mut *spare) };
            let total = if matches!(self.step, Step::Clear | Step::Place) {
                counters.len()
            } else {
                contents.count
            };
            let batch = self.done..self.done + ready!(budget.spend_up_to(total - self.done));
            let records = from
                .get(batch.start * width..batch.end * width)
                .unwrap_or_default()
                .chunks_exact(width);
            self.done = batch.end;
            match self.step {
                Step::Clear => counters.get_mut(batch).unwrap_or_default().fill([0; 4]),
                // Plain loops stay inline, where a host knows the records' width.
                Step::Count => {
                    for record in records {
                        digit.count(record, counters);
                    }
                }
                Step::Place => {
                    counters.get_mut(batch).unwrap_or_default().iter_mut().for_each(|counter| {
                        let count = wide(counter);
                        *counter = self.place.to_le_bytes();
                        self.place += count;
                    })
                }
                Step::Scatter => {
                    for record in records {
                        let place = digit.count(record, counters).unwrap_or(0) * width;
                        if let Some(to) = to.get_mut(place..place + width) {
                            copy_record(record, to);
                        }
                    }
                }
            }
            if self.done == total {
                self.finish_step(digit);
            }
        }
        Poll::Ready(if self.is_in_spare { contents.count } else { 0 })
    }

    fn finish_step(&mut self, digit: Digit) {
        (self.done, self.place) = (0, 0);
        self.step = match self.step {
            Step::Clear => Step::Count,
            Step::Count => Step::Place,
            Step::Place => Step::Scatter,
            Step::Scatter => {
                self.letters_done += (digit.last - digit.first + 1) as u8;
                self.is_in_spare = !self.is_in_spare;
                Step::Clear
            }
        };
    }
}
