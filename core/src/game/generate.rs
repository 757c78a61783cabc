//! Sets fair puzzles. From each common word, in seeded order, one wave runs over the whole
//! dictionary to the wanted par, and notes which words common words alone reach that soon.
//!
//! A round takes one end from each start, so that successive puzzles differ in both words. Rounds
//! go on until one finds nothing, and by then every puzzle has been given once.

use core::task::{Poll, ready};

use super::shuffle::Shuffle;
use crate::{
    Dictionary, Error, Query, Search, WordId,
    budget::{Budget, finish},
    search::{
        engine::Engine,
        label::{Label, Side},
        loan::Loan,
    },
};

/// The wave's words are on one side, and move to the other when they are found to be fair.
const PLAIN: Side = Side::Start;
const FAIR: Side = Side::End;

/// Two common words, and the fewest steps between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Puzzle {
    start: WordId,
    end: WordId,
    steps: u32,
}

impl Puzzle {
    /// The word to start from.
    pub const fn start(&self) -> WordId {
        self.start
    }

    /// The word to reach.
    pub const fn end(&self) -> WordId {
        self.end
    }

    /// The query to solve the puzzle by, and to play an [`Attempt`](crate::Attempt) against.
    pub const fn query(&self) -> Query<'static> {
        Query::between(self.start, self.end)
    }

    /// Par.
    pub const fn steps(&self) -> u32 {
        self.steps
    }
}

/// Gives every fair puzzle of one par, in an order that a seed fixes. No pair of words comes twice,
/// either way round.
///
/// In a fair puzzle, par is true on the whole dictionary, both ends are common, and some shortest
/// ladder uses common words only. The same words and seed give the same puzzles on every platform,
/// in either layout, and in every release.
///
/// ```
#[doc = crate::doc_setup!()]
/// use word_ladder_core::{Generator, daily_seed};
///
/// let mut generator = Generator::new(3, daily_seed(2027, 1, 1).unwrap());
/// let puzzle = generator.next_puzzle(&mut search, &dictionary)?.unwrap();
/// assert!([puzzle.start(), puzzle.end()].contains(&dictionary.id("cog").unwrap()));
/// assert_eq!(generator.next_puzzle(&mut search, &dictionary)?, None);
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Generator {
    seed: u64,
    steps: u32,
    unique: bool,
    round: u32,
    round_has_puzzles: bool,
    /// The place of the start being tried, in the shuffled order.
    place: u32,
    start: u32,
    stage: Stage,
    loan: Loan,
}

/// The explicit tag makes the first stage all zeros.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(u8)]
enum Stage {
    Choosing,
    Spreading { level: u32, has_fair_word: bool },
    Picking { skip: u32 },
    Exhausted,
}

impl Generator {
    /// Puzzles whose par is `steps`. There are none of 0 steps.
    ///
    /// `new(0, 0)` is all zeros, so a game that holds it until its seed is known can land in `.bss`.
    pub const fn new(steps: u32, seed: u64) -> Self {
        Self {
            seed,
            steps,
            unique: false,
            round: 0,
            round_has_puzzles: false,
            place: 0,
            start: 0,
            stage: Stage::Choosing,
            loan: Loan::NONE,
        }
    }

    /// Whether each puzzle must have exactly one shortest ladder. The order starts afresh.
    pub const fn unique(self, unique: bool) -> Self {
        Self { unique, ..Self::new(self.steps, self.seed) }
    }

    /// The next puzzle, or `None` when there are no more. Finding that out takes at most two waves
    /// from each common word. It ends any search under way in `search`.
    ///
    /// # Errors
    /// [`Error::ScratchTooSmall`], or [`Error::DictionaryChanged`].
    pub fn next_puzzle<S: AsMut<[u32]>>(
        &mut self,
        search: &mut Search<S>,
        dictionary: &Dictionary,
    ) -> Result<Option<Puzzle>, Error> {
        finish(|budget| self.advance(search, dictionary, budget))
    }

    /// One [slice](crate#bounded-slices) of [`next_puzzle`](Self::next_puzzle). If `search` is used
    /// for something else between slices, the wave under way starts again. The result is the same,
    /// but a job that is always interrupted never ends.
    ///
    /// # Errors
    /// [`Error::ScratchTooSmall`], or [`Error::DictionaryChanged`].
    pub fn advance<S: AsMut<[u32]>>(
        &mut self,
        search: &mut Search<S>,
        dictionary: &Dictionary,
        budget: u32,
    ) -> Poll<Result<Option<Puzzle>, Error>> {
        let (mut engine, is_intact) = self.loan.renew(search, dictionary)?;
        if !is_intact && !matches!(self.stage, Stage::Exhausted) {
            self.stage = Stage::Choosing;
        }
        self.run(&mut engine, &mut Budget::new(budget)).map(Ok)
    }

