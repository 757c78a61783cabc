//! From letters to a dictionary's codes, and back.

use super::{alphabet::Alphabet, words::Codes};
use crate::word::MAX_WORD_LEN;

/// The code that pads a word, where a step may add or remove a letter.
pub(crate) const BLANK: u8 = 0;
/// The code of a letter that the alphabet lacks. No alphabet has so many codes.
const UNKNOWN: u8 = u8::MAX;

/// Any word, listed or not, in a dictionary's codes. It is large, so it is made empty and then
/// filled where it lies.
#[derive(Clone)]
pub(crate) struct Spelling {
    /// The number of the word's letters, which may be more than there is room for.
    pub(crate) len: usize,
    /// Blanks follow the word. There is a place to spare, since a word that is a letter too long to
    /// be listed can still have neighbours.
    codes: [u8; MAX_WORD_LEN + 1],
}

impl Spelling {
    pub(crate) const EMPTY: Self = Self { len: 0, codes: [BLANK; MAX_WORD_LEN + 1] };

    /// Appends a letter, which is a Unicode scalar.
    #[inline(never)]
    pub(crate) fn push_letter(&mut self, alphabet: &Alphabet, letter: u32) {
        self.push(alphabet.code(letter).unwrap_or(UNKNOWN));
    }

    pub(crate) fn push(&mut self, code: u8) {
        self.set(self.len, code);
        self.len = self.len.saturating_add(1);
    }

    pub(crate) fn code(&self, position: usize) -> u8 {
        self.codes.get(position).copied().unwrap_or(BLANK)
    }

    pub(crate) fn set(&mut self, position: usize, code: u8) {
        if let Some(slot) = self.codes.get_mut(position) {
            *slot = code;
        }
    }
}

/// The letters of a listed word.
#[derive(Clone)]
pub(crate) struct Letters<'a> {
    pub(crate) codes: Codes<'a>,
    pub(crate) alphabet: Alphabet<'a>,
}

impl Iterator for Letters<'_> {
    type Item = char;

    #[inline(never)]
    fn next(&mut self) -> Option<char> {
        self.alphabet.letter(self.codes.next()?)
    }
}
