//! Step 3: depth-first down the levels, which gives the shortest ladders in lexicographic order.
//!
//! Each level was given from a neighbour one step nearer to the end, so there are no dead ends.

use core::task::{Poll, ready};

use super::{graph::Graph, mark::Level, marks::Marks, path::Path, trace::Par};
use crate::{budget::Budget, error::Error, word::WordId};

#[derive(Clone, Copy)]
pub(crate) struct Walk {
    path: Path,
    /// The level of the words that can come next.
    wanted: Level,
    /// A bit for each of the last 32 steps, the latest lowest: whether its word was the last that fits.
    last_choices: u32,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Descending,
    /// The path is a ladder that has been given, or has no further choice of a next word.
    Retreating,
    Over,
}

impl Walk {
    pub(crate) const fn new(par: Par) -> Self {
        Self {
            path: Path::START,
            wanted: par.first_move,
            last_choices: 0,
            stage: Stage::Descending,
        }
    }

    /// Looks for one next word for each unit of budget.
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
        is_found.map(|is_found| Ok(is_found.then_some(ladder.len())))
    }

    fn descend(
        &mut self,
        graph: &Graph,
        marks: &Marks,
        ladder: &mut [WordId],
        budget: &mut Budget,
    ) -> Poll<bool> {
        while self.retreat(ladder) {
            if self.path.is_complete(ladder) {
                self.stage = Stage::Retreating;
                return Poll::Ready(true);
            }
            ready!(budget.spend());
            let (wanted, mut choices) = (self.wanted, 0);
            let fits = |id| {
                let fits = marks.has_level(id, wanted);
                choices += u32::from(fits);
                fits
            };
            match self.path.next_word(graph, ladder, fits) {
                Some(word) => {
                    self.path.push(ladder, word);
                    self.wanted = wanted.nearer();
                    self.last_choices = self.last_choices << 1 | u32::from(choices == 1);
                }
                // Only a damaged image has a dead end, and then there could be no end of them.
                None if self.path.is_fresh() => self.stage = Stage::Over,
                None => self.stage = Stage::Retreating,
            }
        }
        Poll::Ready(false)
    }

    /// If need be, goes back to the latest step that may have another choice. False if none has.
    fn retreat(&mut self, ladder: &[WordId]) -> bool {
        while self.stage == Stage::Retreating {
            if self.path.pop(ladder).is_none() {
                self.stage = Stage::Over;
            } else if self.last_choices & 1 == 0 {
                self.stage = Stage::Descending;
            }
            (self.wanted, self.last_choices) = (self.wanted.farther(), self.last_choices >> 1);
        }
        self.stage == Stage::Descending
    }
}
