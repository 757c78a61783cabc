//! Step 3: depth-first down the levels, which gives the shortest ladders in lexicographic order.
//!
//! Each level was given from a neighbour one step nearer to the end, so there are no dead ends.

use core::task::{Poll, ready};

use super::{graph::Graph, label::Label, marks::Marks, path::Path, trace::Par};
use crate::{budget::Budget, error::Error, word::WordId};

#[derive(Clone, Copy)]
pub(crate) struct Walk {
    path: Path,
    /// The label of the words that can come next.
    wanted: Label,
    is_over: bool,
}

impl Walk {
    pub(crate) const fn new(par: Par) -> Self {
        Self { path: Path::START, wanted: par.first_move, is_over: false }
    }

    /// Takes or takes back one step for each unit of budget.
    /// Ends with the length of the ladder now in `buffer`, or `None` if there are no more.
    pub(crate) fn advance(
        &mut self,
        graph: &Graph,
        marks: &Marks,
        steps: u32,
        buffer: &mut [WordId],
        budget: &mut Budget,
    ) -> Poll<Result<Option<usize>, Error>> {
        let ladder = self.path.resume(graph, buffer, steps)?;
        let is_found = self.descend(graph, marks, ladder, budget);
        self.path.suspend(ladder);
        is_found.map(|is_found| Ok(is_found.then_some(ladder.len())))
    }

    fn descend(
        &mut self,
        graph: &Graph,
        marks: &Marks,
        ladder: &mut [WordId],
        budget: &mut Budget,
    ) -> Poll<bool> {
        while !self.is_over {
            if self.path.is_complete(ladder) {
                self.step_back(ladder);
                return Poll::Ready(true);
            }
            ready!(budget.spend());
            let wanted = self.wanted;
            match self.path.next_word(graph, ladder, |id| marks.has_level_of(id, wanted)) {
                Some(word) => {
                    self.path.push(ladder, word);
                    self.wanted = wanted.nearer();
                }
                // Only a damaged image has a dead end, and then there could be no end of them.
                None if self.path.is_fresh() => self.is_over = true,
                None => self.step_back(ladder),
            }
        }
        Poll::Ready(false)
    }

    fn step_back(&mut self, ladder: &[WordId]) {
        self.is_over = self.path.pop(ladder).is_none();
        self.wanted = self.wanted.farther();
    }
}
