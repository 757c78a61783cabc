//! A dictionary together with two ends, which need not be in it.

use core::hint::select_unpredictable;

use super::mark::Side;
use crate::{
    dictionary::{Dictionary, Letters, NO_LETTER, Visit, numbers::narrow},
    tuning::FOR_SPEED,
    word::WordId,
};

/// An end that is not listed has the ID [`WordId::START`] or [`WordId::END`]. It has neighbours,
/// but is the neighbour of no word.
#[derive(Clone, Copy)]
pub(crate) struct Ends {
    pub(crate) ids: [u32; 2],
    /// The letters that there is room for in each.
    pub(crate) room: usize,
    /// Visits the neighbours of an unlisted end. Only a query by text names it, and so links it.
    pub(crate) near: Option<fn(&Dictionary, &[u32], Visit)>,
}

impl Ends {
    pub(crate) const NONE: Self = Self { ids: [0; 2], room: 0, near: None };
}

#[derive(Clone, Copy)]
pub(crate) struct Graph<'a> {
    dictionary: &'a Dictionary<'a>,
    ends: &'a Ends,
    /// The start's letters and then the end's, as Unicode scalars, if they were given as text.
    end_letters: &'a [u32],
}

impl<'a> Graph<'a> {
    pub(crate) fn new(
        dictionary: &'a Dictionary<'a>,
        ends: &'a Ends,
        end_letters: &'a [u32],
    ) -> Self {
        Self { dictionary, ends, end_letters }
    }

    pub(crate) fn dictionary(&self) -> &'a Dictionary<'a> {
        self.dictionary
    }

    pub(crate) fn start(&self) -> u32 {
        self.ends.ids[0]
    }

    pub(crate) fn end(&self) -> u32 {
        self.ends.ids[1]
    }

    pub(super) fn end_of(&self, side: Side) -> u32 {
        if side == Side::Start { self.start() } else { self.end() }
    }

    /// There are none but for an unlisted end.
    #[inline(never)]
    fn unlisted_letters(&self, id: u32) -> &'a [u32] {
        let (start, end) = self.end_letters.split_at(self.end_letters.len() / 2);
        match WordId(id) {
            WordId::START => start,
            WordId::END => end,
            _ => &[],
        }
    }

    /// Visits each listed neighbour of a word once, in any order. A host reads stored links in a loop
    /// of the caller's own, and a chip has one loop for all jobs.
    #[inline]
    pub(crate) fn for_each_neighbour(&self, word: u32, mut visit: impl FnMut(u32)) {
        if FOR_SPEED && let Some(ids) = self.dictionary.narrow_links(word) {
            return ids.iter().map(narrow).for_each(visit);
        }
        self.visit_neighbours(word, &mut visit);
    }

    #[inline(never)]
    pub(super) fn visit_neighbours(&self, word: u32, visitor: Visit) {
        match self.ends.near {
            Some(near) if word >= WordId::START.0 => {
                near(self.dictionary, self.unlisted_letters(word), visitor)
            }
            _ => self.dictionary.visit_neighbours(word, visitor),
        }
    }

    /// The first neighbour, from the ID `least` on, that `fits`, which is asked of them all.
    #[inline]
    pub(crate) fn first_neighbour(
        &self,
        word: u32,
        least: u32,
        mut fits: impl FnMut(u32) -> bool,
    ) -> Option<u32> {
        let mut first = u32::MAX;
        let found = &mut first;
        self.for_each_neighbour(word, move |id| {
            if id >= least {
                *found = select_unpredictable(fits(id), id, u32::MAX).min(*found);
            }
        });
        (first != u32::MAX).then_some(first)
    }

    pub(crate) fn letters(&self, id: WordId) -> Option<Letters<'a>> {
        let unlisted = self.unlisted_letters(id.0);
        // An end that was too long has no letters.
        let is_word = (id.0 as usize) < self.dictionary.len()
            || unlisted.first().is_some_and(|&first| first != NO_LETTER);
        is_word.then(|| self.dictionary.spell(id.0, unlisted))
    }
}
