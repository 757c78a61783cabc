//! The progress of a search from both ends, and the loop that [grows](super::grow) and
//! [traces](super::trace) it, a level at a time.

use core::task::{Poll, ready};

use super::{
    batch,
    frontier::Frontier,
    graph::Graph,
    line::Line,
    mark::{Level, Mark, Side},
    marks::Marks,
};
use crate::{budget::Budget, error::NoLadder, tuning::FOR_SPEED};

#[derive(Clone)]
pub(crate) struct Sides {
    pub(super) phase: Phase,
    /// The side whose turn it is, the steps from its end to the current words, and the other side's
    /// steps to its frontier. At depth 0, a side has just its end, which is on no frontier.
    pub(super) side: Side,
    pub(super) depth: u32,
    pub(super) other_depth: u32,
    /// The mark that the current words get: tracing gives them their level from the end.
    pub(super) expanded: Mark,
    /// What is left of this level, the level after it so far, and the other side's frontier.
    pub(super) current: Frontier,
    pub(super) next: Frontier,
    pub(super) waiting: Frontier,
}

#[derive(Clone, Copy, PartialEq)]
#[repr(u32)]
pub(super) enum Phase {
    Growing,
    /// The rest of the level on which the sides meet. `waiting` now gathers the words that have
    /// [met](super::Mark::MET).
    Meeting,
    /// The side is the start's, `current` and `next` have only such words, and the depths add up to par.
    Tracing,
}

impl Sides {
    /// The ends must be blocked, and two steps apart or more. No word may be seen from one side alone.
    pub(crate) fn new() -> Self {
        let [current, next, waiting] = [Frontier::new(0), Frontier::new(1), Frontier::new(2)];
        Self {
            phase: Phase::Growing,
            side: Side::Start,
            depth: 0,
            other_depth: 0,
            expanded: Mark::UNSEEN,
            current,
            next,
            waiting,
        }
    }

    /// Expands or traces one word for each unit of budget, and ends with par.
    pub(crate) fn advance(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        budget: &mut Budget,
    ) -> Poll<Result<u32, NoLadder>> {
        let mut room = None;
        let mut line = Line::new(graph.dictionary(), &mut room);
        loop {
            let is_tracing = self.phase == Phase::Tracing;
            ready!(budget.spend());
            let is_done = line.as_mut().filter(|_| FOR_SPEED).and_then(|line| match is_tracing {
                true => self.trace_level(line, marks, budget),
                false => batch::grow_level(self, line, marks, budget),
            });
            let mut do_word = || match is_tracing {
                true => self.trace_word(graph, marks),
                false => self.grow_word(graph, marks),
            };
            if is_done.is_none() && do_word().is_some() {
                continue;
            }
            Frontier::swap(&mut self.current, &mut self.next);
            self.next = self.next.refilled(0);
            if !is_tracing {
                self.take_turns(graph)?;
            } else if self.depth > 1 {
                (self.depth, self.other_depth) = (self.depth - 1, self.other_depth + 1);
            } else {
                return Poll::Ready(Ok(self.depth + self.other_depth));
            }
            let (side, steps) = match self.phase {
                Phase::Tracing => (Side::End, self.other_depth),
                _ => (self.side, self.depth),
            };
            self.expanded = Mark::seen_from(side).with(Level::at(steps));
        }
    }
}
