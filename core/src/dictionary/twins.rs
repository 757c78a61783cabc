//! A host's short cut to neighbours, which a compact arena keeps in room that it has to spare.
//!
//! A neighbour shares either a word's head or its tail. The first kind lie beside it. The second are
//! among its *twins*, the words with the same tail, which are chained as they are packed. So no
//! letter has to be tried, and no word looked up.

use core::ops::Range;

use super::{
    numbers::{narrow, wide},
    shape::{Shape, is_one_change},
    visit::Visit,
    words::Words,
};
use crate::{bits, tuning::FOR_SPEED};

/// A chain is a `u32`: the ID of its first word, and above that its length, which stops at a limit.
const LENGTH_SHIFT: u32 = 24;
const ID: u32 = (1 << LENGTH_SHIFT) - 1;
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

    /// Adds a limb to the hash of a tail, which starts at 0.
    pub(crate) fn hash(hash: u32, limb: u32) -> u32 {
        (hash.rotate_left(16) ^ limb).wrapping_mul(0x9E37_79B1)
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
        let tail_hash = tail.iter().map(narrow).fold(0, Self::hash);
        let mut chain = wide(chains.get(chain_index(tail_hash, chains.len()))?);
        let bucket = words.bucket(head);
        if chain >> LENGTH_SHIFT == LONGEST_CHAIN || bucket.len() > LARGEST_BUCKET {
            return None;
        }

        // The fold of one limb is the limb, and then there is nothing more to compare.
        let (own, is_exact) = (folds.get(id as usize)?, shape.limbs == 1);
        let mut rows = bucket;
        while let Some((first, near)) =
            next_near_row(folds, &mut rows, own, shape.top_bits() as u16)
        {
            let others = near & !1_u32.unbounded_shl(id.wrapping_sub(first));
            for other in bits::ones(others).map(|at| first + at) {
                if is_exact || shape.are_one_apart(words.tail(other), tail) {
                    visitor.visit(other);
                }
            }
        }
        let (top_bits, mut twins) = (shape.head_top_bits(), [0; ROW]);
        while chain >> LENGTH_SHIFT != 0 {
            for &other in near_in_chain(entries, &mut chain, head, top_bits, &mut twins) {
                if folds.get(other as usize) == Some(own) && (is_exact || words.tail(other) == tail)
                {
                    visitor.visit(other);
                }
            }
        }
        Some(())
    }
}

/// Takes rows off `ids` up to one with any fold at most a letter from `own`. Returns its first ID, and
/// a bit for each such fold.
#[inline(never)]
fn next_near_row(
    folds: &[[u8; 2]],
    ids: &mut Range<usize>,
    own: &[u8; 2],
    top_bits: u16,
) -> Option<(u32, u32)> {
    while ids.start < ids.end {
        let (first, len) = (ids.start, ids.len().min(ROW));
        ids.start += ROW;
        // These two steps are what the compiler can vectorise.
        let row: &[_; ROW] = folds.get(first..)?.first_chunk()?;
        let mut flags = [0; ROW];
        for (flag, fold) in flags.iter_mut().zip(row) {
            let difference = u16::from_le_bytes(*fold) ^ u16::from_le_bytes(*own);
            let changed =
                ((difference & !top_bits).wrapping_add(!top_bits) | difference) & top_bits;
            *flag = u8::from(changed & changed.wrapping_sub(1) == 0);
        }
        let gather =
            |flags| (u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32;
        let near =
            flags.as_chunks().0.iter().rev().fold(0, |near, &flags| near << 8 | gather(flags));
        if let near @ 1.. = near & u32::MAX >> (ROW - len) {
            return Some((first as u32, near));
        }
    }
    None
}

/// Takes words off a chain, with no branch on each, and returns those whose head is a letter from `head`.
#[inline(never)]
fn near_in_chain<'t>(
    entries: &[[[u8; 4]; 2]],
    chain: &mut u32,
    head: u32,
    top_bits: u32,
    twins: &'t mut [u32; ROW],
) -> &'t [u32] {
    let (mut rest, mut len) = (core::mem::take(chain), 0);
    while rest >> LENGTH_SHIFT != 0
        && let Some([other_head, later]) = entries.get((rest & ID) as usize)
    {
        let Some(slot) = twins.get_mut(len) else {
            *chain = rest;
            break;
        };
        (*slot, rest) = (rest & ID, wide(later));
        len += usize::from(is_one_change(wide(other_head) ^ head, top_bits));
    }
    twins.get(..len).unwrap_or_default()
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

    /// `fold` is the XOR of the word's limbs. The hash waits in its entry to be [chained](Self::chain).
    #[inline]
    pub(crate) fn add(&mut self, id: u32, head: u32, tail_hash: u32, fold: u16) -> Option<()> {
        let entry = self.entries.get_mut(id as usize).filter(|_| FOR_SPEED)?;
        *entry = [head.to_le_bytes(), tail_hash.to_le_bytes()];
        *self.folds.get_mut(id as usize)? = fold.to_le_bytes();
        Some(())
    }

    /// Chains words that have just been added. As a loop of its own, it holds up no packing.
    pub(crate) fn chain(&mut self, ids: Range<u32>) -> Option<()> {
        let entries = self.entries.get_mut(ids.start as usize..).filter(|_| FOR_SPEED)?;
        for (id, [_, hash_then_rest]) in ids.zip(entries) {
            let chain =
                self.chains.get_mut(chain_index(wide(hash_then_rest), self.chains.len()))?;
            let longer = wide(chain).saturating_add(1 << LENGTH_SHIFT) & !ID | id;
            *hash_then_rest = core::mem::replace(chain, longer.to_le_bytes());
        }
        Some(())
    }
}