    fn run(&mut self, engine: &mut Engine, budget: &mut Budget) -> Poll<Option<Puzzle>> {
        loop {
            ready!(budget.spend());
            let stage = match self.stage {
                Stage::Choosing => self.choose(engine),
                Stage::Spreading { level, has_fair_word } => match engine.pop() {
                    Some(word) => {
                        let has_fair_word = has_fair_word | self.visit(engine, word, level);
                        Some(Stage::Spreading { level, has_fair_word })
                    }
                    None if has_fair_word => self.finish_level(engine, level),
                    None => None,
                },
                Stage::Picking { skip } => match (engine.pop(), skip.checked_sub(1)) {
                    (Some(end), None) => return Poll::Ready(Some(self.give(end))),
                    (end, skip) => end.and(skip).map(|skip| Stage::Picking { skip }),
                },
                Stage::Exhausted => return Poll::Ready(None),
            };
            match stage {
                Some(stage) => self.stage = stage,
                None => self.next_start(),
            }
        }
    }

    /// Starts a wave. Here and below, `None` means that this start gives no puzzle.
    fn choose(&mut self, engine: &mut Engine) -> Option<Stage> {
        let dictionary = engine.graph.dictionary;
        let places = dictionary.words.shape.words.next_power_of_two();
        if self.steps == 0 || self.steps as usize >= dictionary.len() {
            return Some(Stage::Exhausted);
        }
        if self.place >= places {
            if !core::mem::take(&mut self.round_has_puzzles) {
                return Some(Stage::Exhausted);
            }
            (self.round, self.place) = (self.round + 1, 0);
        }
        self.start = self.shuffle().permute(self.place, places);
        let start = WordId(self.start);
        // Most long words have no neighbour, and are not worth clearing the marks for.
        if !dictionary.is_common(start) || dictionary.neighbours(start).next().is_none() {
            return None;
        }
        let root = Label::root(PLAIN);
        engine.marks.clear();
        engine.marks.relabel(self.start, Label::UNVISITED, root);
        engine.start_wave(self.start, root, root.farther());
        Some(Stage::Spreading { level: 0, has_fair_word: false })
    }

    /// Returns whether `word` is fair: common, and a step after a fair word (for a unique ladder, and
    /// after no other). Gathers the next level; on the last level, the ends to pick from.
    fn visit(&self, engine: &mut Engine, word: u32, level: u32) -> bool {
        let (is_last, is_common) =
            (level == self.steps, engine.graph.dictionary.is_common(WordId(word)));
        if is_last && !(is_common && self.shuffle().starts_at(self.start, word)) {
            return false;
        }
        let here = engine.state.wave.current.label;
        let (mut parents, mut has_fair_parent) = (0, false);
        for id in engine.graph.neighbours(word) {
            let label = engine.marks.label(id.0);
            if label == Label::UNVISITED && !is_last {
                engine.take(id.0);
            } else if label.on(PLAIN) == here.nearer() {
                parents += 1;
                has_fair_parent |= label.side() == FAIR;
            }
        }
        let is_fair = level == 0 || is_common && has_fair_parent && (parents == 1 || !self.unique);
        if is_fair && is_last {
            engine.take(word);
        } else if is_fair {
            engine.marks.relabel(word, here, here.on(FAIR));
        }
        is_fair
    }

    fn finish_level(&self, engine: &mut Engine, level: u32) -> Option<Stage> {
        let wave = &mut engine.state.wave;
        wave.turn_outward();
        if level < self.steps {
            return Some(Stage::Spreading { level: level + 1, has_fair_word: false });
        }
        self.shuffle()
            .pick_end(self.start, self.round, wave.current.size)
            .map(|skip| Stage::Picking { skip })
    }

    fn shuffle(&self) -> Shuffle {
        Shuffle::new(self.seed)
    }

    fn give(&mut self, end: u32) -> Puzzle {
        self.round_has_puzzles = true;
        self.next_start();
        Puzzle { start: WordId(self.start), end: WordId(end), steps: self.steps }
    }

    fn next_start(&mut self) {
        (self.stage, self.place) = (Stage::Choosing, self.place + 1);
    }
}
