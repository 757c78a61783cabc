//! A host's inner loop: it expands a whole level at once, with no branch on what it finds.
//!
//! The level's links are [lined up](Line). If they fit a list, each is tested and set. If not, they
//! are only ORed into the side's bitset, and the meeting is found by ANDing the two sides.

use core::ops::BitOr;

use super::{
    line::Line,
    marks::Marks,
    sides::{Phase, Sides},
};
use crate::{
    bits::{self, BLOCK_BITS, block_of, blocks_for},
    budget::Budget,
    dictionary::numbers::narrow,
};

/// The blocks whose words are taken out of the bitsets together.
const GROUP: usize = 128;
/// The blocks that are searched for a meeting together.
const ROW: usize = 8;

/// The growing side's bitset, the other's, and the two of the levels.
type Bitsets<'a> = [&'a mut [u32]; 4];

/// Expands a level, unless it is under way already or might be over budget. An end is left to the
/// other loop too, whose exact count tells whether it is isolated.
pub(super) fn grow_level(
    sides: &mut Sides,
    line: &mut Line,
    marks: &mut Marks,
    budget: &mut Budget,
) -> Option<()> {
    let Sides { side, depth, current: frontier, next, phase, .. } = *sides;
    let has_overflowed = frontier.has_overflowed(marks);
    let most_words = if has_overflowed { line.words() } else { frontier.len() };
    let is_fresh =
        depth > 0 && next.len() == 0 && phase == Phase::Growing && !frontier.is_being_swept();
    if !is_fresh || !budget.spend_if_spare(most_words as u32) {
        return None;
    }
    let level_bits = [2, 3].map(|bitset| sides.expanded.fill(bitset));
    let (bitsets, list) = marks.apart(side, frontier.list())?;
    if has_overflowed {
        // Most dictionaries need only a short copy of it, which is quicker to clear.
        match line.words() {
            ..=8192 => line_up_marked(line, bitsets, level_bits, &mut [0; blocks_for(8192)]),
            _ => line_up_marked(line, bitsets, level_bits, &mut [0; blocks_for(1 << u16::BITS)]),
        }
    } else {
        let ([own, _, low, high], words) = (bitsets, list.get(..frontier.len())?);
        let high = high.get_mut(..low.len())?;
        line.add(
            words.iter().copied().inspect(move |&word| give_level(word, [low, high], level_bits)),
            own,
        );
    }

    let ([own, other, ..], list) = marks.apart(side, next.list())?;
    if let Some(links) = line.take_if_within(list.len()) {
        let (len, has_met) = sift(links, own, other, list);
        sides.next = next.refilled(len);
        for at in (0..len).take_while(|_| has_met) {
            let id = *marks.lists.slot(next.list(), at)?;
            if marks.is_seen(side.other(), id) {
                sides.add(&mut marks.lists, id, true);
            }
        }
    } else {
        // The count only chooses a side, so an estimate does, if it says that the list overflowed.
        sides.next = next.refilled((line.merge_into(own) * 3 / 8).max(list.len() + 1));
        let mut from = 0;
        while let Some((block, words)) = first_met(marks.apart(side, 0)?.0, from) {
            bits::ones(words).for_each(|word| {
                sides.add(&mut marks.lists, block as u32 * BLOCK_BITS + word, true)
            });
            from = block + 1;
        }
    }
    Some(())
}

/// From a block on, the first in which the sides have met, and its words that have. Until then, only
/// blocked words are seen from both sides, and those have the `high` bit.
#[inline(never)]
fn first_met([own, other, _, high]: Bitsets, from: usize) -> Option<(usize, u32)> {
    fn met(own: &[u32], other: &[u32], high: &[u32]) -> impl Iterator<Item = u32> {
        own.iter().zip(other).zip(high).map(|((own, other), high)| own & other & !high)
    }
    // Whole rows are passed over first, which the compiler vectorises.
    let [own_rows, other_rows, high_rows] = [&*own, other, high]
        .map(|bitset| bitset.get(from..).unwrap_or_default().as_chunks::<ROW>().0);
    let rows = own_rows.iter().zip(other_rows).zip(high_rows);
    let apart =
        rows.take_while(|((own, other), high)| met(*own, *other, *high).fold(0, BitOr::bitor) == 0);
    let from = from + apart.count() * ROW;
    (from..)
        .zip(met(own.get(from..)?, other.get(from..)?, high.get(from..)?))
        .find(|(_, met)| *met != 0)
}

