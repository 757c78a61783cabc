//! A dictionary together with two ends, which need not be in it.

use core::hint::select_unpredictable;

use crate::{
    dictionary::{
        Dictionary, Visit,
        numbers::{Numbers, narrow},
    },
    tuning::FOR_SPEED,
    word::WordId,
};

/// Follows an end that is shorter than its room. It is no Unicode scalar.
pub(crate) const NO_LETTER: u32 = u32::MAX;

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
    ends: Ends,
    /// The start's letters and then the end's, as Unicode scalars, if they were given as text.
    end_letters: &'a [u32],
}

impl<'a> Graph<'a> {
    pub(crate) fn new(dictionary: &'a Dictionary<'a>, ends: Ends, end_letters: &'a [u32]) -> Self {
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

    fn unlisted_letters(&self, id: u32) -> Option<&'a [u32]> {
        let (start, end) = self.end_letters.split_at(self.end_letters.len() / 2);
        match WordId(id) {
            _ if self.ends.near.is_none() => None,
            WordId::START => Some(start),
            WordId::END => Some(end),
            _ => None,
        }
    }

    /// Visits each listed neighbour of a word once, in any order. A chip has one loop for all jobs.
    #[inline]
    pub(crate) fn for_each_neighbour(&self, word: u32, mut visit: impl FnMut(u32)) {
        if FOR_SPEED {
            self.in_own_loop(word, visit)
        } else {
            self.visit_neighbours(word, &mut visit)
        }
    }

    /// The same, with no call for each of the usual stored links.
    #[inline]
    pub(super) fn in_own_loop(&self, word: u32, mut visit: impl FnMut(u32)) {
        match self.dictionary.stored_links(word) {
            Some(Numbers::Narrow(ids)) => ids.iter().map(narrow).for_each(visit),
            _ => self.visit_neighbours(word, &mut visit),
        }
    }

    #[inline(never)]
    fn visit_neighbours(&self, word: u32, visitor: Visit) {
        match (self.unlisted_letters(word), self.ends.near) {
            (Some(letters), Some(near)) => near(self.dictionary, letters, visitor),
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

    pub(crate) fn letters(&self, id: WordId) -> Option<impl Iterator<Item = char> + use<'a>> {
        let (mut unlisted, mut listed) = match self.unlisted_letters(id.0) {
            Some([NO_LETTER, ..]) => return None,
            Some(letters) => (letters.iter(), None),
            None => ([].iter(), Some(self.dictionary.letters(id)?)),
        };
        Some(core::iter::from_fn(move || match &mut listed {
            Some(letters) => letters.next(),
            None => char::from_u32(*unlisted.next()?),
        }))
    }
}
