//! Breadth-first movement over the marks: hand out one level's words while gathering the next.
//! Every job in this crate is a rule for which words a wave gathers.

use super::{
    label::Label,
    level::{Level, lowest, without_lowest},
    marks::Marks,
};

#[derive(Clone, Copy)]
pub(crate) struct Wave {
    pub(crate) current: Level,
    pub(crate) next: Level,
    /// Words taken out of the current level and not yet handed out, as bits above an ID.
    in_hand: u32,
    first_in_hand: u32,
}

impl Wave {
    pub(crate) const IDLE: Self = Self {
        current: Level::new(Label::UNVISITED, 0),
        next: Level::new(Label::UNVISITED, 0),
        in_hand: 0,
        first_in_hand: 0,
    };

    /// A wave whose first level is `root` alone. It uses summaries 0 and 1, which must be clear.
    pub(crate) fn new(root: u32, root_label: Label, next_label: Label) -> Self {
        Self {
            current: Level::new(root_label, 0),
            next: Level::new(next_label, 1),
            in_hand: 1,
            first_in_hand: root,
        }
    }

    /// Adds a word, listed or not, to the level that is about to be handed out.
    pub(crate) fn hand(&mut self, word: u32) {
        (self.first_in_hand, self.in_hand) = (word, 1);
    }

    /// The current level's next word, in ID order.
    #[inline]
    pub(crate) fn pop(&mut self, marks: &mut Marks) -> Option<u32> {
        while self.in_hand == 0 {
            (self.first_in_hand, self.in_hand) = self.current.pop_block(marks)?;
        }
        let word = self.first_in_hand + lowest(self.in_hand);
        self.in_hand = without_lowest(self.in_hand);
        Some(word)
    }

    /// Moves on to the gathered level, once the current one is used up.
    /// Words gathered from now on get `next_label`.
    pub(crate) fn turn(&mut self, next_label: Label) {
        let spent = core::mem::replace(&mut self.current, self.next);
        self.next = spent;
        (self.next.label, self.next.size) = (next_label, 0);
    }

    /// [Turns](Self::turn) away from the root.
    pub(crate) fn turn_outward(&mut self) {
        self.turn(self.next.label.farther());
    }
}
