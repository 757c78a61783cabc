//! Checks one move of a player, or a whole ladder, by the rules of a query.

use super::fault::Fault;
use crate::{
    dictionary::Dictionary,
    error::Error,
    search::{Pair, Query, Search, Side},
    step::is_one_step,
    word::{Rank, WordId, letter_count},
};

/// The result of checking a whole ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Verdict {
    /// The words are a ladder of `steps`, where the fewest possible are `par`.
    #[non_exhaustive]
    Valid { steps: u32, par: u32 },
    /// The first `fault` is in the word at `index`, counted from 0.
    #[non_exhaustive]
    Invalid { index: usize, fault: Fault },
}

impl Query<'_> {
    /// Checks one move of a player under the query's rules, and returns the new word's ID, which is
    /// [`WordId::END`] for an unlisted end. It keeps no state: for that there is [`Game`](crate::Game).
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// use word_ladder_core::{Fault, Query, WordId};
    ///
    /// let query = Query::new("hit", "bog").any_end(true);
    /// assert_eq!(query.check_move(&dictionary, "hit", "dot"), Err(Fault::ManyChanges { changes: 2 }));
    /// assert_eq!(query.check_move(&dictionary, "log", "bog"), Ok(WordId::END));
    /// ```
    ///
    /// # Errors
    /// The error says what is wrong with the move.
    pub fn check_move(
        &self,
        dictionary: &Dictionary,
        from: &str,
        to: &str,
    ) -> Result<WordId, Fault> {
        check_step(from, to, dictionary.adds_and_removes())?;
        self.check_word(dictionary, to)
    }

    /// Checks that a player may stand on this word, and returns its ID.
    fn check_word(&self, dictionary: &Dictionary, word: &str) -> Result<WordId, Fault> {
        let is_end = self.is_end(dictionary, Side::End, word);
        let Some(id) = dictionary.id(word) else {
            return match self.pair {
                _ if !(is_end && self.any_end) => Err(Fault::NotAWord),
                Pair::Text(ends) if ends.iter().any(|end| dictionary.is_too_long(end)) => {
                    Err(Fault::TooLong)
                }
                _ => Ok(WordId::END),
            };
        };
        if is_end || self.is_end(dictionary, Side::Start, word) {
            Ok(id)
        } else if self.avoided.contains(&id) {
            Err(Fault::Avoided)
        } else if dictionary.rank(id) >= Some(self.min_rank) {
            Ok(id)
        } else if self.min_rank == Rank::Common {
            Err(Fault::NotCommon)
        } else {
            Err(Fault::RankTooLow { min_rank: self.min_rank })
        }
    }

    /// Whether `word` is the query's end on this side.
    fn is_end(&self, dictionary: &Dictionary, side: Side, word: &str) -> bool {
        match self.pair {
            Pair::Text(ends) => side.among(ends) == word,
            Pair::Listed(ends) => Some(side.among(ends)) == dictionary.id(word),
        }
    }

    /// The index of the first word of `ladder` that is at fault, and its fault.
    fn first_fault(
        &self,
        dictionary: &Dictionary,
        ladder: &[impl AsRef<str>],
    ) -> Option<(usize, Fault)> {
        let mut words = ladder.iter().map(AsRef::as_ref);
        let start = words.next().filter(|word| self.is_end(dictionary, Side::Start, word));
        let Some(mut previous) = start else { return Some((0, Fault::WrongStart)) };
        let last = words.len();
        for (index, word) in (1..=last).zip(words) {
            match self.check_move(dictionary, previous, word) {
                // Only the last word may be an unlisted end.
                Ok(WordId::END) | Err(Fault::TooLong) if index < last => {
                    return Some((index, Fault::NotAWord));
                }
                Err(fault) => return Some((index, fault)),
                Ok(_) => previous = word,
            }
        }
        if !self.is_end(dictionary, Side::End, previous) {
            return Some((last, Fault::WrongEnd));
        }
        // In a ladder of no steps, no move has checked the end.
        self.check_word(dictionary, previous).err().map(|fault| (last, fault))
    }
}

/// Checks that two words are one step apart, and otherwise says how they differ.
fn check_step(from: &str, to: &str, adds_and_removes: bool) -> Result<(), Fault> {
    if is_one_step(from, to, adds_and_removes) {
        return Ok(());
    }
    let (expected, actual) = (letter_count(from), letter_count(to));
    let changes = from.chars().zip(to.chars()).filter(|(old, new)| old != new).count();
    Err(match expected.abs_diff(actual) {
        0 if changes == 0 => Fault::NoChange,
        0 => Fault::ManyChanges { changes },
        _ if !adds_and_removes => Fault::WrongLength { expected, actual },
        1 => Fault::ResizedAndChanged,
        letters if actual > expected => Fault::ManyAdded { letters },
        letters => Fault::ManyRemoved { letters },
    })
}

impl<S: AsMut<[u32]>> Search<S> {
    /// Checks a whole ladder, both ends included. If it is valid, a search for par replaces the one
    /// under way. Going back to a listed word is allowed, even to the end.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// use word_ladder_core::{Fault, Query, Verdict};
    ///
    /// let query = Query::new("hot", "dog");
    /// let verdict = search.check(&dictionary, &query, &["hot", "lot", "log", "dog"])?;
    /// assert!(matches!(verdict, Verdict::Valid { steps: 3, par: 2, .. }));
    /// let verdict = search.check(&dictionary, &query, &["hot", "hog", "dog"])?;
    /// assert!(matches!(verdict, Verdict::Invalid { index: 1, fault: Fault::NotAWord, .. }));
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn check(
        &mut self,
        dictionary: &Dictionary,
        query: &Query,
        ladder: &[impl AsRef<str>],
    ) -> Result<Verdict, Error> {
        if let Some((index, fault)) = query.first_fault(dictionary, ladder) {
            return Ok(Verdict::Invalid { index, fault });
        }
        let steps = ladder.len().saturating_sub(1) as u32;
        // The ladder itself shows that there is one, unless the image is forged.
        let par = self.solve(dictionary, query)?.steps().unwrap_or(steps);
        Ok(Verdict::Valid { steps, par })
    }
}
