//! [`Game`]: a puzzle and the moves made in it. It works in IDs, so that firmware links no look-up
//! of text unless its player types.

mod dial;
mod hint;
mod saved;

use core::fmt;

use self::hint::Way;
use super::check::{Fault, check_move};
use crate::{
    dictionary::{Dictionary, Puzzle},
    error::Error,
    solve::{Endpoint, Search},
    word::{MAX_WORD_LEN, Rank, WordId},
};

/// Stands for the day of a puzzle that is from no book. No book reaches it.
const NO_DAY: u32 = u32::MAX;

/// A whole game: the puzzle, up to `MOVES` moves, a dial for buttons, hints, and a record that
/// outlasts a reset. `S` is its scratch, as for a [`Search`].
///
/// ```
#[doc = crate::doc_setup!()]
/// use word_ladder_core::{Game, Puzzle, Rank};
///
/// let id = |word| dictionary.id(word).unwrap();
/// let mut game = Game::<_, 32>::new(&dictionary, [0; 20]);
/// game.start(Puzzle::new(id("hot"), id("cog"), 3), Rank::Rare)?; // or `start_day`
/// game.turn_up();
/// assert_eq!(game.shown(), id("lot"));
/// game.confirm()?;
/// assert_eq!((game.hint(), game.steps_left()), (Some(id("log")), Some(2)));
///
/// let mut flash = [0xFF; 64];
/// game.save(&mut flash)?;
/// let mut game = Game::<_, 32>::new(&dictionary, [0; 20]); // after a reset
/// game.resume(&flash, None)?;
/// game.play("log")?;
/// game.play("cog")?;
/// assert!(game.is_finished() && game.moves().len() == 3 && game.hints() == 1);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone)]
// In this order, a Cortex-M0 reaches the small fields in one instruction.
#[repr(C)]
pub struct Game<'d, S, const MOVES: usize> {
    /// What `search` is about. Every move and undo forgets it.
    way: Way,
    min_rank: Rank,
    puzzle: Puzzle,
    day: u32,
    hints: u32,
    /// The last move, or the start.
    current: WordId,
    /// The current word, or a neighbour of it that the rules allow.
    shown: WordId,
    position: usize,
    dictionary: &'d Dictionary<'d>,
    moves: heapless::Vec<WordId, MOVES>,
    /// The current word's.
    letters: heapless::Vec<char, MAX_WORD_LEN>,
    search: Search<S>,
}

impl<'d, S, const MOVES: usize> Game<'d, S, MOVES> {
    /// A game without a puzzle. Until it has one it is finished, and its words are [`WordId::START`].
    pub const fn new(dictionary: &'d Dictionary<'d>, scratch: S) -> Self {
        Self {
            min_rank: Rank::Shunned,
            puzzle: Puzzle::new(WordId::START, WordId::START, 0),
            day: NO_DAY,
            hints: 0,
            current: WordId::START,
            shown: WordId::START,
            position: 0,
            way: Way::from(WordId::START),
            dictionary,
            letters: heapless::Vec::new(),
            moves: heapless::Vec::new(),
            search: Search::new(scratch),
        }
    }

    /// The two ends, and par.
    pub const fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The puzzle's [day](crate::day_number), if it is from the book.
    pub fn day(&self) -> Option<u32> {
        (self.day != NO_DAY).then_some(self.day)
    }

    /// The words played, without the start. Their number is the score to set against par.
    pub fn moves(&self) -> &[WordId] {
        &self.moves
    }

    /// The word that the player stands on.
    pub const fn current(&self) -> WordId {
        self.current
    }

    /// Whether the player stands on the end.
    pub fn is_finished(&self) -> bool {
        self.current == self.puzzle.end()
    }

