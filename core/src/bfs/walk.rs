//! Step 3: depth-first down the levels, which gives the shortest ladders in lexicographic order.
//!
//! Each level was given from a neighbour one step nearer to the end, so there are no dead ends.

use core::task::{Poll, ready};

use super::{
    choices::{Choices, NO_CHOICE},
    graph::Graph,
    marks::Marks,
    path::Path,
};
use crate::{budget::Budget, error::Error, tuning::FOR_SPEED, word::WordId};

#[derive(Clone, Copy)]
pub(crate) struct Walk {
    path: Path,
    /// A bit for each of the path's last 32 steps, the latest lowest: whether it was a last choice.
    last_choices: u32,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
#[repr(u32)]
enum Stage {
    Descending,
    /// The path is a ladder that has been given, or has no further choice of a next word.
    Retreating,
    Over,
}

impl Walk {
    pub(crate) const START: Self =
        Self { path: Path::START, last_choices: 0, stage: Stage::Descending };

    /// Looks for one next word for each unit of budget.
    /// Ends with the length of the ladder now in `buffer`, or `None` if there are no more.
    pub(crate) fn advance(
        &mut self,
        (graph, marks): (&Graph, &Marks),
        choices: &mut Choices,
        par: u32,
        buffer: &mut [WordId],
        budget: &mut Budget,
    ) -> Poll<Result<Option<usize>, Error>> {
        let ladder = self.path.resume(graph, buffer, par)?;
        loop {
            if self.stage == Stage::Retreating {
                self.retreat(ladder);
            }
            if self.stage == Stage::Over {
                return Poll::Ready(Ok(None));
            }
            let steps_left @ 2.. = par - self.path.steps() else {
                self.stage = Stage::Retreating;
                return Poll::Ready(Ok(Some(ladder.len())));
            };
            ready!(budget.spend());
            let (last, least) = (self.path.last(ladder), self.path.least());
            match choices.next_two((graph, marks), last, least, steps_left - 1) {
                // Only a damaged image has a dead end, and then there could be no end of them.
                [NO_CHOICE, _] if least == 0 => self.stage = Stage::Over,
                [NO_CHOICE, _] => self.stage = Stage::Retreating,
                [word, other] => {
                    self.last_choices = self.last_choices << 1 | u32::from(other == NO_CHOICE);
                    self.path.push(ladder, word);
                }
            }
        }
    }

    /// Goes back to the latest word that may have another choice.
    fn retreat(&mut self, ladder: &[WordId]) {
        let mut back = 1;
        if FOR_SPEED {
            back += self.last_choices.trailing_ones();
            self.last_choices = self.last_choices.unbounded_shr(back);
        } else {
            // A Cortex-M0 has no instruction to count them.
            while self.last_choices & 1 != 0 {
                (back, self.last_choices) = (back + 1, self.last_choices >> 1);
            }
            self.last_choices >>= 1;
        }
        let is_back = self.path.go_back(ladder, back).is_some();
        self.stage = if is_back { Stage::Descending } else { Stage::Over };
    }
}
