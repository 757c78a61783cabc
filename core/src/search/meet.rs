//! The two-sided search. It leaves every word of every shortest ladder labelled with its level
//! from the end, so that any step down a level leads there. `docs/architecture.md` says why.

use core::{
    ops::ControlFlow,
    task::{Poll, ready},
};

use super::{
    engine::Engine,
    label::{Label, Side},
    level::Level,
    wave::Wave,
};
use crate::{NoLadder, budget::Budget};

#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
pub(crate) enum Phase {
    Idle,
    /// The smaller side grows by a level at a time, into unvisited words.
    Growing,
    /// The end's levels run on through the start's side, over words that lead to the meeting.
    Tracing,
    Found,
    Failed(NoLadder),
}

#[derive(Clone, Copy)]
pub(crate) struct Meeting {
    pub(crate) phase: Phase,
    /// The label of the words that the wave gathers.
    pub(super) wanted: Label,
    /// The label that a ladder's second word has, once it is found.
    pub(crate) first_label: Label,
    /// The label of the start's frontier; when tracing, of the next words to relabel.
    start_label: Label,
    /// The levels of the start's side that are left to trace.
    start_levels: u32,
    /// The levels that both sides have grown; once they meet, par.
    pub(crate) steps: u32,
    /// The frontier of the side that is not growing.
    pub(super) waiting: Level,
}

impl Meeting {
    pub(crate) const IDLE: Self = Self {
        phase: Phase::Idle,
        wanted: Label::UNVISITED,
        first_label: Label::UNVISITED,
        start_label: Label::UNVISITED,
        start_levels: 0,
        steps: 0,
        waiting: Level::new(Label::UNVISITED, 0),
    };

    /// Gives up the level being gathered, for the waiting side's words that the wave runs into.
    ///
    /// The abandoned levels keep their flags, so tracing may visit a few of their words too.
    /// That is harmless: none has a neighbour with the label that is then wanted.
    pub(super) fn meet(&mut self, wave: &mut Wave) {
        (self.phase, self.wanted) = (Phase::Tracing, self.waiting.label);
        self.steps += 1;
        let mut label = wave.next.label;
        if self.wanted.side() == Side::End {
            // These words have their level from the end already, and come before the start's.
            label = self.wanted;
            self.start_label = self.start_label.farther();
            self.start_levels += 1;
        }
        wave.next = Level::new(label, 3);
    }

    fn finish_level(&mut self, wave: &mut Wave, end: u32) {
        if self.phase == Phase::Tracing {
            self.first_label = wave.next.label;
            self.start_label = self.start_label.nearer();
            self.wanted = self.start_label;
            self.start_levels = self.start_levels.saturating_sub(1);
            if self.start_levels == 0 {
                self.phase = Phase::Found;
            }
        } else if wave.next.size == 0 {
            self.phase = Phase::Failed(match self.steps {
                0 => NoLadder::StartIsolated,
                1 => NoLadder::EndIsolated,
                _ => NoLadder::NotConnected,
            });
        } else {
            self.steps += 1;
            if wave.next.label.side() == Side::Start {
                self.start_label = wave.next.label;
                self.start_levels += 1;
            }
            if self.waiting.size < wave.next.size {
                (self.waiting, wave.next) = (wave.next, self.waiting);
            }
            if self.steps == 1 {
                wave.hand(end);
            }
        }
        wave.turn_outward();
    }
}

impl Engine<'_> {
    /// The marks must hold nothing but blocked words, the ends among them.
    pub(crate) fn start_meeting(&mut self, end_is_allowed: bool) {
        let (start, end) = (self.graph.letters(Side::Start), self.graph.letters(Side::End));
        let changes = start.iter().zip(end).map(|(a, b)| u32::from(a != b)).sum();
        let (phase, steps) = match changes {
            _ if !end_is_allowed => (Phase::Failed(NoLadder::EndNotListed), 0),
            0 | 1 => (Phase::Found, changes),
            _ => (Phase::Growing, 0),
        };
        // Its size of 0 gives the end the second turn, so both sides have a level before they meet.
        let waiting = Level::new(Label::root(Side::End), 2);
        self.state.meeting = Meeting { phase, waiting, steps, ..Meeting::IDLE };
        let root = Label::root(Side::Start);
        self.start_wave(self.state.start, root, root.farther());
    }

    /// Visits one word's neighbours for each unit of budget.
    #[inline(never)]
    pub(crate) fn advance_meeting(&mut self, budget: &mut Budget) -> Poll<()> {
        #[cfg(target_pointer_width = "64")]
        let mut touched = None;
        while matches!(self.state.meeting.phase, Phase::Growing | Phase::Tracing) {
            #[cfg(target_pointer_width = "64")]
            self.visit_level(&mut touched, budget);
            ready!(budget.spend());
            match self.pop() {
                Some(word) => self.visit(word),
                None => self.state.meeting.finish_level(&mut self.state.wave, self.state.end),
            }
        }
        Poll::Ready(())
    }

    fn visit(&mut self, word: u32) {
        let graph = self.graph;
        graph.visit_neighbours(
            word,
            #[inline(always)]
            |id| {
                self.reach(id);
                ControlFlow::Continue(())
            },
        );
    }

    #[inline(always)]
    pub(super) fn reach(&mut self, id: u32) {
        let (label, meeting) = (self.marks.label(id), &mut self.state.meeting);
        if label != meeting.wanted {
            if label != meeting.waiting.label || meeting.phase != Phase::Growing {
                return;
            }
            meeting.meet(&mut self.state.wave);
        }
        self.state.wave.next.add(&mut self.marks, id, label);
    }
}
