//! The rules of a move, and the verdict on a whole ladder.

use core::fmt;

use crate::{Dictionary, Error, Query, Search, WordId, word::letter_count};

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
    /// It is rare, and the query allows common words only.
    NotCommon,
    /// A whole ladder does not begin with the query's start.
    WrongStart,
    /// A whole ladder does not finish with the query's end.
    WrongEnd,
    /// The [`Attempt`](crate::Attempt) has already reached the end.
    Finished,
    /// The [`Attempt`](crate::Attempt) holds `capacity` moves, and has no room for another.
    TooManyMoves { capacity: usize },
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

impl Query<'_> {
    /// Checks a move and returns the new word's ID. Only a ladder's last word may be an unlisted end.
    pub(super) fn check_move(
        &self,
        dictionary: &Dictionary,
        from: &str,
        to: &str,
        may_end: bool,
    ) -> Result<WordId, Fault> {
        let (expected, actual) = (letter_count(from), letter_count(to));
        if expected != actual {
            return Err(Fault::WrongLength { expected, actual });
        }
        match from.chars().zip(to.chars()).filter(|(a, b)| a != b).count() {
            0 => Err(Fault::NoChange),
            1 => self.check_word(dictionary, to, may_end),
            changes => Err(Fault::ManyChanges { changes }),
        }
    }

    fn check_word(
        &self,
        dictionary: &Dictionary,
        word: &str,
        may_end: bool,
    ) -> Result<WordId, Fault> {
        let is_end = self.end.is(dictionary, word);
        match dictionary.id(word) {
            None if may_end && self.any_end && is_end => Ok(WordId::END),
            None => Err(Fault::NotAWord),
            Some(id) if is_end || self.start.is(dictionary, word) => Ok(id),
            Some(id) if self.avoided.contains(&id) => Err(Fault::Avoided),
            Some(id) if self.common_only && !dictionary.is_common(id) => Err(Fault::NotCommon),
            Some(id) => Ok(id),
        }
    }

    /// The index of the first word at fault, and its fault.
    fn first_fault(
        &self,
        dictionary: &Dictionary,
        ladder: &[impl AsRef<str>],
    ) -> Option<(usize, Fault)> {
        let mut words = ladder.iter().map(AsRef::as_ref);
        let Some(mut previous) = words.next().filter(|word| self.start.is(dictionary, word)) else {
            return Some((0, Fault::WrongStart));
        };
        let last = words.len();
        for (index, word) in (1..).zip(words) {
            if let Err(fault) = self.check_move(dictionary, previous, word, index == last) {
                return Some((index, fault));
            }
            previous = word;
        }
        // A ladder of no steps has not had its end checked.
        let end = if self.end.is(dictionary, previous) {
            self.check_word(dictionary, previous, true)
        } else {
            Err(Fault::WrongEnd)
        };
        end.err().map(|fault| (last, fault))
    }
}

impl<S: AsMut<[u32]>> Search<S> {
    /// Checks a whole ladder, both ends included, and if it is valid finds par. Going back to a listed
    /// word is allowed. To check in [slices](crate#bounded-slices), play an [`Attempt`](crate::Attempt).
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
        // The ladder itself shows that there is one, unless the image is damaged.
        let par = self.solve(dictionary, query)?.steps().unwrap_or(steps);
        Ok(Verdict::Valid { steps, par })
    }
}
