//! Streams every ladder within a number of steps that repeats no word.
//!
//! First the end's levels are spread as far as such a ladder can stray. Then, for each length in
//! turn, a depth-first walk tries only words from which the end is still within reach. The words on
//! the ladder so far are moved to the start's side.

use core::task::{Poll, ready};

use super::way_out::{Way, WayOut};
use crate::{
    bfs::{Graph, Label, Marks, Par, Path, Side, Wave},
    budget::Budget,
    error::Error,
    word::WordId,
};

/// With this many steps to spare, the walk makes sure of a [`WayOut`] before it takes a word.
/// With fewer it cannot wander far, and finding out by trying is cheaper.
const STEPS_TO_WANDER: u32 = 4;

#[derive(Clone)]
pub(super) struct Longer {
    stage: Stage,
    par: Par,
    max_steps: u32,
    /// The length of the ladders being walked.
    steps: u32,
    path: Path,
    /// The level of the path's last word, as a label and in full.
    level: Level,
    /// Whether a longer ladder could have gone where this walk did not.
    was_cut_short: bool,
}

#[derive(Clone)]
enum Stage {
    Spreading(Wave),
    Walking,
    MakingSure(WayOut),
    LengthDone,
}

#[derive(Clone, Copy)]
struct Level {
    label: Label,
    distance: u32,
}

impl Level {
    /// The level of a neighbour, from its label.
    fn of_neighbour(self, label: Label) -> Self {
        let distance = match label {
            _ if label == self.label => self.distance,
            _ if label == self.label.farther() => self.distance.saturating_add(1),
            _ => self.distance.saturating_sub(1),
        };
        Self { label, distance }
    }
}

impl Longer {
    pub(super) fn new(graph: &Graph, marks: &mut Marks, par: Par, max_steps: u32) -> Self {
        marks.tidy();
        let spreading = Stage::Spreading(Wave::outward(graph.end(), Label::root(Side::End)));
        Self {
            stage: if par.steps == 0 { Stage::Walking } else { spreading },
            par,
            max_steps,
            steps: par.steps,
            path: Path::START,
            level: Self::start_level(par),
            was_cut_short: false,
        }
    }

    fn start_level(par: Par) -> Level {
        Level { label: par.first_move.farther(), distance: par.steps }
    }

    pub(super) fn max_steps(&self) -> u32 {
        self.max_steps
    }

    /// Ends with the length of the ladder now in `buffer`, or `None` if there are no more.
    pub(super) fn advance(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        buffer: &mut [WordId],
        budget: &mut Budget,
    ) -> Poll<Result<Option<usize>, Error>> {
        ready!(self.spread(graph, marks, budget));
        loop {
            if matches!(self.stage, Stage::LengthDone) {
                let most_steps = self.max_steps.min(graph.dictionary().len() as u32 + 1);
                if !self.was_cut_short || self.steps >= most_steps {
                    return Poll::Ready(Ok(None));
                }
                (self.stage, self.path) = (Stage::Walking, Path::START);
                (self.steps, self.was_cut_short) = (self.steps + 1, false);
            }
            let ladder = self.path.resume(graph, buffer, self.steps)?;
            let is_found = self.walk(graph, marks, ladder, budget);
            self.path.suspend(ladder);
            if ready!(is_found) {
                return Poll::Ready(Ok(Some(ladder.len())));
            }
        }
    }

    /// Gives a level from the end to every word that is near enough to be on a ladder.
    fn spread(&mut self, graph: &Graph, marks: &mut Marks, budget: &mut Budget) -> Poll<()> {
        while let Stage::Spreading(wave) = &mut self.stage {
            ready!(budget.spend());
            if let Some(word) = wave.current.pop(marks) {
                let passed = [Label::BLOCKED, wave.current.tag(), wave.current.tag().nearer()];
                wave.next.follow(graph, marks, word, |_, label| !passed.contains(&label));
                continue;
            }
            wave.turn(Label::farther);
            if wave.depth() == self.par.steps {
                // The start must count as a word, or its neighbours' levels could be any way apart.
                wave.current.add_root(graph.start());
            }
            let is_exhausted = wave.current.is_empty() && wave.depth() > self.par.steps;
            if is_exhausted || wave.depth() + 1 >= self.max_steps {
                marks.tidy();
                self.stage = Stage::Walking;
            }
        }
        Poll::Ready(())
    }

    /// Ends with whether `ladder` holds another of this length.
    fn walk(
        &mut self,
        graph: &Graph,
        marks: &mut Marks,
        ladder: &mut [WordId],
        budget: &mut Budget,
    ) -> Poll<bool> {
        loop {
            if let Stage::MakingSure(way_out) = &mut self.stage {
                let way = ready!(way_out.advance(graph, marks, budget));
                marks.tidy();
                self.path.words(ladder).iter().for_each(|used| marks.set_side(used.0, Side::Start));
                self.stage = Stage::Walking;
                self.was_cut_short |= way == Way::TooLong;
                if way != Way::Open {
                    self.step_back(marks, ladder);
                }
            }
            if matches!(self.stage, Stage::LengthDone) {
                return Poll::Ready(false);
            }
            ready!(budget.spend());
            if self.path.is_complete(ladder) {
                // Equal ends have no ladder but the empty one.
                self.was_cut_short |= self.steps > 0;
                self.step_back(marks, ladder);
                return Poll::Ready(true);
            }
            if self.step_on(graph, marks, ladder).is_none() {
                self.step_back(marks, ladder);
            }
        }
    }

    /// Steps to the next unused word whose level is within the steps that are left.
    fn step_on(&mut self, graph: &Graph, marks: &mut Marks, ladder: &mut [WordId]) -> Option<()> {
        let (level, steps_left) = (self.level, self.steps - self.path.steps() - 1);
        let word = self.path.next_word(graph, ladder, |id| {
            let label = marks.label(id);
            let is_near = level.of_neighbour(label).distance <= steps_left;
            self.was_cut_short |= label.is_on(Side::End) && !is_near;
            label.is_on(Side::End) && is_near
        })?;
        self.level = level.of_neighbour(marks.label(word));
        self.path.push(ladder, word);
        // A word of a shortest ladder has a way out below all the words before it.
        let has_strayed = self.path.steps() + self.level.distance > self.par.steps;
        if has_strayed && steps_left - self.level.distance >= STEPS_TO_WANDER {
            self.stage = Stage::MakingSure(WayOut::new(graph, word, steps_left));
        } else {
            marks.set_side(word, Side::Start);
        }
        Some(())
    }

    fn step_back(&mut self, marks: &mut Marks, ladder: &[WordId]) {
        match self.path.pop(ladder) {
            Some(word) => marks.set_side(word, Side::End),
            None => self.stage = Stage::LengthDone,
        }
        self.level = match self.path.steps() {
            0 => Self::start_level(self.par),
            _ => self.level.of_neighbour(marks.label(self.path.last(ladder)).on(Side::End)),
        };
    }
}
