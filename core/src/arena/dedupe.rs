//! Merges the repeats among sorted records. A word keeps its best rank, unless it is ever shunned.

use core::task::{Poll, ready};

use super::records::{Records, copy_record, is_same};
use crate::{budget::Budget, word::Rank};

#[derive(Clone, Copy)]
pub(super) struct Dedupe {
    read: usize,
    end: usize,
    kept: usize,
    /// The rank of the last word kept, which a repeat may yet change.
    last_rank: Option<Rank>,
    /// A bit for each rank that a word before that one has.
    earlier_ranks: u8,
}

impl Dedupe {
    /// For the `count` records from `first` on. Those kept move to the front.
    pub(super) fn new(first: usize, count: usize) -> Self {
        Self { read: first, end: first + count, kept: 0, last_rank: None, earlier_ranks: 0 }
    }

    pub(super) fn kept(&self) -> usize {
        self.kept
    }

    /// Whether any word kept has this rank.
    pub(super) fn has(&self, rank: Rank) -> bool {
        self.last_rank == Some(rank) || self.earlier_ranks >> rank as u8 & 1 != 0
    }

    /// Reads one record for each unit of budget.
    #[inline(always)]
    pub(super) fn advance(&mut self, records: &mut Records, budget: &mut Budget) -> Poll<()> {
        while self.read < self.end {
            ready!(budget.spend());
            let mut rank = records.rank(self.read);
            match self.last_rank {
                // The record before is the last one kept, or a repeat of it.
                Some(last) if is_same(records.codes(self.read - 1), records.codes(self.read)) => {
                    if rank != Rank::Shunned && (last == Rank::Shunned || last > rank) {
                        rank = last;
                    }
                    records.set_rank(self.kept - 1, rank);
                }
                last => {
                    self.earlier_ranks |= last.map_or(0, |last| 1 << last as u8);
                    if let Some((to, from)) = records.pair_mut(self.kept, self.read) {
                        copy_record(from, to);
                    }
                    self.kept += 1;
                }
            }
            (self.last_rank, self.read) = (Some(rank), self.read + 1);
        }
        Poll::Ready(())
    }
}
