//! Measures a dictionary as a graph, one component at a time.
//!
//! A wave from a component's first word counts it. For the diameter, a wave from its *hub*, the word
//! with the most links, finds its *periphery*: the words farthest from that. A wave runs from each of those in turn,
//! inward, until twice their level is below the best found: two words nearer the hub than that cannot
//! be as far apart.
//!
//! A component's waves stamp its words with two levels in turn, so that none has to clear the marks.

use core::task::{Poll, ready};

use super::stats::Stats;
use crate::{
    bfs::{Level, Mark, Wave},
    budget::{Budget, finish},
    dictionary::Dictionary,
    error::Error,
    solve::{Owner, Search, Workspace},
};

/// Counts a dictionary's links and components, and can find its diameter.
///
/// ```
#[doc = crate::doc_setup!()]
/// let stats = word_ladder_core::Survey::new().diameter(true).run(&mut search, &dictionary)?;
/// assert_eq!((stats.links(), stats.components(), stats.diameter()), (8, 1, Some(3)));
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Survey {
    stats: Stats,
    /// The first word of the component being measured, and the words of those before it.
    first: u32,
    words_done: u32,
    /// Of that component: the waves that are over, its size and its hub.
    waves: u32,
    size: u32,
    hub: u32,
    /// The last word to have had a wave, or to be waiting for one, with its level from the hub.
    last_peripheral: (u32, u32),
    /// Those that are waiting, in ascending order. A wave from the hub finds the next few.
    waiting: [u32; 8],
    waiting_len: u8,
    source: Source,
    tally: Tally,
    fingerprint: Option<u32>,
}

/// Where the wave under way is from.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Source {
    First,
    Hub,
    Periphery,
}

/// What the wave under way has found.
#[derive(Clone, Copy, Debug)]
struct Tally {
    link_ends: u64,
    words: u32,
    /// Whether it has met a word before the first, which shows that its component is done.
    is_repeat: bool,
    /// The deepest level, and its first word.
    farthest: (u32, u32),
    /// The most links, and a word that has them.
    best_linked: (u32, u32),
    /// The level of the peripheral words that it has found.
    peripheral_level: u32,
}

impl Tally {
    const NONE: Self = Self {
        link_ends: 0,
        words: 0,
        is_repeat: false,
        farthest: (0, 0),
        best_linked: (0, 0),
        peripheral_level: 0,
    };
}

impl Default for Survey {
    fn default() -> Self {
        Self::new()
    }
}

impl Survey {
    /// A survey without the diameter.
    pub const fn new() -> Self {
        Self::with(Stats::new(false))
    }

    /// Whether to find the diameter too. On real lists that takes some hundreds of waves, and at
    /// worst one from every word.
    pub const fn diameter(self, is_wanted: bool) -> Self {
        Self::with(Stats::new(is_wanted))
    }

    const fn with(stats: Stats) -> Self {
        Self {
            stats,
            first: 0,
            words_done: 0,
            waves: 0,
            size: 0,
            hub: 0,
            last_peripheral: (0, 0),
            waiting: [0; 8],
            waiting_len: 0,
            source: Source::First,
            tally: Tally::NONE,
            fingerprint: None,
        }
    }

    /// Surveys to the end. It ends any search under way in `search`.
    ///
    /// # Errors
    /// [`Error::ScratchTooSmall`], or [`Error::DictionaryChanged`].
    pub fn run<S: AsMut<[u32]>>(
        &mut self,
        search: &mut Search<S>,
        dictionary: &Dictionary,
    ) -> Result<Stats, Error> {
        finish(|budget| self.advance(search, dictionary, budget))
    }

