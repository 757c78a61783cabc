//! A player's ladder, checked move by move.

use super::Fault;
use crate::{Dictionary, Query, Word, WordId, search::endpoint::Endpoint};

/// A player's ladder so far, with room for `MOVES` moves. It borrows nothing, so it can sit in a
/// game's struct; pass the same dictionary and query to each call.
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
}

impl<const MOVES: usize> Attempt<MOVES> {
    /// An attempt that stands at the start.
    pub const fn new() -> Self {
        Self { moves: heapless::Vec::new() }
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
        let current = self.current(dictionary, query);
        if query.end.is(dictionary, &current) {
            return Err(Fault::Finished);
        }
        let id = query.check_move(dictionary, &current, word, true)?;
        self.moves.push(id).map_err(|_| Fault::TooManyMoves { capacity: MOVES })?;
        Ok(id)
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

    /// The word that the player stands on.
    pub fn current(&self, dictionary: &Dictionary, query: &Query) -> Word {
        self.remaining(query).start.word(dictionary)
    }

    /// `query` from where the player stands, under the same rules. Solve it for a
    /// [hint](crate::Solution::hint) and the steps left.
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
        let start = match self.moves.last() {
            None => query.start,
            Some(&WordId::END) => query.end,
            Some(&id) => Endpoint::Listed(id),
        };
        Query { start, ..*query }
    }

    /// Whether the player stands on the end.
    pub fn is_finished(&self, dictionary: &Dictionary, query: &Query) -> bool {
        query.end.is(dictionary, &self.current(dictionary, query))
    }
}

#[cfg(feature = "defmt")]
impl<const MOVES: usize> defmt::Format for Attempt<MOVES> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{}", self.moves());
    }
}
