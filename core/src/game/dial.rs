//! The dial, with which a few buttons stand in for a keyboard.
//!
//! Each neighbour of the current word belongs to the first position at which the two differ. That
//! holds for a letter added or removed too, so the dial reaches every kind of step in one way.

use super::ladder::PlayerLadder;
use crate::word::{MAX_WORD_LEN, WordId};

#[derive(Clone)]
pub(super) struct Dial {
    /// The current word, a neighbour of it that the game may offer, or the hint.
    pub(super) shown: WordId,
    pub(super) position: usize,
    /// The last position, which is just past the current word's last letter if one may be added.
    last_position: usize,
    /// The letters of the current word, kept so that turning the dial need not spell it again.
    letters: heapless::Vec<char, MAX_WORD_LEN>,
}

impl Dial {
    pub(super) const fn new() -> Self {
        Self { shown: WordId::START, position: 0, last_position: 0, letters: heapless::Vec::new() }
    }

    /// Shows a new current word. The dial stays at its position if that word has it.
    pub(super) fn reset(&mut self, ladder: &PlayerLadder) {
        self.shown = ladder.current();
        self.letters.clear();
        for letter in ladder.dictionary.letters_of(self.shown) {
            // There is room for the longest word.
            let _ = self.letters.push(letter);
        }
        self.last_position = self.letters.len().min(ladder.dictionary.word_len().saturating_sub(1));
        if self.position > self.last_position {
            self.position = 0;
        }
    }

    pub(super) fn move_right(&mut self, current: WordId) {
        self.position = if self.position < self.last_position { self.position + 1 } else { 0 };
        self.shown = current;
    }

    pub(super) fn move_left(&mut self, current: WordId) {
        self.position = self.position.checked_sub(1).unwrap_or(self.last_position);
        self.shown = current;
    }

    /// Shows the nearest word of this position in the order of their IDs, going round past the last.
    pub(super) fn turn(&mut self, ladder: &PlayerLadder, is_up: bool) {
        let shown = self.shown.0;
        // Less one, the distance to the shown word itself wraps round to be the greatest.
        let distance = |WordId(id)| match is_up {
            true => id.wrapping_sub(shown).wrapping_sub(1),
            false => shown.wrapping_sub(id).wrapping_sub(1),
        };
        let mut nearest = ladder.current();
        ladder.dictionary.visit_neighbours(nearest.0, &mut |id| {
            let word = WordId(id);
            if distance(word) < distance(nearest)
                && self.position_of(ladder, word) == self.position
                && ladder.may_offer(word)
            {
                nearest = word;
            }
        });
        self.shown = nearest;
    }

    /// Shows a neighbour of the current word.
    pub(super) fn turn_to(&mut self, ladder: &PlayerLadder, word: WordId) {
        (self.shown, self.position) = (word, self.position_of(ladder, word));
    }

    /// The position that a neighbour belongs to. Most differ early, and are read no further.
    #[inline(never)]
    fn position_of(&self, ladder: &PlayerLadder, word: WordId) -> usize {
        let mut letters = ladder.dictionary.letters_of(word);
        self.letters.iter().take_while(|&&letter| letters.next() == Some(letter)).count()
    }
}
