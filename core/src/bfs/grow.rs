//! Step 1: breadth-first search from both ends, until they meet.
//!
//! A word gets its level when it is expanded, not when it is seen, so most links cost one bit test.

use super::{
    frontier::Frontier,
    graph::Graph,
    lists::Lists,
    mark::{Mark, Side},
    marks::Marks,
    sides::{Phase, Sides},
};
use crate::{dictionary::numbers::narrow, error::NoLadder, tuning::FOR_SPEED};

impl Sides {
    /// Expands one word, or ends with `None` if the level has no more.
    pub(super) fn grow_word(&mut self, graph: &Graph, marks: &mut Marks) -> Option<()> {
        let (side, is_root) = (self.side, self.depth == 0);
        let word = match is_root {
            true => graph.end_of(side),
            false => self.current.pop_to_expand(marks, Mark::seen_from(side), self.expanded)?,
        };
        match graph.dictionary().narrow_links(word) {
            Some(ids) => self.see_all(marks, ids),
            None => graph.visit_neighbours(word, &mut |id| {
                if let Some(has_met) = marks.see(self.side, id) {
                    self.add(&mut marks.lists, id, has_met);
                }
            }),
        }
        (!is_root).then_some(())
    }

    /// A chip's inner loop. Out of line, it has registers enough.
    #[inline(never)]
    fn see_all(&mut self, marks: &mut Marks, ids: &[[u8; 2]]) {
        let (side, (mut bitsets, lists)) = (self.side, marks.split());
        for id in ids.iter().map(narrow) {
            match bitsets.see(side, id) {
                Some(false) if self.next.len() >= lists.capacity() => self.next.count_unlisted(),
                Some(has_met) => self.add(lists, id, has_met),
                None => {}
            }
        }
    }

    #[cfg_attr(target_pointer_width = "32", inline(never))]
    pub(super) fn add(&mut self, lists: &mut Lists, id: u32, has_met: bool) {
        if has_met && self.phase == Phase::Growing {
            (self.waiting, self.phase) = (self.waiting.refilled(0), Phase::Meeting);
        }
        (if has_met { &mut self.waiting } else { &mut self.next }).push(lists, id);
    }

    /// Once a level is complete, begins to trace if the sides have met there. If not, the side with
    /// the smaller frontier has the next turn.
    pub(super) fn take_turns(&mut self, graph: &Graph) -> Result<(), NoLadder> {
        self.depth += 1;
        let (levels, has_met) = (self.depth + self.other_depth, self.phase == Phase::Meeting);
        if has_met {
            self.phase = Phase::Tracing;
        } else if self.current.len() == 0
            || FOR_SPEED && levels as usize > graph.dictionary().len() + 1
        {
            // Only a batch, on a damaged image, could go on for more levels than there are words.
            return Err(match levels {
                1 => NoLadder::StartIsolated,
                2 => NoLadder::EndIsolated,
                _ => NoLadder::NotConnected,
            });
        } else if self.waiting.len() > self.current.len() {
            // The end's frontier is empty at first, so it always has the second turn.
            return Ok(());
        }
        Frontier::swap(&mut self.current, &mut self.waiting);
        if !has_met || self.side == Side::End {
            (self.side, self.depth, self.other_depth) =
                (self.side.other(), self.other_depth, self.depth);
        }
        Ok(())
    }
}
