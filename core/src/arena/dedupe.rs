//! Merges the repeats among sorted records. A word keeps its best rank, unless it is ever shunned.

use core::task::{Poll, ready};

use super::records::{Records, copy_record, is_same};
use crate::{budget::Budget, word::Rank};

#[derive(Clone, Copy)]
pub(super) struct Dedupe {
    read: u32,
    end: u32,
    kept: u32,
    /// How many of the words kept have each rank.
    with_rank: [u32; 4],
}

impl Dedupe {
    /// For the `count` records from `first` on. Those kept move to the front.
    pub(super) fn new(first: u32, count: u32) -> Self {
        Self { read: first, end: first + count, kept: 0, with_rank: [0; 4] }
    }

    pub(super) fn kept(&self) -> u32 {
        self.kept
    }

    /// Whether any word kept has this rank.
    pub(super) fn has(&self, rank: Rank) -> bool {
        self.with_rank.get(rank as usize) > Some(&0)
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
        let (codes, mut rank) = records.word(index)?;
        // The record before is the last one kept, or a repeat of it.
        if self.kept > 0 && is_same(records.word(index - 1)?.0, codes) {
            let (_, earlier) = records.word(self.kept - 1)?;
            if rank != Rank::Shunned && (earlier == Rank::Shunned || earlier > rank) {
                rank = earlier;
            }
            *records.get_mut(self.kept - 1)?.last_mut()? = rank as u8;
            *self.with_rank.get_mut(earlier as usize)? -= 1;
        } else {
            if let Some((to, from)) = records.pair_mut(self.kept, index) {
                copy_record(from, to);
            }
            self.kept += 1;
        }
        *self.with_rank.get_mut(rank as usize)? += 1;
        Some(())
    }
}
