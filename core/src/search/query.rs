//! What a search is asked.

use super::endpoint::Endpoint;
use crate::WordId;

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
    pub(crate) common_only: bool,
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
        Self { start, end, avoided: &[], any_end: false, common_only: false }
    }

    /// Whether the end may be a word that the dictionary does not list.
    pub const fn any_end(self, any_end: bool) -> Self {
        Self { any_end, ..self }
    }

    /// Whether the words between the ends must all be common.
    pub const fn common_only(self, common_only: bool) -> Self {
        Self { common_only, ..self }
    }

    /// Listed words that a ladder may not pass through, in any order.
    pub const fn avoid(self, avoided: &'a [WordId]) -> Self {
        Self { avoided, ..self }
    }
}
