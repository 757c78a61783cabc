//! Finds whether a word can still reach the end, without the words that a ladder has used.
//!
//! The levels cannot tell, since their way may lead back through such a word. Others rely on them,
//! so this wave leaves them alone: the words that are used, or that it has visited, are on the
//! start's side, and its two frontiers are told apart by side as well.

use core::task::{Poll, ready};

use crate::{
    bfs::{Graph, Marks, Side, Wave},
    budget::Budget,
};

#[derive(Clone)]
pub(super) struct WayOut {
    wave: Wave<Side>,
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
        Self { wave: Wave::new(graph.end(), Side::End, Side::Start), word, steps_left }
    }

    /// Visits one word for each unit of budget. Afterwards the marks need [tidying](Marks::tidy).
    pub(super) fn advance(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        budget: &mut Budget,
    ) -> Poll<Way> {
        while !marks.is_flagged(self.word) {
            ready!(budget.spend());
            match self.wave.current.pop(marks) {
                Some(word) => {
                    marks.set_side(word, Side::Start);
                    self.wave.next.follow(graph, marks, word, |_, label| label.is_on(Side::End));
                }
                None if self.wave.next.is_empty() => return Poll::Ready(Way::Closed),
                None if self.wave.depth() + 1 >= self.steps_left => {
                    return Poll::Ready(Way::TooLong);
                }
                None => self.wave.turn(Side::other),
            }
        }
        Poll::Ready(Way::Open)
    }
}