    /// Plays the word that the dial [shows](Self::shown).
    ///
    /// # Errors
    /// [`Fault::Finished`], [`Fault::NoChange`] if the dial is not turned, or [`Fault::TooManyMoves`].
    pub fn confirm(&mut self) -> Result<(), Fault> {
        match self.shown {
            _ if self.is_finished() => Err(Fault::Finished),
            shown if shown == self.current => Err(Fault::NoChange),
            shown => self.push(shown),
        }
    }

    /// Plays a word that was typed. Going back to an earlier word is allowed.
    ///
    /// # Errors
    /// What is wrong with the move, which is then not made.
    pub fn play(&mut self, word: &str) -> Result<(), Fault> {
        if self.is_finished() {
            return Err(Fault::Finished);
        }
        let step = [Endpoint::Listed(self.current), Endpoint::Text(word)];
        let query = self.puzzle.query().min_rank(self.min_rank);
        self.push(check_move(self.dictionary, &query, step, false)?)
    }

    /// Takes back the last move, if there is one, and returns its word. Hints stay counted.
    pub fn undo(&mut self) -> Option<WordId> {
        let undone = self.moves.pop()?;
        self.arrive();
        Some(undone)
    }

    fn push(&mut self, word: WordId) -> Result<(), Fault> {
        self.moves.push(word).map_err(|_| Fault::TooManyMoves { capacity: MOVES })?;
        self.arrive();
        Ok(())
    }

    /// Brings the dial and the hint to the end of the moves.
    fn arrive(&mut self) {
        self.current = self.word_after(self.moves.len());
        self.way = Way::from(self.current);
        self.reset_dial();
    }

    /// The word that the player stood on after so many moves.
    fn word_after(&self, moves: usize) -> WordId {
        *self.moves.get(moves.wrapping_sub(1)).unwrap_or(&self.puzzle.start())
    }
}

impl<S: AsMut<[u32]>, const MOVES: usize> Game<'_, S, MOVES> {
    /// Drops any game under way, and starts a puzzle. Between its ends the player may use words of
    /// `min_rank` or better: [`Rank::Rare`] allows all but the shunned ones.
    ///
    /// # Errors
    /// [`Error::UnknownId`] or [`Error::ScratchTooSmall`]. The game under way is kept.
    pub fn start(&mut self, puzzle: Puzzle, min_rank: Rank) -> Result<(), Error> {
        // This shows that no later search can be refused.
        self.begin(puzzle.start(), puzzle.end(), Rank::Shunned)?;
        (self.puzzle, self.min_rank) = (puzzle, min_rank);
        (self.day, self.hints, self.position) = (NO_DAY, 0, 0);
        self.moves.clear();
        self.arrive();
        Ok(())
    }

    /// [`start`](Self::start) with the puzzle that the image's book has for a [day](crate::day_number).
    ///
    /// # Errors
    /// [`Error::NoPuzzle`] or [`Error::ScratchTooSmall`]. The game under way is kept.
    pub fn start_day(&mut self, day: u32, min_rank: Rank) -> Result<(), Error> {
        self.start(self.dictionary.puzzle_of(day).ok_or(Error::NoPuzzle)?, min_rank)?;
        self.day = day;
        Ok(())
    }

    /// Begins a search in place of any hint's.
    fn begin(&mut self, from: WordId, to: WordId, min_rank: Rank) -> Result<(), Error> {
        self.way.forget_search();
        self.search.begin_between(self.dictionary, [from, to], min_rank)
    }
}

impl<S, const MOVES: usize> fmt::Debug for Game<'_, S, MOVES> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("puzzle", &self.puzzle)
            .field("moves", &self.moves())
            .finish_non_exhaustive()
    }
}

/// Whether a word may be played in a puzzle. As in a query, the least rank spares the ends.
#[inline(never)]
fn allows(dictionary: &Dictionary, puzzle: &Puzzle, min_rank: Rank, word: WordId) -> bool {
    word == puzzle.start() || word == puzzle.end() || dictionary.ranks().get(word.0) >= min_rank
}
