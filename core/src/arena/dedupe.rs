//! Merges the repeats among sorted records. A word pushed as both common and rare is common.

use core::task::{Poll, ready};

use super::records::{Records, copy_record, is_same};
use crate::budget::Budget;

#[derive(Clone, Copy)]
pub(super) struct Dedupe {
    read: usize,
    end: usize,
    pub(super) kept: usize,
    pub(super) common: usize,
}

impl Dedupe {
    /// For the `count` records from `first` on. Those kept move to the front.
    pub(super) fn new(first: usize, count: usize) -> Self {
        Self { read: first, end: first + count, kept: 0, common: 0 }
    }

    /// Reads one record for each unit of budget.
    #[inline(always)]
    pub(super) fn advance(&mut self, records: &mut Records, budget: &mut Budget) -> Poll<()> {
        while self.read < self.end {
            ready!(budget.spend());
            let is_common = records.is_common(self.read);
            // The record before is the last one kept, or a repeat of it, and was not just written.
            let place = match self.kept.checked_sub(1) {
                Some(last) if is_same(records.codes(self.read - 1), records.codes(self.read)) => {
                    (is_common && !records.is_common(last)).then_some(last)
                }
                _ => {
                    self.kept += 1;
                    Some(self.kept - 1)
                }
            };
            if let Some(place) = place {
                self.common += usize::from(is_common);
                if let Some((to, from)) = records.pair_mut(place, self.read) {
                    copy_record(from, to);
                }
            }
            self.read += 1;
        }
        Poll::Ready(())
    }
}
