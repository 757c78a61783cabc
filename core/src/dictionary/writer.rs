//! Writes a dictionary's links or guides, for an arena or an image.

use core::task::{Poll, ready};

use super::{
    guides::Guides,
    numbers::{NumbersMut, narrow},
    view::Dictionary,
};
use crate::{budget::Budget, tuning::FOR_SPEED};

/// Each method ends with `None` if the room runs out, and can then go on in more.
#[derive(Clone, Copy, Default)]
pub(crate) struct IndexWriter {
    words_done: u32,
    /// Of the word under way: where its links so far lie, and its letters that have been dealt with.
    first_target: u32,
    end_target: u32,
    letters_done: usize,
}

impl IndexWriter {
    /// Does one word for each unit of budget or, where a chip would take too long, one of its
    /// letters. Ends with the number of targets.
    pub(crate) fn write_links(
        &mut self,
        dictionary: &Dictionary,
        mut offsets: NumbersMut,
        mut targets: NumbersMut,
        budget: &mut Budget,
    ) -> Poll<Option<u32>> {
        let is_by_letter = !(FOR_SPEED || dictionary.is_small() || dictionary.adds_and_removes());
        loop {
            let stored = offsets.set(self.words_done as usize, self.first_target);
            if stored.is_none() || self.words_done as usize == dictionary.len() {
                return Poll::Ready(stored.map(|()| self.first_target));
            }
            ready!(budget.spend());
            let (first, mut end) = (self.first_target as usize, Some(self.end_target));
            let insert = &mut |id| {
                end = end.and_then(|end| {
                    targets.insert(first..end as usize, id).and(end.checked_add(1))
                });
            };
            match is_by_letter {
                true => dictionary.visit_changes_at(self.words_done, self.letters_done, insert),
                false => dictionary.visit_neighbours(self.words_done, insert),
            }
            (self.end_target, self.letters_done) =
                (end.unwrap_or(first as u32), self.letters_done + 1);
            if end.is_none() || !is_by_letter || self.letters_done == dictionary.word_len() {
                (self.first_target, self.letters_done) = (self.end_target, 0);
                let Some(_) = end else { return Poll::Ready(None) };
                self.words_done += 1;
            }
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
