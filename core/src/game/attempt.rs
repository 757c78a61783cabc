//! A player's ladder, checked move by move.

use super::{
    check::{Fault, check_move},
    saved_game::SavedGame,
};
use crate::{
    dictionary::Dictionary,
    error::Error,
    solve::{Endpoint, Query},
    word::{Word, WordId},
};

/// A player's ladder so far, with room for `MOVES` moves. It borrows nothing, so it can sit in a
/// game's struct; pass the same dictionary and query to each call.
///
/// Its moves are IDs, which mean nothing in another dictionary, so it refuses one. To carry a game
/// over to other words, [`save`](Self::save) and [`restore`](Self::restore) it.
///
/// ```
#[doc = crate::doc_setup!()]
/// use word_ladder_core::{Attempt, Fault, Query};
///
/// let query = Query::new("hit", "dot");
/// let mut attempt = Attempt::<20>::new();
/// assert_eq!(attempt.play(&dictionary, &query, "dot"), Err(Fault::ManyChanges { changes: 2 }));
/// attempt.play(&dictionary, &query, "hot")?;
/// attempt.play(&dictionary, &query, "lot")?;
/// attempt.undo();
/// assert_eq!(attempt.current(&dictionary, &query), "hot");
/// attempt.play(&dictionary, &query, "dot")?;
/// assert!(attempt.is_finished(&dictionary, &query));
/// assert_eq!(attempt.steps(), 2);
/// # Ok::<(), Fault>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Attempt<const MOVES: usize> {
    moves: heapless::Vec<WordId, MOVES>,
    /// That of the dictionary that the moves were made in, if there are any.
    fingerprint: u32,
}

impl<const MOVES: usize> Attempt<MOVES> {
    /// An attempt that stands at the start.
    pub const fn new() -> Self {
        Self { moves: heapless::Vec::new(), fingerprint: 0 }
    }

    /// Moves to `word`, and returns its ID. Going back to a listed word is allowed.
    ///
    /// # Errors
    /// What is wrong with the move, which is then not made.
    pub fn play(
        &mut self,
        dictionary: &Dictionary,
        query: &Query,
        word: &str,
    ) -> Result<WordId, Fault> {
        self.move_to(dictionary, query, Endpoint::Text(word))
    }

    /// [`play`](Self::play) for a listed word, such as one from [`Dictionary::next_at`].
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// # use word_ladder_core::{Attempt, Query};
    /// let (query, mut attempt) = (Query::new("hot", "cog"), Attempt::<20>::new());
    /// let here = attempt.current_id(&dictionary, &query)?;
    /// attempt.play_id(&dictionary, &query, dictionary.next_at(here, 0).unwrap())?;
    /// assert_eq!(attempt.current(&dictionary, &query), "lot");
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// What is wrong with the move, which is then not made.
    pub fn play_id(
        &mut self,
        dictionary: &Dictionary,
        query: &Query,
        id: WordId,
    ) -> Result<WordId, Fault> {
        dictionary.check_id(id).map_err(|_| Fault::NotAWord)?;
        self.move_to(dictionary, query, Endpoint::Listed(id))
    }

    fn move_to(
        &mut self,
        dictionary: &Dictionary,
        query: &Query,
        word: Endpoint,
    ) -> Result<WordId, Fault> {
        let current = self.stands_on(dictionary, query).map_err(|_| Fault::DictionaryChanged)?;
        if query.end.is(dictionary, current) {
            return Err(Fault::Finished);
        }
        let id = check_move(dictionary, query, [current, word], true)?;
        self.moves.push(id).map_err(|_| Fault::TooManyMoves { capacity: MOVES })?;
        self.fingerprint = dictionary.fingerprint();
        Ok(id)
    }