#[inline]
fn give_level(word: u32, [low, high]: [&mut [u32]; 2], [low_bit, high_bit]: [u32; 2]) {
    if let (Some(low), Some(high)) = (low.get_mut(block_of(word)), high.get_mut(block_of(word))) {
        let bit = 1 << (word % BLOCK_BITS);
        (*low, *high) = (*low | bit & low_bit, *high | bit & high_bit);
    }
}

/// Gives a frontier that is only in the bitsets its level, and lines up its links. It is copied into
/// `frontier`, which must be zeros, since links may be ORed in before all of it is read.
#[inline(never)]
fn line_up_marked(
    line: &mut Line,
    [own, _, low, high]: Bitsets,
    [low_bit, high_bit]: [u32; 2],
    frontier: &mut [u32],
) {
    for (((words, own), low), high) in frontier.iter_mut().zip(&*own).zip(low).zip(high) {
        *words = own & !(*low | *high);
        (*low, *high) = (*low | *words & low_bit, *high | *words & high_bit);
    }
    let ring = &mut [(0, 0); GROUP / 2];
    let frontier = frontier.get(..own.len().next_multiple_of(2)).unwrap_or_default();
    for (first, blocks) in (0..).step_by(GROUP).zip(frontier.chunks(GROUP)) {
        // A pair of blocks gives one word, and goes to the back of the ring if it has more.
        let (mut front, mut back) = (0, 0);
        for (pair, &[low, high]) in blocks.as_chunks().0.iter().enumerate() {
            let bits = u64::from(high) << BLOCK_BITS | u64::from(low);
            *slot(ring, back) = (bits, (first + 2 * pair) as u32 * BLOCK_BITS);
            back += usize::from(bits != 0);
        }
        let ring = &mut *ring;
        let words = core::iter::from_fn(move || {
            let (bits, first_id) = (front < back).then(|| *slot(ring, front))?;
            let rest = bits & bits.wrapping_sub(1);
            *slot(ring, back) = (rest, first_id);
            (front, back) = (front + 1, back + usize::from(rest != 0));
            Some(first_id + bits.trailing_zeros())
        });
        line.add(words, own);
    }
}

#[expect(clippy::indexing_slicing, reason = "a remainder is in bounds")]
fn slot<T, const LEN: usize>(ring: &mut [T; LEN], index: usize) -> &mut T {
    &mut ring[index % LEN]
}

/// Marks the words as seen, and lists those that were not. Says how many they are, and whether the
/// other side has seen any.
#[inline(never)]
fn sift(links: &[[u8; 2]], seen: &mut [u32], other: &[u32], list: &mut [u32]) -> (usize, bool) {
    let (mut len, mut has_met) = (0, false);
    for links in links.chunks(u64::BITS as usize) {
        // Listing comes second, or each test would wait to learn where the last word was written.
        let mut fresh = 0_u64;
        for id in links.iter().rev().map(narrow) {
            let Some(block) = seen.get_mut(block_of(id)) else { return (len, has_met) };
            fresh = fresh << 1 | u64::from(!bits::get(*block, id));
            bits::set(block, id, true);
        }
        while let Some(id) = links.get(fresh.trailing_zeros() as usize).map(narrow)
            && let (Some(slot), Some(&block)) = (list.get_mut(len), other.get(block_of(id)))
        {
            (*slot, has_met) = (id, has_met | bits::get(block, id));
            (len, fresh) = (len + 1, fresh & fresh.wrapping_sub(1));
        }
    }
    (len, has_met)
}
