//! Merges the repeats among sorted rows. A word keeps its best rank, unless it is ever shunned.

use core::task::{Poll, ready};

use super::rows::{Format, rank_of, set_rank};
use crate::{budget::Budget, word::Rank};

#[derive(Clone, Copy)]
pub(super) struct Dedupe {
    read: u32,
    end: u32,
    kept: u32,
    /// A bit for each rank that a word kept has.
    ranks: u32,
}

impl Dedupe {
    /// For the `count` rows from `first` on. Those kept move to the front.
    pub(super) fn new(first: u32, count: u32) -> Self {
        Self { read: first, end: first + count, kept: 0, ranks: 0 }
    }

    pub(super) fn kept(&self) -> u32 {
        self.kept
    }

    /// Whether any word kept has this rank.
    pub(super) fn has(&self, rank: Rank) -> bool {
        self.ranks & 1 << rank as u32 != 0
    }

    /// Reads one row for each unit of budget.
    pub(super) fn advance(
        &mut self,
        rows: &mut [u8],
        format: impl Format,
        budget: &mut Budget,
    ) -> Poll<()> {
        while self.read < self.end {
            let units = ready!(budget.spend_up_to((self.end - self.read) as usize));
            // A copy can live in registers.
            let mut progress = *self;
            for _ in 0..units {
                progress.take(rows, format);
                progress.read += 1;
            }
            *self = progress;
        }
        Poll::Ready(())
    }

    /// Keeps a row, unless the next is the same word, which then takes on its rank.
    fn take(&mut self, rows: &mut [u8], format: impl Format) -> Option<()> {
        if self.read + 1 < self.end
            && let (row, next) = format.pair(rows, self.read, self.read + 1)?
            && format.is_same_word(row, next)
        {
            let (worst, best) = (rank_of(row).min(rank_of(next)), rank_of(row).max(rank_of(next)));
            set_rank(next, if worst == Rank::Shunned { worst } else { best });
            return Some(());
        }
        self.ranks |= 1 << rank_of(rows.get(format.span(self.read))?) as u32;
        if let Some((to, from)) = format.pair(rows, self.kept, self.read) {
            format.copy(from, to);
        }
        self.kept += 1;
        Some(())
    }
}
