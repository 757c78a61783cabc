//! Any word, listed or not, in a dictionary's own letter codes.

use super::{
    alphabet::Alphabet,
    guides::Guides,
    key::{Change, Key},
    look_up,
    visit::Visit,
    words::Words,
};

/// It is large, so it is made empty and then filled where it lies.
#[derive(Clone, Default)]
pub(super) struct Spelling {
    /// A letter that the alphabet lacks has code 0.
    key: Key,
    fit: Fit,
}

/// How well a word fits the dictionary's alphabet and length.
#[derive(Clone, Copy, Default, PartialEq)]
enum Fit {
    Whole,
    /// The alphabet lacks the letter at this position, and no other.
    ButFor(u8),
    /// No listed word is within a step.
    #[default]
    None,
}

impl Spelling {
    pub(super) fn read_id(&mut self, words: &Words, id: u32) {
        if words.read_key(id, &mut self.key).is_some() {
            self.fit = Fit::Whole;
        }
    }

    /// The letters are Unicode scalars.
    pub(super) fn read_letters(
        &mut self,
        words: &Words,
        alphabet: Alphabet,
        letters: impl Iterator<Item = u32>,
    ) {
        let (mut fit, mut len) = (Fit::Whole, 0);
        let codes = letters.map(|letter| {
            let code = alphabet.code(letter);
            if code.is_none() {
                fit = if fit == Fit::Whole { Fit::ButFor(len as u8) } else { Fit::None };
            }
            len += 1;
            code.unwrap_or(0)
        });
        words.shape.pack(codes, &mut self.key);
        if len == usize::from(words.shape.word_len) {
            self.fit = fit;
        }
    }

    pub(super) fn id(&self, words: &Words) -> Option<u32> {
        if self.fit == Fit::Whole { self.find(words) } else { None }
    }

    /// Looks the key up as it is, with code 0 for a letter that the alphabet lacks.
    #[inline(never)]
    fn find(&self, words: &Words) -> Option<u32> {
        words.find(&self.key, Change::NONE)
    }

    /// With guides comes the word's own ID.
    pub(super) fn visit_neighbours(
        &self,
        words: &Words,
        guides: Option<(Guides, u32)>,
        visitor: Visit,
    ) {
        match self.fit {
            Fit::Whole => look_up::neighbours(words, &self.key, guides, visitor),
            Fit::ButFor(position) => {
                if let Some(id) = self.find(words) {
                    visitor.visit(id);
                }
                if let Some(place) = words.shape.places().nth(position.into()) {
                    look_up::try_letters(words, &self.key, place, visitor);
                }
            }
            Fit::None => {}
        }
    }
}
