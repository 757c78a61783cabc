//! Step 1: breadth-first search from both ends, until they meet.

use core::task::{Poll, ready};

use super::{
    batch::Batch,
    frontier::Frontier,
    graph::Graph,
    label::{Label, Side},
    marks::Marks,
    trace::Trace,
};
use crate::{budget::Budget, error::NoLadder};

/// The side with the smaller frontier grows by a whole level, while the other waits.
#[derive(Clone, Copy)]
pub(crate) struct Grow {
    growing: Frontier,
    /// The level after `growing`, so far.
    next: Frontier,
    waiting: Frontier,
    /// The complete levels of both sides together, and of the start's alone.
    levels: u32,
    start_levels: u32,
}

impl Grow {
    /// The ends must be blocked, and differ in two letters or more. No word may have a level.
    pub(crate) fn new(graph: &Graph) -> Self {
        let mut grow = Self {
            growing: Frontier::new(Label::root(Side::Start), 0),
            next: Frontier::new(Label::root(Side::Start).farther(), 1),
            waiting: Frontier::new(Label::root(Side::End), 2),
            levels: 0,
            start_levels: 0,
        };
        grow.growing.add_root(graph.start());
        grow.waiting.add_root(graph.end());
        grow
    }

    /// Visits one word for each unit of budget.
    #[inline(never)]
    pub(crate) fn advance(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        budget: &mut Budget,
    ) -> Poll<Result<Trace, NoLadder>> {
        let mut batch = Batch::new();
        loop {
            ready!(budget.spend());
            if let Some(reached) = batch.neighbours_of(&mut self.growing, graph, marks, budget) {
                if reached.touches(&self.waiting, marks) {
                    let (wanted, mut trace) = (self.waiting.tag(), self.meet(marks));
                    reached.add_to(trace.gathered(), marks, wanted);
                    return Poll::Ready(Ok(trace));
                }
                reached.add_to(&mut self.next, marks, Label::UNVISITED);
            } else if let Some(word) = self.growing.pop(marks) {
                if self.visit(graph, marks, word) {
                    // The trace goes on with this level, from this word.
                    self.growing.add_root(word);
                    return Poll::Ready(Ok(self.meet(marks)));
                }
            } else {
                self.finish_level()?;
            }
        }
    }

    /// Gathers a word's unvisited neighbours. Returns whether it has one on the other side.
    fn visit(&mut self, graph: &Graph, marks: &mut Marks, word: u32) -> bool {
        let (next, other_side, mut has_met) = (&mut self.next, self.waiting.tag(), false);
        graph.for_each_neighbour(
            word,
            #[inline(always)]
            |id| match marks.label(id) {
                Label::UNVISITED => next.add(marks, id),
                label if label == other_side => has_met = true,
                _ => {}
            },
        );
        has_met
    }

    fn finish_level(&mut self) -> Result<(), NoLadder> {
        if self.next.is_empty() {
            return Err(match self.levels {
                0 => NoLadder::StartIsolated,
                1 => NoLadder::EndIsolated,
                _ => NoLadder::NotConnected,
            });
        }
        self.levels += 1;
        self.start_levels += u32::from(self.next.tag().side() == Side::Start);
        // A tie changes sides, so the end has the second turn, and a level before the two can meet.
        if self.waiting.len() <= self.next.len() {
            core::mem::swap(&mut self.waiting, &mut self.next);
        }
        (self.growing, self.next) = (self.next, self.growing.renewed(self.next.tag().farther()));
        Ok(())
    }

    fn meet(&self, marks: &mut Marks) -> Trace {
        Trace::new(marks, self.growing, self.waiting.tag(), self.start_levels, self.levels + 1)
    }
}
