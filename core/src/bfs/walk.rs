//! Step 3: depth-first down the levels, which gives the shortest ladders in lexicographic order.
//!
//! Each level was given from a neighbour one step nearer to the end, so there are no dead ends.

use core::task::{Poll, ready};

use super::{graph::Graph, mark::Level, marks::Marks, path::Path};
use crate::{
    budget::Budget, dictionary::numbers::narrow, error::Error, tuning::FOR_SPEED, word::WordId,
};

#[derive(Clone, Copy)]
pub(crate) struct Walk {
    path: Path,
    /// A bit for each of the buffer's last 32 words, the end's lowest: whether the word after it is
    /// its last choice, and whether that is its only one. On a host, a ladder that rejoins the one
    /// before it needs no look-up for such a step.
    last_choices: u32,
    only_choices: u32,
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

/// The bit for the word that is this many steps from the end, if it has one.
fn bit_for(steps_left: u32) -> u32 {
    1_u32.checked_shl(steps_left).unwrap_or(0)
}

impl Walk {
    pub(crate) const START: Self =
        Self { path: Path::START, last_choices: 0, only_choices: 0, stage: Stage::Descending };

    /// Looks for one next word for each unit of budget.
    /// Ends with the length of the ladder now in `buffer`, or `None` if there are no more.
    pub(crate) fn advance(
        &mut self,
        graph: &Graph,
        marks: &Marks,
        par: u32,
        buffer: &mut [WordId],
        budget: &mut Budget,
    ) -> Poll<Result<Option<usize>, Error>> {
        let ladder = self.path.resume(graph, buffer, par)?;
        let is_found = self.descend(graph, marks, par, ladder, budget);
        self.path.suspend(ladder);
        is_found.map(|is_found| Ok(is_found.then_some(ladder.len())))
    }

    fn descend(
        &mut self,
        graph: &Graph,
        marks: &Marks,
        par: u32,
        ladder: &mut [WordId],
        budget: &mut Budget,
    ) -> Poll<bool> {
        loop {
            if self.stage == Stage::Retreating {
                // Back to the latest word that may have another choice.
                let (mut back, mut bit) = (1, bit_for(par - self.path.steps() + 1));
                while self.last_choices & bit != 0 {
                    (back, bit) = (back + 1, bit << 1);
                }
                let is_back = self.path.go_back(ladder, back).is_some();
                self.stage = if is_back { Stage::Descending } else { Stage::Over };
            }
            if self.stage == Stage::Over {
                return Poll::Ready(false);
            }
            let mut bit = bit_for(par - self.path.steps());
            while FOR_SPEED && self.only_choices & bit != 0 && self.path.push_again() {
                bit >>= 1;
            }
            let steps_left @ 2.. = par - self.path.steps() else {
                self.stage = Stage::Retreating;
                return Poll::Ready(true);
            };
            ready!(budget.spend());
            let (last, least) = (self.path.last(ladder), self.path.least());
            let Some((word, is_last)) =
                choose(graph, marks, last, least, Level::at(steps_left - 1))
            else {
                // Only a damaged image has a dead end, and then there could be no end of them.
                self.stage = if least == 0 { Stage::Over } else { Stage::Retreating };
                continue;
            };
            let last_bit = bit * u32::from(is_last);
            self.last_choices = self.last_choices & !bit | last_bit;
            let is_changed = self.path.push(ladder, word);
            if FOR_SPEED {
                self.only_choices |= last_bit * u32::from(least == 0);
                self.only_choices &= !(bit_for(steps_left - 1) * u32::from(is_changed));
            }
        }
    }
}

/// The first neighbour from the ID `least` on that has this level, and whether it is also the last.
#[inline]
fn choose(
    graph: &Graph,
    marks: &Marks,
    word: u32,
    least: u32,
    level: Level,
) -> Option<(u32, bool)> {
    if FOR_SPEED
        && let Some(ids) = graph.dictionary().narrow_links(word)
        && ids.len() <= u64::BITS as usize
    {
        // Stored links are in order, and a host would rather not branch on each.
        let untried = ids.get(ids.iter().position(|id| narrow(id) >= least)?..)?;
        let fits = marks.which_have_level(untried, level);
        return Some((
            narrow(untried.get(fits.trailing_zeros() as usize)?),
            fits.is_power_of_two(),
        ));
    }
    choose_slowly(graph, marks, word, least, level)
}

fn choose_slowly(
    graph: &Graph,
    marks: &Marks,
    word: u32,
    least: u32,
    level: Level,
) -> Option<(u32, bool)> {
    let mut found = (u32::MAX, 0);
    let (first, count) = (&mut found.0, &mut found.1);
    graph.visit_neighbours(word, &mut move |id| {
        if id >= least && marks.has_level(id, level) {
            (*first, *count) = (id.min(*first), *count + 1);
        }
    });
    (found.1 > 0).then_some((found.0, found.1 == 1))
}
