//! The dial, with which a few buttons stand in for a keyboard.
//!
//! Each neighbour of the current word belongs to the first position at which the two differ. That
//! holds for a letter added or removed too, so the dial reaches every kind of step in one way.

use super::{Game, allows};
use crate::word::{Rank, WordId};

impl<S, const MOVES: usize> Game<'_, S, MOVES> {
    /// The word on the dial: the [current](Self::current) one, until it is turned.
    pub const fn shown(&self) -> WordId {
        self.shown
    }

    /// The letter that the dial is at, from 0. Where a step may add a letter, it can be just past
    /// the current word's last.
    pub const fn position(&self) -> usize {
        self.position
    }

    /// Moves the dial to the next letter, or from the last to the first. A turn that was not
    /// [confirmed](Self::confirm) is dropped.
    pub fn move_right(&mut self) {
        let next = self.position.wrapping_add(1);
        (self.position, self.shown) =
            (if next <= self.last_position() { next } else { 0 }, self.current);
    }

    /// [`move_right`](Self::move_right), the other way round.
    pub fn move_left(&mut self) {
        let previous = self.position.checked_sub(1).unwrap_or_else(|| self.last_position());
        (self.position, self.shown) = (previous, self.current);
    }

    /// Turns the dial to the next word in the alphabet that first differs from the current one at
    /// this position, and in the end back to the current one. It passes over words that the rules
    /// forbid and shunned ones, except for the puzzle's own ends.
    pub fn turn_up(&mut self) {
        self.turn(1);
    }

    /// [`turn_up`](Self::turn_up), the other way round.
    pub fn turn_down(&mut self) {
        self.turn(u32::MAX);
    }

    /// `way` is 1 or, wrapped, -1.
    fn turn(&mut self, way: u32) {
        // Counted this way round, the shown word itself is the farthest.
        let distance =
            |id: WordId| id.0.wrapping_sub(self.shown.0).wrapping_mul(way).wrapping_sub(1);
        let mut nearest = self.current;
        self.dictionary.visit_neighbours(self.current.0, &mut |id| {
            let id = WordId(id);
            if distance(id) < distance(nearest)
                && self.position_of(id) == self.position
                && self.may_show(id)
            {
                nearest = id;
            }
        });
        self.shown = nearest;
    }

    /// Turns the dial to a neighbour of the current word, if it may show it.
    pub(super) fn turn_to(&mut self, word: WordId) {
        if self.may_show(word) {
            (self.shown, self.position) = (word, self.position_of(word));
        }
    }

    /// Sets the dial to a new current word.
    pub(super) fn reset_dial(&mut self) {
        self.shown = self.current;
        self.letters.clear();
        for letter in &mut self.dictionary.spell(self.current.0, &[]) {
            let _ = self.letters.push(letter);
        }
        if self.position > self.last_position() {
            self.position = 0;
        }
    }

    /// Where the dial would show a neighbour. Most differ early, and are read no further.
    #[inline(never)]
    fn position_of(&self, word: WordId) -> usize {
        let letters = &mut self.dictionary.spell(word.0, &[]);
        self.letters.iter().take_while(|&&letter| letters.next() == Some(letter)).count()
    }

    #[inline(never)]
    fn may_show(&self, word: WordId) -> bool {
        allows(self.dictionary, &self.puzzle, self.min_rank.max(Rank::Rare), word)
    }

    fn last_position(&self) -> usize {
        self.letters.len().min(self.dictionary.word_len().saturating_sub(1))
    }
}
