//! Words as callers see them: an integer ID, or text by value.

use core::{fmt, ops::Deref};

use arrayvec::ArrayString;

use crate::error::Error;

/// The most letters in a word.
pub const MAX_WORD_LEN: usize = 64;

/// The most distinct letters in a dictionary.
pub const MAX_LETTERS: usize = 255;

/// The most words in a dictionary.
pub const MAX_WORDS: usize = 1 << 24;

/// A word's index in its sorted dictionary, so IDs sort as the words do.
///
/// ```
#[doc = crate::doc_setup!()]
/// use word_ladder_core::WordId;
///
/// assert_eq!(dictionary.id("cog"), Some(WordId::new(0)));
/// assert!(dictionary.id("dog") < dictionary.id("dot"));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(transparent)]
pub struct WordId(pub(crate) u32);

impl WordId {
    /// Stands in a ladder for a start word that the dictionary does not list.
    pub const START: Self = Self(u32::MAX - 1);

    /// Stands in a ladder for an end word that the dictionary does not list.
    pub const END: Self = Self(u32::MAX);

    /// The ID of the word at this index, counted from 0.
    pub const fn new(index: u32) -> Self {
        Self(index)
    }

    /// The ID as an integer.
    pub const fn get(self) -> u32 {
        self.0
    }
}

/// How fit a word is to be offered to a player. Ranks compare from worst to best.
///
/// Where the API says *common*, it means [`Common`](Self::Common) or better.
///
/// ```
/// use word_ladder_core::{Arena, Layout, Rank};
///
/// let mut arena = Arena::new([0; 100]);
/// arena.push_ranked("cats", Rank::Common)?;
/// let dictionary = arena.seal(Layout::Compact);
/// let cats = dictionary.id("cats").unwrap();
/// assert!(dictionary.rank(cats) > Some(Rank::Rare) && dictionary.rank(cats) < Some(Rank::Everyday));
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Rank {
    /// The word is accepted from a player. A [hint](crate::Solution::hint) uses it only if every
    /// shortest ladder needs such a word, and a [`Game`](crate::Game)'s only to lead a player back
    /// the way that they came.
    Shunned,
    /// The word is accepted from a player.
    Rare,
    /// The word is fit for an answer key.
    Common,
    /// The word is fit to be the end of a puzzle.
    Everyday,
}

impl Rank {
    /// The rank that `as u8` turns into the two lowest of these bits.
    pub(crate) const fn from_bits(bits: u8) -> Self {
        match bits % 4 {
            0 => Self::Shunned,
            1 => Self::Rare,
            2 => Self::Common,
            _ => Self::Everyday,
        }
    }

    /// The next rank down, or the lowest again.
    pub(crate) const fn lower(self) -> Self {
        Self::from_bits((self as u8).saturating_sub(1))
    }
}

/// A word's text, held by value. It dereferences to `str`.
///
/// It has room for any word, which takes 260 bytes. Where RAM is short, keep the [`WordId`] and
/// read its [letters](crate::Dictionary::letters).
///
/// ```
#[doc = crate::doc_setup!()]
/// let word = dictionary.words().next().unwrap();
/// assert_eq!(word, "cog");
/// assert!(word.starts_with('c'));
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word(ArrayString<{ MAX_WORD_LEN * size_of::<char>() }>);

impl Word {
    pub(crate) fn from_letters(letters: impl Iterator<Item = char>) -> Self {
        let mut word = Self::default();
        for letter in letters {
            // The string has room for the longest word in letters of any width.
            let _ = word.0.try_push(letter);
        }
        word
    }

    /// The word as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Deref for Word {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl AsRef<str> for Word {
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl PartialEq<&str> for Word {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl PartialEq<str> for Word {
    fn eq(&self, other: &str) -> bool {
        self.as_str() == other
    }
}

impl PartialEq<Word> for &str {
    fn eq(&self, other: &Word) -> bool {
        *self == other.as_str()
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.as_str(), f)
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Word {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{=str}", self.as_str());
    }
}

/// Counts letters. `chars().count()` would link a vectorised routine that firmware can spare.
pub(crate) fn letter_count(text: &str) -> usize {
    text.bytes().filter(|&byte| starts_letter(byte)).count()
}

/// Whether a byte of UTF-8 is the first of its letter.
pub(crate) fn starts_letter(byte: u8) -> bool {
    byte & 0xC0 != 0x80
}

/// The length of `text`, which must be `expected`, or any within the limit if that is 0.
#[inline(never)]
pub(crate) fn checked_len(text: &str, expected: usize) -> Result<usize, Error> {
    let actual = letter_count(text);
    if expected != 0 && actual != expected {
        Err(Error::WrongLength { expected, actual })
    } else if actual == 0 {
        Err(Error::EmptyWord)
    } else if actual > MAX_WORD_LEN {
        Err(Error::WordTooLong { limit: MAX_WORD_LEN, needed: actual })
    } else {
        Ok(actual)
    }
}
