//! Merges the repeats among sorted rows. A word keeps its best rank, unless it is ever shunned.

use core::{
    ops::Range,
    task::{Poll, ready},
};

use super::rows::{Format, rank_of, set_rank};
use crate::{budget::Budget, tuning::FOR_SPEED, word::Rank};

#[derive(Clone, Copy)]
pub(super) struct Dedupe {
    first: u32,
    read: u32,
    end: u32,
    written: u32,
    /// A bit for each rank that a word kept has.
    ranks: u32,
}

impl Dedupe {
    /// For the `count` rows from `first` on.
    pub(super) fn new(first: u32, count: u32) -> Self {
        Self { first, read: first, end: first + count, written: first, ranks: 0 }
    }

    pub(super) fn kept(&self) -> Range<u32> {
        self.first..self.written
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
            let stop =
                self.read + ready!(budget.spend_up_to((self.end - self.read) as usize)) as u32;
            if FOR_SPEED && self.written == self.read {
                self.pass_distinct(rows, format, stop.min(self.end - 1));
            }
            while self.read < stop {
                self.take(rows, format);
                self.read += 1;
            }
        }
        Poll::Ready(())
    }

    /// Most lists have no repeats, and then no row has to move.
    #[inline(never)]
    fn pass_distinct(&mut self, rows: &[u8], format: impl Format, stop: u32) {
        let from = |index| {
            rows.get(format.span(index).start..).unwrap_or_default().chunks_exact(format.width())
        };
        let pairs = from(self.read).zip(from(self.read + 1)).take((stop - self.read) as usize);
        let (mut passed, mut ranks) = (0, self.ranks);
        for (row, _) in pairs.take_while(|(row, next)| !format.is_same_word(row, next)) {
            (passed, ranks) = (passed + 1, ranks | 1 << rank_of(row) as u32);
        }
        (self.read, self.written, self.ranks) = (self.read + passed, self.written + passed, ranks);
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
        let (before, rest) = rows.split_at_mut_checked(format.span(self.read).start)?;
        format.put(rest, before, self.written);
        self.written += 1;
        Some(())
    }
}
