//! What a generator gives.

use crate::{solve::Query, word::WordId};

/// Two words, and the fewest steps between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Puzzle {
    start: WordId,
    end: WordId,
    steps: u32,
}

impl Puzzle {
    pub(super) const fn new(start: u32, end: u32, steps: u32) -> Self {
        Self { start: WordId(start), end: WordId(end), steps }
    }

    /// The word to start from.
    pub const fn start(&self) -> WordId {
        self.start
    }

    /// The word to reach.
    pub const fn end(&self) -> WordId {
        self.end
    }

    /// The query to solve the puzzle by, and to play an [`Attempt`](crate::Attempt) against.
    pub const fn query(&self) -> Query<'static> {
        Query::between(self.start, self.end)
    }

    /// Par.
    pub const fn steps(&self) -> u32 {
        self.steps
    }
}
