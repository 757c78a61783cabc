//! Sorts records where they lie, for an arena with no room to spare.

use core::task::{Poll, ready};

use super::records::Records;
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
    pub(super) fn advance(&mut self, records: &mut Records, budget: &mut Budget) -> Poll<()> {
        while self.heap_end > 1 {
            ready!(budget.spend());
            if self.heap_start > 0 {
                self.heap_start -= 1;
            } else {
                self.heap_end -= 1;
                records.swap(0, self.heap_end);
            }
            self.sift_down(records);
        }
        Poll::Ready(())
    }

    fn sift_down(&self, records: &mut Records) {
        let mut parent = self.heap_start;
        loop {
            let mut largest = parent;
            for child in 2 * parent + 1..self.heap_end.min(2 * parent + 3) {
                if records.get(child).zip(records.get(largest)).is_some_and(|(a, b)| a.iter().gt(b))
                {
                    largest = child;
                }
            }
            if largest == parent {
                return;
            }
            records.swap(parent, largest);
            parent = largest;
        }
    }
}
