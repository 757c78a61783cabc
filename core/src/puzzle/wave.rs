//! Finds the words that can end a fair puzzle from one start, by a breadth-first search to its par.
//!
//! A word is *fair* if some shortest ladder to it uses only common words. The wave flags each word
//! that it reaches from a fair one, and looks at the word's own rank when it visits it.

use core::task::{Poll, ready};

use crate::{
    budget::Budget,
    search::{Flag, Frontier, Graph, Level, Mark, Marks, REACHED, SIDE, Side},
    word::Rank,
};

// The wave has no use for true levels, so they say how far it has come with each word.
const UNSEEN: Level = Level::NONE;
const WAITING: Level = Level::at(0);
const VISITED: Level = Level::at(1);
const FAIR_END: Level = Level::at(2);

#[derive(Clone, Debug)]
pub(super) struct Wave {
    /// The steps from the start to the frontier.
    depth: u32,
    frontier: Frontier<Level>,
    /// The fair words that have been visited on this level.
    fair_words: u32,
}

/// What makes a word the end of a puzzle, beside being fair and everyday.
pub(super) struct Wanted<F> {
    pub(super) steps: u32,
    /// Whether only one shortest ladder may lead to it.
    pub(super) unique: bool,
    pub(super) may_end: F,
}

impl Wave {
    /// It is all zeros, so that a generator can be.
    pub(super) const NONE: Self =
        Self { depth: 0, frontier: Frontier::empty(UNSEEN), fair_words: 0 };

    pub(super) fn new(marks: &mut Marks, start: u32) -> Self {
        marks.clear();
        marks.give(start, Flag(true));
        marks.reach(start);
        Self { frontier: marks.settle(Side::Start, UNSEEN, WAITING), ..Self::NONE }
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.frontier.len > 0
    }

    /// Visits one word, or settles one level, for each unit of budget. It ends with the number of
    /// words that can end a puzzle.
    pub(super) fn advance(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        wanted: &Wanted<impl Fn(u32) -> bool>,
        budget: &mut Budget,
    ) -> Poll<u32> {
        loop {
            ready!(budget.spend());
            if let Some(word) = marks.next_word(&mut self.frontier) {
                let is_fair = self.visit(graph, marks, word, wanted);
                self.fair_words = self.fair_words.wrapping_add(is_fair.into());
            } else if self.fair_words == 0 || self.depth == wanted.steps {
                return Poll::Ready(self.fair_words);
            } else {
                let frontier = marks.settle(Side::Start, UNSEEN, WAITING);
                if frontier.len == 0 {
                    return Poll::Ready(0);
                }
                *self = Self { depth: self.depth.wrapping_add(1), frontier, fair_words: 0 };
            }
        }
    }

    /// Once the wave has ended, the word that comes after the first `skip` that can end a puzzle.
    pub(super) fn nth_end(marks: &Marks, skip: u32) -> Option<u32> {
        marks.nth(FAIR_END, 0, skip)
    }

    /// Returns whether the word is fair or, on the last level, whether it can end a puzzle.
    fn visit(
        &self,
        graph: &Graph,
        marks: &mut Marks,
        word: u32,
        wanted: &Wanted<impl Fn(u32) -> bool>,
    ) -> bool {
        let (has_fair_way, rank) = (marks.has(word, Flag(true)), graph.dictionary.ranks.get(word));
        if self.depth == wanted.steps {
            let is_end = has_fair_way && rank == Rank::Everyday && (wanted.may_end)(word);
            marks.give(word, if is_end { FAIR_END } else { VISITED });
            return is_end;
        }
        marks.give(word, VISITED);
        let is_fair = has_fair_way && (rank >= Rank::Common || self.depth == 0);
        // Just before the last level, an unfair word could only spoil a unique ladder.
        if is_fair || wanted.unique || self.depth.wrapping_add(1) < wanted.steps {
            graph.for_each_neighbour(word, |id| reach(marks, id, is_fair, wanted.unique));
        }
        is_fair
    }
}

/// Reaches a word, and flags it if it is unseen and this is a fair way to it. Where ladders must be
/// unique, any second way takes its flag off.
#[inline(always)]
fn reach(marks: &mut Marks, word: u32, is_fair: bool, unique: bool) {
    let Some(block) = marks.blocks.get_mut(word as usize / 32) else { return };
    let unseen = UNSEEN.words_in(block) & 1 << (word % 32);
    if is_fair {
        block[SIDE] |= unseen;
    }
    if unique {
        block[SIDE] &= !(unseen & block[REACHED]);
    }
    marks.reach(word);
}
