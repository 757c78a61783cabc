//! Streams the shortest ladders in lexicographic order. The caller's buffer is the stack: the next
//! ladder replaces the last word that has a larger sibling, then descends again.

use core::{
    ops::ControlFlow,
    task::{Poll, ready},
};

use super::{engine::Engine, graph::Graph, label::Label, marks::Marks};
use crate::{Error, WordId, budget::Budget};

#[derive(Clone, Copy)]
pub(crate) struct Walk {
    stage: Stage,
    /// The place in the ladder whose word is chosen next; 0 once all ladders have been given.
    position: u32,
    /// The label of the words that can go there.
    label: Label,
    /// A bit for each place whose word has no larger sibling, the current place lowest.
    /// Places 32 back are forgotten, and looked at again.
    last_siblings: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Fresh,
    Descending,
    Retreating,
}

impl Walk {
    pub(crate) const START: Self =
        Self { stage: Stage::Fresh, position: 0, label: Label::UNVISITED, last_siblings: 0 };
}

/// The part of `buffer` that a ladder of `steps` fills.
pub(crate) fn ladder_room(buffer: &mut [WordId], steps: u32) -> Result<&mut [WordId], Error> {
    let (capacity, needed) = (buffer.len(), steps as usize + 1);
    buffer.get_mut(..needed).ok_or(Error::BufferTooSmall { capacity, needed })
}

impl Engine<'_> {
    /// Puts the ends in a new ladder, or checks that one being resumed still has them.
    pub(crate) fn frame(&self, ladder: &mut [WordId], is_new: bool) -> Result<(), Error> {
        let (start, end) = (WordId(self.state.start), WordId(self.state.end));
        match ladder {
            [only] => *only = start,
            [first, .., last] if is_new => (*first, *last) = (start, end),
            [first, .., last] if (*first, *last) == (start, end) => {}
            _ => return Err(Error::BufferChanged),
        }
        Ok(())
    }

    /// Chooses one word for each unit of budget. Ends with whether `ladder` holds another.
    pub(crate) fn advance_walk(
        &mut self,
        ladder: &mut [WordId],
        budget: &mut Budget,
    ) -> Poll<Result<bool, Error>> {
        self.frame(ladder, self.state.walk.stage == Stage::Fresh)?;
        let (steps, walk) = (self.state.meeting.steps, &mut self.state.walk);
        if walk.stage == Stage::Fresh {
            (walk.stage, walk.position, walk.label) =
                (Stage::Descending, 1, self.state.meeting.first_label);
        }
        while walk.position > 0 {
            let is_complete = walk.position >= steps;
            let is_retreating = walk.stage == Stage::Retreating;
            let is_used_up = is_retreating && walk.last_siblings & 1 != 0;
            if is_complete || is_used_up {
                (walk.stage, walk.position, walk.label) =
                    (Stage::Retreating, walk.position - 1, walk.label.farther());
                walk.last_siblings >>= 1;
                if is_complete {
                    return Poll::Ready(Ok(true));
                }
                continue;
            }
            ready!(budget.spend());
            if walk.place_word(&self.graph, &self.marks, ladder).is_some() {
                (walk.stage, walk.position, walk.label) =
                    (Stage::Descending, walk.position + 1, walk.label.nearer());
                walk.last_siblings <<= 1;
            } else if !is_retreating {
                // Only a damaged image has dead ends, and there could be no end of them.
                walk.position = 0;
            }
        }
        Poll::Ready(Ok(false))
    }
}

impl Walk {
    /// Puts the first word that fits at the walk's position, or when retreating the next one.
    /// Out of line, so that a microcontroller never has two iterators of neighbours on its stack.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn place_word(&mut self, graph: &Graph, marks: &Marks, ladder: &mut [WordId]) -> Option<()> {
        let [previous, word] = ladder.get_mut(self.position as usize - 1..)?.first_chunk_mut()?;
        let least = if self.stage == Stage::Retreating { word.0.saturating_add(1) } else { 0 };
        let (label, mut placed) = (self.label, None);
        self.last_siblings |= 1;
        graph.visit_neighbours(
            previous.0,
            #[inline(always)]
            |id| {
                if id >= least && marks.has_label(id, label) {
                    if placed.replace(()).is_some() {
                        self.last_siblings ^= 1;
                        return ControlFlow::Break(());
                    }
                    *word = WordId(id);
                }
                ControlFlow::Continue(())
            },
        );
        placed
    }
}
