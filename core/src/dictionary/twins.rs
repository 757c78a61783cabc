//! A host's short cut to neighbours, which a compact arena keeps in room that it has to spare.
//!
//! A neighbour shares either a word's head or its tail. The first kind lie beside it. The second are
//! among its *twins*, the words with the same tail, which are chained as they are packed. So no
//! letter has to be tried, and no word looked up.

use super::{
    numbers::{narrow, wide},
    shape::{Shape, is_one_change},
    visit::Visit,
    words::Words,
};
use crate::{bits, checksum::mix, tuning::FOR_SPEED};

/// A chain is a `u32`: the ID of its first word, and above that its length, which stops at a limit.
const LENGTH_SHIFT: u32 = 24;
const LONGEST_CHAIN: u32 = 255;
/// Beyond these two limits, it is quicker to try letters.
const LARGEST_BUCKET: usize = 4096;

/// How many words of a bucket are tested at once.
const ROW: usize = 32;

#[derive(Clone, Copy)]
pub(crate) struct Twins<'a>(&'a [u8]);

/// The bytes of the three arrays:
/// - *Chains*, by the hash of a tail. Tails that share one by chance only cost time.
/// - For each word, its head and the rest of its chain.
/// - For each word, the XOR of its limbs, in which one changed letter is still one. Then a spare row.
fn sizes(shape: &Shape) -> [usize; 3] {
    let words = shape.words as usize;
    [4 * (words / 2 + 1), 8 * words, 2 * (words + ROW)]
}

fn chain_index(tail_hash: u32, chains: usize) -> usize {
    ((u64::from(tail_hash) * chains as u64) >> u32::BITS) as usize
}

impl<'a> Twins<'a> {
    /// 12 bytes a word, or none if they do not fit in `room`.
    pub(crate) fn bytes_for(shape: &Shape, room: usize) -> usize {
        let bytes = sizes(shape).iter().sum();
        if FOR_SPEED && bytes <= room { bytes } else { 0 }
    }

    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    /// `None`, having visited nothing, if the word has too many others beside it or in its chain.
    pub(super) fn visit_neighbours(self, words: &Words, id: u32, visitor: Visit) -> Option<()> {
        let (shape, tail) = (&words.shape, words.tail(id));
        let [chain_bytes, entry_bytes, _] = sizes(shape);
        let (chains, rest) = self.0.split_at_checked(chain_bytes)?;
        let (entries, folds) = rest.split_at_checked(entry_bytes)?;
        let (chains, folds) = (chains.as_chunks().0, folds.as_chunks().0);
        let entries: &[[_; 2]] = entries.as_chunks().0.as_chunks().0;

        let head = wide(&entries.get(id as usize)?[0]);
        let tail_hash = tail.iter().map(narrow).fold(0, mix);
        let mut chain = wide(chains.get(chain_index(tail_hash, chains.len()))?);
        let bucket = words.bucket(head);
        if chain >> LENGTH_SHIFT == LONGEST_CHAIN || bucket.len() > LARGEST_BUCKET {
            return None;
        }

        let own = narrow(folds.get(id as usize)?) as u16;
        for first in bucket.clone().step_by(ROW) {
            let near =
                near_in_row(folds.get(first..)?.first_chunk()?, own, shape.top_bits() as u16);
            for other in bits::ones(near).map(|at| first as u32 + at) {
                if (other as usize) < bucket.end && shape.are_one_apart(words.tail(other), tail) {
                    visitor.visit(other);
                }
            }
        }
        let top_bits = shape.head_top_bits();
        while chain >> LENGTH_SHIFT != 0 {
            let other = chain % (1 << LENGTH_SHIFT);
            let [other_head, rest] = entries.get(other as usize)?;
            if is_one_change(wide(other_head) ^ head, top_bits) && words.tail(other).iter().eq(tail)
            {
                visitor.visit(other);
            }
            chain = wide(rest);
        }
        Some(())
    }
}

/// A bit for each fold that differs from `own` in one letter. Out of line, it is vectorised.
#[inline(never)]
fn near_in_row(row: &[[u8; 2]; ROW], own: u16, top_bits: u16) -> u32 {
    (0..).zip(row).fold(0, |near, (at, fold)| {
        let difference = u16::from_le_bytes(*fold) ^ own;
        let changed = ((difference & !top_bits).wrapping_add(!top_bits) | difference) & top_bits;
        near | u32::from(changed.is_power_of_two()) << at
    })
}

/// Its arrays are empty if there is no room, and then it writes nothing.
pub(crate) struct TwinsWriter<'a> {
    chains: &'a mut [[u8; 4]],
    entries: &'a mut [[[u8; 4]; 2]],
    folds: &'a mut [[u8; 2]],
}

impl<'a> TwinsWriter<'a> {
    pub(crate) fn new(shape: &Shape, mut bytes: &'a mut [u8]) -> Self {
        let [chains, entries, folds] =
            sizes(shape).map(|size| bytes.split_off_mut(..size).unwrap_or_default());
        let (chains, folds) = (chains.as_chunks_mut().0, folds.as_chunks_mut().0);
        Self { chains, entries: entries.as_chunks_mut().0.as_chunks_mut().0, folds }
    }

    pub(crate) fn clear(&mut self) {
        self.chains.fill([0; 4]);
    }

    /// `tail_hash` is the word's limbs [mixed](mix) into 0, and `fold` is their XOR.
    pub(crate) fn add(&mut self, id: u32, head: u32, tail_hash: u32, fold: u16) -> Option<()> {
        let index = chain_index(tail_hash, self.chains.len());
        let chain = self.chains.get_mut(index).filter(|_| FOR_SPEED)?;
        *self.entries.get_mut(id as usize)? = [head.to_le_bytes(), *chain];
        let length = LONGEST_CHAIN.min((wide(chain) >> LENGTH_SHIFT) + 1);
        *chain = (length << LENGTH_SHIFT | id).to_le_bytes();
        *self.folds.get_mut(id as usize)? = fold.to_le_bytes();
        Some(())
    }
}
