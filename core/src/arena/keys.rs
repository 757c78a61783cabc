//! A host's short cut through sealing, for short words in an arena with room to spare.
//!
//! Each record becomes a *key*, a `u64` with the word's codes from its top down and the rank at its
//! bottom. A radix sort orders the keys in linear time, and shifts cut them into heads and limbs.

use super::{
    contents::{Contents, rank_bytes},
    sections::{RankSet, Sections, merge_ranks},
};
use crate::{
    packed::{LIMB_BITS, Shape},
    tuning::unrolled,
    word::Rank,
};

type Key = [u8; 8];

const RANK_BITS: u32 = 2;
/// The most bits that one pass of the sort takes. More counters than that would not stay in the cache.
const MAX_DIGIT_BITS: u32 = 13;

/// Does what [`records::seal`](super::records::seal) does. It declines with `None`, having written
/// nothing, if a word does not fit a key or there is no room for two copies of the keys.
#[inline(never)]
pub(super) fn seal(
    storage: &mut [u8],
    contents: Contents,
    final_codes: &[u8; 256],
) -> Option<Sections> {
    let (count, width) = (contents.count, contents.record_width());
    let word_bits = u32::from(contents.longest) * contents.letter_bits();
    // The keys lie above the records, whose room the sort uses for its second copy.
    let keys_start =
        (count * width).next_multiple_of(size_of::<Key>()).max(count * size_of::<Key>());
    let keys_end = keys_start + count * size_of::<Key>();
    let top_bytes = Shape::max_table_bytes(count) + 2 * rank_bytes(count);
    let room = contents.split(storage).0;
    if count == 0 || word_bits > u64::BITS - RANK_BITS || keys_end + top_bytes > room.len() {
        return None;
    }

    let (records, keys) = room.get_mut(..keys_end)?.split_at_mut_checked(keys_start)?;
    let keys = keys.as_chunks_mut().0;
    let (is_sorted, ranks) = make_keys(records, contents, final_codes, keys);
    if !is_sorted {
        radix_sort(keys, records.as_chunks_mut().0.get_mut(..count)?, word_bits);
    }
    let (words, ranks) = if has_repeats(keys) { merge_repeats(keys) } else { (count, ranks) };
    let sections = Sections::new(contents, words, ranks);
    let packer = Packer {
        first_key: keys_start / size_of::<Key>(),
        head_bits: sections.shape.head_bits(),
        spare_bits: LIMB_BITS.checked_rem(sections.shape.letter_bits())?,
    };
    // A tail of one limb or two has a loop of its own, in which the limbs are unrolled.
    match sections.shape.limbs {
        1 => sections.write(storage, |bytes, id| packer.pack(bytes, id, 1)),
        2 => sections.write(storage, |bytes, id| packer.pack(bytes, id, 2)),
        limbs => sections.write(storage, |bytes, id| packer.pack(bytes, id, limbs.into())),
    };
    Some(sections)
}

fn number(key: &Key) -> u64 {
    u64::from_le_bytes(*key)
}

fn rank_of(key: u64) -> Rank {
    Rank::from_bits(key as u8)
}

/// Returns whether the words are in order already, and their ranks.
#[inline(never)]
fn make_keys(
    records: &[u8],
    contents: Contents,
    final_codes: &[u8; 256],
    keys: &mut [Key],
) -> (bool, RankSet) {
    let bits = contents.letter_bits();
    let (mut is_sorted, mut previous, mut ranks) = (true, 0, RankSet::default());
    unrolled(
        contents.longest.into(),
        #[inline(always)]
        |longest| {
            for (record, stored) in records.chunks_exact(contents.record_width()).zip(keys) {
                let Some([rank, codes @ ..]) = record.get(..longest + 1) else { break };
                let mut word = 0_u64;
                for &code in codes {
                    word = word << bits
                        | final_codes.get(usize::from(code)).map_or(0, |&it| it.into());
                }
                (is_sorted, previous) = (is_sorted & (previous <= word), word);
                ranks.insert(Rank::from_bits(*rank));
                let key = word.wrapping_shl(u64::BITS - longest as u32 * bits) | u64::from(*rank);
                *stored = key.to_le_bytes();
            }
        },
    );
    (is_sorted, ranks)
}

