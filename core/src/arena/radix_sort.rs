//! Sorts records in linear time, last letter first, for an arena with room for a second copy.

use core::task::{Poll, ready};

use super::{
    Contents,
    records::{Records, copy_record},
};
use crate::{budget::Budget, dictionary::numbers::wide};

/// One for each letter code. They count records, then say where the next one goes.
type Counters = [[u8; 4]];

#[derive(Clone, Copy)]
pub(super) struct RadixSort {
    passes_done: u8,
    step: Step,
    next: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Count,
    Scatter,
}

impl RadixSort {
    pub(super) const START: Self = Self { passes_done: 0, step: Step::Count, next: 0 };

    pub(super) fn bytes_needed(contents: Contents) -> usize {
        2 * contents.record_bytes() + usize::from(contents.letters) * size_of::<u32>()
    }

    /// Reads or moves one record for each unit of budget.
    pub(super) fn advance(
        &mut self,
        room: &mut [u8],
        contents: Contents,
        budget: &mut Budget,
    ) -> Poll<()> {
        let mut room = room;
        let mut take = |len| room.split_off_mut(..len).unwrap_or_default();
        let home = Records::new(take(contents.record_bytes()), contents.word_len);
        let spare = Records::new(take(contents.record_bytes()), contents.word_len);
        let counters = take(usize::from(contents.letters) * size_of::<u32>()).as_chunks_mut().0;
        let (mut from, mut to) =
            if self.passes_done.is_multiple_of(2) { (home, spare) } else { (spare, home) };

        // Each pass changes copies, so an odd number of letters needs one more to come home.
        while self.passes_done < contents.word_len.next_multiple_of(2) {
            let batch =
                self.next..self.next + ready!(budget.spend_up_to(contents.count - self.next));
            self.next = batch.end;
            match (contents.word_len - self.passes_done).checked_sub(1).map(usize::from) {
                Some(position) if self.step == Step::Count => {
                    if batch.start == 0 {
                        counters.fill([0; 4]);
                    }
                    batch.for_each(|index| _ = bump(counters, from.get(index), position));
                    if self.next == contents.count {
                        counts_to_places(counters);
                        (self.step, self.next) = (Step::Scatter, 0);
                    }
                }
                Some(position) => batch.for_each(|index| {
                    let record = from.get(index);
                    copy_record(record, to.get_mut(bump(counters, record, position)));
                }),
                None => batch.for_each(|index| copy_record(from.get(index), to.get_mut(index))),
            }
            if self.next == contents.count {
                *self = Self { passes_done: self.passes_done + 1, ..Self::START };
                core::mem::swap(&mut from, &mut to);
            }
        }
        Poll::Ready(())
    }
}

/// Adds one to the counter of the record's letter at `position`, and returns what it held.
#[inline(always)]
fn bump(counters: &mut Counters, record: &[u8], position: usize) -> usize {
    let Some(counter) = record.get(position).and_then(|&code| counters.get_mut(usize::from(code)))
    else {
        return 0;
    };
    let before = wide(counter);
    *counter = (before + 1).to_le_bytes();
    before as usize
}

fn counts_to_places(counters: &mut Counters) {
    let mut place = 0u32;
    for counter in counters {
        let count = wide(counter);
        *counter = place.to_le_bytes();
        place += count;
    }
}
