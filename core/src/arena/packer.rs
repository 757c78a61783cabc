//! Turns sorted, distinct records into a dictionary's sections, in the same storage.
//!
//! From the bottom up they are: the tails, room for links, guides or a sieve, the common bits, the demoted
//! bits, the table and the alphabet. A tail is never longer than its record, so it overwrites only
//! what has been read.

use core::{
    ops::Range,
    task::{Poll, ready},
};

use super::{
    contents::{split, split_mut},
    records::Records,
};
use crate::{
    budget::Budget,
    checksum::mix,
    dictionary::{
        Alphabet, Dictionary, Guides, Index, IndexWriter, Layout, Links, Ranks, Shape, Sieve,
        Words,
        numbers::{NumbersMut, wide, width_for},
        ranks,
    },
    tuning::FOR_SPEED,
    word::{MAX_WORD_LEN, Rank},
};

#[derive(Clone, Copy)]
pub(super) struct Packer {
    shape: Shape,
    common_bytes: usize,
    demoted_bytes: usize,
    words_done: u32,
    entries_done: u32,
    fingerprint: u32,
}

impl Packer {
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

    /// Where the sieve starts. It ends at `top_start`, and lies clear of the records.
    fn sieve_start(&self, top_start: usize) -> usize {
        let words = self.shape.words as usize;
        let room = top_start.saturating_sub(words * (usize::from(self.shape.word_len) + 1));
        top_start - Sieve::bytes_for(&self.shape, room)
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
        let (bottom, sieve) = split_mut(bottom, self.sieve_start(bottom.len()));
        if self.words_done == 0 {
            table.fill(0);
            sieve.fill(0);
        }
        let mut sections = Sections {
            records: Records::new(bottom, word_len),
            sieve: sieve.as_chunks_mut().0,
            common,
            demoted,
            table: NumbersMut::new(table, shape.id_width()),
        };
        while self.words_done < shape.words {
            let count = ready!(budget.spend_up_to((shape.words - self.words_done) as usize));
            let ids = self.words_done..self.words_done + count as u32;
            self.words_done = ids.end;
            self.fingerprint = match shape.if_usual(word_len).filter(|_| FOR_SPEED) {
                Some(usual) => sections.write(&usual, ids, self.fingerprint),
                None => sections.write(&shape, ids, self.fingerprint),
            };
        }
        // An entry that no word has ended starts where the one before it does.
        while self.entries_done < shape.entries() {
            let count = ready!(budget.spend_up_to((shape.entries() - self.entries_done) as usize));
            let first = self.entries_done as usize;
            sections.table.raise_to_earlier(first..first + count + 1);
            self.entries_done += count as u32;
        }
        self.fingerprint = alphabet.as_chunks().0.iter().map(wide).fold(self.fingerprint, mix);
        Poll::Ready(())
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
        let dictionary = self.compact(tails, &[], top);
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

    /// `layout` is the last that was asked for, and `index_bytes` its links or guides if they fitted.
    pub(super) fn dictionary<'a>(
        &self,
        storage: &'a [u8],
        layout: Layout,
        index_bytes: Option<usize>,
    ) -> Dictionary<'a> {
        let (bottom, top) = split(storage, self.top_start(storage.len()));
        let (tails, room) = split(bottom, self.shape.tail_bytes());
        // Any other layout has written over the sieve.
        let sieve = split(bottom, self.sieve_start(bottom.len())).1;
        let compact = self.compact(tails, if layout == Layout::Compact { sieve } else { &[] }, top);
        compact.with_index(match (layout, index_bytes.map(|bytes| split(room, bytes).0)) {
            (Layout::Compact, _) | (_, None) => Index::None,
            (Layout::Guided, Some(guides)) => Index::Guides(Guides::new(guides)),
            (Layout::Indexed, Some(links)) => {
                let (offsets, targets) = split(links, self.offsets_in(room.len()).0);
                Index::Links(Links::new(offsets, targets))
            }
        })
    }

    fn compact<'a>(&self, tails: &'a [u8], sieve: &'a [u8], top: &'a [u8]) -> Dictionary<'a> {
        let (common, rest) = split(top, self.common_bytes);
        let (demoted, rest) = split(rest, self.demoted_bytes);
        let (table, alphabet) = split(rest, self.shape.table_bytes());
        let words = Words::new(self.shape, table, tails).with_sieve(Sieve::new(sieve));
        let ranks = Ranks::new(common, demoted);
        Dictionary::new(Alphabet::new(alphabet), words, ranks, Index::None, self.fingerprint)
    }
}

/// What packing writes to. The records turn into the tails.
struct Sections<'a> {
    records: Records<'a>,
    sieve: &'a mut [[u8; 4]],
    common: &'a mut [u8],
    demoted: &'a mut [u8],
    table: NumbersMut<'a>,
}

impl Sections<'_> {
    /// Packs these words, and returns `fingerprint` with them mixed in.
    #[inline(always)]
    fn write(&mut self, shape: &Shape, ids: Range<u32>, mut fingerprint: u32) -> u32 {
        let (mut parts, tail_len) = ([0; 1 + MAX_WORD_LEN / 2], usize::from(shape.limbs));
        for id in ids {
            let Some((codes, rank)) = self.records.word(id) else { break };
            // Plain integers pack faster than a `Key`, whose length lives in memory.
            let (mut current, mut packed) = (0, 0);
            shape.place_codes(codes.iter().copied(), |part, bits| {
                packed = if part == current { packed | bits } else { bits };
                current = part;
                if let Some(part) = parts.get_mut(part) {
                    *part = packed;
                }
            });
            let [head, tail @ ..] = &parts;
            let (limbs, first) =
                (self.records.bytes_mut().as_chunks_mut().0, id as usize * tail_len);
            let Some(stored) = limbs.get_mut(first..first + tail_len) else { break };
            let hash = Sieve::hash_tail(stored.iter_mut().zip(tail).map(|(stored, &limb)| {
                *stored = (limb as u16).to_le_bytes();
                limb
            }));
            // The last word of an entry has the last say on where the next entry starts.
            self.table.set(shape.entry(*head, tail[0] as u16) as usize + 1, id + 1);
            ranks::write_bit(self.common, id, ranks::is_common(rank));
            ranks::write_bit(self.demoted, id, ranks::is_demoted(rank));
            Sieve::insert(self.sieve, shape, *head, hash);
            fingerprint = mix(fingerprint, hash ^ (head << 2 | rank as u32));
        }
        fingerprint
    }
}
