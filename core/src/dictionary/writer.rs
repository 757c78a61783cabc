//! Writes a dictionary's links or guides, for an arena or an image.

use core::task::{Poll, ready};

use super::{
    guides::Guides,
    numbers::{NumbersMut, narrow},
    view::Dictionary,
};
use crate::{budget::Budget, word::WordId};

/// Each method ends with `None` if the room runs out, and can then go on in more.
#[derive(Clone, Copy, Default)]
pub(crate) struct IndexWriter {
    words_done: u32,
    targets_done: u32,
    /// Of the guide under way.
    letters_done: usize,
}

impl IndexWriter {
    /// Does one word for each unit of budget, and ends with the number of targets.
    pub(crate) fn write_links(
        &mut self,
        dictionary: &Dictionary,
        mut offsets: NumbersMut,
        mut targets: NumbersMut,
        budget: &mut Budget,
    ) -> Poll<Option<u32>> {
        loop {
            let stored = offsets.set(self.words_done as usize, self.targets_done);
            if stored.is_none() || self.words_done as usize == dictionary.len() {
                return Poll::Ready(stored.map(|()| self.targets_done));
            }
            ready!(budget.spend());
            let mut done = self.targets_done;
            for neighbour in dictionary.neighbours(WordId(self.words_done)) {
                let stored = targets.set(done as usize, neighbour.0);
                let Some(more) = stored.and(done.checked_add(1)) else { return Poll::Ready(None) };
                done = more;
            }
            self.targets_done = done;
            self.words_done += 1;
        }
    }

    /// Does one letter of a guide for each unit of budget, since each may try the whole alphabet.
    pub(crate) fn write_guides(
        &mut self,
        dictionary: &Dictionary,
        room: &mut [u8],
        budget: &mut Budget,
    ) -> Poll<Option<()>> {
        let unwritten = self.words_done as usize..dictionary.len();
        let Some(guides) = room.as_chunks_mut().0.get_mut(unwritten) else {
            return Poll::Ready(None);
        };
        for guide in guides {
            ready!(budget.spend());
            for bits in Guides::work_out(dictionary, self.words_done, self.letters_done) {
                let so_far = if self.letters_done == 0 { 0 } else { narrow(guide) };
                *guide = ((so_far | bits) as u16).to_le_bytes();
                self.letters_done += 1;
                ready!(budget.spend());
            }
            (self.words_done, self.letters_done) = (self.words_done + 1, 0);
        }
        Poll::Ready(Some(()))
    }
}
