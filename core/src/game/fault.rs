//! [`Fault`]: why a move is refused.

use core::fmt;

use crate::word::Rank;

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Fault {
    /// The word has `actual` letters, and the ladder's have `expected`.
    WrongLength { expected: usize, actual: usize },
    /// The word is the same as the word before.
    NoChange,
    /// The word differs from the word before in `changes` letters.
    ManyChanges { changes: usize },
    /// The word is not in the dictionary.
    NotAWord,
    /// The query avoids the word.
    Avoided,
    /// The word is not common, and the query allows common words only.
    NotCommon,
    /// A whole ladder does not begin with the query's start.
    WrongStart,
    /// A whole ladder does not finish with the query's end.
    WrongEnd,
    /// The game has already reached the end.
    Finished,
    /// The game holds `capacity` moves, and has no room for another.
    TooManyMoves { capacity: usize },
    /// The word's rank is below the query's `min_rank`, which is not [`Rank::Common`].
    RankTooLow { min_rank: Rank },
    /// A step may add one letter, but the word has `letters` more than the word before.
    ManyAdded { letters: usize },
    /// A step may remove one letter, but the word has `letters` fewer than the word before.
    ManyRemoved { letters: usize },
    /// The word is a letter longer or shorter than the one before, but other letters differ too.
    ResizedAndChanged,
    /// The word is an unlisted end, and it or the start is [too long](crate::NoLadder::TooLong).
    TooLong,
    /// The game has no puzzle to make a move in.
    NoPuzzle,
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
            Self::ManyAdded { letters } => {
                write!(f, "more than one change: {letters} letters are added")
            }
            Self::ManyRemoved { letters } => {
                write!(f, "more than one change: {letters} letters are removed")
            }
            Self::TooLong => {
                f.write_str("too long: no listed word is within a letter of its length")
            }
            Self::NoPuzzle => f.write_str("there is no puzzle"),
            Self::ResizedAndChanged => {
                f.write_str("more than one change: both the length and other letters differ")
            }
        }
    }
}

impl core::error::Error for Fault {}
