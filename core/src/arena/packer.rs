//! Turns sorted, distinct rows into a dictionary's sections, in the same storage.
//!
//! From the bottom up they are: the tails, room for links or guides, any twins, the common bits, the
//! demoted bits, the table and the alphabet. A tail is never longer than its row, so it overwrites
//! only what has been read.

use core::{
    ops::Range,
    task::{Poll, ready},
};

use super::{
    contents::{split, split_mut},
    rows::{Format, rank_of},
};
use crate::{
    budget::Budget,
    checksum::mix,
    dictionary::{
        Alphabet, Dictionary, Guides, Index, IndexWriter, Layout, Links, Ranks, Shape, Twins,
        TwinsWriter, Words,
        numbers::{Numbers, NumbersMut, wide, width_for},
        ranks,
    },
    tuning::FOR_SPEED,
    word::Rank,
};

#[derive(Clone, Copy)]
pub(super) struct Packer {
    shape: Shape,
    first_row: u32,
    twin_bytes: usize,
    common_bytes: usize,
    demoted_bytes: usize,
    words_done: u32,
    heads_done: u32,
    /// Together they make the fingerprint.
    words_digest: u32,
    ranks_digest: u32,
}

impl Packer {
    /// For rows of `width` bytes, from `first_row` on, in storage of `capacity`.
    /// `has` says whether any word has a rank.
    pub(super) fn new(
        shape: Shape,
        capacity: usize,
        first_row: u32,
        width: usize,
        has: impl Fn(Rank) -> bool,
    ) -> Self {
        let words = shape.words as usize;
        let bytes_if = |is_needed| if is_needed { ranks::bitset_bytes(words) } else { 0 };
        let mut packer = Self {
            shape,
            first_row,
            twin_bytes: 0,
            common_bytes: bytes_if(has(Rank::Rare) || has(Rank::Shunned)),
            demoted_bytes: bytes_if(has(Rank::Common) || has(Rank::Shunned)),
            words_done: 0,
            heads_done: 0,
            ranks_digest: 0,
            words_digest: u32::from(shape.word_len) << 1 | u32::from(shape.has_blank),
        };
        let above_rows =
            packer.top_start(capacity).saturating_sub((first_row as usize + words) * width);
        packer.twin_bytes = Twins::bytes_for(&shape, above_rows);
        packer
    }

    /// Where the sections at the top of the storage start.
    fn top_start(&self, capacity: usize) -> usize {
        let ranks = self.twin_bytes + self.common_bytes + self.demoted_bytes;
        capacity.saturating_sub(ranks + self.shape.table_bytes() + self.shape.alphabet_bytes())
    }

    /// Writes one word or one table entry for each unit of budget.
    pub(super) fn advance(
        &mut self,
        storage: &mut [u8],
        format: impl Format,
        budget: &mut Budget,
    ) -> Poll<()> {
        let shape = &{ self.shape };
        let (rows, top) = split_mut(storage, self.top_start(storage.len()));
        let (twins, rest) = split_mut(top, self.twin_bytes);
        let (common, rest) = split_mut(rest, self.common_bytes);
        let (demoted, rest) = split_mut(rest, self.demoted_bytes);
        let (table, alphabet) = split_mut(rest, shape.table_bytes());
        let mut twins = TwinsWriter::new(shape, twins);
        if self.words_done == 0 {
            table.fill(0);
            twins.clear();
        }
        let mut table = NumbersMut::new(table, shape.id_width());
        while self.words_done < shape.words {
            let first = self.words_done;
            self.words_done += ready!(budget.spend_up_to((shape.words - first) as usize)) as u32;
            let ids = first..self.words_done;
            for id in ids.clone().take_while(|_| self.common_bytes + self.demoted_bytes > 0) {
                let rank = rank_of(rows.get(format.span(self.first_row + id)).unwrap_or_default());
                ranks::write_bit(common, id, ranks::is_common(rank));
                ranks::write_bit(demoted, id, ranks::is_demoted(rank));
                self.ranks_digest = mix(self.ranks_digest, rank as u32);
            }
            self.words_digest = match shape.limbs {
                1 if FOR_SPEED => self.write::<1>(rows, format, ids, &mut table, &mut twins),
                2 if FOR_SPEED => self.write::<2>(rows, format, ids, &mut table, &mut twins),
                _ => self.write::<0>(rows, format, ids, &mut table, &mut twins),
            };
            twins.chain(first..self.words_done);
        }
        // A head that has no words starts where the one before it does.
        while self.heads_done < shape.heads() {
            let count = ready!(budget.spend_up_to((shape.heads() - self.heads_done) as usize));
            let first = self.heads_done as usize;
            table.raise_to_earlier(first..first + count + 1);
            self.heads_done += count as u32;
        }
        self.words_digest = alphabet.as_chunks().0.iter().map(wide).fold(self.words_digest, mix);
        Poll::Ready(())
    }

