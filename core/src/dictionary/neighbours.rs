//! One iterator over a word's neighbours, whether links are stored or not.

use core::{fmt, iter::FusedIterator};

use super::{Dictionary, Foreign, numbers::Numbers, probe::Probe, words::Words};
use crate::WordId;

/// The words one letter away from a word, in ascending order. See [`Dictionary::neighbours`].
#[derive(Clone)]
pub struct Neighbours<'a> {
    stored: Numbers<'a>,
    words: &'a Words<'a>,
    probe: Probe,
}

impl<'a> Neighbours<'a> {
    /// Yields nothing until it is aimed. Aiming in place keeps copies of the key off the stack.
    #[inline(always)]
    pub(crate) fn none(dictionary: &'a Dictionary<'a>) -> Self {
        Self { stored: Numbers::EMPTY, words: &dictionary.words, probe: Probe::idle() }
    }

    pub(crate) fn aim_at_id(&mut self, dictionary: &Dictionary<'a>, id: u32) {
        match dictionary.links.of(id) {
            Some(stored) => self.stored = stored,
            None => {
                if self.words.read_key(id, &mut self.probe.key).is_some() {
                    self.probe.start(self.words);
                }
            }
        }
    }

    /// Aims at a word that need not be listed, given as Unicode scalars.
    pub(crate) fn aim_at_letters(
        &mut self,
        dictionary: &Dictionary,
        letters: impl Iterator<Item = u32>,
    ) {
        match dictionary.encode(letters, &mut self.probe.key) {
            Foreign::None => self.probe.start(self.words),
            Foreign::At(position) => self.probe.start_replacing(self.words, position),
            Foreign::Beyond => {}
        }
    }
}

impl Iterator for Neighbours<'_> {
    type Item = WordId;

    #[inline]
    fn next(&mut self) -> Option<WordId> {
        self.stored.pop_first().or_else(|| self.probe.next(self.words)).map(WordId)
    }
}

impl FusedIterator for Neighbours<'_> {}

impl fmt::Debug for Neighbours<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
