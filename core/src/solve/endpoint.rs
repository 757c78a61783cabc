//! A word of a query or a move, however it was given.

use crate::{
    dictionary::Dictionary,
    error::Error,
    word::{WordId, checked_len},
};

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum Endpoint<'a> {
    Text(&'a str),
    Listed(WordId),
}

impl<'a> Endpoint<'a> {
    /// Its length, which must be `expected`, or any within the limit if that is 0.
    #[inline(never)]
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

    /// An ID that the dictionary lacks has none.
    pub(crate) fn letters<'d>(
        self,
        dictionary: &Dictionary<'d>,
    ) -> impl Iterator<Item = char> + use<'a, 'd> {
        let (mut text, mut listed) = match self {
            Self::Text(text) => (text.chars(), None),
            Self::Listed(id) => ("".chars(), dictionary.letters(id)),
        };
        core::iter::from_fn(move || listed.as_mut().map_or_else(|| text.next(), Iterator::next))
    }

    /// `None` if it is not listed.
    pub(crate) fn id(self, dictionary: &Dictionary) -> Option<WordId> {
        match self {
            Self::Text(text) => dictionary.id(text),
            Self::Listed(id) => dictionary.check_id(id).ok().map(|()| id),
        }
    }

    /// Whether the two are the same word.
    pub(crate) fn is(self, dictionary: &Dictionary, other: Endpoint) -> bool {
        match (self, other) {
            (Self::Text(text), Endpoint::Text(other)) => text == other,
            _ => self.id(dictionary).is_some_and(|id| other.id(dictionary) == Some(id)),
        }
    }
}
