//! Turns sorted, distinct records into a dictionary's sections, in the same storage.
//!
//! From the bottom up they are: the tails, room for links, the common bits, the table and
//! the alphabet. A tail is never longer than its record, so it overwrites only what has been read.

use core::task::{Poll, ready};

use super::records::Records;
use crate::{
    Dictionary, MAX_WORD_LEN,
    budget::Budget,
    dictionary::{
        Alphabet, CommonBits, LinkWriter, Links, Shape, Words, common_bytes,
        numbers::{NumbersMut, width_for},
        write_common_bit,
    },
};

#[derive(Clone, Copy)]
pub(super) struct Packed {
    shape: Shape,
    has_rare_words: bool,
    words_done: u32,
    entries_done: u32,
    fingerprint: u32,
}

impl Packed {
    pub(super) fn new(shape: Shape, has_rare_words: bool) -> Self {
        Self { shape, has_rare_words, words_done: 0, entries_done: 0, fingerprint: 0 }
    }

    fn common_bytes(&self) -> usize {
        if self.has_rare_words { common_bytes(self.shape.words as usize) } else { 0 }
    }

    /// Where the sections at the top of the storage start.
    fn top_start(&self, capacity: usize) -> usize {
        let top = self.common_bytes() + self.shape.table_bytes() + self.shape.alphabet_bytes();
        capacity.saturating_sub(top)
    }

    /// Writes one word or one table entry for each unit of budget.
    #[inline(always)]
    pub(super) fn advance(
        &mut self,
        storage: &mut [u8],
        word_len: u8,
        budget: &mut Budget,
    ) -> Poll<()> {
        let shape = self.shape;
        let (bottom, top) = split_mut(storage, self.top_start(storage.len()));
        let (common, rest) = split_mut(top, self.common_bytes());
        let mut table = NumbersMut::new(split_mut(rest, shape.table_bytes()).0, shape.id_width());
        let mut records = Records::new(bottom, word_len);
        let mut parts = [0; 1 + MAX_WORD_LEN / 2];
        loop {
            let id = self.words_done as usize;
            // Plain integers pack faster than a `Key`, whose length lives in memory.
            let (mut current, mut packed) = (0, 0);
            shape.place_codes(records.codes(id).iter().copied(), |part, bits| {
                packed = if part == current { packed | bits } else { bits };
                current = part;
                if let Some(part) = parts.get_mut(part) {
                    *part = packed;
                }
            });
            let is_past_last = self.words_done == shape.words;
            let entry =
                if is_past_last { shape.entries() } else { shape.entry(parts[0], parts[1] as u16) };
            while self.entries_done <= entry {
                ready!(budget.spend());
                table.set(self.entries_done as usize, self.words_done);
                self.entries_done += 1;
            }
            if is_past_last {
                return Poll::Ready(());
            }
            ready!(budget.spend());
            write_common_bit(common, id, records.is_common(id));
            let tail = parts.get(1..=shape.limbs.into()).unwrap_or_default();
            let limbs = records.bytes_mut().as_chunks_mut().0.get_mut(id * tail.len()..);
            for (stored, &limb) in limbs.unwrap_or_default().iter_mut().zip(tail) {
                *stored = (limb as u16).to_le_bytes();
                self.fingerprint = (self.fingerprint.rotate_left(5) ^ entry ^ limb << 16)
                    .wrapping_mul(0x0100_0193);
            }
            self.words_done += 1;
        }
    }

    /// Links one word for each unit of budget. Ends with `None` if the room runs out.
    pub(super) fn advance_links(
        &self,
        storage: &mut [u8],
        writer: &mut LinkWriter,
        budget: &mut Budget,
    ) -> Poll<Option<()>> {
        let (bottom, top) = split_mut(storage, self.top_start(storage.len()));
        let (tails, room) = split_mut(bottom, self.shape.tail_bytes());
        let (offset_bytes, width) = self.offsets_in(room.len());
        let Some((offsets, targets)) = room.split_at_mut_checked(offset_bytes) else {
            return Poll::Ready(None);
        };
        let (offsets, targets) =
            (NumbersMut::new(offsets, width), NumbersMut::new(targets, self.shape.id_width()));
        writer.advance(&self.unlinked(tails, top), offsets, targets, budget)
    }

    /// The bytes of all offsets and of one. They are wide enough for as many links as could fit.
    fn offsets_in(&self, room: usize) -> (usize, usize) {
        let width = width_for(room / 2);
        ((self.shape.words as usize + 1) * width, width)
    }

    /// `links` is the number of stored neighbour IDs, if linking finished.
    pub(super) fn dictionary<'a>(&self, storage: &'a [u8], links: Option<u32>) -> Dictionary<'a> {
        let (bottom, top) = split(storage, self.top_start(storage.len()));
        let (tails, room) = split(bottom, self.shape.tail_bytes());
        let mut dictionary = self.unlinked(tails, top);
        if let Some(links) = links {
            let (offsets, rest) = split(room, self.offsets_in(room.len()).0);
            let targets = split(rest, links as usize * self.shape.id_width()).0;
            dictionary.links = Links { offsets, targets };
        }
        dictionary
    }

    fn unlinked<'a>(&self, tails: &'a [u8], top: &'a [u8]) -> Dictionary<'a> {
        let (common, rest) = split(top, self.common_bytes());
        let (table, alphabet) = split(rest, self.shape.table_bytes());
        Dictionary {
            links: Links::NONE,
            words: Words::new(self.shape, table, tails),
            alphabet: Alphabet(alphabet.as_chunks().0),
            common: CommonBits(common),
            fingerprint: self.fingerprint,
        }
    }
}

// Pushing reserved the room for every section, so these fall back only for an arena with no words.

fn split(bytes: &[u8], at: usize) -> (&[u8], &[u8]) {
    bytes.split_at_checked(at).unwrap_or_default()
}

pub(super) fn split_mut(bytes: &mut [u8], at: usize) -> (&mut [u8], &mut [u8]) {
    bytes.split_at_mut_checked(at).unwrap_or_default()
}
