//! A dictionary together with two ends, which need not be in it.

use core::hint::select_unpredictable;

use crate::{
    dictionary::{Dictionary, Visit},
    tuning::FOR_SPEED,
    word::WordId,
};

/// An end that is not listed has the ID [`WordId::START`] or [`WordId::END`]. It has neighbours,
/// but is the neighbour of no word.
#[derive(Clone, Copy)]
pub(crate) struct Graph<'a> {
    dictionary: &'a Dictionary<'a>,
    ends: [u32; 2],
    /// The start's letters and then the end's, as Unicode scalars.
    end_letters: &'a [u32],
}

impl<'a> Graph<'a> {
    pub(crate) fn new(
        dictionary: &'a Dictionary<'a>,
        ends: [u32; 2],
        end_letters: &'a [u32],
    ) -> Self {
        Self { dictionary, ends, end_letters }
    }

    /// Looks the ends up by their letters.
    pub(crate) fn look_up(dictionary: &'a Dictionary<'a>, end_letters: &'a [u32]) -> Self {
        let id = |letters: &[u32]| dictionary.id_of_letters(letters.iter().copied());
        let (start, end) = end_letters.split_at(end_letters.len() / 2);
        let ends = [id(start).unwrap_or(WordId::START.0), id(end).unwrap_or(WordId::END.0)];
        Self::new(dictionary, ends, end_letters)
    }

    pub(crate) fn dictionary(&self) -> &'a Dictionary<'a> {
        self.dictionary
    }

    pub(crate) fn start(&self) -> u32 {
        self.ends[0]
    }

    pub(crate) fn end(&self) -> u32 {
        self.ends[1]
    }

    /// The letters in which the ends differ.
    pub(crate) fn changes(&self) -> u32 {
        let (start, end) = self.end_letters.split_at(self.end_letters.len() / 2);
        start.iter().zip(end).map(|(a, b)| u32::from(a != b)).sum()
    }

    #[inline(always)]
    fn unlisted_letters(&self, id: u32) -> Option<&'a [u32]> {
        let (start, end) = self.end_letters.split_at(self.end_letters.len() / 2);
        match WordId(id) {
            WordId::START => Some(start),
            WordId::END => Some(end),
            _ => None,
        }
    }

    /// Visits each listed neighbour of a word once, in any order.
    #[inline(always)]
    pub(crate) fn for_each_neighbour(&self, word: u32, mut visit: impl FnMut(u32)) {
        let has_links = if FOR_SPEED {
            self.dictionary.visit_links(word, &mut visit)
        } else {
            self.visit_links(word, &mut visit)
        };
        if !has_links {
            self.look_up_neighbours(word, &mut visit);
        }
    }

    /// One copy of the loop, for every job.
    #[inline(never)]
    fn visit_links(&self, word: u32, visitor: Visit) -> bool {
        self.dictionary.visit_links(word, visitor)
    }

    #[inline(never)]
    fn look_up_neighbours(&self, word: u32, visitor: Visit) {
        self.dictionary.look_up_neighbours(word, self.unlisted_letters(word), visitor);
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
            Some(letters) => (letters.iter(), None),
            None => ([].iter(), Some(self.dictionary.letters(id)?)),
        };
        Some(core::iter::from_fn(move || match &mut listed {
            Some(letters) => letters.next(),
            None => char::from_u32(*unlisted.next()?),
        }))
    }
}
