//! The graph that a search runs on: a dictionary's words, and two ends that need not be among them.

use super::label::Side;
use crate::{dictionary::Dictionary, neighbours::Visit, packed::numbers::narrow, word::WordId};

/// The start and the end of a ladder.
///
/// An end that is not listed has the ID [`WordId::START`] or [`WordId::END`]. It has neighbours, but
/// it is the neighbour of no word.
#[derive(Clone, Copy)]
pub(crate) struct Ends {
    pub(super) ids: [u32; 2],
    /// The letters that each has in the scratch, which are none if it was given by ID.
    pub(super) lens: [usize; 2],
    /// Visits the neighbours of an unlisted end. Only a query by text names this function, so
    /// firmware that asks by ID does not link it.
    pub(super) visit_near: Option<fn(&Dictionary, &[u32], Visit)>,
}

impl Ends {
    pub(crate) const fn listed([start, end]: [WordId; 2]) -> Self {
        Self { ids: [start.0, end.0], lens: [0; 2], visit_near: None }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Graph<'a> {
    pub(crate) dictionary: &'a Dictionary<'a>,
    pub(crate) ends: &'a Ends,
    /// The letters of the start and then those of the end, as Unicode scalars.
    pub(crate) end_letters: &'a [u32],
}

impl<'a> Graph<'a> {
    pub(crate) fn start(&self) -> u32 {
        self.origin_of(Side::Start)
    }

    pub(crate) fn end(&self) -> u32 {
        self.origin_of(Side::End)
    }

    /// The word that a side grows from.
    pub(super) fn origin_of(&self, side: Side) -> u32 {
        side.among(self.ends.ids)
    }

    /// Visits each listed neighbour of a word once, in any order. All callers share this code.
    #[inline(never)]
    pub(crate) fn visit_neighbours(&self, word: u32, visitor: Visit) {
        match self.ends.visit_near {
            Some(visit_near) if word >= WordId::START.0 => {
                visit_near(self.dictionary, self.unlisted_letters(WordId(word)), visitor);
            }
            _ => self.dictionary.visit_neighbours(word, visitor),
        }
    }

    /// [`visit_neighbours`](Self::visit_neighbours) for an inner loop. It reads stored links in the
    /// caller's own code, which saves a call for each.
    #[inline(always)]
    pub(crate) fn for_each_neighbour(&self, word: u32, mut visit: impl FnMut(u32)) {
        match self.stored_links(word) {
            Some(links) => links.iter().map(narrow).for_each(visit),
            None => self.visit_neighbours(word, &mut visit),
        }
    }

    #[cfg_attr(target_arch = "arm", inline(never))]
    fn stored_links(&self, word: u32) -> Option<&'a [[u8; 2]]> {
        self.dictionary.links()?.narrow(word)
    }

    /// The first neighbour, from the ID `least` on, that `fits`.
    pub(crate) fn first_neighbour(
        &self,
        word: u32,
        least: u32,
        mut fits: impl FnMut(u32) -> bool,
    ) -> Option<u32> {
        let mut first = None;
        self.for_each_neighbour(word, |id| {
            if id >= least && fits(id) && first.is_none_or(|first| id < first) {
                first = Some(id);
            }
        });
        first
    }

    /// The letters of a listed word or of an unlisted end, or `None` for any other ID.
    pub(crate) fn letters(&self, id: WordId) -> Option<impl Iterator<Item = char> + use<'a>> {
        let mut listed = self.dictionary.letters(id);
        let mut unlisted = self.unlisted_letters(id);
        let is_word = listed.is_some() || !unlisted.is_empty();
        is_word.then_some(core::iter::from_fn(move || match &mut listed {
            Some(letters) => letters.next(),
            None => char::from_u32(*unlisted.split_off_first()?),
        }))
    }

    /// The letters of an unlisted end. Any other word has none here.
    #[inline(never)]
    fn unlisted_letters(&self, id: WordId) -> &'a [u32] {
        let [start_len, end_len] = self.ends.lens;
        let letters = match id {
            WordId::START => self.end_letters.get(..start_len),
            WordId::END => self.end_letters.get(start_len..start_len.wrapping_add(end_len)),
            _ => None,
        };
        letters.unwrap_or_default()
    }
}
