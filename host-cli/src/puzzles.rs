//! The options that choose puzzles, and the generators that take turns to set them.

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use anyhow::Result;
use word_ladder_core::{
    Dictionary, Generator, Layout, MAX_WORD_LEN, Puzzle, Query, Search, Solution, Survey, WordId,
    seed_for_par,
};

use crate::arguments::word_length;
use crate::date::When;
use crate::output::{self, counted};
use crate::progress::{Progress, SLICE};
use crate::rules::new_search;
use crate::source::{Need, Prepared, Source};

/// Each command makes `length` and `steps` required, or gives them defaults.
#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// The letters in a word; with --add-remove, the most
    #[arg(long, value_name = "L", value_parser = word_length())]
    pub length: Option<usize>,
    /// Par: the steps in a shortest ladder. The pars of a range such as 4-7 take turns
    #[arg(long, value_name = "K", value_parser = pars, required = false)]
    steps: RangeInclusive<u32>,
    /// A number that fixes the puzzles [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The puzzles of this day, or of `today`: the same as --seed YYYYMMDD
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "seed")]
    pub date: Option<When>,
}

fn pars(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (lowest, highest) = text.split_once('-').unwrap_or((text, text));
    match [lowest, highest].map(str::parse::<NonZeroU32>) {
        [Ok(lowest), Ok(highest)] if lowest <= highest => Ok(lowest.get()..=highest.get()),
        _ => Err("give a number from 1 up, or a range such as 4-7 with the lowest first"),
    }
}

impl PuzzleArgs {
    pub fn puzzles(&self) -> Puzzles {
        let seed = self.seed.or(self.date.map(|day| day.date().seed())).unwrap_or_else(|| {
            let seed = fastrand::u64(..);
            output::summarise(format_args!("To repeat this, pass --seed {seed}"));
            seed
        });
        // One par alone takes the seed as it is, since games rely on its puzzles.
        let seeds_each_par = self.steps.start() < self.steps.end();
        let (unbegun, turns) = (self.steps.clone(), VecDeque::new());
        Puzzles { seed, seeds_each_par, unbegun, diameter: None, turns, found: 0 }
    }

    /// Says why there are no more puzzles than those `found`.
    pub fn shortfall(&self, dictionary: &Dictionary, length: usize, found: u64) -> String {
        let words = if dictionary.adds_and_removes() {
            "words".to_owned()
        } else {
            format!("{length}-letter words")
        };
        let puzzles = match found {
            0 => "no puzzle".to_owned(),
            _ => format!("only {}", counted(found, "puzzle")),
        };
        let steps = match self.steps.clone().into_inner() {
            (lowest, highest) if lowest < highest => format!("{lowest} to {highest} steps"),
            (par, _) => counted(par, "step"),
        };
        format!(
            "the everyday {words} give {puzzles} of {steps}; try other --steps or a larger list"
        )
    }
}

pub struct Puzzles {
    seed: u64,
    seeds_each_par: bool,
    /// These pars have not had their first turn.
    unbegun: RangeInclusive<u32>,
    /// The greatest par that the words have is measured once a par proves impossible.
    diameter: Option<u32>,
    turns: VecDeque<Generator>,
    /// This many puzzles have been set so far.
    pub found: u64,
}

impl Puzzles {
    /// Sets the next puzzle. `narrow` gives each par's generator its other settings, and a puzzle that will not do is
    /// passed over.
    pub fn next(
        &mut self,
        search: &mut Search<Vec<u32>>,
        dictionary: &Dictionary,
        narrow: impl Fn(Generator) -> Generator,
        mut will_do: impl FnMut(Puzzle, &mut Search<Vec<u32>>) -> Result<bool>,
    ) -> Result<Option<Puzzle>> {
        let mut progress = Progress::new("{spinner} Looking for a puzzle: {pos} so far, {elapsed}");
        while let Some(mut generator) =
            self.begin_par(dictionary).map(&narrow).or_else(|| self.turns.pop_front())
        {
            let puzzle = loop {
                let slice = || generator.advance(search, dictionary, SLICE);
                match progress.until(self.found, u64::MAX, slice)? {
                    Some(puzzle) if !will_do(puzzle, search)? => {}
                    puzzle => break puzzle,
                }
            };
            if puzzle.is_some() {
                self.turns.push_back(generator);
                self.found += 1;
                return Ok(puzzle);
            }
            if self.diameter.is_none() && !self.unbegun.is_empty() {
                let show = |_| progress.show(self.found, u64::MAX);
                let stats =
                    Survey::new().diameter(true).run_with_progress(search, dictionary, show)?;
                self.diameter = stats.diameter();
            }
        }
        Ok(None)
    }

    fn begin_par(&mut self, dictionary: &Dictionary) -> Option<Generator> {
        // No ladder has as many steps as there are words, however far the range goes.
        let greatest = self.diameter.map_or(dictionary.len().saturating_sub(1), |par| par as usize);
        let par = self.unbegun.next().filter(|&par| par as usize <= greatest)?;
        let seed = if self.seeds_each_par { seed_for_par(self.seed, par) } else { self.seed };
        Some(Generator::new(par, seed))
    }
}

/// With `--add-remove`, puzzles are set on the words up to `--length`, but a player may take a
/// short cut through longer ones. This holds the whole list, on which par must be true too.
pub struct WholeList(Option<(Search<Vec<u32>>, Prepared)>);

impl WholeList {
    /// `source` must have been loaded with [`Lengths::Around`](crate::source::Lengths::Around).
    pub fn new(source: &Source) -> Result<Self> {
        if !source.adds_and_removes() {
            return Ok(Self(None));
        }
        let words = source.prepare(&Need::all(MAX_WORD_LEN, Layout::Compact))?;
        Ok(Self(Some((new_search(&words.dictionary()), words))))
    }

    /// Whether the longer words leave the par of a puzzle of `dictionary` as it is.
    pub fn keeps_par(&mut self, puzzle: Puzzle, dictionary: &Dictionary) -> Result<bool> {
        self.agrees(puzzle, dictionary, |solution| Ok(solution.steps() == Ok(puzzle.steps())))
    }

    /// Whether they also add no second shortest ladder.
    pub fn keeps_unique(&mut self, puzzle: Puzzle, dictionary: &Dictionary) -> Result<bool> {
        self.agrees(puzzle, dictionary, |solution| {
            let mut ladder = vec![WordId::default(); puzzle.steps() as usize + 1];
            solution.next_ladder(&mut ladder)?;
            Ok(solution.steps() == Ok(puzzle.steps())
                && solution.next_ladder(&mut ladder)?.is_none())
        })
    }

    fn agrees(
        &mut self,
        puzzle: Puzzle,
        dictionary: &Dictionary,
        test: impl FnOnce(&mut Solution) -> Result<bool>,
    ) -> Result<bool> {
        let Some((search, words)) = &mut self.0 else { return Ok(true) };
        let [start, end] = spell_ends(puzzle, dictionary);
        test(&mut search.solve(&words.dictionary(), &Query::new(&start, &end))?)
    }
}

pub fn spell_ends(puzzle: Puzzle, dictionary: &Dictionary) -> [String; 2] {
    let ends = [puzzle.start(), puzzle.end()];
    ends.map(|id| dictionary.word(id).map(|word| word.to_string()).unwrap_or_default())
}

/// Returns the text of listed words.
pub fn spell(words: &[WordId], dictionary: &Dictionary) -> Vec<String> {
    words.iter().filter_map(|&id| Some(dictionary.word(id)?.to_string())).collect()
}
