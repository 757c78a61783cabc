//! The two-sided search. It leaves every word of every shortest ladder labelled with its level
//! from the end, so that any step down a level leads there. `docs/architecture.md` says why.

use core::task::{Poll, ready};

use super::{
    engine::Engine,
    label::{Label, Side},
    wave::Frontier,
};
use crate::{
    NoLadder,
    budget::Budget,
    dictionary::numbers::{Numbers, narrow},
};

#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
pub(crate) enum Phase {
    Idle,
    /// The smaller side grows by a level at a time.
    Growing,
    /// The start's side ran into the end's, and the rest of its frontier is tested for the same.
    Joining,
    /// The end's levels run on through the start's side, over words that lead to the meeting.
    Tracing,
    Found,
    Failed(NoLadder),
}

#[derive(Clone, Copy)]
pub(crate) struct Meeting {
    pub(crate) phase: Phase,
    /// The frontier of the side that is not growing.
    waiting: Frontier,
    /// The level of the start's frontier; when tracing, of the next words to relabel.
    start_level: u32,
    /// The label of the words at `start_level`.
    start_label: Label,
    /// The levels that both sides have grown; once they meet, par.
    pub(crate) steps: u32,
    /// The label that a ladder's second word has, once it is found.
    pub(crate) first_label: Label,
}

impl Meeting {
    pub(crate) const IDLE: Self = Self {
        phase: Phase::Idle,
        waiting: Frontier::new(Label::UNVISITED, 0, 0),
        start_level: 0,
        start_label: Label::UNVISITED,
        steps: 0,
        first_label: Label::UNVISITED,
    };
}

impl Engine<'_> {
    /// The marks must hold nothing but blocked words, the ends among them.
    pub(crate) fn start_meeting(&mut self, end_is_allowed: bool) {
        let (start, end) = (self.graph.letters(Side::Start), self.graph.letters(Side::End));
        let changes = start.iter().zip(end).filter(|(a, b)| a != b).count() as u32;
        let (phase, steps) = match changes {
            _ if !end_is_allowed => (Phase::Failed(NoLadder::EndNotListed), 0),
            0 | 1 => (Phase::Found, changes),
            _ => (Phase::Growing, 0),
        };
        let root = Label::root(Side::Start);
        self.start_wave(self.state.start, root, root.farther());
        // Its size of 0 gives the end the second turn, so both sides have a level before they meet.
        let waiting = Frontier::new(Label::root(Side::End), 2, self.graph.dictionary.len());
        self.state.meeting = Meeting { phase, waiting, steps, start_label: root, ..Meeting::IDLE };
    }

    /// Visits one word's neighbours for each unit of budget.
    pub(crate) fn advance_meeting(&mut self, budget: &mut Budget) -> Poll<()> {
        loop {
            match self.state.meeting.phase {
                Phase::Growing => ready!(self.grow(budget)),
                Phase::Joining => ready!(self.join(budget)),
                Phase::Tracing => ready!(self.trace(budget)),
                Phase::Idle | Phase::Found | Phase::Failed(_) => return Poll::Ready(()),
            }
        }
    }

    /// Runs to the end of the level, or to the first word that touches the other side.
    fn grow(&mut self, budget: &mut Budget) -> Poll<()> {
        let (wave, marks) = (&mut self.state.wave, &mut self.marks);
        loop {
            ready!(budget.spend());
            let Some(word) = wave.pop(marks) else {
                self.finish_level();
                return Poll::Ready(());
            };
            let has_met = match self.graph.dictionary.links.of(word) {
                Some(Numbers::Narrow(ids)) => wave.take_unvisited(marks, ids.iter().map(narrow)),
                _ => wave.take_unvisited(marks, self.graph.neighbours(word).map(|id| id.0)),
            };
            if has_met {
                wave.put_back(word);
                self.meet();
                return Poll::Ready(());
            }
        }
    }

    fn finish_level(&mut self) {
        let (wave, meeting) = (&mut self.state.wave, &mut self.state.meeting);
        if wave.next.size == 0 {
            meeting.phase = Phase::Failed(match meeting.steps {
                0 => NoLadder::StartIsolated,
                1 => NoLadder::EndIsolated,
                _ => NoLadder::NotConnected,
            });
            return;
        }
        meeting.steps += 1;
        if wave.next.label.side() == Side::Start {
            meeting.start_level += 1;
            meeting.start_label = wave.next.label;
        }
        if meeting.waiting.size < wave.next.size {
            core::mem::swap(&mut meeting.waiting, &mut wave.next);
        }
        wave.turn_outward();
        if meeting.steps == 1 {
            wave.hand(self.state.end);
        }
    }

    /// From here on, words leave the start's side for the level after the end's frontier.
    ///
    /// The abandoned frontiers keep their bits, so tracing may visit a few of their words again.
    /// That is harmless: none has a neighbour with the label that is then being traced.
    fn meet(&mut self) {
        let (wave, meeting) = (&mut self.state.wave, &mut self.state.meeting);
        let (phase, end_label) = match wave.current.label.side() {
            Side::Start => (Phase::Joining, meeting.waiting.label),
            Side::End => (Phase::Tracing, wave.current.label),
        };
        wave.restart_next(&mut self.marks, end_label.farther());
        meeting.phase = phase;
        meeting.steps += 1;
    }

    fn join(&mut self, budget: &mut Budget) -> Poll<()> {
        let end_label = self.state.meeting.waiting.label;
        loop {
            ready!(budget.spend());
            let Some(word) = self.pop() else { break };
            if self.graph.neighbours(word).any(|id| self.marks.has_label(id.0, end_label)) {
                self.take(word);
            }
        }
        self.finish_traced_level();
        Poll::Ready(())
    }

    fn trace(&mut self, budget: &mut Budget) -> Poll<()> {
        loop {
            ready!(budget.spend());
            let Some(word) = self.pop() else { break };
            self.take_neighbours(word, self.state.meeting.start_label);
        }
        self.finish_traced_level();
        Poll::Ready(())
    }

    fn finish_traced_level(&mut self) {
        let (wave, meeting) = (&mut self.state.wave, &mut self.state.meeting);
        meeting.first_label = wave.next.label;
        meeting.start_label = meeting.start_label.nearer();
        meeting.start_level = meeting.start_level.saturating_sub(1);
        meeting.phase = if meeting.start_level == 0 { Phase::Found } else { Phase::Tracing };
        wave.turn_outward();
    }
}
