//! Step 2: from where the two sides meet, the end's levels run on through the start's side.
//!
//! A word of the start's side is on a shortest ladder if and only if a neighbour on its next level
//! is. So afterwards each word of each shortest ladder has its level from the end.

use core::task::{Poll, ready};

use super::{
    frontier::Frontier,
    graph::Graph,
    label::{Label, Side},
    marks::Marks,
    wave::Wave,
};
use crate::budget::Budget;

/// What a search has found, beside the levels in its marks.
#[derive(Clone, Copy)]
pub(crate) struct Par {
    pub(crate) steps: u32,
    /// The label of a shortest ladder's second word.
    pub(crate) first_move: Label,
}

impl Par {
    /// For ends that are the same or one step apart, and need no search.
    pub(crate) const fn direct(steps: u32) -> Self {
        Self { steps, first_move: Label::root(Side::End) }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Trace {
    wave: Wave,
    /// The label of the words that the wave gathers now, and of those that it gathers next.
    wanted: Label,
    wanted_next: Label,
    /// How many levels it gathers in all.
    levels: u32,
    steps: u32,
}

impl Trace {
    /// `growing` is the rest of the level that met words with the label `wanted`. The level that was
    /// being gathered is given up, since no shortest ladder needs it.
    pub(super) fn new(
        marks: &mut Marks,
        growing: Frontier,
        wanted: Label,
        start_levels: u32,
        steps: u32,
    ) -> Self {
        let (label, wanted_next, levels) = match wanted.side() {
            // The words that were met are the start's last level, a step farther from the end.
            Side::Start => (growing.tag().farther(), wanted.nearer(), start_levels),
            // They have their level from the end already, and the start's levels come after them.
            Side::End => (wanted, growing.tag(), start_levels + 1),
        };
        let wave = Wave::of(growing, growing.drop_others(marks, label));
        Self { wave, wanted, wanted_next, levels, steps }
    }

    /// The words that have been met so far.
    pub(super) fn gathered(&mut self) -> &mut Frontier {
        &mut self.wave.next
    }

    /// Visits one word for each unit of budget.
    #[inline(never)]
    pub(crate) fn advance(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        budget: &mut Budget,
    ) -> Poll<Par> {
        while self.wave.depth() < self.levels {
            ready!(budget.spend());
            if let Some(word) = self.wave.current.pop(marks) {
                let wanted = self.wanted;
                self.wave.next.follow(graph, marks, word, move |_, label| label == wanted);
            } else {
                self.wave.turn(Label::farther);
                (self.wanted, self.wanted_next) = (self.wanted_next, self.wanted_next.nearer());
            }
        }
        marks.forget_start_side();
        Poll::Ready(Par { steps: self.steps, first_move: self.wave.current.tag() })
    }
}
