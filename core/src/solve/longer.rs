//! Streams every ladder within a number of steps that repeats no word.
//!
//! First the end's levels are spread as far as such a ladder can stray. Then, for each length in
//! turn, a depth-first walk tries only words from which the end is still within reach. The words on
//! the ladder so far are marked as visited.

use core::task::{Poll, ready};

use super::way_out::{Way, WayOut};
use crate::{
    bfs::{Graph, Level, Mark, Marks, Path, Wave},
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
    par: u32,
    max_steps: u32,
    /// The length of the ladders being walked.
    steps: u32,
    path: Path,
    /// The steps from the end to the path's last word.
    distance: u32,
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

/// The steps from the end of a word on `level` that has a neighbour this many steps from it.
fn distance_beside(distance: u32, level: Level) -> u32 {
    match level {
        _ if level == Level::at(distance) => distance,
        _ if level == Level::at(distance.saturating_add(1)) => distance.saturating_add(1),
        _ => distance.saturating_sub(1),
    }
}

fn mark_used(marks: &mut Marks, word: u32) {
    marks.set(word, Mark::visited(marks.get(word).level()));
}

impl Longer {
    pub(super) fn new(graph: &Graph, marks: &mut Marks, par: u32, max_steps: u32) -> Self {
        marks.forget_visits();
        let spreading = Stage::Spreading(Wave::new(graph.end()));
        Self {
            stage: if par == 0 { Stage::Walking } else { spreading },
            par,
            max_steps,
            steps: par,
            path: Path::START,
            distance: par,
            was_cut_short: false,
        }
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
            if ready!(is_found) {
                return Poll::Ready(Ok(Some(ladder.len())));
            }
        }
    }

    /// Gives a level from the end to every word that is near enough to be on a ladder.
    fn spread(&mut self, graph: &Graph, marks: &mut Marks, budget: &mut Budget) -> Poll<()> {
        while let Stage::Spreading(wave) = &mut self.stage {
            ready!(budget.spend());
            if let Some(word) = wave.pop(marks) {
                graph.for_each_neighbour(word, |id| {
                    if marks.get(id).is_unvisited() {
                        wave.gather(marks, id, Level::at(wave.depth() + 1));
                    }
                });
                continue;
            }
            let is_exhausted = wave.gathered() == 0 && wave.depth() >= self.par;
            wave.turn();
            if wave.depth() == self.par {
                // The start must count as a word, or its neighbours' levels could be any way apart.
                wave.add_root(graph.start());
            }
            if is_exhausted || wave.depth() + 1 >= self.max_steps {
                marks.forget_visits();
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
                marks.forget_visits();
                self.path.words(ladder).iter().for_each(|used| mark_used(marks, used.0));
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
        let (distance, steps_left) = (self.distance, self.steps - self.path.steps() - 1);
        let word = self.path.next_word(graph, ladder, |id| {
            let mark = marks.get(id);
            let is_free = mark.is_unvisited() && mark.level() != Level::NONE;
            let is_near = distance_beside(distance, mark.level()) <= steps_left;
            self.was_cut_short |= is_free && !is_near;
            is_free && is_near
        })?;
        self.distance = distance_beside(distance, marks.get(word).level());
        self.path.push(ladder, word);
        // A word of a shortest ladder has a way out below all the words before it.
        let has_strayed = self.path.steps() + self.distance > self.par;
        if has_strayed && steps_left - self.distance >= STEPS_TO_WANDER {
            self.stage = Stage::MakingSure(WayOut::new(graph, word, steps_left));
        } else {
            mark_used(marks, word);
        }
        Some(())
    }

    fn step_back(&mut self, marks: &mut Marks, ladder: &[WordId]) {
        match self.path.pop(ladder) {
            Some(word) => marks.set(word, Mark::unvisited(marks.get(word).level())),
            None => self.stage = Stage::LengthDone,
        }
        self.distance = match self.path.steps() {
            0 => self.par,
            _ => distance_beside(self.distance, marks.get(self.path.last(ladder)).level()),
        };
    }
}
