//! Hints, and the steps left.
//!
//! It searches through everyday words, then common ones, and rare ones only if those have no ladder.
//! A lower rank wins only with fewer steps. That gives the word that [`Solution::hint`] does for a
//! query that prefers common words, and firmware links no wave for it.
//!
//! A search passes through no word below its rank, though the player may have: the start, or a shunned
//! word that they typed. So where there is no ladder, the way on is back along the player's moves, to
//! the latest word that has one.
//!
//! [`Solution::hint`]: crate::Solution::hint

use core::task::{Poll, ready};

use super::Game;
use crate::{
    budget::finish,
    solve::Search,
    word::{Rank, WordId},
};

/// How far the search for a way on has come.
#[derive(Clone, Copy)]
pub(super) struct Way {
    stage: Stage,
    is_counted: bool,
    /// What is being searched: the least rank, and the word that is so many steps back.
    rank: Rank,
    from: WordId,
    steps_back: u32,
    /// The best so far: its steps to the end, and the first of them.
    steps: Option<u32>,
    next: WordId,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Unbegun,
    Searching,
    Known,
}

impl Way {
    pub(super) const fn from(word: WordId) -> Self {
        Self {
            stage: Stage::Unbegun,
            is_counted: false,
            rank: Rank::Everyday,
            from: word,
            steps_back: 0,
            steps: None,
            next: word,
        }
    }

    pub(super) fn forget_search(&mut self) {
        if self.stage == Stage::Searching {
            self.stage = Stage::Unbegun;
        }
    }
}

impl<S, const MOVES: usize> Game<'_, S, MOVES> {
    /// The hints taken in this puzzle. To ask again before the next move or undo adds none.
    pub const fn hints(&self) -> u32 {
        self.hints
    }

    /// Lends the game's search to another job, such as a [`Generator`](crate::Generator). A hint
    /// under way repeats the work that it loses.
    pub fn search(&mut self) -> &mut Search<S> {
        self.way.forget_search();
        &mut self.search
    }

    /// The word from which the player first came to `word`. Going back by these leaves out loops.
    fn word_before(&self, word: WordId) -> Option<WordId> {
        let moves = self.moves.iter().position(|&id| id == word)?;
        (word != self.puzzle.start()).then(|| self.word_after(moves))
    }
}

impl<S: AsMut<[u32]>, const MOVES: usize> Game<'_, S, MOVES> {
    /// Gives the next word, turns the dial to it, and [counts](Self::hints) the hint. It keeps to
    /// common words if any ladder does, even a longer one. Out of a dead end it leads back the way
    /// that the player came, and only there can it be a shunned word, which the dial does not show.
    ///
    /// `None` if the game is finished, or no word that the player has stood on has a ladder.
    pub fn hint(&mut self) -> Option<WordId> {
        finish(|budget| self.advance_hint(budget))
    }

    /// One [slice](crate#bounded-slices) of [`hint`](Self::hint). Any call may come between two.
    pub fn advance_hint(&mut self, budget: u32) -> Poll<Option<WordId>> {
        let Some(1..) = ready!(self.advance_steps_left(budget)) else { return Poll::Ready(None) };
        self.hints = self.hints.saturating_add(u32::from(!self.way.is_counted));
        self.way.is_counted = true;
        self.turn_to(self.way.next);
        Poll::Ready(Some(self.way.next))
    }

    /// The steps to the end, on the way that the [hint](Self::hint) begins. It is not counted as a
    /// hint, and after one it takes no time.
    pub fn steps_left(&mut self) -> Option<u32> {
        finish(|budget| self.advance_steps_left(budget))
    }

    /// One [slice](crate#bounded-slices) of [`steps_left`](Self::steps_left).
    pub fn advance_steps_left(&mut self, budget: u32) -> Poll<Option<u32>> {
        match self.way.stage {
            Stage::Known => return Poll::Ready(self.way.steps),
            Stage::Unbegun => {
                let begun = self.begin(self.way.from, self.puzzle.end(), self.way.rank);
                self.way.stage = if begun.is_ok() { Stage::Searching } else { Stage::Known };
            }
            Stage::Searching => {
                ready!(self.advance_way(budget));
                self.way.stage = self.choose_next_search();
            }
        }
        Poll::Pending
    }

    /// One slice of the search under way, whose ladder is kept if it is the shortest yet.
    fn advance_way(&mut self, budget: u32) -> Poll<()> {
        let (was_finished, way) = (self.search.is_finished(), &mut self.way);
        let outcome = &self.search.advance(self.dictionary, budget);
        if !was_finished && !matches!(outcome, Poll::Ready(Err(_))) {
            // Even if it has finished now, it may have spent all of the budget.
            return Poll::Pending;
        }
        if let Poll::Ready(Ok(solution)) = outcome
            && let Ok(steps) = solution.steps().map(|steps| steps.wrapping_add(way.steps_back))
            && way.steps.is_none_or(|best| steps < best)
        {
            way.steps = Some(steps);
            if way.steps_back == 0 {
                way.next = solution.best_move();
            }
        }
        Poll::Ready(())
    }

    fn choose_next_search(&mut self) -> Stage {
        let is_found = self.way.steps.is_some();
        let least = self.min_rank.max(if is_found { Rank::Common } else { Rank::Rare });
        if self.way.rank > least {
            self.way.rank = self.way.rank.lower();
        } else if !is_found && let Some(before) = self.word_before(self.way.from) {
            let way = &mut self.way;
            if way.steps_back == 0 {
                way.next = before;
            }
            (way.from, way.steps_back) = (before, way.steps_back.wrapping_add(1));
            way.rank = Rank::Everyday;
        } else {
            return Stage::Known;
        }
        Stage::Unbegun
    }
}
