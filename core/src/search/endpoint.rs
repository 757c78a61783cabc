//! The start or the end of a query, however it was given.

use crate::{Dictionary, Error, Word, WordId, word::checked_len};

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum Endpoint<'a> {
    Text(&'a str),
    Listed(WordId),
}

// These are inlined so that firmware links only the form that it uses.
impl Endpoint<'_> {
    /// Its length, which must be `expected`, or any within the limit if that is 0.
    #[inline(always)]
    pub(super) fn checked_len(
        self,
        dictionary: &Dictionary,
        expected: usize,
    ) -> Result<usize, Error> {
        match self {
            Self::Text(text) => checked_len(text, expected),
            Self::Listed(id) => dictionary.check_id(id).map(|()| dictionary.word_len()),
        }
    }

    /// Writes its letters as Unicode scalars.
    #[inline(always)]
    pub(super) fn write_letters(self, dictionary: &Dictionary, slots: &mut [u32]) {
        match self {
            Self::Text(text) => write_scalars(text.chars(), slots),
            Self::Listed(id) => write_listed(dictionary, id, slots),
        }
    }

    pub(crate) fn is(self, dictionary: &Dictionary, word: &str) -> bool {
        match self {
            Self::Text(text) => text == word,
            Self::Listed(id) => dictionary.id(word) == Some(id),
        }
    }

    /// Empty for an ID that the dictionary lacks.
    pub(crate) fn word(self, dictionary: &Dictionary) -> Word {
        match self {
            Self::Text(text) => Word::from_letters(text.chars()),
            Self::Listed(id) => dictionary.word(id).unwrap_or_default(),
        }
    }
}

/// Out of line, so that its stack is free again before a search.
#[inline(never)]
fn write_listed(dictionary: &Dictionary, id: WordId, slots: &mut [u32]) {
    if let Some(letters) = dictionary.letters(id) {
        write_scalars(letters, slots);
    }
}

#[inline(never)]
fn write_scalars(letters: impl Iterator<Item = char>, slots: &mut [u32]) {
    slots.iter_mut().zip(letters).for_each(|(slot, letter)| *slot = letter.into());
}
