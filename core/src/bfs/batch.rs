//! A host's inner loop: it expands a whole level at once, with no branch on what it finds.
//!
//! The level's links are [lined up](Line). If they fit a list, each is tested and set. If not, they
//! are only ORed into the side's bitset, and the meeting is found by ANDing the two sides.

use core::ops::Range;

use super::{
    line::Line,
    mark::Mark,
    marks::{Marks, marked, sweep_apart},
    sides::{Phase, Sides},
};
use crate::{
    bits::{self, BLOCK_BITS, block_of},
    budget::Budget,
    dictionary::numbers::narrow,
};

/// The blocks whose words are taken out of the bitsets together.
const GROUP: usize = 128;

/// The growing side's bitset, the other's, and the two of the levels.
type Bitsets<'a> = [&'a mut [u32]; 4];

/// Expands a level, unless it is an end, is under way already, or might be over budget.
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
    let (mut bitsets, list) = marks.apart(side, frontier.list())?;
    if has_overflowed {
        line_up_marked(line, &mut bitsets, level_bits);
    } else {
        let ([own, _, low, high], words) = (bitsets, list.get(..frontier.len())?);
        give_level(words, [low, high], level_bits);
        line.add(words, own);
    }

    let ([own, other, low, high], list) = marks.apart(side, next.list())?;
    if let Some(links) = line.take_if_within(list.len()) {
        let len = sift(links, own, list);
        sides.next = next.refilled(len);
        let mut at = 0;
        while let Some(met) = first_seen(marks.apart(side, next.list())?, at..len) {
            let id = *marks.lists.slot(next.list(), met)?;
            sides.add(&mut marks.lists, id, true);
            at = met + 1;
        }
    } else {
        // The count only chooses a side, so an estimate does, if it says that the list overflowed.
        sides.next = next.refilled((line.merge_into(own) * 3 / 8).max(list.len() + 1));
        let mut from = if have_met([own, other, low, high]) { 0 } else { return Some(()) };
        while let Some((block, words)) = marks.find(from, |block| marked(block, Mark::MET)) {
            bits::ones(words).for_each(|word| {
                sides.add(&mut marks.lists, block as u32 * BLOCK_BITS + word, true)
            });
            from = block + 1;
        }
    }
    Some(())
}

/// The first of these places in the list whose word the other side has seen.
#[inline(never)]
fn first_seen(
    ([_, other, ..], list): (Bitsets, &mut [u32]),
    places: Range<usize>,
) -> Option<usize> {
    let is_seen = |&id: &u32| other.get(block_of(id)).is_some_and(|&block| bits::get(block, id));
    Some(places.start + list.get(places)?.iter().position(is_seen)?)
}

#[inline(never)]
fn have_met([own, other, low, high]: Bitsets) -> bool {
    let blocks = own.iter().zip(&*other).zip(&*low).zip(&*high);
    blocks.fold(0, |met, (((own, other), low), high)| met | own & other & !(low | high)) != 0
}

#[inline(never)]
fn give_level(words: &[u32], [low, high]: [&mut [u32]; 2], [low_bit, high_bit]: [u32; 2]) {
    for &word in words {
        if let (Some(low), Some(high)) = (low.get_mut(block_of(word)), high.get_mut(block_of(word)))
        {
            let bit = 1 << (word % BLOCK_BITS);
            (*low, *high) = (*low | bit & low_bit, *high | bit & high_bit);
        }
    }
}

/// Gives a frontier that is only in the bitsets its level, and lines up its links.
#[inline(never)]
fn line_up_marked(line: &mut Line, bitsets: &mut Bitsets, [low_bit, high_bit]: [u32; 2]) {
    // The first group's links may be ORed in before the second is read.
    sweep_apart(bitsets.each_mut().map(|bitset| &mut **bitset), |[own, other, low, high]| {
        let words = own & !(low | high);
        [own, other | words, low | words, high]
    });
    let (mut ring, mut words) = ([(0, 0); GROUP / 2], [0; GROUP]);
    for first in (0..bitsets[0].len()).step_by(GROUP) {
        let mut blocks = [0; GROUP];
        take_expanding(bitsets, first, &mut blocks, [low_bit, high_bit]);
        // A pair of blocks gives one word, and goes to the back of the ring if it has more.
        let (mut front, mut back) = (0, 0);
        for (pair, &[low, high]) in blocks.as_chunks().0.iter().enumerate() {
            let bits = u64::from(high) << BLOCK_BITS | u64::from(low);
            *slot(&mut ring, back) = (bits, (first + 2 * pair) as u32 * BLOCK_BITS);
            back += usize::from(bits != 0);
        }
        while front < back {
            let start = front;
            while front < back && front - start < GROUP {
                let (bits, first_id) = *slot(&mut ring, front);
                let rest = bits & bits.wrapping_sub(1);
                *slot(&mut words, front - start) = first_id + bits.trailing_zeros();
                *slot(&mut ring, back) = (rest, first_id);
                (front, back) = (front + 1, back + usize::from(rest != 0));
            }
            line.add(words.get(..front - start).unwrap_or_default(), bitsets[0]);
        }
    }
}

#[expect(clippy::indexing_slicing, reason = "a remainder is in bounds")]
fn slot<T, const LEN: usize>(ring: &mut [T; LEN], index: usize) -> &mut T {
    &mut ring[index % LEN]
}

/// Moves a group's [expanding](Mark::EXPANDING) words into `blocks`, and gives them their level.
#[inline(never)]
fn take_expanding(
    bitsets: &mut Bitsets,
    first: usize,
    blocks: &mut [u32; GROUP],
    level_bits: [u32; 2],
) {
    let [own, other, low, high] =
        bitsets.each_mut().map(|bitset| bitset.get_mut(first..).unwrap_or_default());
    for ((((words, own), other), low), high) in
        blocks.iter_mut().zip(&*own).zip(other).zip(low).zip(high)
    {
        *words = own & *other & *low & !*high;
        *other ^= *words;
        (*low, *high) = (*low ^ *words & !level_bits[0], *high | *words & level_bits[1]);
    }
}

/// Marks the words as seen, lists those that were not, and says how many they are.
#[inline(never)]
fn sift(links: &[[u8; 2]], seen: &mut [u32], list: &mut [u32]) -> usize {
    let mut len = 0;
    for links in links.chunks(u64::BITS as usize) {
        // Listing comes second, or each test would wait to learn where the last word was written.
        let mut fresh = 0_u64;
        for id in links.iter().rev().map(narrow) {
            let Some(block) = seen.get_mut(block_of(id)) else { return len };
            fresh = fresh << 1 | u64::from(!bits::get(*block, id));
            bits::set(block, id, true);
        }
        while let Some(link) = links.get(fresh.trailing_zeros() as usize) {
            *list.get_mut(len).unwrap_or(&mut 0) = narrow(link);
            (len, fresh) = (len + 1, fresh & fresh.wrapping_sub(1));
        }
    }
    len
}
