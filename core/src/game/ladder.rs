//! A player's ladder: the puzzle, its rules, and the moves made so far.

use crate::{
    dictionary::{Dictionary, Puzzle},
    word::{Rank, WordId},
};

/// A view of a game for its dial and its hints, which is the same for any number of moves.
#[derive(Clone, Copy)]
pub(super) struct PlayerLadder<'a> {
    pub(super) dictionary: &'a Dictionary<'a>,
    pub(super) puzzle: &'a Puzzle,
    pub(super) min_rank: Rank,
    pub(super) moves: &'a [WordId],
}

impl PlayerLadder<'_> {
    /// The word that the player stands on.
    pub(super) fn current(&self) -> WordId {
        self.word_after(self.moves.len())
    }

    /// The word from which the player first came to `word`. Going back by these leaves out any loops.
    pub(super) fn word_before(&self, word: WordId) -> Option<WordId> {
        let moves_before = self.moves.iter().position(|&id| id == word)?;
        (word != self.puzzle.start()).then(|| self.word_after(moves_before))
    }

    fn word_after(&self, moves: usize) -> WordId {
        self.moves.get(moves.wrapping_sub(1)).copied().unwrap_or(self.puzzle.start())
    }

    /// The least rank of a word that the dial turns to, or that a hint leads on through.
    pub(super) fn offered_rank(&self) -> Rank {
        self.min_rank.max(Rank::Rare)
    }

    /// Whether the dial may turn to this word. As in a query, the rank spares the ends.
    #[inline(never)]
    pub(super) fn may_offer(&self, word: WordId) -> bool {
        let is_an_end = word == self.puzzle.start() || word == self.puzzle.end();
        is_an_end || self.dictionary.ranks.get(word.0) >= self.offered_rank()
    }
}
