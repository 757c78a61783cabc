//! Where the parts of a sealed dictionary lie in an arena's storage.
//!
//! From the bottom up they are the tails, spare room, the common bits, the demoted bits, the table
//! and the alphabet. Pushing has reserved room for each, so a part can be cut short only in an arena
//! without words.

use super::contents::Contents;
use crate::{
    dictionary::{Book, Dictionary},
    neighbours::{Finder, Index},
    packed::{
        Alphabet, Ranks, Shape, Words,
        numbers::NumbersMut,
        ranks::{bitset_bytes, common_bit, demoted_bit},
    },
    word::Rank,
};

/// The ranks that some word has.
#[derive(Clone, Copy, Default)]
pub(super) struct RankSet(u32);

impl RankSet {
    pub(super) fn insert(&mut self, rank: Rank) {
        self.0 |= 1 << rank as u32;
    }

    fn contains(self, rank: Rank) -> bool {
        self.0 & 1 << rank as u32 != 0
    }
}

/// The rank of a word that is pushed twice: the better, unless either is shunned.
pub(super) fn merge_ranks(a: Rank, b: Rank) -> Rank {
    if a.min(b) == Rank::Shunned { Rank::Shunned } else { a.max(b) }
}

#[derive(Clone, Copy)]
pub(super) struct Sections {
    pub(super) shape: Shape,
    common_bytes: usize,
    demoted_bytes: usize,
}

impl Sections {
    /// The sections for so many distinct words, which have these ranks.
    pub(super) fn new(contents: Contents, words: usize, ranks: RankSet) -> Self {
        let Contents { longest, letters, has_blank, .. } = contents;
        // A bitset is stored only if some word's bit differs from the one that its absence implies.
        let bytes_if = |rank| {
            let is_needed = ranks.contains(rank) || ranks.contains(Rank::Shunned);
            if is_needed { bitset_bytes(words) } else { 0 }
        };
        Self {
            shape: Shape::choose(words as u32, longest, letters, has_blank),
            common_bytes: bytes_if(Rank::Rare),
            demoted_bytes: bytes_if(Rank::Common),
        }
    }

    /// The bytes of all the sections at the top.
    fn top_bytes(&self) -> usize {
        self.common_bytes
            + self.demoted_bytes
            + self.shape.table_bytes()
            + self.shape.alphabet_bytes()
    }

    /// Writes the table and the ranks. For each ID in turn, `pack` must write that word's tail into the
    /// storage below the top sections, and return its head and its rank.
    #[inline(always)]
    pub(super) fn write(
        &self,
        storage: &mut [u8],
        mut pack: impl FnMut(&mut [u8], usize) -> Option<(u32, Rank)>,
    ) -> Option<()> {
        let (bottom, top) =
            storage.split_at_mut_checked(storage.len().checked_sub(self.top_bytes())?)?;
        let to_write = top.get_mut(..top.len().checked_sub(self.shape.alphabet_bytes())?)?;
        to_write.fill(0);
        let (common, rest) = to_write.split_at_mut_checked(self.common_bytes)?;
        let (demoted, table) = rest.split_at_mut_checked(self.demoted_bytes)?;
        let mut table = NumbersMut::new(table, self.shape.id_width());

        for id in 0..self.shape.words as usize {
            let (head, rank) = pack(bottom, id)?;
            // The last word with a head has the last say on where the next head's words start.
            table.set(head as usize + 1, id as u32 + 1);
            if let Some(byte) = common.get_mut(id / 8) {
                *byte |= u8::from(common_bit(rank)) << (id % 8);
            }
            if let Some(byte) = demoted.get_mut(id / 8) {
                *byte |= u8::from(demoted_bit(rank)) << (id % 8);
            }
        }
        // A head without words ends where the one before it does.
        let mut end = 0;
        for head in 1..=self.shape.heads() as usize {
            end = end.max(table.get(head)?);
            table.set(head, end);
        }
        Some(())
    }

    /// Splits the storage into the tails, the spare room, and the sections at the top.
    pub(super) fn split<'a>(&self, storage: &'a [u8]) -> [&'a [u8]; 3] {
        let top_start = storage.len().saturating_sub(self.top_bytes());
        let (bottom, top) = storage.split_at_checked(top_start).unwrap_or_default();
        let (tails, spare) = bottom.split_at_checked(self.shape.tail_bytes()).unwrap_or_default();
        [tails, spare, top]
    }

    /// [`split`](Self::split), with the spare room to be written.
    pub(super) fn split_mut<'a>(
        &self,
        storage: &'a mut [u8],
    ) -> (&'a [u8], &'a mut [u8], &'a [u8]) {
        let top_start = storage.len().saturating_sub(self.top_bytes());
        let (bottom, top) = storage.split_at_mut_checked(top_start).unwrap_or_default();
        let (tails, spare) =
            bottom.split_at_mut_checked(self.shape.tail_bytes()).unwrap_or_default();
        (tails, spare, top)
    }

    /// The dictionary that these two parts of the storage hold. It has no fingerprint yet.
    pub(super) fn dictionary<'a>(
        &self,
        tails: &'a [u8],
        mut top: &'a [u8],
        index: Index<'a>,
    ) -> Dictionary<'a> {
        let mut take = |bytes| top.split_off(..bytes).unwrap_or_default();
        let ranks = Ranks { common: take(self.common_bytes), demoted: take(self.demoted_bytes) };
        let words = Words::new(self.shape, take(self.shape.table_bytes()), tails);
        Dictionary {
            finder: Finder::new(words, index),
            alphabet: Alphabet::new(&self.shape, take(self.shape.alphabet_bytes())),
            ranks,
            book: Book(&[]),
            fingerprint: 0,
        }
    }
}
