//! An arena whose words are packed, and the links, guides or twins in its spare room.

use core::task::{Poll, ready};

use super::{contents::Contents, keys, letters, records, sections::Sections};
use crate::{
    budget::Budget,
    checksum::mix,
    dictionary::Dictionary,
    neighbours::{Guides, Index, Layout, Links, Twins, guide_of, write_links},
    packed::numbers::{Numbers, NumbersMut, width_for},
    tuning::FOR_SPEED,
};

#[derive(Clone, Copy)]
pub(super) struct Sealed {
    sections: Sections,
    fingerprint: u32,
    /// The bytes at the end of the spare room that a host's twins take, if it has any.
    twin_bytes: usize,
    /// The layout that was last asked for. Its links or guides are at the start of the spare room.
    layout: Layout,
    /// The words that have their links or guide, or `None` once the room has run out.
    words_indexed: Option<u32>,
}

impl Sealed {
    /// Sorts and packs an arena's words.
    pub(super) fn new(storage: &mut [u8], contents: Contents) -> Self {
        let alphabet = contents.split(storage).1;
        let final_codes = &letters::final_codes(alphabet, contents.has_blank);
        letters::drop_provisional_codes(alphabet);
        let by_keys = if FOR_SPEED { keys::seal(storage, contents, final_codes) } else { None };
        let sections = by_keys.unwrap_or_else(|| records::seal(storage, contents, final_codes));

        let (tails, spare, top) = sections.split_mut(storage);
        let dictionary = sections.dictionary(tails, top, Index::None);
        let twin_bytes =
            if FOR_SPEED { Twins::write(&dictionary.finder.words, spare) } else { None };
        // The checksum does not cover the words' length, nor whether it may change.
        let rule = 2 * dictionary.word_len() as u32 + u32::from(dictionary.adds_and_removes());
        Self {
            sections,
            fingerprint: mix(dictionary.lasting_checksum(), rule),
            twin_bytes: twin_bytes.unwrap_or(0),
            layout: Layout::Compact,
            words_indexed: None,
        }
    }

    /// Writes one word's links or guide for each unit of budget, until all are stored or the room has
    /// run out.
    pub(super) fn index(
        &mut self,
        storage: &mut [u8],
        layout: Layout,
        budget: &mut Budget,
    ) -> Poll<()> {
        if layout == Layout::Compact {
            return Poll::Ready(());
        }
        if layout != self.layout {
            (self.layout, self.words_indexed) = (layout, Some(0));
        }
        while let Some(first) = self.words_indexed
            && !ready!(self.index_from(first, storage, budget))
        {
            // The twins speed the work up, until it needs their room.
            if core::mem::take(&mut self.twin_bytes) == 0 {
                self.words_indexed = None;
            }
        }
        Poll::Ready(())
    }

    /// Ends with whether there was room for all the words from `first` on.
    fn index_from(&mut self, first: u32, storage: &mut [u8], budget: &mut Budget) -> Poll<bool> {
        let (tails, spare, top) = self.sections.split_mut(storage);
        let (offset_bytes, offset_width) = self.offsets_in(spare);
        let twins_start = spare.len().saturating_sub(self.twin_bytes);
        let (room, twins) = spare.split_at_mut_checked(twins_start).unwrap_or_default();
        let finder = &self.sections.dictionary(tails, top, twins_or_none(twins)).finder;
        let shape = &finder.words.shape;

        if self.layout == Layout::Guided {
            for id in first..shape.words {
                let Some(guide) = room.as_chunks_mut().0.get_mut(id as usize) else {
                    return Poll::Ready(false);
                };
                ready!(budget.spend());
                *guide = guide_of(finder, id).to_le_bytes();
                self.words_indexed = Some(id + 1);
            }
            return Poll::Ready(true);
        }
        let Some((offsets, targets)) = room.split_at_mut_checked(offset_bytes) else {
            return Poll::Ready(false);
        };
        let offsets = &mut NumbersMut::new(offsets, offset_width);
        let targets = &mut NumbersMut::new(targets, shape.id_width());
        offsets.set(0, 0);
        for id in first..shape.words {
            ready!(budget.spend());
            if write_links(finder, id, offsets, targets).is_none() {
                return Poll::Ready(false);
            }
            self.words_indexed = Some(id + 1);
        }
        Poll::Ready(true)
    }

    /// The bytes of all the links' offsets, and of one. They are wide enough for as many links as could
    /// fit in the spare room.
    fn offsets_in(&self, spare: &[u8]) -> (usize, usize) {
        let width = width_for(spare.len() / 2);
        ((self.sections.shape.words as usize + 1) * width, width)
    }

    pub(super) fn dictionary<'a>(&self, storage: &'a [u8]) -> Dictionary<'a> {
        let ([tails, spare, top], shape) = (self.sections.split(storage), &self.sections.shape);
        let is_indexed = self.words_indexed == Some(shape.words);
        let index = match self.layout {
            Layout::Guided if is_indexed => Index::Guides(Guides::new(
                spare.get(..Guides::bytes_for(shape.words as usize)).unwrap_or_default(),
            )),
            Layout::Indexed if is_indexed => {
                let (offset_bytes, offset_width) = self.offsets_in(spare);
                let (offsets, targets) = spare.split_at_checked(offset_bytes).unwrap_or_default();
                Index::Links(Links {
                    offsets: Numbers::new(offsets, offset_width),
                    targets: Numbers::new(targets, shape.id_width()),
                })
            }
            _ => twins_or_none(
                spare.get(spare.len().wrapping_sub(self.twin_bytes)..).unwrap_or_default(),
            ),
        };
        Dictionary { fingerprint: self.fingerprint, ..self.sections.dictionary(tails, top, index) }
    }
}

fn twins_or_none(bytes: &[u8]) -> Index<'_> {
    if bytes.is_empty() { Index::None } else { Index::Twins(Twins(bytes)) }
}
