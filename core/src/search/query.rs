//! What a search is asked, and how its ends are found in a dictionary.

use super::graph::Ends;
use crate::{
    dictionary::{Dictionary, Puzzle},
    error::{Error, NoLadder},
    step::direct_steps,
    word::{Rank, WordId, checked_len},
};

/// The two ends of a ladder, and the rules for the words between them.
///
/// The start never has to be listed. The rules never apply to the ends.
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
    pub(crate) pair: Pair<'a>,
    pub(crate) avoided: &'a [WordId],
    pub(crate) any_end: bool,
    pub(crate) min_rank: Rank,
}

/// The start and the end, as the caller gave them.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum Pair<'a> {
    Text([&'a str; 2]),
    Listed([WordId; 2]),
}

/// Par, or why there is no ladder.
pub(crate) type Answer = Result<u32, NoLadder>;

impl<'a> Query<'a> {
    /// Ladders from `start` to `end`, which must be listed, through any listed words.
    pub const fn new(start: &'a str, end: &'a str) -> Self {
        Self::of(Pair::Text([start, end]))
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
        Self::of(Pair::Listed([start, end]))
    }

    const fn of(pair: Pair<'a>) -> Self {
        Self { pair, avoided: &[], any_end: false, min_rank: Rank::Shunned }
    }

    /// Sets whether the end may be a word that the dictionary does not list.
    pub const fn any_end(self, any_end: bool) -> Self {
        Self { any_end, ..self }
    }

    /// Sets the least rank that the words between the ends may have.
    pub const fn min_rank(self, min_rank: Rank) -> Self {
        Self { min_rank, ..self }
    }

    /// Names listed words, in any order, that a ladder may not pass through.
    pub const fn avoid(self, avoided: &'a [WordId]) -> Self {
        Self { avoided, ..self }
    }

    /// Checks that the query can be asked of `dictionary`, and returns the letters that each end needs
    /// room for.
    #[inline(always)]
    pub(crate) fn check(&self, dictionary: &Dictionary) -> Result<usize, Error> {
        let room = match self.pair {
            Pair::Text(words) => check_text(dictionary, words)?,
            Pair::Listed([start, end]) => {
                dictionary.check_id(start.max(end))?;
                dictionary.end_len()
            }
        };
        self.avoided.iter().try_for_each(|&id| dictionary.check_id(id))?;
        Ok(room)
    }

    /// Finds the ends of a query that has been [checked](Self::check), and any answer that needs no
    /// search. Ends that are text are copied into `letters`, which has room for both.
    #[inline(always)]
    pub(crate) fn locate(
        &self,
        dictionary: &Dictionary,
        letters: &mut [u32],
    ) -> (Ends, Option<Answer>) {
        match self.pair {
            Pair::Text(words) => locate_text(dictionary, words, self.any_end, letters),
            Pair::Listed(ids @ [start, end]) => {
                (Ends::listed(ids), dictionary.direct_steps(start, end).map(Ok))
            }
        }
    }
}

impl Puzzle {
    /// The query whose ladders solve the puzzle.
    pub const fn query(&self) -> Query<'static> {
        Query::between(self.start(), self.end())
    }
}

fn check_text(dictionary: &Dictionary, [start, end]: [&str; 2]) -> Result<usize, Error> {
    // A dictionary without words has no length, so there the start sets it.
    let is_fixed = !dictionary.adds_and_removes();
    let start_len = checked_len(start, if is_fixed { dictionary.word_len() } else { 0 })?;
    checked_len(end, if is_fixed { start_len } else { 0 })?;
    Ok(if is_fixed { start_len } else { dictionary.end_len() })
}

fn locate_text(
    dictionary: &Dictionary,
    [start, end]: [&str; 2],
    any_end: bool,
    mut letters: &mut [u32],
) -> (Ends, Option<Answer>) {
    let mut ends = Ends::listed([WordId::START, WordId::END]);
    if dictionary.is_too_long(start) || dictionary.is_too_long(end) {
        return (ends, Some(Err(NoLadder::TooLong)));
    }
    let (start, end) = (copy_letters(start, &mut letters), copy_letters(end, &mut letters));
    ends.ids = [
        dictionary.id_of(start).unwrap_or(WordId::START.0),
        dictionary.id_of(end).unwrap_or(WordId::END.0),
    ];
    ends.lens = [start.len(), end.len()];
    ends.visit_near = Some(|dictionary, letters, visitor| dictionary.visit_near(letters, visitor));
    if ends.ids[1] == WordId::END.0 && !any_end {
        return (ends, Some(Err(NoLadder::EndNotListed)));
    }
    (ends, direct_steps(&mut start.iter().copied(), &mut end.iter().copied()).map(Ok))
}

/// Copies a word's Unicode scalars to the front of `room`, and takes them off it.
#[inline(never)]
fn copy_letters<'r>(word: &str, room: &mut &'r mut [u32]) -> &'r [u32] {
    let mut len = 0;
    for (slot, letter) in room.iter_mut().zip(word.chars()) {
        *slot = letter.into();
        len += 1;
    }
    room.split_off_mut(..len).unwrap_or_default()
}
