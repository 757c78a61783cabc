//! Sorts rows in linear time, last letters first, for an arena with room for a second copy.

use core::{
    ops::Range,
    task::{Poll, ready},
};

use super::{
    contents::{Contents, rank_bytes, split_mut},
    rows::{Digits, Format},
};
use crate::{
    budget::Budget,
    dictionary::{Shape, numbers::wide},
    tuning::FOR_SPEED,
};

#[derive(Clone, Copy)]
pub(super) struct RadixSort {
    parts_done: usize,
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

#[inline(never)]
fn count(rows: &[u8], format: impl Format, parts: Range<usize>, counters: &mut [[u8; 4]]) {
    for row in rows.chunks_exact(format.width().max(1)) {
        take_place(counters, format.digit(row, parts.clone()));
    }
}

#[inline(never)]
fn scatter(
    rows: &[u8],
    format: impl Format,
    parts: Range<usize>,
    counters: &mut [[u8; 4]],
    to: &mut [u8],
) {
    let width = format.width().max(1);
    // Many at a time, or each count would wait to learn where the last row was written.
    let mut places = [0; if FOR_SPEED { 256 } else { 1 }];
    for rows in rows.chunks(places.len() * width) {
        for (row, place) in rows.chunks_exact(width).zip(&mut places) {
            *place = take_place(counters, format.digit(row, parts.clone()));
        }
        rows.chunks_exact(width).zip(&places).for_each(|(row, &place)| format.put(row, to, place));
    }
}

/// Adds one to a digit's counter, and returns what it held.
fn take_place(counters: &mut [[u8; 4]], digit: usize) -> u32 {
    let Some(counter) = counters.get_mut(digit) else { return 0 };
    wide(&core::mem::replace(counter, (wide(counter) + 1).to_le_bytes()))
}

impl RadixSort {
    pub(super) const fn new(is_in_second_copy: bool) -> Self {
        Self { parts_done: 0, is_in_second_copy, step: Step::Clear, done: 0, place: 0 }
    }

    pub(super) fn bytes_needed(contents: Contents, format: impl Format) -> usize {
        let width = format.width();
        let rows = contents.second_copy(width) as usize + contents.count;
        // Packing may read either copy while it writes the table and the ranks.
        let packed = Shape::max_table_bytes(contents.count) + 2 * rank_bytes(contents.count);
        rows.saturating_mul(width)
            .saturating_add(packed.max(format.digits(contents).values * size_of::<u32>()))
    }

    /// Deals with one row or counter for each unit of budget. Ends with the index of the first row.
    pub(super) fn advance(
        &mut self,
        room: &mut [u8],
        contents: Contents,
        format: impl Format,
        budget: &mut Budget,
    ) -> Poll<u32> {
        let (width, Digits { parts, parts_each, values }) =
            (format.width().max(1), format.digits(contents));
        let (first_copy, rest) = split_mut(room, contents.second_copy(width) as usize * width);
        let (second_copy, rest) = split_mut(rest, contents.count * width);
        let counters = split_mut(rest, values * size_of::<u32>()).0.as_chunks_mut().0;

        while let end @ 1.. = parts.saturating_sub(self.parts_done) {
            let digit = end.saturating_sub(parts_each)..end;
            let (from, to) = match self.is_in_second_copy {
                true => (&*second_copy, &mut *first_copy),
                false => (&*first_copy, &mut *second_copy),
            };
            let total = if matches!(self.step, Step::Clear | Step::Place) {
                values
            } else {
                contents.count
            };
            let batch = self.done..self.done + ready!(budget.spend_up_to(total - self.done));
            let rows = from.get(batch.start * width..batch.end * width).unwrap_or_default();
            self.done = batch.end;
            match self.step {
                Step::Clear => counters.get_mut(batch).unwrap_or_default().fill([0; 4]),
                Step::Count => count(rows, format, digit, counters),
                Step::Place => {
                    let mut place = self.place;
                    for counter in counters.get_mut(batch).unwrap_or_default() {
                        (*counter, place) = (place.to_le_bytes(), place + wide(counter));
                    }
                    self.place = place;
                }
                Step::Scatter => scatter(rows, format, digit, counters, to),
            }
            if self.done == total {
                self.finish_step(parts_each);
            }
        }
        Poll::Ready(if self.is_in_second_copy { contents.second_copy(width) } else { 0 })
    }

    fn finish_step(&mut self, parts_each: usize) {
        (self.done, self.place) = (0, 0);
        self.step = match self.step {
            Step::Clear => Step::Count,
            Step::Count => Step::Place,
            Step::Place => Step::Scatter,
            Step::Scatter => {
                self.parts_done += parts_each;
                self.is_in_second_copy = !self.is_in_second_copy;
                Step::Clear
            }
        };
    }
}
