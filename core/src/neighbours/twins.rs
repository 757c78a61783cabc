//! A host's short cut to neighbours, which a compact arena keeps in room that it has to spare.
//!
//! A neighbour shares either a word's head or its tail. The first kind are in its bucket, which is
//! tested a row of words at a time. The second are among its *twins*, the words with the same tail,
//! which are chained together. So no letter has to be tried, and no word looked up.

use core::ops::Range;

use super::visit::Visit;
use crate::{
    bits::ones,
    packed::{
        Shape, Words, is_one_change,
        numbers::{narrow, wide},
    },
};

/// A chain is a `u32`. It has the ID of its first word, and above that its length, which stops at 255.
const LENGTH_SHIFT: u32 = 24;
const ID_MASK: u32 = (1 << LENGTH_SHIFT) - 1;

// From these sizes on, it is quicker to try letters.
const LONG_CHAIN: u32 = 255;
const LARGE_BUCKET: usize = 4096;

/// How many words of a bucket are tested at once.
const ROW: usize = 32;

/// A word's head, and the rest of its chain.
type Entry = [[u8; 4]; 2];

/// Three arrays, end to end:
/// - The *chains*, by the hash of a tail. Tails that share one by chance only cost time.
/// - Each word's [`Entry`].
/// - Each word's *fold*, the XOR of its limbs, so tails that differ in one letter have folds that differ
///   in one letter's place. A spare row follows, so that every row is whole.
#[derive(Clone, Copy)]
pub(crate) struct Twins<'a>(pub(crate) &'a [u8]);

/// The bytes of the three arrays.
fn sizes(shape: &Shape) -> [usize; 3] {
    let words = shape.words as usize;
    [4 * (words / 2 + 1), size_of::<Entry>() * words, 2 * (words + ROW)]
}

/// The fold of a tail, and the index of its chain among so many.
#[inline]
fn fold_and_chain(tail: &[[u8; 2]], chains: usize) -> (u32, usize) {
    let (mut fold, mut hash) = (0, 0_u32);
    for limb in tail.iter().map(narrow) {
        fold ^= limb;
        hash = (hash.rotate_left(16) ^ limb).wrapping_mul(0x9E37_79B1);
    }
    (fold, ((u64::from(hash) * chains as u64) >> u32::BITS) as usize)
}

impl Twins<'_> {
    /// Writes the twins of `words` at the end of `room`, and returns their bytes, which are 12 a word.
    /// It declines with `None` if they do not fit.
    #[inline(never)]
    pub(crate) fn write(words: &Words, room: &mut [u8]) -> Option<usize> {
        let [chain_bytes, entry_bytes, fold_bytes] = sizes(&words.shape);
        let bytes = chain_bytes + entry_bytes + fold_bytes;
        let room = room.get_mut(room.len().checked_sub(bytes)?..)?;
        let (chains, rest) = room.split_at_mut_checked(chain_bytes)?;
        let (entries, folds) = rest.split_at_mut_checked(entry_bytes)?;
        let (chains, folds) = (chains.as_chunks_mut().0, folds.as_chunks_mut().0);
        let entries: &mut [Entry] = entries.as_chunks_mut().0.as_chunks_mut().0;

        // Each head is noted at the first ID of its bucket, and the loop below carries it on from there.
        entries.fill([[0; 4]; 2]);
        for head in 0..words.shape.heads() {
            if let Some([first_head, _]) = entries.get_mut(words.bucket(head).start) {
                *first_head = head.to_le_bytes();
            }
        }
        chains.fill([0; 4]);
        let tails = words.limbs.chunks_exact(usize::from(words.shape.limbs).max(1));
        let mut head = 0;
        for (id, ((tail, entry), stored_fold)) in (0..).zip(tails.zip(entries).zip(folds)) {
            let (fold, index) = fold_and_chain(tail, chains.len());
            let chain = chains.get_mut(index)?;
            head = wide(&entry[0]).max(head);
            *entry = [head.to_le_bytes(), *chain];
            *stored_fold = (fold as u16).to_le_bytes();
            *chain = (wide(chain).saturating_add(1 << LENGTH_SHIFT) & !ID_MASK | id).to_le_bytes();
        }
        Some(bytes)
    }

    /// Visits the words that differ from a listed one in one letter. It declines with `None`, having
    /// visited none, if the word has too many others in its bucket or its chain.
    pub(super) fn neighbours(self, words: &Words, id: u32, visitor: Visit) -> Option<()> {
        let (shape, tail) = (&words.shape, words.tail(id));
        let [chain_bytes, entry_bytes, _] = sizes(shape);
        let (chains, rest) = self.0.split_at_checked(chain_bytes)?;
        let (entries, folds) = rest.split_at_checked(entry_bytes)?;
        let (chains, folds) = (chains.as_chunks().0, folds.as_chunks().0);
        let entries: &[Entry] = entries.as_chunks().0.as_chunks().0;

        let head = wide(&entries.get(id as usize)?[0]);
        let (fold, chain_index) = fold_and_chain(tail, chains.len());
        let (mut chain, mut bucket) = (wide(chains.get(chain_index)?), words.bucket(head));
        if chain >> LENGTH_SHIFT >= LONG_CHAIN || bucket.len() >= LARGE_BUCKET {
            return None;
        }

        // The fold of one limb is that limb, and then there is nothing more to compare.
        let is_fold_exact = shape.limbs == 1;
        while let Some((first, near)) = next_near_row(folds, &mut bucket, fold, shape.top_bits()) {
            let others = near & !1_u32.unbounded_shl(id.wrapping_sub(first));
            for other in ones(others).map(|at| first + at) {
                if is_fold_exact || words.are_tails_one_apart(id, other) {
                    visitor.visit(other);
                }
            }
        }
        let (top_bits, buffer) = (head_top_bits(shape), &mut [0; ROW]);
        while chain >> LENGTH_SHIFT != 0 {
            for &other in near_in_chain(entries, &mut chain, head, top_bits, buffer) {
                let has_fold = folds.get(other as usize).map(narrow) == Some(fold);
                if has_fold && (is_fold_exact || words.tail(other) == tail) {
                    visitor.visit(other);
                }
            }
        }
        Some(())
    }
}

