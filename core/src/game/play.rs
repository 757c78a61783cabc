//! [`Game`]: a puzzle and the moves made in it.

use core::{
    fmt,
    task::{Poll, ready},
};

use super::{
    dial::Dial,
    fault::Fault,
    ladder::PlayerLadder,
    saved_game::{SavedGame, Score},
    way::{self, Way},
};
use crate::{
    budget::finish,
    dictionary::{Dictionary, Puzzle},
    error::Error,
    search::Search,
    word::{Rank, WordId},
};

/// Stands for the day of a puzzle that is from no book. No book reaches it.
const NO_DAY: u32 = u32::MAX;

/// Stands for the puzzle of a game that has none.
const NO_PUZZLE: Puzzle = Puzzle::new(WordId::START, WordId::END, 0);

/// A whole game: the puzzle, up to `MOVES` moves, a dial for buttons, hints, and a record that
/// outlasts a reset. `S` is its scratch, as for a [`Search`].
///
/// ```
#[doc = crate::doc_setup!()]
/// use word_ladder_core::{Game, Puzzle, Rank, game_record_bytes};
///
/// let id = |word| dictionary.id(word).unwrap();
/// let mut game = Game::<_, 32>::new(&dictionary, [0; 20]);
/// game.start(Puzzle::new(id("hot"), id("cog"), 3), Rank::Rare)?; // or `start_day`
/// game.turn_up();
/// assert_eq!(game.shown(), id("lot"));
/// game.confirm()?;
/// assert_eq!((game.hint(), game.steps_left()), (Some(id("log")), Some(2)));
///
/// let mut flash = [0xFF; game_record_bytes(32, 3)];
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
    min_rank: Rank,
    /// Whether `hints` includes one for the current word.
    is_hint_counted: bool,
    dictionary: &'d Dictionary<'d>,
    puzzle: Puzzle,
    day: u32,
    hints: u32,
    /// The last move, or the start.
    current: WordId,
    way: Way,
    dial: Dial,
    moves: heapless::Vec<WordId, MOVES>,
    search: Search<S>,
}

/// The [`PlayerLadder`] of a game. As a macro it borrows only its own fields, and leaves the others free.
macro_rules! ladder_of {
    ($game:expr) => {
        &PlayerLadder {
            dictionary: $game.dictionary,
            puzzle: &$game.puzzle,
            min_rank: $game.min_rank,
            moves: &$game.moves,
        }
    };
}

impl<'d, S, const MOVES: usize> Game<'d, S, MOVES> {
    /// A game without a puzzle. Until it [has one](Self::has_puzzle) it is not finished, it refuses
    /// every move, and its words are IDs that no dictionary has.
    pub const fn new(dictionary: &'d Dictionary<'d>, scratch: S) -> Self {
        Self {
            min_rank: Rank::Shunned,
            is_hint_counted: false,
            dictionary,
            puzzle: NO_PUZZLE,
            day: NO_DAY,
            hints: 0,
            current: NO_PUZZLE.start(),
            way: Way::new(NO_PUZZLE.start()),
            dial: Dial::new(),
            moves: heapless::Vec::new(),
            search: Search::new(scratch),
        }
    }

