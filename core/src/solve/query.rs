//! What a search is asked.

use super::{endpoint::Endpoint, locate::Locator};
use crate::{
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
    /// What [`min_rank`](Self::min_rank) was last given, whatever `common_only` has made of it since.
    asked_rank: Rank,
    pub(super) prefers_common: bool,
    /// The fingerprint of the dictionary that the start's ID is from, if that is known.
    pub(crate) fingerprint: Option<u32>,
    pub(super) locator: Locator,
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
        Self::of(Endpoint::Text(start), Endpoint::Text(end), Locator::TEXT)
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
        Self::of(Endpoint::Listed(start), Endpoint::Listed(end), Locator::IDS)
    }

    const fn of(start: Endpoint<'a>, end: Endpoint<'a>, locator: Locator) -> Self {
        Self {
            start,
            end,
            avoided: &[],
            any_end: false,
            min_rank: Rank::Shunned,
            asked_rank: Rank::Shunned,
            prefers_common: false,
            fingerprint: None,
            locator,
        }
    }

    /// Whether the end may be a word that the dictionary does not list.
    pub const fn any_end(self, any_end: bool) -> Self {
        Self { any_end, ..self }
    }

    /// Whether the words between the ends must all be common. It sets the [least rank](Self::min_rank),
    /// and `false` puts back the one that was asked for.
    pub const fn common_only(self, common_only: bool) -> Self {
        Self { min_rank: if common_only { Rank::Common } else { self.asked_rank }, ..self }
    }

    /// The least rank that the words between the ends may have.
    pub const fn min_rank(self, min_rank: Rank) -> Self {
        Self { min_rank, asked_rank: min_rank, ..self }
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
        Self { start, fingerprint: Some(fingerprint), locator: Locator::MIXED, ..*self }
    }

    /// Checks that the query can be asked of `dictionary`. Returns the letters in each end or, if
    /// they may differ, the most that one with a ladder can have.
    pub(crate) fn check(&self, dictionary: &Dictionary) -> Result<usize, Error> {
        dictionary.check_fingerprint(self.fingerprint)?;
        let is_fixed = !dictionary.adds_and_removes();
        let mut word_len = dictionary.end_len();
        for end in [&self.start, &self.end] {
            let len = end.checked_len(dictionary, if is_fixed { word_len } else { 0 })?;
            word_len = if is_fixed { len } else { word_len };
        }
        self.check_avoided(dictionary).map(|()| word_len)
    }

    pub(super) fn check_avoided(&self, dictionary: &Dictionary) -> Result<(), Error> {
        self.avoided.iter().try_for_each(|&id| dictionary.check_id(id))
    }
}
