//! One iterator over a word's neighbours, whether links are stored or not.

use core::{fmt, iter::FusedIterator};

use super::{
    Dictionary, Foreign,
    numbers::{Numbers, narrow, wide},
    probe::Probe,
    words::Words,
};
use crate::WordId;

/// The words one letter away from a word, in ascending order. See [`Dictionary::neighbours`].
#[derive(Clone)]
pub struct Neighbours<'a> {
    // At most one of the three sources has any.
    narrow: &'a [[u8; 2]],
    wide: &'a [[u8; 4]],
    words: &'a Words<'a>,
    probe: Probe,
}

impl<'a> Neighbours<'a> {
    /// Yields nothing until it is aimed. Aiming in place keeps copies of the key off the stack.
    #[inline(always)]
    pub(crate) fn none(dictionary: &'a Dictionary<'a>) -> Self {
        Self { narrow: &[], wide: &[], words: &dictionary.words, probe: Probe::idle() }
    }

    pub(crate) fn aim_at_id(&mut self, dictionary: &Dictionary<'a>, id: u32) {
        match dictionary.stored_links(id) {
            Some(Numbers::Narrow(ids)) => self.narrow = ids,
            Some(Numbers::Wide(ids)) => self.wide = ids,
            None => {
                if self.words.read_key(id, &mut self.probe.key).is_some() {
                    self.probe.start(self.words);
                }
            }
        }
    }

    #[inline(never)]
    fn next_otherwise(&mut self) -> Option<u32> {
        self.wide.split_off_first().map(wide).or_else(|| self.probe.next(self.words))
    }

    /// Aims at a word that need not be listed, given as Unicode scalars.
    pub(crate) fn aim_at_letters(
        &mut self,
        dictionary: &Dictionary,
        letters: impl Iterator<Item = u32>,
    ) {
        match dictionary.encode(letters, &mut self.probe.key) {
            Foreign::None => self.probe.start(self.words),
            Foreign::At(position) => self.probe.start_at_wildcard(self.words, position),
            Foreign::Beyond => {}
        }
    }
}

impl Iterator for Neighbours<'_> {
    type Item = WordId;

    #[inline(always)]
    fn next(&mut self) -> Option<WordId> {
        match self.narrow.split_off_first() {
            Some(id) => Some(WordId(narrow(id))),
            None => self.next_otherwise().map(WordId),
        }
    }
}

impl FusedIterator for Neighbours<'_> {}

impl fmt::Debug for Neighbours<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
