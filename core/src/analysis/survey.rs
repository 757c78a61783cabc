//! Measures a dictionary as a graph, one component at a time.
//!
//! A *wave* is a breadth-first search from one word. One from a component's first word counts it. For
//! the diameter, a wave from its *hub*, the word with the most links, flags the words that lie farthest
//! from there, and a wave runs from each of those. That goes on inward, until twice their distance from
//! the hub is below the greatest par found, since two words nearer than that cannot be as far apart.

use super::stats::Stats;
use crate::{
    dictionary::Dictionary,
    error::Error,
    search::{Flag, Graph, Level, Marks, Search, Side},
};

/// A wave has no use for true levels. It gives this one to the words of its frontier, and one of
/// the other two to those that it has visited.
const WAITING: Level = Level::at(0);
const VISITED: [Level; 2] = [Level::at(1), Level::at(2)];

/// Counts a dictionary's links and components, and can find its diameter.
///
/// ```
#[doc = crate::doc_setup!()]
/// let stats = word_ladder_core::Survey::new().diameter(true).run(&mut search, &dictionary)?;
/// assert_eq!((stats.links(), stats.components(), stats.diameter()), (8, 1, Some(3)));
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Survey {
    wants_diameter: bool,
}

impl Survey {
    /// A survey without the diameter.
    pub const fn new() -> Self {
        Self { wants_diameter: false }
    }

    /// Sets whether to find the diameter too. On real lists that takes some hundreds of searches, and
    /// at worst one from every word.
    pub const fn diameter(self, is_wanted: bool) -> Self {
        Self { wants_diameter: is_wanted }
    }

    /// Surveys the dictionary. It ends any search under way in `search`.
    ///
    /// # Errors
    /// [`Error::ScratchTooSmall`].
    pub fn run<S: AsMut<[u32]>>(
        self,
        search: &mut Search<S>,
        dictionary: &Dictionary,
    ) -> Result<Stats, Error> {
        self.run_with_progress(search, dictionary, |_| {})
    }

    /// [`run`](Self::run) for a progress bar. While it looks for the diameter, it tells `progress` how
    /// many of the dictionary's words it has measured from, or has found that it need not.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn run_with_progress<S: AsMut<[u32]>>(
        self,
        search: &mut Search<S>,
        dictionary: &Dictionary,
        mut progress: impl FnMut(usize),
    ) -> Result<Stats, Error> {
        let (graph, mut marks, _) = search.take_over(dictionary, 0)?;
        marks.clear();
        let stats = Stats::new(self.wants_diameter);
        let mut surveyor = Surveyor { graph, marks, stats, unvisited: Level::NONE };
        let mut words_done = 0_usize;
        for first in dictionary.ids().map(|id| id.0) {
            if surveyor.marks.has(first, Level::NONE) {
                let words = surveyor.measure_component(first, &mut |words_measured| {
                    progress(words_done.saturating_add(words_measured));
                });
                words_done = words_done.saturating_add(words as usize);
            }
        }
        Ok(surveyor.stats)
    }
}

struct Surveyor<'a> {
    graph: Graph<'a>,
    marks: Marks<'a>,
    stats: Stats,
    /// The level that the last wave left on this component's words. The next takes that to mean
    /// unvisited, so no wave has to clear the marks.
    unvisited: Level,
}

/// A word that a wave has come to.
struct Visited {
    word: u32,
    steps: u32,
    links: u32,
}

impl Surveyor<'_> {
    /// Returns the number of the component's words.
    fn measure_component(&mut self, first: u32, progress: &mut dyn FnMut(usize)) -> u32 {
        let (mut words, mut link_ends, mut best_linked) = (0_u32, 0_u64, (0, first));
        self.unvisited = Level::NONE;
        let farthest = self.wave(first, |_, Visited { word, links, .. }| {
            words = words.wrapping_add(1);
            link_ends = link_ends.wrapping_add(links.into());
            best_linked = best_linked.max((links, word));
        });
        self.stats.add_component(words, link_ends);
        if words > 2 && self.may_have_hardest_pair(farthest.saturating_mul(2).min(words - 1)) {
            let (_, hub) = best_linked;
            self.measure_from_the_rim(hub, progress);
        }
        words
    }

    /// Whether two words that are at most this far apart could still be the hardest pair.
    fn may_have_hardest_pair(&self, most_steps: u32) -> bool {
        self.stats.diameter().is_some_and(|diameter| most_steps >= diameter)
    }

    fn measure_from_the_rim(&mut self, hub: u32, progress: &mut dyn FnMut(usize)) {
        let mut words_measured = 0_usize;
        for radius in (1..=self.wave(hub, |_, _| {})).rev() {
            if !self.may_have_hardest_pair(radius.saturating_mul(2)) {
                return;
            }
            let (mut rim_words, mut least) = (0_u32, u32::MAX);
            self.wave(hub, |marks, Visited { word, steps, .. }| {
                if steps == radius {
                    marks.give(word, Flag(true));
                    (rim_words, least) = (rim_words.wrapping_add(1), least.min(word));
                }
            });
            for _ in 0..rim_words {
                let Some(word) = self.marks.nth(Flag(true), least, 0) else { break };
                self.marks.give(word, Flag(false));
                if self.may_have_hardest_pair(radius.saturating_mul(2)) {
                    self.wave(word, |_, _| {});
                }
                (least, words_measured) = (word, words_measured.wrapping_add(1));
                progress(words_measured);
            }
        }
    }

    /// Visits each word of `root`'s component, and notes the first of the farthest as a candidate
    /// for the hardest pair. It returns the steps to that word.
    fn wave(&mut self, root: u32, mut visit: impl FnMut(&mut Marks, Visited)) -> u32 {
        let Self { graph, marks, .. } = self;
        let visited = if self.unvisited == VISITED[0] { VISITED[1] } else { VISITED[0] };
        let (mut farthest_steps, mut farthest_word) = (0, root);
        marks.reach(root);
        for steps in 0..u32::MAX {
            let mut frontier = marks.settle(Side::Start, self.unvisited, WAITING);
            if frontier.len == 0 {
                break;
            }
            while let Some(word) = marks.next_word(&mut frontier) {
                if steps > farthest_steps {
                    (farthest_steps, farthest_word) = (steps, word);
                }
                let mut links = 0_u32;
                graph.for_each_neighbour(word, |id| {
                    links = links.wrapping_add(1);
                    marks.reach(id);
                });
                marks.give(word, visited);
                visit(marks, Visited { word, steps, links });
            }
        }
        self.unvisited = visited;
        self.stats.add_pair(root, farthest_word, farthest_steps);
        farthest_steps
    }
}
