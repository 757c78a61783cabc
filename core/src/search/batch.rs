//! Growing a large level, rearranged for processors with stack to spare and costly branches.
//!
//! Rather than test each link's label, it ORs all of the level's links into one more bit plane, and
//! then sorts them out 32 words at a time, without a branch on what it finds.

use super::{
    engine::Engine,
    label::Label,
    level::ones,
    marks::{BLOCK_WORDS, SUMMARY_WORDS, bit_of, labelled},
    meet::Phase,
};
use crate::{
    budget::Budget,
    dictionary::numbers::{Numbers, narrow},
};

/// A smaller level is not worth a sweep of the plane.
const LEAST_WORDS: u32 = 6;

/// Links are lined up this many at a time, wanted or not, so that no branch depends on how many
/// a word has. Few words have more.
const STRIDE: usize = 24;

/// A bit for every 16-bit ID, in groups of 32 blocks. It is clear between uses.
pub(super) type Touched = [[u32; 32]; 64];

impl Engine<'_> {
    /// Visits the whole current level at once, if it has stored 16-bit links and the budget allows.
    pub(super) fn visit_level(&mut self, touched: &mut Option<Touched>, budget: &mut Budget) {
        let (dictionary, wave) = (self.graph.dictionary, &mut self.state.wave);
        let (offsets, Numbers::Narrow(targets @ [_, ..])) =
            (dictionary.link_offsets(), dictionary.link_targets())
        else {
            return;
        };
        let is_worthwhile =
            self.state.meeting.phase == Phase::Growing && wave.current.size >= LEAST_WORDS;
        if !is_worthwhile || !budget.spend_if_spare(wave.current.size) {
            return;
        }
        let touched = touched.get_or_insert_with(|| [[0; 32]; 64]);
        let (mut pending, mut len) = ([[0; 2]; 256], 0);
        wave.current.drain(&mut self.marks, |word| {
            let span = offsets.span(word).unwrap_or_default();
            if len > pending.len() - STRIDE {
                touch(touched, pending.get(..core::mem::take(&mut len)));
            }
            let from = targets.get(span.start..).and_then(<[_]>::first_chunk::<STRIDE>);
            match (from, pending.get_mut(len..).and_then(<[_]>::first_chunk_mut)) {
                (Some(from), Some(to)) if span.len() <= STRIDE => {
                    (*to, len) = (*from, len + span.len())
                }
                _ => touch(touched, targets.get(span)),
            }
        });
        touch(touched, pending.get(..len));
        let mut in_use = [0; 64];
        let groups = touched.iter_mut().zip(&mut in_use).zip(0..self.marks.summaries.len() as u32);
        for ((blocks, in_use), group) in groups {
            *in_use = (0..)
                .zip(&*blocks)
                .fold(0, |in_use, (at, &words)| in_use | if words == 0 { 0 } else { bit_of(at) });
            self.reach_waiting(group, blocks, *in_use);
        }
        for ((blocks, in_use), group) in
            touched.iter_mut().zip(in_use).zip(0..self.marks.summaries.len() as u32)
        {
            if self.state.meeting.phase == Phase::Growing {
                self.take_unvisited(group, blocks, in_use);
            }
            *blocks = [0; 32];
        }
    }

    /// Passes on a group's touched words that are on the waiting side's frontier.
    #[inline(always)]
    fn reach_waiting(&mut self, group: u32, touched: &[u32; 32], in_use: u32) {
        let waiting = self.state.meeting.waiting;
        for at in ones(in_use & waiting.blocks(&mut self.marks, group)) {
            let first = group * SUMMARY_WORDS + at * BLOCK_WORDS;
            let (Some(block), Some(words)) =
                (self.marks.block_mut(first), touched.get(at as usize))
            else {
                break;
            };
            ones(words & labelled(block, waiting.label)).for_each(|word| self.reach(first + word));
        }
    }

    /// Puts a group's touched words in the next level if they are unvisited.
    #[inline(always)]
    fn take_unvisited(&mut self, group: u32, touched: &[u32; 32], in_use: u32) {
        let next = &mut self.state.wave.next;
        let [low, high, side] = next.label.planes();
        let (mut fresh_blocks, mut fresh_words) = (0, 0);
        for at in ones(in_use) {
            let first = group * SUMMARY_WORDS + at * BLOCK_WORDS;
            let (Some(block), Some(words)) =
                (self.marks.block_mut(first), touched.get(at as usize))
            else {
                break;
            };
            let fresh = words & labelled(block, Label::UNVISITED);
            block
                .iter_mut()
                .zip([low, high, side, !0])
                .for_each(|(plane, bits)| *plane |= fresh & bits);
            fresh_blocks |= u32::from(fresh != 0) << at;
            fresh_words += fresh.count_ones();
        }
        next.include(&mut self.marks, group, fresh_blocks, fresh_words);
    }
}

#[inline(never)]
fn touch(touched: &mut Touched, ids: Option<&[[u8; 2]]>) {
    for id in ids.unwrap_or_default().iter().map(narrow) {
        if let Some(block) = touched.as_flattened_mut().get_mut((id / BLOCK_WORDS) as usize) {
            *block |= bit_of(id);
        }
    }
}
