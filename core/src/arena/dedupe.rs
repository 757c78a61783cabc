//! Merges the repeats among sorted records. A word keeps its best rank, unless it is ever shunned.

use core::task::{Poll, ready};

use super::records::{Records, copy_record, is_same};
use crate::{budget::Budget, word::Rank};

#[derive(Clone, Copy)]
pub(super) struct Dedupe {
    read: u32,
    end: u32,
    kept: u32,
    /// A bit for each rank that a word kept has, but for the last word, whose rank may yet change.
    settled_ranks: u32,
    last_rank: Option<Rank>,
}

impl Dedupe {
    /// For the `count` records from `first` on. Those kept move to the front.
    pub(super) fn new(first: u32, count: u32) -> Self {
        Self { read: first, end: first + count, kept: 0, settled_ranks: 0, last_rank: None }
    }

    pub(super) fn kept(&self) -> u32 {
        self.kept
    }

    /// Whether any word kept has this rank.
    pub(super) fn has(&self, rank: Rank) -> bool {
        self.settled_ranks & 1 << rank as u32 != 0 || self.last_rank == Some(rank)
    }

    /// Reads one record for each unit of budget.
    #[inline(always)]
    pub(super) fn advance(&mut self, records: &mut Records, budget: &mut Budget) -> Poll<()> {
        while self.read < self.end {
            let units = ready!(budget.spend_up_to((self.end - self.read) as usize));
            // A copy can live in registers.
            let mut progress = *self;
            for _ in 0..units {
                progress.take(records, progress.read);
                progress.read += 1;
            }
            *self = progress;
        }
        Poll::Ready(())
    }

    #[inline(always)]
    fn take(&mut self, records: &mut Records, index: u32) -> Option<()> {
        let (codes, rank) = records.word(index)?;
        if let Some(earlier) = self.last_rank {
            // The record before is the last one kept, or a repeat of it.
            if is_same(records.word(index - 1)?.0, codes) {
                let is_shunned = rank.min(earlier) == Rank::Shunned;
                let rank = if is_shunned { Rank::Shunned } else { rank.max(earlier) };
                *records.get_mut(self.kept - 1)?.last_mut()? = rank as u8;
                self.last_rank = Some(rank);
                return Some(());
            }
            self.settled_ranks |= 1 << earlier as u32;
        }
        if let Some((to, from)) = records.pair_mut(self.kept, index) {
            copy_record(from, to);
        }
        (self.kept, self.last_rank) = (self.kept + 1, Some(rank));
        Some(())
    }
}