/// The highest bit of each letter's place in a head.
fn head_top_bits(shape: &Shape) -> u32 {
    let bits = shape.letter_bits();
    (0..shape.head_len).fold(0, |top_bits, _| top_bits << bits | 1 << (bits - 1))
}

/// Takes rows off `ids` until one has any fold that is at most a letter from `own`. It returns that
/// row's first ID, and a bit for each such fold.
#[inline(never)]
fn next_near_row(
    folds: &[[u8; 2]],
    ids: &mut Range<usize>,
    own: u32,
    top_bits: u32,
) -> Option<(u32, u32)> {
    let (own, top_bits) = (own as u16, top_bits as u16);
    while ids.start < ids.end {
        let (first, len) = (ids.start, ids.len().min(ROW));
        ids.start += ROW;
        // This is `is_one_change` in 16 bits and without branches, which the compiler vectorises.
        let row: &[_; ROW] = folds.get(first..)?.first_chunk()?;
        let mut flags = [0; ROW];
        for (flag, fold) in flags.iter_mut().zip(row) {
            let difference = u16::from_le_bytes(*fold) ^ own;
            let changed =
                ((difference & !top_bits).wrapping_add(!top_bits) | difference) & top_bits;
            *flag = u8::from(changed & changed.wrapping_sub(1) == 0);
        }
        // The product has the lowest bit of each of eight bytes in its top byte.
        let gather =
            |flags| (u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32;
        let near = flags.as_chunks().0.iter().rfold(0, |near, &flags| near << 8 | gather(flags));
        if let near @ 1.. = near & u32::MAX >> (ROW - len) {
            return Some((first as u32, near));
        }
    }
    None
}

/// Takes words off a chain until it ends or `buffer` is full, with no branch on each. It returns
/// those whose head is a letter from `head`.
#[inline(never)]
fn near_in_chain<'b>(
    entries: &[Entry],
    chain: &mut u32,
    head: u32,
    top_bits: u32,
    buffer: &'b mut [u32; ROW],
) -> &'b [u32] {
    let (mut rest, mut len) = (core::mem::take(chain), 0);
    while rest >> LENGTH_SHIFT != 0
        && let Some([other_head, later]) = entries.get((rest & ID_MASK) as usize)
    {
        let Some(slot) = buffer.get_mut(len) else {
            *chain = rest;
            break;
        };
        (*slot, rest) = (rest & ID_MASK, wide(later));
        len += usize::from(is_one_change(wide(other_head) ^ head, top_bits));
    }
    buffer.get(..len).unwrap_or_default()
}
