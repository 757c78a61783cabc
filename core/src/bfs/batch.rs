//! Follows a whole frontier at once, for a processor with stack to spare and costly branches.
//!
//! Rather than test each link's label, it ORs all of the links into one more bitset, and then sorts
//! them out a block at a time, without a branch on what it finds. The labels come out the same.

use super::{
    frontier::Frontier,
    graph::Graph,
    label::Label,
    marks::{Marks, first_block},
};
use crate::{
    bits::{self, BLOCK_BITS, block_of},
    budget::Budget,
    dictionary::{
        Index,
        numbers::{Numbers, narrow, wide},
    },
    tuning::FOR_SPEED,
};

/// A smaller frontier is not worth a sweep of the bitset.
const LEAST_WORDS: u32 = 4;

/// Links are lined up this many at a time, wanted or not, so that no branch depends on how many
/// a word has. Few words have more.
const STRIDE: usize = 24;

/// Enough for every 16-bit ID, which takes 8 KiB.
const GROUPS: usize = if FOR_SPEED { 64 } else { 0 };

type Group = [u32; BLOCK_BITS as usize];

/// The room for a batch. Most searches without links never need it, so it is cleared only on use.
pub(super) struct Batch(Option<Reached>);

/// Every neighbour of a frontier.
pub(super) struct Reached {
    /// Clear between batches.
    words: [Group; GROUPS],
    /// For each group, a bit for each block that has any word.
    blocks: [u32; GROUPS],
}

impl Batch {
    pub(super) const fn new() -> Self {
        Self(None)
    }

    /// Empties `frontier` and gives its neighbours, if it has stored 16-bit links and the budget
    /// has a unit for each word. The caller must then [add](Reached::add_to) them somewhere.
    #[inline(always)]
    pub(super) fn neighbours_of(
        &mut self,
        frontier: &mut Frontier,
        graph: &Graph,
        marks: &mut Marks,
        budget: &mut Budget,
    ) -> Option<&mut Reached> {
        let (dictionary, size) = (graph.dictionary(), frontier.len());
        let shape = &dictionary.packed().shape;
        if FOR_SPEED
            && size >= LEAST_WORDS
            && let Index::Links(links) = dictionary.index()
            && let Numbers::Narrow(targets) = links.targets(shape)
            && budget.spend_if_spare(size)
        {
            let empty = || Reached { words: [[0; 32]; GROUPS], blocks: [0; GROUPS] };
            let reached = self.0.get_or_insert_with(empty);
            // A loop for each width, so that neither tests it.
            match links.offsets(shape) {
                Numbers::Narrow(offsets) => {
                    reached.gather(frontier, marks, offsets, narrow, targets)
                }
                Numbers::Wide(offsets) => reached.gather(frontier, marks, offsets, wide, targets),
            }
            return Some(reached);
        }
        None
    }
}

impl Reached {
    #[inline(never)]
    fn gather<Offset>(
        &mut self,
        frontier: &mut Frontier,
        marks: &mut Marks,
        offsets: &[Offset],
        read: impl Fn(&Offset) -> u32,
        targets: &[[u8; 2]],
    ) {
        let (mut lined_up, mut len) = ([[0; 2]; 256], 0);
        frontier.drain(
            marks,
            #[inline(always)]
            |block, words| {
                for word in bits::ones(words) {
                    let word = block * BLOCK_BITS as usize + word as usize;
                    let Some([start, end]) = offsets.get(word..word + 2) else { return };
                    let span = read(start) as usize..read(end) as usize;
                    if len > lined_up.len() - STRIDE {
                        self.insert(lined_up.get(..core::mem::take(&mut len)));
                    }
                    let from = targets.get(span.start..).and_then(<[_]>::first_chunk::<STRIDE>);
                    let count = span.end.wrapping_sub(span.start);
                    match (from, lined_up.get_mut(len..).and_then(<[_]>::first_chunk_mut)) {
                        (Some(from), Some(to)) if count <= STRIDE => {
                            (*to, len) = (*from, len + count)
                        }
                        _ => self.insert(targets.get(span)),
                    }
                }
            },
        );
        self.insert(lined_up.get(..len));
        for (blocks, words) in self.blocks.iter_mut().zip(&self.words).take(marks.groups()) {
            *blocks = blocks_in_use(words);
        }
    }

    #[inline(never)]
    fn insert(&mut self, ids: Option<&[[u8; 2]]>) {
        for id in ids.unwrap_or_default().iter().map(narrow) {
            if let Some(block) = self.words.as_flattened_mut().get_mut(block_of(id)) {
                bits::set(block, id, true);
            }
        }
    }

    /// Whether any of the words is on `frontier`.
    pub(super) fn touches(&self, frontier: &Frontier, marks: &mut Marks) -> bool {
        self.words.iter().zip(self.blocks).take(marks.groups()).enumerate().any(
            |(group, (words, blocks))| {
                bits::ones(blocks & frontier.blocks_in(marks, group)).any(|block| {
                    let on_frontier =
                        marks.tagged(first_block(group) + block as usize, frontier.tag());
                    words.get(block as usize).is_some_and(|words| words & on_frontier != 0)
                })
            },
        )
    }

    /// Adds to `frontier` those of the words that have the label `wanted`, and forgets them all.
    #[inline(always)]
    pub(super) fn add_to(&mut self, frontier: &mut Frontier, marks: &mut Marks, wanted: Label) {
        let (groups, label) = (self.words.iter_mut().zip(self.blocks), frontier.tag());
        for (group, (words, blocks)) in groups.take(marks.groups()).enumerate() {
            for block in bits::ones(blocks).map(|block| block as usize) {
                if let Some(words) = words.get_mut(block) {
                    let block = first_block(group) + block;
                    *words = marks.flag(block, *words & marks.tagged(block, wanted), label);
                }
            }
            frontier.note(marks, group as u32, blocks_in_use(words), count_ones(words));
            *words = [0; 32];
        }
    }
}

/// A bit for each block that has any word. Only out of line does it become a few vector instructions.
#[inline(never)]
fn blocks_in_use(group: &Group) -> u32 {
    (0..).zip(group).fold(0, |in_use, (at, &words)| in_use | if words == 0 { 0 } else { 1 << at })
}

/// Two blocks at a time, which is cheaper for a processor that has no instruction for it.
fn count_ones(group: &Group) -> u32 {
    let pairs =
        group.as_chunks().0.iter().map(|&[low, high]| u64::from(high) << 32 | u64::from(low));
    pairs.map(|pair| u64::from(pair.count_ones())).sum::<u64>() as u32
}