/// Sorts `keys` by their top `bits`, the least significant digit first. `spare` is as long as they are.
#[inline(never)]
fn radix_sort(keys: &mut [Key], spare: &mut [Key], bits: u32) {
    // Few keys are not worth many counters.
    let most_bits = (keys.len().max(2).ilog2() + 1).min(MAX_DIGIT_BITS);
    let passes = bits.div_ceil(most_bits).max(1);
    let digit_bits = bits.div_ceil(passes).min(MAX_DIGIT_BITS);
    let all_counters = &mut [0_u32; 1 << MAX_DIGIT_BITS];
    let counters = all_counters.get_mut(..1 << digit_bits).unwrap_or_default();
    let (mut from, mut to) = (keys, spare);
    for pass in 0..passes {
        let shift = u64::BITS - bits + pass * digit_bits;
        let digit = |key: &Key| number(key).unbounded_shr(shift) as usize & ((1 << digit_bits) - 1);
        sort_by_digit(from, to, counters, digit);
        (from, to) = (to, from);
    }
    if passes % 2 == 1 {
        to.iter_mut().zip(from).for_each(|(key, sorted)| *key = *sorted);
    }
}

/// Copies keys in the order of one digit, and otherwise in the order that they have.
fn sort_by_digit(
    from: &[Key],
    to: &mut [Key],
    counters: &mut [u32],
    digit: impl Fn(&Key) -> usize,
) {
    counters.fill(0);
    for key in from {
        take_place(counters, digit(key));
    }
    let mut place = 0;
    for counter in counters.iter_mut() {
        place += core::mem::replace(counter, place);
    }
    // Many places are taken at a time, or each would wait to learn where the last key was written.
    let mut places = [0; 256];
    for keys in from.chunks(places.len()) {
        for (key, place) in keys.iter().zip(&mut places) {
            *place = take_place(counters, digit(key));
        }
        for (key, &place) in keys.iter().zip(&places) {
            if let Some(slot) = to.get_mut(place as usize) {
                *slot = *key;
            }
        }
    }
}

/// Adds one to a digit's counter, and returns what it held.
fn take_place(counters: &mut [u32], digit: usize) -> u32 {
    counters.get_mut(digit).map_or(0, |counter| core::mem::replace(counter, *counter + 1))
}

fn is_same_word(a: u64, b: u64) -> bool {
    (a ^ b) >> RANK_BITS == 0
}

fn has_repeats(keys: &[Key]) -> bool {
    keys.iter().zip(keys.iter().skip(1)).any(|(a, b)| is_same_word(number(a), number(b)))
}

/// Keeps one key for each word at the front, and returns their number and their ranks.
#[inline(never)]
fn merge_repeats(keys: &mut [Key]) -> (usize, RankSet) {
    let (mut kept, mut ranks) = (0, RankSet::default());
    let mut index = 0;
    while let Some(mut key) = keys.get(index).map(number) {
        index += 1;
        while let Some(repeat) = keys.get(index).map(number).filter(|&next| is_same_word(key, next))
        {
            key = key >> RANK_BITS << RANK_BITS | merge_ranks(rank_of(key), rank_of(repeat)) as u64;
            index += 1;
        }
        ranks.insert(rank_of(key));
        if let Some(slot) = keys.get_mut(kept) {
            *slot = key.to_le_bytes();
        }
        kept += 1;
    }
    (kept, ranks)
}

/// Cuts the sorted keys into heads and limbs.
#[derive(Clone, Copy)]
struct Packer {
    /// The place of the first key, if all the storage is seen as keys.
    first_key: usize,
    head_bits: u32,
    /// The bits that are left over at the bottom of a limb, which stay zero.
    spare_bits: u32,
}

impl Packer {
    /// Writes the tail of the word `id`, and returns its head and its rank.
    #[inline(always)]
    fn pack(self, bytes: &mut [u8], id: usize, limbs: usize) -> Option<(u32, Rank)> {
        let key = number(bytes.as_chunks().0.get(self.first_key + id)?);
        let word = (key >> RANK_BITS << RANK_BITS).rotate_left(self.head_bits);
        let head_mask = (1 << self.head_bits) - 1;
        let mut tail = word & !head_mask;
        for stored in bytes.as_chunks_mut().0.get_mut(id * limbs..(id + 1) * limbs)? {
            let limb = (tail >> (u64::BITS - LIMB_BITS)) as u16 & u16::MAX << self.spare_bits;
            *stored = limb.to_le_bytes();
            tail <<= LIMB_BITS - self.spare_bits;
        }
        Some(((word & head_mask) as u32, rank_of(key)))
    }
}
