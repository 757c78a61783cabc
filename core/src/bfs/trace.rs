//! Step 2: from where the two sides meet, the end's levels run on through the start's side.
//!
//! A word of the start's side is on a shortest ladder if and only if a neighbour on its next level
//! is. So afterwards each word of each shortest ladder has its level from the end.

use super::{
    graph::Graph,
    mark::{Level, Mark, Side},
    marks::Marks,
    sides::Sides,
};
use crate::{bits, dictionary::numbers::narrow, tuning::FOR_SPEED};

impl Sides {
    /// Traces one word, or ends with `None` if the level has no more.
    pub(super) fn trace_word(&mut self, graph: &Graph, marks: &mut Marks) -> Option<()> {
        let word = self.current.pop_to_expand(marks, Mark::MET, self.expanded)?;
        let before @ 1.. = self.depth - 1 else { return Some(()) };
        let (level, next) = (Level::at(before), &mut self.next);
        let mut meet = move |marks: &mut Marks, id| {
            marks.set(id, Mark::MET);
            next.push(&mut marks.lists, id);
        };
        if FOR_SPEED
            && let Some(ids) = graph.dictionary().narrow_links(word)
            && ids.len() <= u32::BITS as usize
        {
            // A host tests them all first, with no branch on each.
            for at in bits::ones(marks.which_are(ids, Mark::seen_from(Side::Start).with(level))) {
                meet(marks, ids.get(at as usize).map_or(0, narrow));
            }
        } else {
            graph.visit_neighbours(word, &mut move |id| {
                if marks.has_level(id, level) && !marks.is_seen(Side::End, id) {
                    meet(marks, id);
                }
            });
        }
        Some(())
    }
}
