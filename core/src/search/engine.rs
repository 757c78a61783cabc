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
    scratch: &'a mut [u32],
    dictionary: &Dictionary,
    word_len: usize,
) -> Result<(Marks<'a>, &'a mut [u32]), Error> {
    let (capacity, needed) = (scratch.len(), scratch_len(dictionary.len(), word_len));
    let used = scratch.get_mut(..needed).ok_or(Error::ScratchTooSmall { capacity, needed })?;
    let (marks, end_letters) =
        used.split_at_mut_checked(Marks::len_for(dictionary.len())).unwrap_or_default();
    Ok((Marks::new(marks, dictionary.len()), end_letters))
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
        self.state.wave = Wave::new(root, root_label, next_label);
    }

    pub(crate) fn pop(&mut self) -> Option<u32> {
        self.state.wave.pop(&mut self.marks)
    }

    /// Puts a word in the wave's next level, whatever its label was, unless it is flagged as there already.
    pub(crate) fn take(&mut self, id: u32) {
        if !self.marks.is_flagged(id) {
            let old = self.marks.label(id);
            self.state.wave.next.add(&mut self.marks, id, old);
        }
    }
}
