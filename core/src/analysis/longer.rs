//! Streams every ladder within a number of steps that repeats no word.
//!
//! First the end's levels are spread as far as such a ladder can stray. Then, for each length in turn,
//! a depth-first walk tries only the words from which the end is still within reach. While it runs, the
//! words on its path are flagged.

use crate::{
    error::Error,
    search::{Flag, Frontier, Graph, Label, Level, Longer, Mark, Marks, Path, Side, Solution},
    word::WordId,
};

/// With this many steps to spare, the walk makes sure of a [`WayOn`] to the end before it takes a word.
/// With fewer it cannot wander far, and finding out by trying is cheaper.
const STEPS_TO_WANDER: u32 = 4;

impl Solution<'_> {
    /// Like [`next_ladder`](Self::next_ladder), for every ladder of at most `max_steps` that repeats
    /// no word: fewest steps first, and then in lexicographic order. Another `max_steps` starts afresh.
    ///
    /// To find the ladders of one length, it passes over the shorter ones again, so the time to the
    /// next has no useful bound.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// # use word_ladder_core::{Query, WordId};
    /// let mut solution = search.solve(&dictionary, &Query::new("hot", "dot"))?;
    /// let mut buffer = [WordId::default(); 3];
    /// assert_eq!(solution.next_ladder_within(2, &mut buffer)?.unwrap().len(), 2);
    /// let longer = solution.next_ladder_within(2, &mut buffer)?.unwrap();
    /// assert!(solution.words(longer).eq(["hot", "lot", "dot"]));
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BufferChanged`], or [`Error::BufferTooSmall`] on coming to a length that does not fit.
    /// The walk goes on from there with any larger buffer.
    pub fn next_ladder_within<'b>(
        &mut self,
        max_steps: u32,
        buffer: &'b mut [WordId],
    ) -> Result<Option<&'b [WordId]>, Error> {
        let Some(par) = self.steps().ok().filter(|&par| par <= max_steps) else { return Ok(None) };
        self.free_the_flags();
        let Self { graph, marks, progress } = self;
        progress.longer.take_if(|longer| longer.max_steps != max_steps);
        let longer = progress.longer.get_or_insert_with(|| {
            spread_levels(graph, marks, par, max_steps);
            Longer { max_steps, steps: Some(par), path: Path::START, was_cut_short: false }
        });
        // No ladder has more steps than it takes to use every word.
        let most_steps = max_steps.min(graph.dictionary.len() as u32 + 1);
        while let Some(steps) = longer.steps {
            let ladder = longer.path.resume(graph, buffer, steps)?;
            let mut walk = LongerWalk { graph, marks, par, longer, distance: par, is_over: false };
            let is_found = walk.find_next(ladder);
            if walk.is_over {
                let may_be_longer = longer.was_cut_short && steps < most_steps;
                longer.steps = may_be_longer.then(|| steps + 1);
                (longer.path, longer.was_cut_short) = (Path::START, false);
            }
            if is_found {
                return Ok(buffer.get(..(steps as usize).wrapping_add(1)));
            }
        }
        Ok(None)
    }
}

/// Gives a level from the end to every word that is near enough to it to be on a ladder. The words
/// of the shortest ladders get the levels that they had.
fn spread_levels(graph: &Graph, marks: &mut Marks, par: u32, max_steps: u32) {
    if par == 0 {
        return;
    }
    for block in marks.blocks.iter_mut() {
        Level::NONE.give(block, !0);
    }
    let mut frontier = Frontier::empty(Label::UNSEEN);
    for depth in 0..max_steps - 1 {
        if depth == 0 {
            marks.reach_from(graph, graph.end());
        } else if depth == par {
            // The blocked start is expanded too. Otherwise its neighbours' distances could differ by
            // too much to be read modulo 3.
            marks.reach_from(graph, graph.start());
        }
        marks.expand_whole(graph, frontier);
        frontier = marks.settle(Side::Start, Label::UNSEEN, Label::unflagged(depth + 1));
        if frontier.len == 0 && depth >= par {
            break;
        }
    }
}

/// The walk of one length, for the time of one call.
struct LongerWalk<'w, 'a> {
    graph: &'w Graph<'a>,
    marks: &'w mut Marks<'a>,
    par: u32,
    longer: &'w mut Longer,
    /// The fewest steps from the path's last word to the end.
    distance: u32,
    is_over: bool,
}

/// Whether a word can still get to the end without the words that the path has used.
#[derive(PartialEq)]
enum WayOn {
    Open,
    /// There is no way within the steps that are left, but there may be a longer one.
    TooLong,
    Closed,
}

impl LongerWalk<'_, '_> {
    /// Returns whether `ladder` now holds another.
    fn find_next(&mut self, ladder: &mut [WordId]) -> bool {
        for word in self.longer.path.words(ladder) {
            self.distance = self.distance_of(word.0);
        }
        self.flag_path(ladder, true);
        let mut is_found = false;
        while !is_found && !self.is_over {
            is_found = self.longer.path.steps_left(ladder) <= 1;
            if is_found || !self.step_on(ladder) {
                self.step_back(ladder);
            }
        }
        // Equal ends have no ladder but the one of no steps.
        self.longer.was_cut_short |= is_found && self.par > 0;
        self.flag_path(ladder, false);
        self.longer.path.pause(ladder);
        is_found
    }

    fn flag_path(&mut self, ladder: &[WordId], is_flagged: bool) {
        for word in self.longer.path.words(ladder) {
            self.marks.give(word.0, Flag(is_flagged));
        }
    }

    /// The fewest steps to the end from a neighbour of the path's last word.
    fn distance_of(&self, neighbour: u32) -> u32 {
        let farther = self.distance.saturating_add(1);
        if self.marks.has(neighbour, Level::at(self.distance)) {
            self.distance
        } else if self.marks.has(neighbour, Level::at(farther)) {
            farther
        } else {
            self.distance.saturating_sub(1)
        }
    }

    /// Takes the next unused word from which the end may be within reach. Returns whether the walk
    /// can go on from the path's last word.
    fn step_on(&mut self, ladder: &mut [WordId]) -> bool {
        let path = self.longer.path;
        let (steps_left, mut was_cut_short) = (path.steps_left(ladder).saturating_sub(1), false);
        let next = self.graph.first_neighbour(path.last(ladder), path.least, |id| {
            let is_unused = self.marks.has(id, Flag(false));
            let is_near = self.distance_of(id) <= steps_left;
            was_cut_short |= is_unused && !is_near;
            is_unused && is_near
        });
        self.longer.was_cut_short |= was_cut_short;
        let Some(word) = next else { return false };

        self.distance = self.distance_of(word);
        self.longer.path.push(ladder, word);
        // On a shortest ladder, the rest of the way has lower levels, and so cannot meet a used word.
        let has_strayed = self.longer.path.steps.saturating_add(self.distance) > self.par;
        let mut way = WayOn::Open;
        if has_strayed && steps_left.saturating_sub(self.distance) >= STEPS_TO_WANDER {
            way = self.way_from(word, path.words(ladder), steps_left);
            self.marks.clear_flags();
            self.flag_path(ladder, true);
        }
        self.marks.give(word, Flag(true));
        self.longer.was_cut_short |= way == WayOn::TooLong;
        way == WayOn::Open
    }

    fn step_back(&mut self, ladder: &[WordId]) {
        let Some(word) = self.longer.path.go_back(ladder, 1) else {
            self.is_over = true;
            return;
        };
        self.marks.give(word, Flag(false));
        let path = self.longer.path;
        self.distance =
            if path.steps == 0 { self.par } else { self.distance_of(path.last(ladder)) };
    }

    /// Searches from the end for `word`, and flags the words that it comes to. The levels cannot tell
    /// whether there is a way, since theirs may lead back through a word that is `used`.
    fn way_from(&mut self, word: u32, used: &[WordId], steps_left: u32) -> WayOn {
        self.marks.reach_from(self.graph, self.graph.end());
        let mut depth = 1;
        loop {
            let mut frontier = self.marks.settle(Side::Start, Flag(false), Flag(true));
            if self.marks.has(word, Flag(true)) {
                return WayOn::Open;
            } else if frontier.len == 0 {
                return WayOn::Closed;
            } else if depth >= steps_left {
                return WayOn::TooLong;
            }
            while let Some(next) = self.marks.next_word(&mut frontier) {
                if !used.contains(&WordId(next)) {
                    self.marks.reach_from(self.graph, next);
                }
            }
            depth += 1;
        }
    }
}
