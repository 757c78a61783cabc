//! Sets fair puzzles. From each everyday word, in seeded order, a wave runs to the wanted par. It
//! marks the *fair* words: those that common words alone reach that soon.
//!
//! A round takes one end from each start, so that successive puzzles differ in both words. Rounds
//! go on until one finds nothing, and by then every puzzle has been given once.

mod saved;

use core::task::{Poll, ready};

use super::shuffle::Shuffle;
use crate::{
    bfs::{Level, Mark, Wave},
    budget::{Budget, finish},
    dictionary::{Dictionary, Puzzle},
    error::Error,
    solve::{Owner, Search, Workspace},
    word::{Rank, WordId},
};

/// The wave needs no levels, so they say which of its words are fair.
const FAIR: Level = Level::at(0);
const UNFAIR: Level = Level::NONE;

/// Gives every fair puzzle of one par, in an order that a seed fixes. No pair of words comes twice,
/// either way round.
///
/// In a fair puzzle, par is true on the whole dictionary, both ends are everyday words, and some
/// shortest ladder uses common words only. The same words, ranks and seed give the same puzzles on
/// every platform, in every layout, and in every release.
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
    fixed: Fixed,
    fixed_word: u32,
    round: u32,
    round_has_puzzles: bool,
    /// The place of the word being tried, in the shuffled order. Its wave is in the search.
    place: u32,
    fingerprint: Option<u32>,
}

