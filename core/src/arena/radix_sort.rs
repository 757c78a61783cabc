//! Sorts rows in linear time, last letters first, for an arena with room for a second copy.

use core::{
    ops::Range,
    task::{Poll, ready},
};

use super::{
    contents::{Contents, rank_bytes, split_mut},
    rows::Format,
};
use crate::{
    budget::Budget,
    dictionary::{Shape, numbers::wide},
    tuning::FOR_SPEED,
};

/// More counters than this many bits can number would not stay in the cache.
const MAX_DIGIT_BITS: u32 = 12;

#[derive(Clone, Copy)]
pub(super) struct RadixSort {
    letters_done: u8,
    is_in_second_copy: bool,
    step: Step,
    /// The rows or counters that this step has dealt with.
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

/// The letters that one pass sorts by, and its counters: no more than there are words.
fn digit_size(contents: Contents) -> (usize, usize) {
    let (bits, mut letters) = (contents.letter_bits(), 1);
    while (letters + 1) * bits <= MAX_DIGIT_BITS && 1 << ((letters + 1) * bits) <= contents.count {
        letters += 1;
    }
    (letters as usize, 1 << (letters * bits))
}

/// Adds one to the counter of each row's digit, and tells `visit` what it held.
#[inline(never)]
fn count_each(
    rows: &[u8],
    format: impl Format,
    letters: Range<usize>,
    counters: &mut [[u8; 4]],
    mut visit: impl FnMut(&[u8], u32),
) {
    let width = format.width().max(1);
    // A few at a time, or each count would wait to learn where the last row was written.
    let mut places = [0; if FOR_SPEED { 32 } else { 1 }];
    for rows in rows.chunks(places.len() * width) {
        for (row, place) in rows.chunks_exact(width).zip(&mut places) {
            let Some(counter) = counters.get_mut(format.digit(row, letters.clone())) else {
                return;
            };
            *place = wide(counter);
            *counter = (*place + 1).to_le_bytes();
        }
        rows.chunks_exact(width).zip(places).for_each(|(row, place)| visit(row, place));
    }
}

impl RadixSort {
    pub(super) const fn new(is_in_second_copy: bool) -> Self {
        Self { letters_done: 0, is_in_second_copy, step: Step::Clear, done: 0, place: 0 }
    }

    pub(super) fn bytes_needed(contents: Contents, width: usize) -> usize {
        let rows = contents.second_copy(width) as usize + contents.count;
        // Packing may read either copy while it writes the table and the ranks.
        let packed = Shape::max_table_bytes(contents.count) + 2 * rank_bytes(contents.count);
        rows.saturating_mul(width)
            .saturating_add(packed.max(digit_size(contents).1 * size_of::<u32>()))
    }

    /// Deals with one row or counter for each unit of budget. Ends with the index of the first row.
    pub(super) fn advance(
        &mut self,
        room: &mut [u8],
        contents: Contents,
        format: impl Format,
        budget: &mut Budget,
    ) -> Poll<u32> {
        let (width, (digit_len, digits)) = (format.width().max(1), digit_size(contents));
        let (first_copy, rest) = split_mut(room, contents.second_copy(width) as usize * width);
        let (second_copy, rest) = split_mut(rest, contents.count * width);
        let counters = split_mut(rest, digits * size_of::<u32>()).0.as_chunks_mut().0;

        while let end @ 1.. = usize::from(contents.longest.saturating_sub(self.letters_done)) {
            let letters = end.saturating_sub(digit_len)..end;
            let (from, to) = match self.is_in_second_copy {
                true => (&*second_copy, &mut *first_copy),
                false => (&*first_copy, &mut *second_copy),
            };
            let total = if matches!(self.step, Step::Clear | Step::Place) {
                digits
            } else {
                contents.count
            };
            let batch = self.done..self.done + ready!(budget.spend_up_to(total - self.done));
            let rows = from.get(batch.start * width..batch.end * width).unwrap_or_default();
            self.done = batch.end;
            match self.step {
                Step::Clear => counters.get_mut(batch).unwrap_or_default().fill([0; 4]),
                Step::Count => count_each(rows, format, letters, counters, |_, _| {}),
                Step::Place => {
                    let mut place = self.place;
                    for counter in counters.get_mut(batch).unwrap_or_default() {
                        (*counter, place) = (place.to_le_bytes(), place + wide(counter));
                    }
                    self.place = place;
                }
                Step::Scatter => {
                    count_each(rows, format, letters, counters, move |row, place| {
                        format.put(row, to, place)
                    });
                }
            }
            if self.done == total {
                self.finish_step(digit_len);
            }
        }
        Poll::Ready(if self.is_in_second_copy { contents.second_copy(width) } else { 0 })
    }

    fn finish_step(&mut self, digit_len: usize) {
        (self.done, self.place) = (0, 0);
        self.step = match self.step {
            Step::Clear => Step::Count,
            Step::Count => Step::Place,
            Step::Place => Step::Scatter,
            Step::Scatter => {
                self.letters_done += digit_len as u8;
                self.is_in_second_copy = !self.is_in_second_copy;
                Step::Clear
            }
        };
    }
}
