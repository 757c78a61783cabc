//! Stored neighbour IDs: what the indexed layout adds to the compact one.

use core::task::{Poll, ready};

use super::{
    Dictionary,
    numbers::{Numbers, NumbersMut},
};
use crate::{WordId, budget::Budget};

/// Plain bytes keep a dictionary within the 64 that a Cortex-M0 moves without calling `memcpy`.
#[derive(Clone, Copy)]
pub(crate) struct Links<'a> {
    pub(crate) offsets: &'a [u8],
    pub(crate) targets: &'a [u8],
}

impl Links<'_> {
    pub(crate) const NONE: Self = Self { offsets: &[], targets: &[] };
}

impl<'a> Dictionary<'a> {
    /// For each word, where its neighbours start among the targets; then their total.
    #[inline(always)]
    pub(crate) fn link_offsets(&self) -> Numbers<'a> {
        let is_wide = self.links.offsets.len() > 2 * (self.len() + 1);
        Numbers::new(self.links.offsets, if is_wide { 4 } else { 2 })
    }

    #[inline(always)]
    pub(crate) fn link_targets(&self) -> Numbers<'a> {
        Numbers::new(self.links.targets, self.words.shape.id_width())
    }

    /// `None` if there are no links, or no such word.
    #[inline]
    pub(crate) fn stored_links(&self, id: u32) -> Option<Numbers<'a>> {
        self.link_targets().slice(self.link_offsets().span(id)?)
    }
}

/// How far the writing of links has come.
#[derive(Clone, Copy)]
pub(crate) struct LinkWriter {
    words_done: u32,
    pub(crate) written: u32,
}

impl LinkWriter {
    pub(crate) const START: Self = Self { words_done: 0, written: 0 };

    /// Links one word for each unit of budget. Ends with `None` if the room runs out.
    pub(crate) fn advance(
        &mut self,
        dictionary: &Dictionary,
        mut offsets: NumbersMut,
        mut targets: NumbersMut,
        budget: &mut Budget,
    ) -> Poll<Option<()>> {
        loop {
            let stored = offsets.set(self.words_done as usize, self.written);
            if stored.is_none() || self.words_done as usize == dictionary.len() {
                return Poll::Ready(stored);
            }
            ready!(budget.spend());
            for neighbour in dictionary.neighbours(WordId(self.words_done)) {
                let stored = targets.set(self.written as usize, neighbour.0);
                let Some(written) = stored.and(self.written.checked_add(1)) else {
                    return Poll::Ready(None);
                };
                self.written = written;
            }
            self.words_done += 1;
        }
    }
}
