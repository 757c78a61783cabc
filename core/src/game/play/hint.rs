//! Hints, and the steps left.
//!
//! A search passes through no word that the rules or a hint's own taste rule out, though the player
//! may have: the start, or a shunned word that they typed. So where it finds no ladder, the way on is
//! back along the player's moves, to the latest word that has one.

use core::task::{Poll, ready};

use super::Game;
use crate::{budget::finish, solve::Search, word::WordId};

/// How far the search for a way on has come.
#[derive(Clone, Copy)]
pub(super) struct Way {
    /// The word that the game's search began from, if that search is still there.
    from: Option<WordId>,
    steps_back: u32,
    is_counted: bool,
}

impl Way {
    pub(super) const UNKNOWN: Self = Self { from: None, steps_back: 0, is_counted: false };

    pub(super) fn forget_search(&mut self) {
        (self.from, self.steps_back) = (None, 0);
    }
}

impl<S, const MOVES: usize> Game<'_, S, MOVES> {
    /// The hints taken in this puzzle. To ask again before the next move or undo adds none.
    pub const fn hints(&self) -> u32 {
        self.hints
    }

    /// Lends the game's search to another job, such as a [`Generator`](crate::Generator). A hint
    /// under way starts again.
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
        let hint = ready!(self.advance_way(budget, true)).and_then(|(_, hint)| hint);
        if let Some(word) = hint {
            self.hints = self.hints.saturating_add(u32::from(!self.way.is_counted));
            self.way.is_counted = true;
            self.turn_to(word);
        }
        Poll::Ready(hint)
    }

    /// The steps to the end, on the way that the [hint](Self::hint) begins. It is not counted as a
    /// hint, and after one it takes no time.
    pub fn steps_left(&mut self) -> Option<u32> {
        finish(|budget| self.advance_steps_left(budget))
    }

    /// One [slice](crate#bounded-slices) of [`steps_left`](Self::steps_left).
    pub fn advance_steps_left(&mut self, budget: u32) -> Poll<Option<u32>> {
        self.advance_way(budget, false).map(|way| Some(way?.0))
    }

    /// One slice of finding the steps to the end and, if it is wanted, the first of them.
    fn advance_way(
        &mut self,
        budget: u32,
        wants_hint: bool,
    ) -> Poll<Option<(u32, Option<WordId>)>> {
        let mut next = self.current;
        if let Some(from) = self.way.from {
            let (was_finished, steps_back) = (self.search.is_finished(), self.way.steps_back);
            let Some(mut solution) = ready!(self.advance_search(budget)) else {
                return Poll::Ready(None);
            };
            if !was_finished {
                // The search may have spent all of the budget.
                return Poll::Pending;
            }
            if let Ok(steps) = solution.steps() {
                let hint = match steps_back {
                    0 if wants_hint => ready!(solution.advance_hint(budget)),
                    _ => self.word_before(next),
                };
                return Poll::Ready(Some((steps.wrapping_add(steps_back), hint)));
            }
            let Some(before) = self.word_before(from) else { return Poll::Ready(None) };
            (next, self.way.steps_back) = (before, steps_back.wrapping_add(1));
        }
        if self.begin(next, self.puzzle.end(), self.min_rank, true).is_err() {
            return Poll::Ready(None);
        }
        self.way.from = Some(next);
        Poll::Pending
    }
}