    /// Whether a puzzle has been started or resumed.
    pub fn has_puzzle(&self) -> bool {
        self.puzzle.start() != NO_PUZZLE.start()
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

    /// The hints taken in this puzzle. To ask again before the next move or undo adds none, even
    /// after a [`save`](Self::save) and a [`resume`](Self::resume).
    pub const fn hints(&self) -> u32 {
        self.hints
    }

    /// The word that the player stands on.
    pub const fn current(&self) -> WordId {
        self.current
    }

    /// Whether the player stands on the end of a puzzle.
    pub fn is_finished(&self) -> bool {
        self.current == self.puzzle.end()
    }

    /// The word on the dial, which is the [current](Self::current) one until the dial is turned.
    pub const fn shown(&self) -> WordId {
        self.dial.shown
    }

    /// The letter that the dial is at, from 0. Where a step may add a letter, it can be just past
    /// the current word's last.
    pub const fn position(&self) -> usize {
        self.dial.position
    }

    /// Moves the dial to the next letter, or from the last to the first. A turn that was not
    /// [confirmed](Self::confirm) is dropped.
    pub fn move_right(&mut self) {
        self.dial.move_right(self.current);
    }

    /// [`move_right`](Self::move_right), the other way round.
    pub fn move_left(&mut self) {
        self.dial.move_left(self.current);
    }

    /// Turns the dial to the next word in the alphabet that first differs from the current one at
    /// this position, and in the end back to the current one. It passes over shunned words and those
    /// that the rules forbid, except for the puzzle's own ends.
    pub fn turn_up(&mut self) {
        self.turn(true);
    }

    /// [`turn_up`](Self::turn_up), the other way round.
    pub fn turn_down(&mut self) {
        self.turn(false);
    }

    fn turn(&mut self, is_up: bool) {
        self.dial.turn(ladder_of!(self), is_up);
    }

    /// Plays the word that the dial [shows](Self::shown).
    ///
    /// # Errors
    /// [`Fault::NoPuzzle`], [`Fault::Finished`], [`Fault::NoChange`] if the dial is not turned, or
    /// [`Fault::TooManyMoves`].
    pub fn confirm(&mut self) -> Result<(), Fault> {
        self.check_in_play()?;
        if self.shown() == self.current {
            return Err(Fault::NoChange);
        }
        self.push(self.shown())
    }

    /// Plays a word that was typed. Going back to an earlier word is allowed, whatever its rank is now.
    ///
    /// # Errors
    /// The error says what is wrong with the move, which is then not made.
    pub fn play(&mut self, word: &str) -> Result<(), Fault> {
        self.check_in_play()?;
        let current = self.dictionary.word(self.current).unwrap_or_default();
        let is_return = self.dictionary.id(word).is_some_and(|id| self.moves.contains(&id));
        let query =
            self.puzzle.query().min_rank(if is_return { Rank::Shunned } else { self.min_rank });
        self.push(query.check_move(self.dictionary, &current, word)?)
    }

    /// Takes back the last move, if there is one, and returns its word. Hints stay counted.
    pub fn undo(&mut self) -> Option<WordId> {
        let undone = self.moves.pop()?;
        self.arrive();
        Some(undone)
    }

    fn check_in_play(&self) -> Result<(), Fault> {
        if !self.has_puzzle() {
            Err(Fault::NoPuzzle)
        } else if self.is_finished() {
            Err(Fault::Finished)
        } else {
            Ok(())
        }
    }

    fn push(&mut self, word: WordId) -> Result<(), Fault> {
        self.moves.push(word).map_err(|_| Fault::TooManyMoves { capacity: MOVES })?;
        self.arrive();
        Ok(())
    }

    /// Brings the dial and the hint to the end of the moves.
    fn arrive(&mut self) {
        let ladder = ladder_of!(self);
        self.dial.reset(ladder);
        self.current = ladder.current();
        (self.way, self.is_hint_counted) = (Way::new(self.current), false);
    }

    /// Lends the game's search to another job, such as a [`Generator`](crate::Generator). A hint
    /// under way repeats the work that it loses.
    pub fn search(&mut self) -> &mut Search<S> {
        &mut self.search
    }

    /// Writes the game into `buffer`, and returns the part used. A buffer of
    /// [`game_record_bytes`](crate::game_record_bytes) is always enough. Save before showing a hint,
    /// and no reset can wipe it from the score. It takes longer with each move.
    ///
    /// # Errors
    /// [`Error::NoPuzzle`], or [`Error::BufferTooSmall`]. The buffer is then as it was.
    pub fn save<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
        if !self.has_puzzle() {
            return Err(Error::NoPuzzle);
        }
        let score = Score {
            day: self.day,
            par: self.puzzle.steps(),
            hints: self.hints,
            is_hint_counted: self.is_hint_counted,
            fingerprint: self.dictionary.fingerprint,
        };
        let ends = [self.puzzle.start(), self.puzzle.end()];
        SavedGame::write(self.dictionary, self.min_rank, &score, [&ends, &self.moves], buffer)
    }
}

