//! The progress of a search, and the view of it that one slice works through.

use super::{graph::Graph, label::Label, marks::Marks, meet::Meeting, walk::Walk, wave::Wave};
use crate::{Dictionary, Error, game::Task, scratch_len};

/// All that a search keeps between slices besides its bitsets. At first it is all zeros.
#[derive(Clone)]
pub(crate) struct State {
    pub(crate) wave: Wave,
    pub(crate) meeting: Meeting,
    pub(crate) walk: Walk,
    pub(crate) task: Task,
    /// The IDs of the ends.
    pub(crate) start: u32,
    pub(crate) end: u32,
    pub(crate) word_len: u8,
    pub(crate) fingerprint: u32,
    /// Changes whenever a job uses the marks, so that each can tell if its own are still there.
    pub(crate) ticket: u32,
}

impl State {
    pub(crate) const IDLE: Self = Self {
        wave: Wave::IDLE,
        meeting: Meeting::IDLE,
        walk: Walk::START,
        task: Task::None,
        start: 0,
        end: 0,
        word_len: 0,
        fingerprint: 0,
        ticket: 0,
    };
}

pub(crate) struct Engine<'a> {
    pub(crate) state: &'a mut State,
    pub(crate) marks: Marks<'a>,
    pub(crate) graph: Graph<'a>,
}

/// The marks, and room for the letters of two ends.
pub(crate) fn split_scratch<'a>(
    mut scratch: &'a mut [u32],
    dictionary: &Dictionary,
    word_len: usize,
) -> Result<(Marks<'a>, &'a mut [u32]), Error> {
    let too_small = Error::ScratchTooSmall {
        capacity: scratch.len(),
        needed: scratch_len(dictionary.len(), word_len),
    };
    let marks = Marks::split_off(&mut scratch, dictionary.len()).ok_or(too_small)?;
    Ok((marks, scratch.get_mut(..2 * word_len).ok_or(too_small)?))
}

impl<'a> Engine<'a> {
    pub(crate) fn new(
        state: &'a mut State,
        scratch: &'a mut [u32],
        dictionary: &'a Dictionary<'a>,
        word_len: usize,
    ) -> Result<Self, Error> {
        let (marks, end_letters) = split_scratch(scratch, dictionary, word_len)?;
        Ok(Self { state, marks, graph: Graph { dictionary, end_letters } })
    }

    /// Starts a wave from `root`, on the labels as they are.
    pub(crate) fn start_wave(&mut self, root: u32, root_label: Label, next_label: Label) {
        self.state.wave = Wave::new(root, root_label, next_label, self.graph.dictionary.len());
    }

    pub(crate) fn pop(&mut self) -> Option<u32> {
        self.state.wave.pop(&mut self.marks)
    }

    pub(crate) fn take(&mut self, id: u32) {
        self.state.wave.take(&mut self.marks, id);
    }

    /// Puts the neighbours of `word` that have `label` in the wave's next level.
    pub(crate) fn take_neighbours(&mut self, word: u32, label: Label) {
        for neighbour in self.graph.neighbours(word) {
            if self.marks.has_label(neighbour.0, label) {
                self.take(neighbour.0);
            }
        }
    }
}
