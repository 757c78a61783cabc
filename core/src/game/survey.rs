//! Measures a dictionary as a graph, by a wave from each component and, for the diameter, each word.

use core::task::{Poll, ready};

use crate::{
    Dictionary, Error, Search, WordId,
    budget::{Budget, finish},
    search::{
        engine::Engine,
        label::{Label, Side},
        loan::Loan,
    },
};

/// The figures that a [`Survey`] finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Stats {
    /// Each link has two.
    link_ends: u64,
    components: u32,
    largest_component: u32,
    isolated: u32,
    diameter: Option<u32>,
    hardest: Option<(WordId, WordId)>,
}

impl Stats {
    /// The pairs of words that are one letter apart.
    pub const fn links(&self) -> u64 {
        self.link_ends / 2
    }

    /// The groups of words within which any two have a ladder. An isolated word is one.
    pub const fn components(&self) -> u32 {
        self.components
    }

    /// The words in the largest component.
    pub const fn largest_component(&self) -> u32 {
        self.largest_component
    }

    /// The words that have no neighbour.
    pub const fn isolated(&self) -> u32 {
        self.isolated
    }

    /// The greatest par between any two words, if it was [asked for](Survey::diameter).
    pub const fn diameter(&self) -> Option<u32> {
        self.diameter
    }

    /// The first pair, in ID order, whose par is the diameter. `None` if that was not asked for,
    /// or there are no words.
    pub const fn hardest(&self) -> Option<(WordId, WordId)> {
        self.hardest
    }
}

/// Counts a dictionary's links and components, and can find its diameter.
///
/// ```
#[doc = crate::doc_setup!()]
/// let stats = word_ladder_core::Survey::new().diameter(true).run(&mut search, &dictionary)?;
/// assert_eq!((stats.links(), stats.components(), stats.diameter()), (8, 1, Some(3)));
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Survey {
    stats: Stats,
    /// Whether the components are done, and waves now measure the diameter.
    is_measuring: bool,
    /// The word that the wave under way started from, or that the next may start from.
    root: u32,
    wave: Option<Reach>,
    loan: Loan,
}

/// How far one wave has come.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Reach {
    level: u32,
    words: u32,
    /// The least word of the level.
    farthest: u32,
}

impl Default for Survey {
    fn default() -> Self {
        Self::new()
    }
}

impl Survey {
    /// A survey without the diameter.
    pub const fn new() -> Self {
        let stats = Stats {
            link_ends: 0,
            components: 0,
            largest_component: 0,
            isolated: 0,
            diameter: None,
            hardest: None,
        };
        Self { stats, is_measuring: false, root: 0, wave: None, loan: Loan::NONE }
    }

    /// Whether to find the diameter too, which takes a wave from every word.
    pub const fn diameter(self, is_wanted: bool) -> Self {
        let mut survey = Self::new();
        survey.stats.diameter = if is_wanted { Some(0) } else { None };
        survey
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

    /// One [slice](crate#bounded-slices) of [`run`](Self::run). If `search` is used for something
    /// else between slices, the work that was lost is repeated. The result is the same, but a job
    /// that is always interrupted never ends.
    ///
    /// # Errors
    /// [`Error::ScratchTooSmall`], or [`Error::DictionaryChanged`].
    pub fn advance<S: AsMut<[u32]>>(
        &mut self,
        search: &mut Search<S>,
        dictionary: &Dictionary,
        budget: u32,
    ) -> Poll<Result<Stats, Error>> {
        let (mut engine, is_intact) = self.loan.renew(search, dictionary)?;
        if !is_intact {
            self.wave = None;
            if !self.is_measuring {
                *self =
                    Self { loan: self.loan, ..Self::new().diameter(self.stats.diameter.is_some()) };
                engine.marks.clear();
            }
        }
        self.survey(&mut engine, &mut Budget::new(budget)).map(|()| Ok(self.stats))
    }

    /// For a progress bar: how many words the diameter has been measured from, of the dictionary's length.
    pub const fn words_measured(&self) -> usize {
        if self.is_measuring { self.root as usize } else { 0 }
    }

    fn survey(&mut self, engine: &mut Engine, budget: &mut Budget) -> Poll<()> {
        loop {
            ready!(budget.spend());
            if let Some(reach) = self.wave {
                self.wave = self.spread(engine, reach);
            } else if (self.root as usize) < engine.graph.dictionary.len() {
                self.wave = self.start_wave(engine);
            } else if self.stats.diameter.is_some() && !self.is_measuring {
                (self.is_measuring, self.root) = (true, 0);
                continue;
            } else {
                return Poll::Ready(());
            }
            self.root += u32::from(self.wave.is_none());
        }
    }

    fn start_wave(&self, engine: &mut Engine) -> Option<Reach> {
        if self.is_measuring {
            // A word without neighbours is the hardest only where no word has any.
            if self.stats.hardest.is_some() {
                engine.graph.neighbours(self.root).next()?;
            }
            engine.marks.clear();
        } else if engine.marks.label(self.root) != Label::UNVISITED {
            return None;
        }
        let root = Label::root(Side::Start);
        engine.marks.relabel(self.root, Label::UNVISITED, root);
        engine.start_wave(self.root, root, root.farther());
        Some(Reach { level: 0, words: 0, farthest: u32::MAX })
    }

    /// Visits one word or turns one level. `None` once the component is covered.
    fn spread(&mut self, engine: &mut Engine, reach: Reach) -> Option<Reach> {
        if let Some(word) = engine.pop() {
            for id in engine.graph.neighbours(word) {
                self.stats.link_ends += u64::from(!self.is_measuring);
                if engine.marks.has_label(id.0, Label::UNVISITED) {
                    engine.take(id.0);
                }
            }
            return Some(Reach {
                words: reach.words + 1,
                farthest: reach.farthest.min(word),
                ..reach
            });
        }
        if engine.state.wave.next.size > 0 {
            engine.state.wave.turn_outward();
            return Some(Reach { level: reach.level + 1, farthest: u32::MAX, ..reach });
        }
        let stats = &mut self.stats;
        if !self.is_measuring {
            stats.components += 1;
            stats.isolated += u32::from(reach.words == 1);
            stats.largest_component = stats.largest_component.max(reach.words);
        } else if stats.hardest.is_none() || Some(reach.level) > stats.diameter {
            stats.diameter = Some(reach.level);
            stats.hardest = Some((WordId(self.root), WordId(reach.farthest)));
        }
        None
    }
}
