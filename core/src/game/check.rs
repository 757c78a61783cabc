//! The rules of a move, and the verdict on a whole ladder.

use core::fmt;

use crate::{
    dictionary::Dictionary,
    error::Error,
    solve::{Endpoint, Query, Search},
    word::{Rank, WordId},
};

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Fault {
    /// The word has `actual` letters, and the ladder's have `expected`.
    WrongLength { expected: usize, actual: usize },
    /// It is the same as the word before.
    NoChange,
    /// It differs from the word before in `changes` letters.
    ManyChanges { changes: usize },
    /// It is not in the dictionary.
    NotAWord,
    /// The query avoids it.
    Avoided,
    /// It is not common, and the query allows common words only.
    NotCommon,
    /// A whole ladder does not begin with the query's start.
    WrongStart,
    /// A whole ladder does not finish with the query's end.
    WrongEnd,
    /// The attempt or game has already reached the end.
    Finished,
    /// The attempt or game holds `capacity` moves, and has no room for another.
    TooManyMoves { capacity: usize },
    /// Its rank is below the query's `min_rank`, which is not [`Rank::Common`].
    RankTooLow { min_rank: Rank },
    /// The [`Attempt`](crate::Attempt) made its moves in another dictionary, or was saved under the
    /// other rule for [adding and removing letters](Dictionary::adds_and_removes).
    DictionaryChanged,
    /// A step may add one letter, but it has `letters` more than the word before.
    ManyAdded { letters: usize },
    /// A step may remove one letter, but it has `letters` fewer than the word before.
    ManyRemoved { letters: usize },
    /// It is a letter longer or shorter than the word before, but other letters differ too.
    ResizedAndChanged,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongLength { expected, actual } => {
                write!(f, "wrong length: {actual} letters, not {expected}")
            }
            Self::NoChange => f.write_str("no change"),
            Self::ManyChanges { changes } => {
                write!(f, "more than one change: {changes} letters differ")
            }
            Self::NotAWord => f.write_str("not a word in the dictionary"),
            Self::Avoided => f.write_str("a word to avoid"),
            Self::NotCommon => f.write_str("not a common word"),
            Self::WrongStart => f.write_str("not the start word"),
            Self::WrongEnd => f.write_str("not the end word"),
            Self::Finished => f.write_str("the ladder is already finished"),
            Self::TooManyMoves { capacity } => write!(f, "no room for more than {capacity} moves"),
            Self::RankTooLow { min_rank: Rank::Everyday } => f.write_str("not an everyday word"),
            Self::RankTooLow { .. } => f.write_str("a shunned word"),
            Self::DictionaryChanged => f.write_str("the attempt began with another dictionary"),
            Self::ManyAdded { letters } => {
                write!(f, "more than one change: {letters} letters are added")
            }
            Self::ManyRemoved { letters } => {
                write!(f, "more than one change: {letters} letters are removed")
            }
            Self::ResizedAndChanged => {
                f.write_str("more than one change: both the length and other letters differ")
            }
        }
    }
}

impl core::error::Error for Fault {}

/// The result of checking a whole ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Verdict {
    /// It is a ladder of `steps`, where the fewest possible are `par`.
    #[non_exhaustive]
    Valid { steps: u32, par: u32 },
    /// Its first `fault` is in the word at `index`, counted from 0.
    #[non_exhaustive]
    Invalid { index: usize, fault: Fault },
}

/// Whether one changed letter, or if `adds_and_removes` one letter more or less, leads from one word
/// to the other. Neither has to be listed anywhere.
pub fn is_one_step(from: &str, to: &str, adds_and_removes: bool) -> bool {
    check_step(from.chars(), to.chars(), adds_and_removes).is_ok()
}

impl Query<'_> {
    /// Checks one move of a player under the query's rules, and returns the new word's ID.
    ///
    /// # Errors
    /// What is wrong with the move.
    pub fn check_move(
        &self,
        dictionary: &Dictionary,
        from: &str,
        to: &str,
    ) -> Result<WordId, Fault> {
        check_move(dictionary, self, [Endpoint::Text(from), Endpoint::Text(to)], true)
    }
}

