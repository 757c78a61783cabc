//! Step 2: from where the two sides meet, the end's levels run on through the start's side.
//!
//! A word of the start's side is on a shortest ladder if and only if a neighbour on its next level
//! is. So afterwards each word of each shortest ladder has its level from the end.

use super::{
    graph::Graph,
    line::Line,
    mark::{Level, Mark, Side},
    marks::Marks,
    sides::Sides,
};
use crate::{budget::Budget, dictionary::numbers::narrow};

impl Sides {
    /// Traces one word, or ends with `None` if the level has no more.
    pub(super) fn trace_word(&mut self, graph: &Graph, marks: &mut Marks) -> Option<()> {
        let word = self.current.pop_to_expand(marks, Mark::MET, self.expanded)?;
        let before @ 1.. = self.depth - 1 else { return Some(()) };
        let level = Level::at(before);
        graph.visit_neighbours(word, &mut move |id| {
            if marks.has_level(id, level) {
                self.meet(marks, id);
            }
        });
        Some(())
    }

    /// A host traces a whole level at once, unless it is under way already, or too large.
    pub(super) fn trace_level(
        &mut self,
        line: &mut Line,
        marks: &mut Marks,
        budget: &mut Budget,
    ) -> Option<()> {
        let (mut bitsets, lists) = marks.split();
        let words = lists.whole(self.current.list()).get(..self.current.len())?;
        if self.next.len() > 0 || !budget.spend_if_spare(words.len() as u32) {
            return None;
        }
        let links = if self.depth > 1 { line.links_of(words)? } else { &[] };
        words.iter().for_each(|&word| bitsets.set(word, self.expanded));
        for links in links.chunks(u64::BITS as usize) {
            let mut fits = marks.which_have_level(links, Level::at(self.depth - 1));
            while let Some(link) = links.get(fits.trailing_zeros() as usize) {
                self.meet(marks, narrow(link));
                fits &= fits.wrapping_sub(1);
            }
        }
        Some(())
    }

    /// For a word that has the level before the current one, which may be a level from either end.
    #[inline]
    fn meet(&mut self, marks: &mut Marks, id: u32) {
        if !marks.is_seen(Side::End, id) {
            marks.set(id, Mark::MET);
            self.next.push(&mut marks.lists, id);
        }
    }
}