    /// Packs these words, and returns the digest with them mixed in. Unless `LIMBS` is 0 it is the
    /// shape's, and unrolls the loop over them.
    #[inline(never)]
    fn write<const LIMBS: u8>(
        &self,
        rows: &mut [u8],
        format: impl Format,
        ids: Range<u32>,
        table: &mut NumbersMut,
        twins: &mut TwinsWriter,
    ) -> u32 {
        let (mut shape, mut digest) = (self.shape, self.words_digest);
        shape.limbs = if LIMBS == 0 { shape.limbs } else { LIMBS };
        for id in ids {
            let (mut hash, mut fold) = (0, 0);
            let note = |limb| (hash, fold) = (Twins::hash(hash, limb), fold ^ limb as u16);
            let Some(head) = format.pack(rows, self.first_row + id, id, &shape, note) else {
                break;
            };
            // The last word of a head has the last say on where the next head's words start.
            table.set(head as usize + 1, id + 1);
            twins.add(id, head, hash, fold);
            digest = mix(digest, hash ^ head);
        }
        digest
    }

    /// Writes links or guides. Ends with their bytes, or `None` if the room runs out.
    pub(super) fn advance_index(
        &mut self,
        storage: &mut [u8],
        layout: Layout,
        writer: &mut IndexWriter,
        budget: &mut Budget,
    ) -> Poll<Option<usize>> {
        let (offset_bytes, width) = self.offsets_in(storage.len());
        loop {
            let (bottom, top) = split_mut(storage, self.top_start(storage.len()));
            let (tails, room) = split_mut(bottom, self.shape.tail_bytes());
            let (dictionary, id_width) = (self.compact(tails, top), self.shape.id_width());
            let bytes = if layout == Layout::Guided {
                let written = ready!(writer.write_guides(&dictionary, room, budget));
                written.map(|()| Guides::bytes_for(dictionary.len()))
            } else if let Some((offsets, targets)) = room.split_at_mut_checked(offset_bytes) {
                let (offsets, targets) =
                    (NumbersMut::new(offsets, width), NumbersMut::new(targets, id_width));
                let written = ready!(writer.write_links(&dictionary, offsets, targets, budget));
                written.map(|targets| offset_bytes + targets as usize * id_width)
            } else {
                None
            };
            // The twins speed the work up, until it needs their room.
            if bytes.is_some() || core::mem::take(&mut self.twin_bytes) == 0 {
                return Poll::Ready(bytes);
            }
        }
    }

    /// The bytes of all offsets and of one. They are wide enough for as many links as could fit.
    fn offsets_in(&self, capacity: usize) -> (usize, usize) {
        let room =
            (self.top_start(capacity) + self.twin_bytes).saturating_sub(self.shape.tail_bytes());
        let width = width_for(room / 2);
        ((self.shape.words as usize + 1) * width, width)
    }

    /// `layout` is the last that was asked for, and `index_bytes` its links or guides if they fitted.
    pub(super) fn dictionary<'a>(
        &self,
        storage: &'a [u8],
        layout: Layout,
        index_bytes: Option<usize>,
    ) -> Dictionary<'a> {
        let (bottom, top) = split(storage, self.top_start(storage.len()));
        let (tails, room) = split(bottom, self.shape.tail_bytes());
        let compact = self.compact(tails, top);
        compact.with_index(match (layout, index_bytes.map(|bytes| split(room, bytes).0)) {
            (Layout::Compact, _) | (_, None) => return compact,
            (Layout::Guided, Some(guides)) => Index::Guides(Guides::new(guides)),
            (Layout::Indexed, Some(links)) => {
                let (offset_bytes, width) = self.offsets_in(storage.len());
                let (offsets, targets) = split(links, offset_bytes);
                let targets = Numbers::new(targets, self.shape.id_width());
                Index::Links(Links { offsets: Numbers::new(offsets, width), targets })
            }
        })
    }

    fn compact<'a>(&self, tails: &'a [u8], top: &'a [u8]) -> Dictionary<'a> {
        let (twins, rest) = split(top, self.twin_bytes);
        let (common, rest) = split(rest, self.common_bytes);
        let (demoted, rest) = split(rest, self.demoted_bytes);
        let (table, alphabet) = split(rest, self.shape.table_bytes());
        let (words, ranks) = (Words::new(self.shape, table, tails), Ranks::new(common, demoted));
        let alphabet = Alphabet::new(&self.shape, alphabet);
        Dictionary::new(
            alphabet,
            words,
            ranks,
            Index::None,
            mix(self.words_digest, self.ranks_digest),
        )
        .with_index(if twins.is_empty() {
            Index::None
        } else {
            Index::Twins(Twins::new(twins))
        })
    }
}
