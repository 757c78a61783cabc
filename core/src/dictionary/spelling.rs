//! Any word, listed or not, in a dictionary's own letter codes.

use super::{view::Dictionary, visit::Visit};
use crate::word::MAX_WORD_LEN;

/// The code that pads a word, where a step may add or remove a letter.
pub(super) const BLANK: u8 = 0;
/// For a letter that the alphabet lacks. No alphabet has so many codes.
const UNKNOWN: u8 = u8::MAX;

/// It is large, so it is made empty and then filled where it lies.
#[derive(Clone)]
pub(super) struct Spelling {
    /// The letters of the word, which may be more than there is room for.
    len: usize,
    /// Blank after the word. One that is a letter too long to be listed can still have neighbours.
    codes: [u8; MAX_WORD_LEN + 1],
}

impl Spelling {
    pub(super) const EMPTY: Self = Self { len: 0, codes: [BLANK; MAX_WORD_LEN + 1] };

    pub(super) fn read_id(&mut self, dictionary: &Dictionary, id: u32) {
        for code in dictionary.codes(id) {
            self.set(self.len, code);
            self.len += usize::from(code != BLANK || !dictionary.adds_and_removes());
        }
    }

    /// The letters are Unicode scalars.
    #[inline(never)]
    pub(super) fn read_letters(
        &mut self,
        dictionary: &Dictionary,
        letters: impl Iterator<Item = u32>,
    ) {
        letters.for_each(|letter| self.push(dictionary.alphabet().code(letter).unwrap_or(UNKNOWN)));
    }

    fn push(&mut self, code: u8) {
        self.set(self.len, code);
        self.len += 1;
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn code(&self, position: usize) -> u8 {
        self.codes.get(position).copied().unwrap_or(BLANK)
    }

    pub(super) fn set(&mut self, position: usize, code: u8) {
        if let Some(slot) = self.codes.get_mut(position) {
            *slot = code;
        }
    }

    pub(super) fn codes(&self, len: usize) -> &[u8] {
        self.codes.split_at(len.min(MAX_WORD_LEN)).0
    }

    /// Visits the words that differ from this one at `open` alone or, past its end, the word itself.
    #[inline(never)]
    pub(super) fn visit_matches(&self, dictionary: &Dictionary, open: usize, visitor: Visit) {
        let word_len = dictionary.word_len();
        let least = if dictionary.adds_and_removes() { 1 } else { word_len };
        if (least..=word_len).contains(&self.len) {
            dictionary.reader().matches()(dictionary.packed(), self.codes(word_len), open, visitor);
        }
    }

    pub(super) fn id(&self, dictionary: &Dictionary) -> Option<u32> {
        let mut found = None;
        self.visit_matches(dictionary, usize::MAX, &mut |id| found = Some(id));
        found
    }

    pub(super) fn visit_neighbours(&self, dictionary: &Dictionary, visitor: Visit) {
        for position in 0..dictionary.word_len() {
            self.visit_matches(dictionary, position, visitor);
        }
        if let Some(resizing) = &dictionary.reader().resizing {
            (resizing.resized)(dictionary, self, visitor);
        }
    }
}
