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
    /// The old label of the words that the wave gathers now, and of those that it gathers next.
    /// Gathering gives each its new one, the wave's own, which counts from the end.
    to_find: Label,
    to_find_next: Label,
    /// How many levels it gathers in all.
    levels: u32,
    steps: u32,
}

impl Trace {
    /// `growing` is the rest of the level that met words with the label `met`. The level that was
    /// being gathered is given up, since no shortest ladder needs it.
    pub(super) fn new(
        marks: &mut Marks,
        growing: Frontier,
        met: Label,
        start_levels: u32,
        steps: u32,
    ) -> Self {
        let (to_give, to_find_next, levels) = match met.side() {
            // Say E2 met S3. The S3 words that it meets become E3, and from them S2 words are found.
            Side::Start => (growing.tag().farther(), met.nearer(), start_levels),
            // Say S3 met E2. The E2 words that it meets stay E2, and from them S3 words are found.
            Side::End => (met, growing.tag(), start_levels + 1),
        };
        let wave = Wave::of(growing, growing.drop_others(marks, to_give));
        Self { wave, to_find: met, to_find_next, levels, steps }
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
                let to_find = self.to_find;
                self.wave.next.follow(graph, marks, word, move |_, label| label == to_find);
            } else {
                self.wave.turn(Label::farther);
                (self.to_find, self.to_find_next) = (self.to_find_next, self.to_find_next.nearer());
            }
        }
        marks.forget_start_side();
        Poll::Ready(Par { steps: self.steps, first_move: self.wave.current.tag() })
    }
}
