//! The search: breadth first from both ends until they meet, and then back to the start.
//!
//! It needs two operations on sets of words. [`expand`](Marks::expand) marks the neighbours of a
//! frontier as *reached*. [`settle`](Marks::settle) gives a new label to the reached words that have a
//! certain label, and those words are the next frontier.
//!
//! 1. **Grow.** The side with the smaller frontier expands it, and settles the unseen words at its
//!    next level. That goes on until a side reaches the other's frontier, which gives par.
//! 2. **Trace.** The end's side goes on in the same way, but it now settles the start's words, from
//!    the start's last level down to its first. A word of the start's side is on a shortest ladder if
//!    and only if a neighbour on its next level is, so just those words are settled.
//!
//! Afterwards each word of every shortest ladder has its level from the end, and the
//! [walk](super::walk) only has to go down those levels. Other words that the end's side has grown into
//! keep their levels too, but going down from the start never leads to them.
//!
//! Here is hit → cog, where `S1` is one step from the start, and a change is in brackets:
//!
//! ```text
//!           hat      dot ─── dog
//!          /   \    / |       | \
//!       hit ─── hot   |       |  cog
//!                   \ |       | /
//!                    lot ─── log
//!
//!        expand         hat    hot    dot    lot    dog    log
//! grow   hit           [S1]   [S1]     ·      ·      ·      ·
//!        cog            S1     S1      ·      ·    [E1]   [E1]
//!        hat and hot    S1     S1    [S2]   [S2]    E1     E1
//!        dot and lot    S1     S1     S2     S2     E1     E1    They reach E1, so par is 2 + 1 + 1.
//! trace  dog and log    S1     S1    [E2]   [E2]    E1     E1
//!        dot and lot    S1    [E3]    E2     E2     E1     E1
//! ```
//!
//! The ends themselves are blocked, so it makes no difference whether they are listed.

use core::task::{Poll, ready};

use super::{
    graph::Graph,
    label::{Flag, Label, Mark, Side},
    marks::{Frontier, Marks},
};
use crate::{budget::Budget, error::NoLadder};

/// How far the search has come from one end.
#[derive(Clone)]
struct Front {
    /// Whether the side's own word, the start or the end, has been expanded. That word need not be
    /// listed, so it is on no frontier.
    has_begun: bool,
    /// The steps from that word to the frontier.
    depth: u32,
    frontier: Frontier<Label>,
}

/// All that the search keeps between slices, beside the marks.
#[derive(Clone)]
pub(super) struct PlainSearch {
    /// The side whose frontier is being expanded.
    turn: Side,
    is_tracing: bool,
    start: Front,
    end: Front,
}

impl PlainSearch {
    /// The ends must be two steps apart or more, and every word must be unseen or blocked.
    pub(super) const fn new() -> Self {
        const UNBEGUN: Front =
            Front { has_begun: false, depth: 0, frontier: Frontier::empty(Label::UNSEEN) };
        Self { turn: Side::Start, is_tracing: false, start: UNBEGUN, end: UNBEGUN }
    }

    /// Expands one word, or settles one level, for each unit of budget. It ends with par.
    pub(super) fn advance(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        budget: &mut Budget,
    ) -> Poll<Result<u32, NoLadder>> {
        // Tracing takes the start's levels away one by one, until it has none.
        while !(self.is_tracing && self.start.depth == 0) {
            let side = self.turn;
            let front = self.front(side);
            if !front.has_begun {
                ready!(budget.spend());
                marks.reach_from(graph, graph.origin_of(side));
                front.has_begun = true;
            }
            ready!(marks.expand(graph, &mut front.frontier, budget));
            if self.is_tracing { self.trace(marks) } else { self.grow(marks)? }
        }
        forget_the_start(marks);
        Poll::Ready(Ok(self.end.depth + 1))
    }

    /// Deals with the words that a growing side has reached.
    fn grow(&mut self, marks: &mut Marks) -> Result<(), NoLadder> {
        let side = self.turn;
        let other_frontier = Label::new(side.other(), self.front(side.other()).depth);
        if marks.has_reached(side.other(), other_frontier) {
            self.begin_tracing(marks, other_frontier);
            return Ok(());
        }
        let front = self.front(side);
        front.depth += 1;
        front.frontier = marks.settle(side, Label::UNSEEN, Label::new(side, front.depth));
        if front.frontier.len == 0 {
            return Err(why_no_ladder(side, front.depth));
        }
        // The end's frontier counts as empty at first, so it always has the second turn.
        let is_end_smaller = self.end.frontier.len < self.start.frontier.len;
        self.turn = if is_end_smaller { Side::End } else { Side::Start };
        Ok(())
    }

    fn begin_tracing(&mut self, marks: &mut Marks, other_frontier: Label) {
        self.is_tracing = true;
        if self.turn == Side::End {
            self.trace(marks);
        } else {
            // Of the end's frontier, only the words that the start has reached can be on a ladder.
            self.end.frontier = marks.settle(Side::End, other_frontier, other_frontier);
            self.turn = Side::End;
        }
    }

    /// Moves the reached words of the start's last level over to the end's side.
    fn trace(&mut self, marks: &mut Marks) {
        let old = Label::new(Side::Start, self.start.depth);
        self.start.depth -= 1;
        self.end.depth += 1;
        self.end.frontier = marks.settle(Side::End, old, Label::new(Side::End, self.end.depth));
    }

    fn front(&mut self, side: Side) -> &mut Front {
        side.among([&mut self.start, &mut self.end])
    }
}

/// Explains a side that has found no words at this depth.
pub(super) fn why_no_ladder(side: Side, depth: u32) -> NoLadder {
    match (side, depth) {
        (Side::Start, 1) => NoLadder::StartIsolated,
        (Side::End, 1) => NoLadder::EndIsolated,
        _ => NoLadder::NotConnected,
    }
}

/// Leaves only the levels from the end. The side bits are then free to be flags.
fn forget_the_start(marks: &mut Marks) {
    for block in marks.blocks.iter_mut() {
        let (start_side, end_side) = (Flag(false).words_in(block), Flag(true).words_in(block));
        Label::UNSEEN.give(block, start_side);
        Flag(false).give(block, end_side);
    }
}
