//! Step 1: breadth-first search from both ends, until they meet.
//!
//! A word gets its level when it is expanded, not when it is seen, so most links cost one bit test.

use core::{
    mem::swap,
    task::{Poll, ready},
};

use super::{
    batch::Batch,
    frontier::Frontier,
    graph::Graph,
    mark::{Level, Mark, Side},
    marks::Marks,
    trace::Trace,
};
use crate::{budget::Budget, error::NoLadder};

/// How far one side has come. At depth 0 its frontier is just its end, which has no mark.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub(super) side: Side,
    pub(super) frontier: Frontier,
    pub(super) depth: u32,
    pub(super) level: Level,
}

/// The side with the smaller frontier grows by a whole level, while the other waits.
#[derive(Clone, Copy)]
pub(crate) struct Grow {
    growing: Reach,
    waiting: Reach,
    next: Next,
}

/// The level after the growing one, so far.
#[derive(Clone, Copy)]
pub(super) struct Next {
    /// Once the sides have met, it has only the words that [both have seen](Mark::MET).
    pub(super) frontier: Frontier,
    pub(super) has_met: bool,
}

impl Grow {
    /// The ends must be blocked, and two steps apart or more. No word may be seen from one side.
    pub(crate) const START: Self = {
        let start =
            Reach { side: Side::Start, frontier: Frontier::new(0), depth: 0, level: Level::ROOT };
        let waiting = Reach { side: Side::End, frontier: Frontier::new(1), ..start };
        Self { growing: start, waiting, next: Next { frontier: Frontier::new(2), has_met: false } }
    };

    /// Expands one word for each unit of budget.
    #[inline(never)]
    pub(crate) fn advance(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        budget: &mut Budget,
    ) -> Poll<Result<Trace, NoLadder>> {
        let mut batch = Batch::new(graph.dictionary());
        loop {
            ready!(budget.spend());
            let Reach { side, depth, level, .. } = self.growing;
            if let Some(batch) = &mut batch
                && let Some(next) = batch.expand(&self.growing, &self.next, marks, budget)
            {
                self.next = next;
            } else {
                let word = match (depth, side) {
                    (0, Side::Start) => Some(graph.start()),
                    (0, Side::End) => Some(graph.end()),
                    _ => self.growing.frontier.pop_to_expand(marks, [side; 2]),
                };
                if let Some(word) = word {
                    self.next.gather(graph, marks, side, word);
                    if depth > 0 {
                        marks.set(word, Mark::seen_from(side).with(level));
                        continue;
                    }
                }
            }
            if let Some(outcome) = self.finish_level(graph) {
                return Poll::Ready(outcome);
            }
        }
    }

    fn finish_level(&mut self, graph: &Graph) -> Option<Result<Trace, NoLadder>> {
        let Self { growing, waiting, next } = self;
        let spare = growing.frontier.refilled(0);
        (growing.frontier, next.frontier) = (next.frontier, spare);
        (growing.depth, growing.level) = (growing.depth + 1, growing.level.farther());
        let levels = growing.depth + waiting.depth;
        if next.has_met {
            return Some(Ok(Trace::new(growing, waiting)));
        }
        // Only a damaged image has more levels than words.
        if growing.frontier.len() == 0 || levels as usize > graph.dictionary().len() {
            return Some(Err(match levels {
                1 => NoLadder::StartIsolated,
                2 => NoLadder::EndIsolated,
                _ => NoLadder::NotConnected,
            }));
        }
        // The end's frontier is empty at first, so it has the second turn.
        if waiting.frontier.len() <= growing.frontier.len() {
            swap(growing, waiting);
        }
        None
    }
}

impl Next {
    /// A chip's inner loop.
    fn gather(&mut self, graph: &Graph, marks: &mut Marks, side: Side, word: u32) {
        graph.in_own_loop(word, |id| {
            if marks.see(side, id) {
                self.add(marks, side, id);
            }
        });
    }

    fn add(&mut self, marks: &mut Marks, side: Side, id: u32) {
        let is_met = marks.is_seen(side.other(), id);
        if is_met && !self.has_met {
            (self.frontier, self.has_met) = (self.frontier.refilled(0), true);
        }
        if is_met == self.has_met {
            self.frontier.push(marks, id);
        }
    }
}
