//! Finds whether a word can still reach the end, without the words that a ladder has used.
//!
//! The levels cannot tell, since their way may lead back through such a word. Others rely on them,
//! so this wave leaves them alone. The words that are used are marked as visited already.

use core::task::{Poll, ready};

use crate::{
    bfs::{Graph, Level, Marks, Wave},
    budget::Budget,
};

#[derive(Clone)]
pub(super) struct WayOut {
    wave: Wave,
    word: u32,
    steps_left: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Way {
    Open,
    /// There is none within the steps that are left, but there may be a longer one.
    TooLong,
    Closed,
}

impl WayOut {
    pub(super) fn new(graph: &Graph, word: u32, steps_left: u32) -> Self {
        Self { wave: Wave::new(graph.end()), word, steps_left }
    }

    /// Visits one word for each unit of budget. Afterwards the marks must [forget them](Marks::forget_visits).
    pub(super) fn advance(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        budget: &mut Budget,
    ) -> Poll<Way> {
        while marks.get(self.word).is_unvisited() {
            ready!(budget.spend());
            match self.wave.pop(marks) {
                Some(word) => graph.for_each_neighbour(word, |id| {
                    let mark = marks.get(id);
                    if mark.is_unvisited() && mark.level() != Level::NONE {
                        self.wave.gather(marks, id, mark.level());
                    }
                }),
                None if self.wave.gathered() == 0 => return Poll::Ready(Way::Closed),
                None if self.wave.depth() + 1 >= self.steps_left => {
                    return Poll::Ready(Way::TooLong);
                }
                None => self.wave.turn(),
            }
        }
        Poll::Ready(Way::Open)
    }
}
