//! The way on from where a player stands: its first word, which is the hint, and its steps.
//!
//! It is [`Solution::hint`](crate::Solution::hint) among the words that the game may offer. The player
//! may have come through others, such as a rare start or a shunned word that they typed, and so be in
//! a dead end. The way on is then back along their own moves, to the latest word that has a ladder.

use core::task::{Poll, ready};

use super::ladder::PlayerLadder;
use crate::{
    dictionary::Dictionary,
    error::Error,
    search::{Query, Search},
    word::{Rank, WordId},
};

/// A search that has been lost to other jobs this often runs to its end in one slice. Otherwise a
/// job that comes between every two slices could keep it from ever ending.
const MAX_LOSSES: u32 = 8;

#[derive(Clone, Copy)]
pub(super) struct Way {
    stage: Stage,
    /// The word that is being searched from, and the steps back to it from the current one.
    from: WordId,
    steps_back: u32,
    /// The first word of the way.
    next: WordId,
    /// The stamp that the last slice left in the scratch.
    stamp: u32,
    losses: u32,
}

#[derive(Clone, Copy)]
enum Stage {
    Unbegun,
    Searching,
    /// The steps to the end are known, or it is known that there is no way.
    Known(Option<u32>),
}

impl Way {
    pub(super) const fn new(from: WordId) -> Self {
        Self { stage: Stage::Unbegun, from, steps_back: 0, next: from, stamp: 0, losses: 0 }
    }

    /// The hint, once [`advance`](Self::advance) has ended with one step or more.
    pub(super) fn next(&self) -> WordId {
        self.next
    }

    /// Ends with the steps to the end, if there is a way.
    pub(super) fn advance<S: AsMut<[u32]>>(
        &mut self,
        ladder: &PlayerLadder,
        search: &mut Search<S>,
        budget: u32,
    ) -> Poll<Option<u32>> {
        if let Stage::Searching = self.stage
            && search.stamp() != self.stamp
        {
            (self.stage, self.losses) = (Stage::Unbegun, self.losses.saturating_add(1));
        }
        let must_end = self.losses >= MAX_LOSSES;
        loop {
            if let Stage::Known(steps) = self.stage {
                return Poll::Ready(steps);
            }
            match self.run_slice(ladder, search, budget) {
                Poll::Ready(Ok(stage)) => self.stage = stage,
                // Only a game without a puzzle has its search refused.
                Poll::Ready(Err(_)) => self.stage = Stage::Known(None),
                Poll::Pending => {}
            }
            if !must_end && !matches!(self.stage, Stage::Known(_)) {
                self.stamp = search.stamp();
                return Poll::Pending;
            }
        }
    }

    /// Does one slice of this stage, and ends with the next.
    fn run_slice<S: AsMut<[u32]>>(
        &mut self,
        ladder: &PlayerLadder,
        search: &mut Search<S>,
        budget: u32,
    ) -> Poll<Result<Stage, Error>> {
        if let Stage::Unbegun = self.stage {
            let ends = [self.from, ladder.puzzle.end()];
            begin(search, ladder.dictionary, ends, ladder.offered_rank())?;
            return Poll::Ready(Ok(Stage::Searching));
        }
        let was_finished = search.is_finished();
        let mut solution = ready!(search.advance(ladder.dictionary, budget))?;
        if !was_finished {
            // The search has finished only now, and may have spent all of the budget.
            return Poll::Pending;
        }
        let Ok(steps) = solution.steps() else { return Poll::Ready(Ok(self.step_back(ladder))) };
        if self.steps_back == 0 {
            self.next = ready!(solution.advance_hint(budget)).unwrap_or(self.from);
        }
        Poll::Ready(Ok(Stage::Known(Some(steps.saturating_add(self.steps_back)))))
    }

    /// Tries the word before one that has no ladder.
    fn step_back(&mut self, ladder: &PlayerLadder) -> Stage {
        let Some(before) = ladder.word_before(self.from) else { return Stage::Known(None) };
        if self.steps_back == 0 {
            self.next = before;
        }
        (self.from, self.steps_back) = (before, self.steps_back.saturating_add(1));
        Stage::Unbegun
    }
}

/// Begins a search between listed words. All of a game's searches share this code.
#[inline(never)]
pub(super) fn begin<S: AsMut<[u32]>>(
    search: &mut Search<S>,
    dictionary: &Dictionary,
    [start, end]: [WordId; 2],
    min_rank: Rank,
) -> Result<(), Error> {
    search.begin(dictionary, &Query::between(start, end).min_rank(min_rank))
}