impl<S: AsMut<[u32]>, const MOVES: usize> Game<'_, S, MOVES> {
    /// Drops any game under way, and starts a puzzle. Between its ends the player may use words of
    /// `min_rank` or better, so [`Rank::Rare`] allows all but the shunned ones.
    ///
    /// # Errors
    /// [`Error::UnknownId`] or [`Error::ScratchTooSmall`]. The game under way is then kept.
    pub fn start(&mut self, puzzle: Puzzle, min_rank: Rank) -> Result<(), Error> {
        // After these two checks, no search for a hint can be refused.
        self.dictionary.check_id(puzzle.start().max(puzzle.end()))?;
        self.search.check_scratch(self.dictionary)?;
        (self.puzzle, self.min_rank) = (puzzle, min_rank);
        (self.day, self.hints, self.dial.position) = (NO_DAY, 0, 0);
        self.moves.clear();
        self.arrive();
        Ok(())
    }

    /// [`start`](Self::start) with the puzzle that the image's book has for a [day](crate::day_number).
    ///
    /// # Errors
    /// [`Error::NoPuzzle`] or [`Error::ScratchTooSmall`]. The game under way is then kept.
    pub fn start_day(&mut self, day: u32, min_rank: Rank) -> Result<(), Error> {
        self.start(self.dictionary.puzzle_of(day).ok_or(Error::NoPuzzle)?, min_rank)?;
        self.day = day;
        Ok(())
    }

    /// Gives the next word, turns the dial to it, and [counts](Self::hints) the hint.
    ///
    /// It is [`Solution::hint`](crate::Solution::hint) under the game's least rank and without shunned
    /// words, so a player who follows it takes the fewest steps that such words allow. Out of a dead end
    /// it leads back the way that the player came, whatever those words' ranks are.
    ///
    /// It is `None`, and is not counted, if no move can be made or none leads to the end.
    pub fn hint(&mut self) -> Option<WordId> {
        finish(|budget| self.advance_hint(budget))
    }

    /// One [slice](crate#bounded-slices) of [`hint`](Self::hint). Any call may come between two. If
    /// other jobs take the [search](Self::search) from it eight times, it finishes in one slice.
    pub fn advance_hint(&mut self, budget: u32) -> Poll<Option<WordId>> {
        if self.moves.is_full() {
            return Poll::Ready(None);
        }
        let Some(1..) = ready!(self.advance_steps_left(budget)) else { return Poll::Ready(None) };
        self.hints = self.hints.saturating_add(u32::from(!self.is_hint_counted));
        self.is_hint_counted = true;
        self.dial.turn_to(ladder_of!(self), self.way.next());
        Poll::Ready(Some(self.way.next()))
    }

    /// The steps to the end for a player who follows the [hints](Self::hint), even if `MOVES` has no
    /// room for them all. It is not counted as a hint, and after one it takes no time.
    pub fn steps_left(&mut self) -> Option<u32> {
        finish(|budget| self.advance_steps_left(budget))
    }

    /// One [slice](crate#bounded-slices) of [`steps_left`](Self::steps_left).
    #[inline(never)]
    pub fn advance_steps_left(&mut self, budget: u32) -> Poll<Option<u32>> {
        self.way.advance(ladder_of!(self), &mut self.search, budget)
    }

    /// Goes on with the game that `record` starts with, under its own rules. With a `day`, only a game
    /// of that day's puzzle will do.
    ///
    /// The record holds words, so it outlasts an update of the dictionary. Its hints stay counted, and
    /// its moves stand whatever their ranks are now, up to the first word that is no longer listed.
    /// After such an update, a puzzle that is from no book keeps its par if that is true on all the
    /// words, and otherwise gets the par that its least rank allows.
    ///
    /// # Errors
    /// The game under way is then kept.
    ///
    /// | Error | The record |
    /// |---|---|
    /// | [`Error::OtherDay`] | Is not of `day` |
    /// | [`Error::WrongLength`] | Is for words of another length |
    /// | [`Error::DictionaryChanged`] | Has the other rule for adding and removing letters, an end that is not listed, or a puzzle that is no longer its day's |
    /// | [`Error::BufferTooSmall`] | Has more than `MOVES` moves |
    /// | [`Error::ScratchTooSmall`] | Is sound, and the game's scratch is too small for these words |
    /// | Those of [`SavedGame::open`] | Is not whole |
    pub fn resume(&mut self, record: &[u8], day: Option<u32>) -> Result<(), Error> {
        let saved = &SavedGame::open(record)?;
        let (expected, actual) = (self.dictionary.word_len(), saved.word_len());
        if saved.adds_and_removes() != self.dictionary.adds_and_removes() {
            return Err(Error::DictionaryChanged);
        } else if expected != actual && !saved.adds_and_removes() {
            return Err(Error::WrongLength { expected, actual });
        }
        let needed = saved.moves().count();
        if needed > MOVES {
            return Err(Error::BufferTooSmall { capacity: MOVES, needed });
        }
        let score = saved.score();
        let saved_day = score.map_or(NO_DAY, |score| score.day);
        let day = day.unwrap_or(saved_day);
        if saved_day != NO_DAY && saved_day != day {
            return Err(Error::OtherDay);
        }

        let puzzle = self.puzzle_of(saved, day, saved_day)?;
        self.start(puzzle, saved.min_rank())?;
        let is_whole = saved.moves().all(|word| self.replay(word));
        self.day = day;
        if let Some(score) = score {
            (self.hints, self.is_hint_counted) = (score.hints, score.is_hint_counted && is_whole);
        }
        Ok(())
    }

    /// The puzzle of a saved game in this dictionary. Unless `day` is [`NO_DAY`], it must be that day's.
    fn puzzle_of(&mut self, saved: &SavedGame, day: u32, saved_day: u32) -> Result<Puzzle, Error> {
        let dictionary = self.dictionary;
        let id = |word| dictionary.id(word).ok_or(Error::DictionaryChanged);
        let (start, end) = (id(saved.start())?, id(saved.end())?);
        if day != NO_DAY {
            return match dictionary.puzzle_of(day) {
                Some(puzzle) if (puzzle.start(), puzzle.end()) == (start, end) => Ok(puzzle),
                _ if saved_day == NO_DAY => Err(Error::OtherDay),
                _ => Err(Error::DictionaryChanged),
            };
        }
        let score = saved.score();
        let saved_par = score.map(|score| score.par);
        let mut par = saved_par;
        if score.is_none_or(|score| score.fingerprint != dictionary.fingerprint) {
            // A generator's par is true on all the words, whatever the game's least rank is.
            for min_rank in [Rank::Shunned, saved.min_rank()] {
                way::begin(&mut self.search, dictionary, [start, end], min_rank)?;
                let slice =
                    |budget| self.search.advance(dictionary, budget).map_ok(|it| it.steps());
                par = finish(slice)?.ok();
                if par == saved_par {
                    break;
                }
            }
        }
        // If the update has left no ladder, the game keeps the par that it was played against.
        Ok(Puzzle::new(start, end, par.or(saved_par).ok_or(Error::DictionaryChanged)?))
    }

    /// Makes a saved move again, whatever its rank, and returns whether it could be made.
    fn replay(&mut self, word: &str) -> bool {
        let Some(word) = self.dictionary.id(word) else { return false };
        let is_step = self.dictionary.direct_steps(self.current, word) == Some(1);
        is_step && !self.is_finished() && self.push(word).is_ok()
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