/// Which end, if any, is the same in every puzzle. The numbers are saved.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Fixed {
    Neither = 0,
    Start = 1,
    End = 2,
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
            fixed: Fixed::Neither,
            fixed_word: 0,
            round: 0,
            round_has_puzzles: false,
            place: 0,
            fingerprint: None,
        }
    }

    /// Whether each puzzle must have exactly one shortest ladder. The order starts afresh.
    pub const fn unique(self, unique: bool) -> Self {
        Self { unique, ..self.fix(self.fixed, WordId(self.fixed_word)) }
    }

    /// Makes every puzzle start with this listed word, of any rank. The order starts afresh.
    ///
    /// ```
    #[doc = crate::doc_setup!()]
    /// let hot = dictionary.id("hot").unwrap();
    /// let mut generator = word_ladder_core::Generator::new(3, 1).starting_at(hot);
    /// let puzzle = generator.next_puzzle(&mut search, &dictionary)?.unwrap();
    /// assert_eq!((puzzle.start(), Some(puzzle.end())), (hot, dictionary.id("cog")));
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    pub const fn starting_at(self, start: WordId) -> Self {
        self.fix(Fixed::Start, start)
    }

    /// The same for the end. Only one of the two can be fixed: the last that is asked for.
    pub const fn ending_at(self, end: WordId) -> Self {
        self.fix(Fixed::End, end)
    }

    const fn fix(&self, fixed: Fixed, word: WordId) -> Self {
        Self { unique: self.unique, fixed, fixed_word: word.0, ..Self::new(self.steps, self.seed) }
    }

    /// The next puzzle, or `None` when there are no more. Finding that out takes at most two waves
    /// from each everyday word. It ends any search under way in `search`.
    ///
    /// # Errors
    /// [`Error::ScratchTooSmall`], [`Error::DictionaryChanged`], or [`Error::UnknownId`] for a fixed word.
    pub fn next_puzzle<S: AsMut<[u32]>>(
        &mut self,
        search: &mut Search<S>,
        dictionary: &Dictionary,
    ) -> Result<Option<Puzzle>, Error> {
        finish(|budget| self.advance(search, dictionary, budget))
    }

    /// One [slice](crate#bounded-slices) of [`next_puzzle`](Self::next_puzzle). If `search` is another
    /// one, or was used for something else between slices, the wave under way starts again. The result
    /// is the same, but a job that is always interrupted never ends.
    ///
    /// # Errors
    /// As for [`next_puzzle`](Self::next_puzzle).
    pub fn advance<S: AsMut<[u32]>>(
        &mut self,
        search: &mut Search<S>,
        dictionary: &Dictionary,
        budget: u32,
    ) -> Poll<Result<Option<Puzzle>, Error>> {
        dictionary.check_fingerprint(self.fingerprint)?;
        if self.fixed != Fixed::Neither {
            dictionary.check_id(WordId(self.fixed_word))?;
        }
        let workspace = &mut search.workspace(dictionary)?;
        self.fingerprint = Some(dictionary.fingerprint());
        self.run(workspace, &mut Budget::new(budget)).map(Ok)
    }

    fn run(&mut self, workspace: &mut Workspace, budget: &mut Budget) -> Poll<Option<Puzzle>> {
        while let Some(root) = self.root(workspace.graph.dictionary()) {
            let mut other = None;
            if workspace.belongs_to(self.owner()) || ready!(self.begin(workspace, root, budget)) {
                ready!(self.spread(workspace, root, budget));
                other = self.pick(workspace, root);
                workspace.set_owner(Owner::Nobody);
            }
            self.place += 1;
            if let Some(other) = other {
                self.round_has_puzzles = true;
                let [start, end] =
                    if self.fixed == Fixed::End { [other, root] } else { [root, other] };
                return Poll::Ready(Some(Puzzle::new(WordId(start), WordId(end), self.steps)));
            }
        }
        Poll::Ready(None)
    }

    /// The ID at this place, which may be past the last word's. `None` once a round has found nothing.
    fn root(&mut self, dictionary: &Dictionary) -> Option<u32> {
        let is_fixed = self.fixed != Fixed::Neither;
        let places = if is_fixed { 1 } else { (dictionary.len() as u32).next_power_of_two() };
        if self.place >= places && core::mem::take(&mut self.round_has_puzzles) {
            (self.round, self.place) = (self.round.wrapping_add(1), 0);
        }
        let is_possible = (1..dictionary.len()).contains(&(self.steps as usize));
        let shuffled =
            || if is_fixed { self.fixed_word } else { self.shuffle().permute(self.place, places) };
        (is_possible && self.place < places).then(shuffled)
    }

    /// Starts the wave, unless `root` is plainly of no use.
    fn begin(&self, workspace: &mut Workspace, root: u32, budget: &mut Budget) -> Poll<bool> {
        ready!(budget.spend());
        let graph = workspace.graph;
        // Most long words have no neighbour, and are not worth clearing the marks for.
        let is_useful = (self.fixed != Fixed::Neither
            || graph.dictionary().rank(WordId(root)) == Some(Rank::Everyday))
            && graph.first_neighbour(root, 0, |_| true).is_some();
        if is_useful {
            workspace.marks.clear();
            workspace.marks.set(root, Mark::visited(FAIR));
            (*workspace.wave, *workspace.counts) = (Wave::new(root), [1, 0]);
            workspace.set_owner(self.owner());
        }
        Poll::Ready(is_useful)
    }

    /// Ends when the wave's current fair words are those that can end a puzzle from `root`.
    fn spread(&self, workspace: &mut Workspace, root: u32, budget: &mut Budget) -> Poll<()> {
        let Workspace { graph, marks, wave, counts: [fair_left, fair_gathered], .. } = workspace;
        let (ranks, shuffle) = (graph.dictionary().ranks(), self.shuffle());
        while wave.depth() < self.steps && *fair_left + *fair_gathered > 0 {
            ready!(budget.spend());
            let is_last = wave.depth() + 1 == self.steps;
            let Some(word) = wave.pop(marks) else {
                wave.turn();
                *fair_left = core::mem::take(fair_gathered);
                continue;
            };
            let is_fair = marks.has_level(word, FAIR);
            *fair_left = fair_left.saturating_sub(is_fair.into());
            // On the last level, an unfair word can only spoil a unique ladder.
            if !is_fair && is_last && !self.unique {
                continue;
            }
            let stays_fair = |id| match ranks.get(id) {
                _ if !is_fair => false,
                rank if !is_last => rank >= Rank::Common,
                Rank::Everyday => self.fixed != Fixed::Neither || shuffle.starts_at(root, id),
                _ => false,
            };
            let [fair, unfair] = [FAIR, UNFAIR].map(|level| wave.gathered_mark(level));
            wave.for_each_onward(
                graph,
                marks,
                word,
                #[inline(always)]
                |wave, marks, id| {
                    let mark = marks.get(id);
                    if mark == Mark::UNSEEN {
                        let is_fair = stays_fair(id);
                        wave.gather(marks, id, if is_fair { FAIR } else { UNFAIR });
                        *fair_gathered += u32::from(is_fair);
                    } else if mark == fair && self.unique {
                        marks.set(id, unfair);
                        *fair_gathered = fair_gathered.saturating_sub(1);
                    } else if mark == unfair && !self.unique && stays_fair(id) {
                        marks.set(id, fair);
                        *fair_gathered += 1;
                    }
                },
            );
        }
        // Picking is a unit of its own.
        budget.spend()
    }

    fn pick(&self, workspace: &Workspace, root: u32) -> Option<u32> {
        let ([count, _], shuffle) = (*workspace.counts, self.shuffle());
        let skip = match self.fixed {
            Fixed::Neither => shuffle.pick_end(root, self.round, count),
            _ => shuffle.pick_any(self.round, count),
        };
        workspace.marks.nth(workspace.wave.current_mark(FAIR), skip?)
    }

    fn shuffle(&self) -> Shuffle {
        Shuffle::new(self.seed)
    }

    /// All but the round, which the wave does not depend on.
    fn owner(&self) -> Owner {
        let [settings @ .., _] = self.numbers();
        Owner::Generator(settings)
    }

    /// Everything, as it is saved.
    fn numbers(&self) -> [u32; 7] {
        let flags = self.fixed as u32
            | u32::from(self.unique) << 2
            | u32::from(self.round_has_puzzles) << 3;
        [
            self.seed as u32,
            (self.seed >> 32) as u32,
            self.steps,
            flags,
            self.fixed_word,
            self.place,
            self.round,
        ]
    }
}