    /// [`run`](Self::run), which now and then tells `progress` how many words are done with.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn run_with_progress<S: AsMut<[u32]>>(
        &mut self,
        search: &mut Search<S>,
        dictionary: &Dictionary,
        mut progress: impl FnMut(usize),
    ) -> Result<Stats, Error> {
        finish(|_| {
            progress(self.words_measured());
            self.advance(search, dictionary, 50_000)
        })
    }

    /// One [slice](crate#bounded-slices) of [`run`](Self::run). If `search` is another one, or was
    /// used for something else between slices, the work that was lost is repeated. The result is the
    /// same, but a job that is always interrupted never ends.
    ///
    /// # Errors
    /// [`Error::ScratchTooSmall`], or [`Error::DictionaryChanged`].
    pub fn advance<S: AsMut<[u32]>>(
        &mut self,
        search: &mut Search<S>,
        dictionary: &Dictionary,
        budget: u32,
    ) -> Poll<Result<Stats, Error>> {
        dictionary.check_fingerprint(self.fingerprint)?;
        let workspace = &mut search.workspace(dictionary)?;
        self.fingerprint = Some(dictionary.fingerprint());
        if !workspace.belongs_to(self.owner()) {
            workspace.marks.clear();
            self.tally = Tally::NONE;
        }
        let surveyed = self.survey(workspace, &mut Budget::new(budget));
        workspace.set_owner(self.owner());
        surveyed.map(|()| Ok(self.stats))
    }

    /// For a progress bar: how many words the diameter has been measured from, or has been found not
    /// to need, of the dictionary's length. It stays 0 in a survey that leaves the diameter out.
    pub const fn words_measured(&self) -> usize {
        let of_component = if self.waves < self.size { self.waves } else { self.size };
        if self.stats.diameter().is_some() {
            self.words_done as usize + of_component as usize
        } else {
            0
        }
    }

    fn owner(&self) -> Owner {
        Owner::Survey([
            self.stats.diameter().is_some().into(),
            self.first,
            self.waves,
            self.tally.words,
        ])
    }

    /// Visits one word for each unit of budget.
    fn survey(&mut self, workspace: &mut Workspace, budget: &mut Budget) -> Poll<()> {
        let Workspace { graph, marks, wave, .. } = workspace;
        while (self.first as usize) < graph.dictionary().len() {
            ready!(budget.spend());
            let stamp = if self.waves.is_multiple_of(2) { Level::at(0) } else { Level::at(1) };
            if self.tally.words == 0 {
                if self.source == Source::First && marks.get(self.first) != Mark::UNSEEN {
                    self.first += 1;
                    continue;
                }
                **wave = Wave::new(self.source_word());
                marks.set(self.source_word(), Mark::visited(stamp));
            }
            match wave.pop(marks) {
                Some(word) => {
                    let mut links = 0;
                    graph.for_each_neighbour(word, |id| {
                        links += 1;
                        if !marks.has_level(id, stamp) && (id as usize) < graph.dictionary().len() {
                            wave.gather(marks, id, stamp);
                        }
                    });
                    self.count_word(word, wave.depth(), links);
                }
                None if wave.gathered() == 0 => self.finish_wave(),
                None => wave.turn(),
            }
        }
        Poll::Ready(())
    }

    fn source_word(&self) -> u32 {
        match self.source {
            Source::First => self.first,
            Source::Hub => self.hub,
            Source::Periphery => self.last_waiting(),
        }
    }

    fn last_waiting(&self) -> u32 {
        self.waiting.get(usize::from(self.waiting_len).wrapping_sub(1)).copied().unwrap_or(u32::MAX)
    }

    fn count_word(&mut self, word: u32, level: u32, links: u32) {
        let tally = &mut self.tally;
        if tally.words == 0 || level > tally.farthest.0 || word < tally.farthest.1 {
            tally.farthest = (level, word);
        }
        tally.words += 1;
        tally.link_ends += u64::from(links);
        tally.is_repeat |= word < self.first;
        tally.best_linked = tally.best_linked.max((links, word));

        let (last_level, last_word) = self.last_peripheral;
        if self.source == Source::Hub
            && (level < last_level || level == last_level && word > last_word)
        {
            if tally.words == 1 || level > tally.peripheral_level {
                (tally.peripheral_level, self.waiting_len) = (level, 0);
            }
            let mut largest = word;
            for kept in self.waiting.iter_mut().take(self.waiting_len.into()) {
                (*kept, largest) = (largest.min(*kept), largest.max(*kept));
            }
            if let Some(slot) = self.waiting.get_mut(usize::from(self.waiting_len)) {
                (*slot, self.waiting_len) = (largest, self.waiting_len + 1);
            }
        }
    }

    fn finish_wave(&mut self) {
        let tally = core::mem::replace(&mut self.tally, Tally::NONE);
        let (steps, farthest) = tally.farthest;
        self.stats.add_pair(self.source_word(), farthest, steps);
        self.waves += 1;
        // No two words that are left can be farther apart than this.
        let bound = match self.source {
            Source::First if tally.is_repeat => 0,
            Source::First => {
                self.stats.add_component(tally.words, tally.link_ends);
                (self.size, self.hub, self.last_peripheral) =
                    (tally.words, tally.best_linked.1, (u32::MAX, 0));
                if tally.words > 2 { (2 * steps).min(tally.words - 1) } else { 0 }
            }
            Source::Hub => {
                self.last_peripheral = (tally.peripheral_level, self.last_waiting());
                2 * tally.peripheral_level
            }
            Source::Periphery => {
                self.waiting_len = self.waiting_len.saturating_sub(1);
                2 * self.last_peripheral.0
            }
        };
        if self.stats.diameter().is_some_and(|best| bound >= best.max(1)) {
            self.source = if self.waiting_len == 0 { Source::Hub } else { Source::Periphery };
        } else {
            self.words_done = self.words_done.saturating_add(core::mem::take(&mut self.size));
            (self.source, self.first, self.waves, self.waiting_len) =
                (Source::First, self.first + 1, 0, 0);
        }
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Survey {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Survey {{ stats: {}, .. }}", self.stats);
    }
}
