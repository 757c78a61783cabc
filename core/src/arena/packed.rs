//! Turns sorted, distinct records into a dictionary's sections, in the same storage.
//!
//! From the bottom up they are: the tails, room for links or guides, the common bits, the demoted
//! bits, the table and the alphabet. A tail is never longer than its record, so it overwrites only
//! what has been read.

use core::task::{Poll, ready};

use super::{
    contents::{split, split_mut},
    records::Records,
};
use crate::{
    budget::Budget,
    checksum::mix,
    dictionary::{
        Alphabet, Dictionary, Guides, Index, IndexWriter, Layout, Links, Ranks, Shape, Words,
        numbers::{NumbersMut, wide, width_for},
        ranks,
    },
    word::{MAX_WORD_LEN, Rank},
};

#[derive(Clone, Copy)]
pub(super) struct Packed {
    shape: Shape,
    common_bytes: usize,
    demoted_bytes: usize,
    words_done: u32,
    entries_done: u32,
    fingerprint: u32,
}

impl Packed {
    /// `has` says whether any word has a rank.
    pub(super) fn new(shape: Shape, has: impl Fn(Rank) -> bool) -> Self {
        let bytes_if =
            |is_needed| if is_needed { ranks::bitset_bytes(shape.words as usize) } else { 0 };
        Self {
            shape,
            common_bytes: bytes_if(has(Rank::Rare) || has(Rank::Shunned)),
            demoted_bytes: bytes_if(has(Rank::Common) || has(Rank::Shunned)),
            words_done: 0,
            entries_done: 0,
            fingerprint: shape.word_len.into(),
        }
    }

    /// Where the sections at the top of the storage start.
    fn top_start(&self, capacity: usize) -> usize {
        let ranks = self.common_bytes + self.demoted_bytes;
        capacity.saturating_sub(ranks + self.shape.table_bytes() + self.shape.alphabet_bytes())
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
        let (common, rest) = split_mut(top, self.common_bytes);
        let (demoted, rest) = split_mut(rest, self.demoted_bytes);
        let (table, alphabet) = split_mut(rest, shape.table_bytes());
        let mut table = NumbersMut::new(table, shape.id_width());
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
                let letters = alphabet.as_chunks().0.iter().map(wide);
                self.fingerprint = letters.fold(self.fingerprint, mix);
                return Poll::Ready(());
            }
            ready!(budget.spend());
            let rank = records.rank(id);
            ranks::write_bit(common, self.words_done, ranks::is_common(rank));
            ranks::write_bit(demoted, self.words_done, ranks::is_demoted(rank));
            self.fingerprint = mix(self.fingerprint, parts[0] << 2 | rank as u32);
            let tail = parts.get(1..=shape.limbs.into()).unwrap_or_default();
            let limbs = records.bytes_mut().as_chunks_mut().0.get_mut(id * tail.len()..);
            for (stored, &limb) in limbs.unwrap_or_default().iter_mut().zip(tail) {
                *stored = (limb as u16).to_le_bytes();
                self.fingerprint = mix(self.fingerprint, limb);
            }
            self.words_done += 1;
        }
    }

    /// Writes links or guides. Ends with their bytes, or `None` if the room runs out.
    pub(super) fn advance_index(
        &self,
        storage: &mut [u8],
        layout: Layout,
        writer: &mut IndexWriter,
        budget: &mut Budget,
    ) -> Poll<Option<usize>> {
        let (bottom, top) = split_mut(storage, self.top_start(storage.len()));
        let (tails, room) = split_mut(bottom, self.shape.tail_bytes());
        let dictionary = self.compact(tails, top);
        if layout == Layout::Guided {
            let written = ready!(writer.write_guides(&dictionary, room, budget));
            return Poll::Ready(written.map(|()| Guides::bytes_for(dictionary.len())));
        }
        let (offset_bytes, width) = self.offsets_in(room.len());
        let Some((offsets, targets)) = room.split_at_mut_checked(offset_bytes) else {
            return Poll::Ready(None);
        };
        let (offsets, targets) =
            (NumbersMut::new(offsets, width), NumbersMut::new(targets, self.shape.id_width()));
        let written = ready!(writer.write_links(&dictionary, offsets, targets, budget));
        Poll::Ready(written.map(|targets| offset_bytes + targets as usize * self.shape.id_width()))
    }

    /// The bytes of all offsets and of one. They are wide enough for as many links as could fit.
    fn offsets_in(&self, room: usize) -> (usize, usize) {
        let width = width_for(room / 2);
        ((self.shape.words as usize + 1) * width, width)
    }

    pub(super) fn dictionary<'a>(
        &self,
        storage: &'a [u8],
        layout: Layout,
        index_bytes: usize,
    ) -> Dictionary<'a> {
        let (bottom, top) = split(storage, self.top_start(storage.len()));
        let (tails, room) = split(bottom, self.shape.tail_bytes());
        let index = split(room, index_bytes).0;
        self.compact(tails, top).with_index(match layout {
            Layout::Compact => Index::None,
            Layout::Guided => Index::Guides(Guides::new(index)),
            Layout::Indexed => {
                let (offsets, targets) = split(index, self.offsets_in(room.len()).0);
                Index::Links(Links::new(offsets, targets))
            }
        })
    }

    fn compact<'a>(&self, tails: &'a [u8], top: &'a [u8]) -> Dictionary<'a> {
        let (common, rest) = split(top, self.common_bytes);
        let (demoted, rest) = split(rest, self.demoted_bytes);
        let (table, alphabet) = split(rest, self.shape.table_bytes());
        let (words, ranks) = (Words::new(self.shape, table, tails), Ranks::new(common, demoted));
        Dictionary::new(Alphabet::new(alphabet), words, ranks, Index::None, self.fingerprint)
    }
}
