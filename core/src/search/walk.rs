//! The walk: depth first down the levels, which gives the shortest ladders in lexicographic order.
//!
//! Each word got its level from a neighbour one step nearer to the end, so there are no dead ends.

use core::{
    hint::select_unpredictable,
    task::{Poll, ready},
};

use super::{graph::Graph, label::Level, marks::Marks, path::Path};
use crate::{budget::Budget, error::Error, word::WordId};

#[derive(Clone, Copy)]
pub(super) struct Walk {
    path: Path,
    /// A bit for each of the path's last 32 steps, with the latest lowest. It is set if that step has
    /// no later choice, which saves looking for one.
    exhausted_steps: u32,
    is_over: bool,
}

impl Walk {
    pub(super) const START: Self = Self { path: Path::START, exhausted_steps: 0, is_over: false };

    /// Chooses one word for each unit of budget. It ends with whether the front of `buffer` now holds
    /// another ladder.
    pub(super) fn advance(
        &mut self,
        graph: &Graph,
        marks: &Marks,
        par: u32,
        buffer: &mut [WordId],
        budget: &mut Budget,
    ) -> Poll<Result<bool, Error>> {
        if self.is_over {
            return Poll::Ready(Ok(false));
        }
        let ladder = self.path.resume(graph, buffer, par)?;
        let is_found = self.descend(graph, marks, ladder, budget);
        self.path.pause(ladder);
        is_found.map(Ok)
    }

    fn descend(
        &mut self,
        graph: &Graph,
        marks: &Marks,
        ladder: &mut [WordId],
        budget: &mut Budget,
    ) -> Poll<bool> {
        while !self.is_over {
            let steps_left = self.path.steps_left(ladder);
            if steps_left <= 1 {
                self.retreat(ladder);
                return Poll::Ready(true);
            }
            ready!(budget.spend());
            let level = Level::at(steps_left - 1);
            match choices(graph, marks, self.path.last(ladder), self.path.least, level) {
                // Only a forged image has dead ends. It could have exponentially many, so one is enough.
                (0, _) if self.path.least == 0 => self.is_over = true,
                (0, _) => self.retreat(ladder),
                (count, first) => {
                    self.exhausted_steps = self.exhausted_steps << 1 | u32::from(count == 1);
                    self.path.push(ladder, first);
                }
            }
        }
        Poll::Ready(false)
    }

    /// Goes back to the latest step that may have another choice.
    fn retreat(&mut self, ladder: &[WordId]) {
        let mut is_exhausted = true;
        while is_exhausted && !self.is_over {
            is_exhausted = self.exhausted_steps & 1 != 0;
            self.exhausted_steps >>= 1;
            self.is_over = self.path.go_back(ladder, 1).is_none();
        }
    }
}

/// The number of a word's neighbours, from the ID `least` on, that have `level`, and the first of them.
/// This is out of line so that its loop has registers enough.
#[inline(never)]
fn choices(graph: &Graph, marks: &Marks, word: u32, least: u32, level: Level) -> (u32, u32) {
    let (mut count, mut first) = (0, u32::MAX);
    graph.for_each_neighbour(word, |id| {
        // A branch on the level would often be guessed wrongly on a host. One on `least` seldom is.
        if id >= least {
            let has_level = marks.has(id, level);
            count += u32::from(has_level);
            first = first.min(select_unpredictable(has_level, id, u32::MAX));
        }
    });
    (count, first)
}