    fn stands_on<'q>(
        &self,
        dictionary: &Dictionary,
        query: &Query<'q>,
    ) -> Result<Endpoint<'q>, Error> {
        let remaining = self.remaining(query);
        dictionary.check_fingerprint(remaining.fingerprint).map(|()| remaining.start)
    }

    /// Takes back the last move, if there is one, and returns its word's ID.
    pub fn undo(&mut self) -> Option<WordId> {
        self.moves.pop()
    }

    /// The words played, without the start.
    pub fn moves(&self) -> &[WordId] {
        &self.moves
    }

    /// The number of moves, to set against [par](crate::Solution::steps).
    pub fn steps(&self) -> u32 {
        self.moves.len() as u32
    }

    /// The word that the player stands on. It is empty if [`current_id`](Self::current_id) is an error.
    pub fn current(&self, dictionary: &Dictionary, query: &Query) -> Word {
        let current = self.stands_on(dictionary, query).unwrap_or(Endpoint::Text(""));
        Word::from_letters(current.letters(dictionary))
    }

    /// The ID of the word that the player stands on: [`WordId::START`] or [`WordId::END`] for an end
    /// that is not listed.
    ///
    /// # Errors
    /// [`Error::DictionaryChanged`], or [`Error::UnknownId`] for a start that the dictionary lacks.
    pub fn current_id(&self, dictionary: &Dictionary, query: &Query) -> Result<WordId, Error> {
        match (self.stands_on(dictionary, query)?, self.moves.last()) {
            (_, Some(&id)) => Ok(id),
            (Endpoint::Listed(id), None) => dictionary.check_id(id).map(|()| id),
            (Endpoint::Text(start), None) => Ok(dictionary.id(start).unwrap_or(WordId::START)),
        }
    }

    /// `query` from where the player stands, under the same rules. Solve it for a
    /// [hint](crate::Solution::hint) and the steps left; a game should [prefer common words](Query::prefer_common).
    ///
    /// The old start is then a word like any other, so no ladder goes back through it if it is
    /// unlisted or filtered out. If that leaves none, the way on is to [`undo`](Self::undo).
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// # use word_ladder_core::{Attempt, Query};
    /// let (query, mut attempt) = (Query::new("hot", "cog"), Attempt::<20>::new());
    /// attempt.play(&dictionary, &query, "lot").unwrap();
    /// let mut solution = search.solve(&dictionary, &attempt.remaining(&query))?;
    /// assert_eq!((solution.hint(), solution.steps()), (dictionary.id("log"), Ok(2)));
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    pub fn remaining<'q>(&self, query: &Query<'q>) -> Query<'q> {
        self.moves
            .last()
            .map_or(*query, |&id| query.starting_at(played(query, id), self.fingerprint))
    }

    /// Whether the player stands on the end. It is false if [`current_id`](Self::current_id) is an error.
    pub fn is_finished(&self, dictionary: &Dictionary, query: &Query) -> bool {
        self.stands_on(dictionary, query).is_ok_and(|current| query.end.is(dictionary, current))
    }

    /// Writes the game into `buffer` as a [`SavedGame`], and returns the part used: 14 bytes, and the
    /// UTF-8 of both ends and of each move. Where words differ in length, each takes a byte more.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`], [`Error::DictionaryChanged`], or a query that cannot be
    /// [begun](crate::Search::begin).
    pub fn save<'b>(
        &self,
        dictionary: &Dictionary,
        query: &Query,
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], Error> {
        self.stands_on(dictionary, query)?;
        SavedGame::write(dictionary, query, self.moves.iter().map(|&id| played(query, id)), buffer)
    }

    /// Plays a saved game's moves in place of this attempt's. The dictionary may have been updated
    /// since. The query must have the saved ends, as [`SavedGame::query`] does.
    ///
    /// # Errors
    /// [`Fault::WrongLength`] for a game of another length than the dictionary's words,
    /// [`Fault::DictionaryChanged`] for one under the other rule for adding and removing letters,
    /// [`Fault::WrongStart`] or [`Fault::WrongEnd`], and then nothing has changed. Otherwise it is the
    /// fault of the first move that is no longer allowed. The attempt then has the moves before that
    /// one, which is `saved.moves().nth(attempt.moves().len())`.
    pub fn restore(
        &mut self,
        dictionary: &Dictionary,
        query: &Query,
        saved: &SavedGame,
    ) -> Result<(), Fault> {
        let (expected, actual) = (dictionary.word_len(), saved.word_len());
        if saved.adds_and_removes() != dictionary.adds_and_removes() {
            return Err(Fault::DictionaryChanged);
        }
        if expected != actual && !dictionary.is_empty() && !saved.adds_and_removes() {
            return Err(Fault::WrongLength { expected, actual });
        }
        if !query.start.is(dictionary, Endpoint::Text(saved.start())) {
            return Err(Fault::WrongStart);
        }
        if !query.end.is(dictionary, Endpoint::Text(saved.end())) {
            return Err(Fault::WrongEnd);
        }
        self.moves.clear();
        saved.moves().try_for_each(|word| self.play(dictionary, query, word).map(drop))
    }
}

/// The word of a move.
fn played<'q>(query: &Query<'q>, id: WordId) -> Endpoint<'q> {
    if id == WordId::END { query.end } else { Endpoint::Listed(id) }
}

#[cfg(feature = "defmt")]
impl<const MOVES: usize> defmt::Format for Attempt<MOVES> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{}", self.moves());
    }
}
