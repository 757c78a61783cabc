//! What a search is asked.

use super::endpoint::Endpoint;
use crate::{
    bfs::Graph,
    dictionary::{Dictionary, Puzzle},
    error::Error,
    word::{Rank, WordId},
};

/// The two ends of a ladder, and the rules for the words between them.
///
/// The start never has to be listed. Filters never apply to the ends.
///
/// ```
#[doc = crate::doc_setup!()]
/// use word_ladder_core::Query;
///
/// let avoided = [dictionary.id("dot").unwrap()];
/// let query = Query::new("hit", "bog").any_end(true).avoid(&avoided);
/// assert_eq!(search.solve(&dictionary, &query)?.steps(), Ok(4));
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Query<'a> {
    pub(crate) start: Endpoint<'a>,
    pub(crate) end: Endpoint<'a>,
    pub(crate) avoided: &'a [WordId],
    pub(crate) any_end: bool,
    pub(crate) min_rank: Rank,
    pub(super) prefers_common: bool,
    /// The fingerprint of the dictionary that the start's ID is from, if that is known.
    pub(crate) fingerprint: Option<u32>,
}

impl Puzzle {
    /// The query to solve the puzzle by, and to play an [`Attempt`](crate::Attempt) against.
    pub const fn query(&self) -> Query<'static> {
        Query::between(self.start(), self.end())
    }
}

impl<'a> Query<'a> {
    /// Ladders from `start` to `end`, which must be listed, through any listed words.
    pub const fn new(start: &'a str, end: &'a str) -> Self {
        Self::of(Endpoint::Text(start), Endpoint::Text(end))
    }

    /// The same between two listed words. It borrows no text, so it can sit in a game's struct.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// # use word_ladder_core::Query;
    /// let query = Query::between(dictionary.id("hot").unwrap(), dictionary.id("cog").unwrap());
    /// assert_eq!(search.solve(&dictionary, &query)?.steps(), Ok(3));
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    pub const fn between(start: WordId, end: WordId) -> Self {
        Self::of(Endpoint::Listed(start), Endpoint::Listed(end))
    }

    const fn of(start: Endpoint<'a>, end: Endpoint<'a>) -> Self {
        Self {
            start,
            end,
            avoided: &[],
            any_end: false,
            min_rank: Rank::Shunned,
            prefers_common: false,
            fingerprint: None,
        }
    }

    /// Whether the end may be a word that the dictionary does not list.
    pub const fn any_end(self, any_end: bool) -> Self {
        Self { any_end, ..self }
    }

    /// Whether the words between the ends must all be common. It sets the [least rank](Self::min_rank).
    pub const fn common_only(self, common_only: bool) -> Self {
        self.min_rank(if common_only { Rank::Common } else { Rank::Shunned })
    }

    /// The least rank that the words between the ends may have.
    pub const fn min_rank(self, min_rank: Rank) -> Self {
        Self { min_rank, ..self }
    }

    /// Whether a search keeps to common words if any ladder does, even a longer one, and never
    /// passes through a shunned word. This is how to [hint](crate::Solution::hint) in a game.
    /// It does not limit the player's own moves.
    ///
    /// ```
    /// # use word_ladder_core::*;
    /// # let (mut arena, mut search) = (Arena::new([0; 200]), Search::new([0; 20]));
    /// for word in ["hot", "lot", "log", "cog"] {
    ///     arena.push(word)?;
    /// }
    /// arena.push_rare("hog")?;
    /// let dictionary = arena.seal(Layout::Compact);
    /// let mut solution = search.solve(&dictionary, &Query::new("hot", "cog").prefer_common(true))?;
    /// assert_eq!((solution.hint(), solution.steps()), (dictionary.id("lot"), Ok(3)));
    /// # Ok::<(), Error>(())
    /// ```
    pub const fn prefer_common(self, prefers_common: bool) -> Self {
        Self { prefers_common, ..self }
    }

    /// Listed words that a ladder may not pass through, in any order.
    pub const fn avoid(self, avoided: &'a [WordId]) -> Self {
        Self { avoided, ..self }
    }

    /// This query from another word, whose ID is from the dictionary with `fingerprint`.
    pub(crate) fn starting_at(&self, start: Endpoint<'a>, fingerprint: u32) -> Self {
        Self { start, fingerprint: Some(fingerprint), ..*self }
    }

    /// Checks that the query can be asked of `dictionary`, and returns the letters in each end.
    #[inline(always)]
    pub(crate) fn check(&self, dictionary: &Dictionary) -> Result<usize, Error> {
        dictionary.check_fingerprint(self.fingerprint)?;
        let word_len = self.start.checked_len(dictionary, dictionary.word_len())?;
        self.end.checked_len(dictionary, word_len)?;
        self.avoided.iter().try_for_each(|&id| dictionary.check_id(id))?;
        Ok(word_len)
    }

    /// The graph to search. `room` has a `u32` for each letter of both ends.
    #[inline(always)]
    pub(super) fn graph<'g>(
        &self,
        dictionary: &'g Dictionary<'g>,
        room: &'g mut [u32],
    ) -> Graph<'g> {
        let (start, end) = room.split_at_mut(room.len() / 2);
        self.start.write_letters(dictionary, start);
        self.end.write_letters(dictionary, end);
        Graph::look_up(dictionary, room)
    }
}
