//! Step 2: from where the two sides meet, the end's levels run on through the start's side.
//!
//! A word of the start's side is on a shortest ladder if and only if a neighbour on its next level
//! is. So afterwards each word of each shortest ladder has its level from the end.

use core::task::{Poll, ready};

use super::{
    frontier::Frontier,
    graph::Graph,
    grow::Reach,
    mark::{Level, Mark, Side},
    marks::{Marks, marked},
};
use crate::{bits, budget::Budget};

/// What a search has found, beside the levels in its marks.
#[derive(Clone, Copy)]
pub(crate) struct Par {
    pub(crate) steps: u32,
    /// The level of a shortest ladder's second word.
    pub(crate) first_move: Level,
}

impl Par {
    /// For ends that are the same or one step apart, and need no search.
    pub(crate) const fn direct(steps: u32) -> Self {
        Self { steps, first_move: Level::ROOT }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Trace {
    /// Both are words that have [met](Mark::MET).
    current: Frontier,
    next: Frontier,
    /// The current words' steps from the start, and their level from each end.
    depth: u32,
    from_start: Level,
    from_end: Level,
    steps: u32,
}

impl Trace {
    /// The frontier of `growing` is the words at which it has met `waiting`.
    pub(super) fn new(growing: &Reach, waiting: &Reach) -> Self {
        let (start, end) =
            if growing.side == Side::Start { (growing, waiting) } else { (waiting, growing) };
        Self {
            current: growing.frontier,
            next: waiting.frontier.refilled(0),
            depth: start.depth,
            from_start: start.level,
            from_end: end.level,
            steps: start.depth + end.depth,
        }
    }

    /// Traces one word for each unit of budget.
    #[inline(never)]
    pub(crate) fn advance(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        budget: &mut Budget,
    ) -> Poll<Par> {
        loop {
            ready!(budget.spend());
            if let Some(word) = self.current.pop_to_expand(marks, [Side::Start, Side::End]) {
                marks.set(word, Mark::seen_from(Side::End).with(self.from_end));
                if self.depth > 1 {
                    self.gather(graph, marks, word);
                }
            } else if self.depth > 1 {
                (self.current, self.next) = (self.next, self.current.refilled(0));
                (self.from_start, self.from_end) =
                    (self.from_start.nearer(), self.from_end.farther());
                self.depth -= 1;
            } else {
                marks.finish_search();
                return Poll::Ready(Par { steps: self.steps, first_move: self.from_end });
            }
        }
    }

    fn gather(&mut self, graph: &Graph, marks: &mut Marks, word: u32) {
        let before = Mark::seen_from(Side::Start).with(self.from_start.nearer());
        graph.for_each_neighbour(word, |id| {
            if marks
                .block(bits::block_of(id))
                .is_some_and(|block| bits::get(marked(block, before), id))
            {
                marks.set(id, Mark::MET);
                self.next.push(marks, id);
            }
        });
    }
}
