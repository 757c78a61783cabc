//! What a ladder game needs beyond shortest ladders. Firmware links only the parts that it calls.

mod attempt;
mod check;
mod count;
mod count_cell;
mod generate;
mod hint;
mod ladder_links;
mod longer;
mod shuffle;
mod survey;

pub use self::{
    attempt::Attempt,
    check::{Fault, Verdict},
    count_cell::{Count, CountCell},
    generate::{Generator, Puzzle},
    shuffle::daily_seed,
    survey::{Stats, Survey},
};
use crate::search::{engine::Engine, label::Side};

/// The progress of whichever job is using a solved search's wave.
/// The explicit tag makes `None` all zeros, so that a static search lands in `.bss`.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(crate) enum Task {
    None,
    Count(count::Counting),
    Hint(hint::Hinting),
    Links(ladder_links::Listing),
    Longer(longer::Roaming),
}

impl Engine<'_> {
    /// Starts a wave that follows the shortest ladders from the start.
    fn start_wave_at_start(&mut self) {
        let first = self.state.meeting.first_label;
        self.marks.clear_flags();
        self.start_wave(self.state.start, first.farther(), first);
    }

    /// Starts a wave that retraces the levels from the end.
    fn start_wave_at_end(&mut self) {
        let root = crate::search::label::Label::root(Side::End);
        self.marks.clear_flags();
        self.start_wave(self.state.end, root, root.farther());
    }

    /// Turns a wave that follows the shortest ladders.
    fn turn_toward_end(&mut self) {
        self.state.wave.turn(self.state.wave.next.label.nearer());
    }
}
