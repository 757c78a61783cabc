//! The hint: the next word of a shortest ladder whose worst word ranks best.
//!
//! With only the best rank allowed, each move is tried in turn, the best ranked first. A trial runs
//! down the levels from its move, through words of that rank, and the first to get to the end gives the
//! hint. If none does, the next rank is allowed too. A trial flags the words that it comes to, and since
//! it has failed by the time another begins, no later one at that rank needs them.

use core::{
    cmp::Reverse,
    task::{Poll, ready},
};

use super::{
    graph::Graph,
    label::{Label, Side},
    marks::{Frontier, Marks},
};
use crate::{budget::Budget, word::Rank};

/// The search for one hint. Once it has ended, it leaves no word flagged or reached.
#[derive(Clone)]
pub(super) struct Hint {
    /// The word that the hint is for, and its steps to the end, which must be 2 or more.
    pub(super) from: u32,
    steps: u32,
    min_rank: Rank,
    trial: Option<Trial>,
}

#[derive(Clone)]
struct Trial {
    first_move: u32,
    /// The steps from the frontier to the end.
    steps_left: u32,
    frontier: Frontier<Label>,
}

impl Hint {
    pub(super) const fn new(from: u32, steps: u32) -> Self {
        Self { from, steps, min_rank: Rank::Everyday, trial: None }
    }

    /// Visits one word, or settles one level, for each unit of budget. Only a forged image has no hint.
    pub(super) fn advance(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        budget: &mut Budget,
    ) -> Poll<Option<u32>> {
        loop {
            if let Some(trial) = &mut self.trial {
                if ready!(trial.advance(graph, marks, self.min_rank, budget)) {
                    marks.clear_flags();
                    return Poll::Ready(Some(trial.first_move));
                }
                self.trial = None;
            }
            ready!(budget.spend());
            let are_all_allowed = graph.dictionary.ranks.are_all(self.min_rank);
            match self.best_untried_move(graph, marks) {
                // With no word left out, every move leads to the end.
                best if are_all_allowed => return Poll::Ready(best),
                Some(first_move) => {
                    marks.reach(first_move);
                    let frontier = Frontier::empty(Label::UNSEEN);
                    self.trial = Some(Trial { first_move, steps_left: self.steps, frontier });
                }
                None => {
                    marks.clear_flags();
                    self.min_rank = self.min_rank.lower();
                }
            }
        }
    }

    /// Among the allowed moves that have no flag, the best ranked, and then the first.
    fn best_untried_move(&self, graph: &Graph, marks: &Marks) -> Option<u32> {
        let untried = Label::unflagged(self.steps.wrapping_sub(1));
        let mut best = (self.min_rank, Reverse(u32::MAX));
        graph.visit_neighbours(self.from, &mut |id| {
            if marks.has(id, untried) {
                best = best.max((graph.dictionary.ranks.get(id), Reverse(id)));
            }
        });
        let (_, Reverse(id)) = best;
        (id != u32::MAX).then_some(id)
    }
}

impl Trial {
    /// Ends with whether words of `min_rank` or better lead from the move to the end.
    fn advance(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        min_rank: Rank,
        budget: &mut Budget,
    ) -> Poll<bool> {
        loop {
            ready!(budget.spend());
            if let Some(word) = marks.next_word(&mut self.frontier) {
                graph.visit_neighbours(word, &mut |id| {
                    if graph.dictionary.ranks.get(id) >= min_rank {
                        marks.reach(id);
                    }
                });
                continue;
            }
            self.steps_left = self.steps_left.saturating_sub(1);
            let (old, new) = (Label::unflagged(self.steps_left), Label::flagged(self.steps_left));
            self.frontier = marks.settle(Side::Start, old, new);
            if self.frontier.len == 0 || self.steps_left <= 1 {
                return Poll::Ready(self.frontier.len > 0);
            }
        }
    }
}
