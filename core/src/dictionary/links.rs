//! Stored neighbour IDs: what the indexed layout adds to the compact one.

use core::task::{Poll, ready};

use super::{
    Dictionary,
    numbers::{Numbers, NumbersMut},
};
use crate::{WordId, budget::Budget};

#[derive(Clone, Copy)]
pub(crate) struct Links<'a> {
    /// For each word, where its neighbours start in `targets`; then their total.
    pub(crate) offsets: Numbers<'a>,
    pub(crate) targets: Numbers<'a>,
}

impl<'a> Links<'a> {
    pub(crate) const NONE: Self = Self { offsets: Numbers::EMPTY, targets: Numbers::EMPTY };

    /// `None` if there are no links, or no such word.
    #[inline(always)]
    pub(crate) fn of(&self, id: u32) -> Option<Numbers<'a>> {
        self.targets.slice(self.offsets.span(id)?)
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
