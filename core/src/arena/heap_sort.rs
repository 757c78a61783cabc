//! Sorts records where they lie, for an arena with no room to spare.

use core::task::{Poll, ready};

use super::rows::{Format, Records};
use crate::budget::Budget;

#[derive(Clone, Copy)]
pub(super) struct HeapSort {
    /// The records before this one are not yet in heap order.
    heap_start: u32,
    /// The records from this one on are in their final places.
    heap_end: u32,
}

impl HeapSort {
    pub(super) fn new(count: u32) -> Self {
        Self { heap_start: count / 2, heap_end: count }
    }

    /// Sifts one record for each unit of budget.
    pub(super) fn advance(
        &mut self,
        rows: &mut [u8],
        format: Records,
        budget: &mut Budget,
    ) -> Poll<()> {
        while self.heap_end > 1 {
            ready!(budget.spend());
            if self.heap_start > 0 {
                self.heap_start -= 1;
            } else {
                self.heap_end -= 1;
                swap(format.pair(rows, 0, self.heap_end));
            }
            self.sift_down(rows, format);
        }
        Poll::Ready(())
    }

    fn sift_down(&self, rows: &mut [u8], format: Records) {
        let mut parent = self.heap_start;
        loop {
            let codes = |index| rows.get(format.span(index)).unwrap_or_default().iter().skip(1);
            let mut largest = parent;
            for child in 2 * parent + 1..self.heap_end.min(2 * parent + 3) {
                if codes(child).gt(codes(largest)) {
                    largest = child;
                }
            }
            if largest == parent {
                return;
            }
            swap(format.pair(rows, parent, largest));
            parent = largest;
        }
    }
}

fn swap(pair: Option<(&mut [u8], &mut [u8])>) {
    if let Some((low, high)) = pair {
        low.iter_mut().zip(high).for_each(|(a, b)| core::mem::swap(a, b));
    }
}