/// Checks a move and returns the new word's ID. Only a ladder's last word may be an unlisted end.
pub(super) fn check_move(
    dictionary: &Dictionary,
    query: &Query,
    [from, to]: [Endpoint; 2],
    may_end: bool,
) -> Result<WordId, Fault> {
    check_step(from.letters(dictionary), to.letters(dictionary), dictionary.adds_and_removes())?;
    check_word(dictionary, query, to, may_end)
}

fn check_step(
    mut from: impl Iterator<Item = char>,
    mut letters: impl Iterator<Item = char>,
    adds_and_removes: bool,
) -> Result<(), Fault> {
    let (mut expected, mut actual, mut changes) = (0, 0, 0);
    // Whether the letters after the first change have only moved on, or back, by one place.
    let (mut before, mut are_moved_on, mut are_moved_back) = ((None, None), true, true);
    while let (old, new) = (from.next(), letters.next())
        && (old.is_some() || new.is_some())
    {
        expected += usize::from(old.is_some());
        actual += usize::from(new.is_some());
        are_moved_on &= changes == 0 || new == before.0;
        are_moved_back &= changes == 0 || old == before.1;
        (before, changes) = ((old, new), changes + usize::from(old != new));
    }
    let is_longer = actual > expected;
    match (expected.abs_diff(actual), changes) {
        (0, 0) => Err(Fault::NoChange),
        (0, 1) => Ok(()),
        (0, _) => Err(Fault::ManyChanges { changes }),
        _ if !adds_and_removes => Err(Fault::WrongLength { expected, actual }),
        (1, _) if (is_longer && are_moved_on) || (!is_longer && are_moved_back) => Ok(()),
        (1, _) => Err(Fault::ResizedAndChanged),
        (letters, _) if is_longer => Err(Fault::ManyAdded { letters }),
        (letters, _) => Err(Fault::ManyRemoved { letters }),
    }
}

fn check_word(
    dictionary: &Dictionary,
    query: &Query,
    word: Endpoint,
    may_end: bool,
) -> Result<WordId, Fault> {
    let (is_end, min_rank) = (query.end.is(dictionary, word), query.min_rank);
    match word.id(dictionary) {
        None if may_end && query.any_end && is_end => Ok(WordId::END),
        None => Err(Fault::NotAWord),
        Some(id) if is_end || query.start.is(dictionary, word) => Ok(id),
        Some(id) if query.avoided.contains(&id) => Err(Fault::Avoided),
        Some(id) if dictionary.rank(id) >= Some(min_rank) => Ok(id),
        Some(_) if min_rank == Rank::Common => Err(Fault::NotCommon),
        Some(_) => Err(Fault::RankTooLow { min_rank }),
    }
}

/// The index of the first word at fault, and its fault.
fn first_fault(
    dictionary: &Dictionary,
    query: &Query,
    ladder: &[impl AsRef<str>],
) -> Option<(usize, Fault)> {
    let mut words = ladder.iter().map(|word| Endpoint::Text(word.as_ref()));
    let Some(mut previous) = words.next().filter(|&word| query.start.is(dictionary, word)) else {
        return Some((0, Fault::WrongStart));
    };
    let last = words.len();
    for (index, word) in (1..).zip(words) {
        if let Err(fault) = check_move(dictionary, query, [previous, word], index == last) {
            return Some((index, fault));
        }
        previous = word;
    }
    // A ladder of no steps has not had its end checked.
    let end = if query.end.is(dictionary, previous) {
        check_word(dictionary, query, previous, true)
    } else {
        Err(Fault::WrongEnd)
    };
    end.err().map(|fault| (last, fault))
}

impl<S: AsMut<[u32]>> Search<S> {
    /// Checks a whole ladder, both ends included. If it is valid, a search for par replaces the one
    /// under way. Going back to a listed word is allowed, even to the end.
    ///
    /// To check in [slices](crate#bounded-slices), play an [`Attempt`](crate::Attempt), which stops
    /// when it first reaches the end.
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
        dictionary.check_fingerprint(query.fingerprint)?;
        if let Some((index, fault)) = first_fault(dictionary, query, ladder) {
            return Ok(Verdict::Invalid { index, fault });
        }
        let steps = ladder.len().saturating_sub(1) as u32;
        // The ladder itself shows that there is one, unless the image is damaged.
        let par = self.solve(dictionary, &query.prefer_common(false))?.steps().unwrap_or(steps);
        Ok(Verdict::Valid { steps, par })
    }
}
