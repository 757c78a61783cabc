//! The options that choose puzzles, and the generators that take turns to set them.

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::task::Poll;

use anyhow::Result;
use word_ladder_core::{Dictionary, Generator, Puzzle, Search, Survey, seed_for_par};

use crate::arguments::word_length;
use crate::date::When;
use crate::keys::new_search;
use crate::output::{self, counted};
use crate::progress::Progress;
use crate::source::Lengths;

/// A generator does this much work between updates of its progress.
const SLICE: u32 = 50_000;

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
    pub fn lengths(&self, length: usize) -> Lengths<'_> {
        Lengths::Setting(length, *self.steps.end())
    }

    pub fn puzzles<'a>(&self, dictionary: &'a Dictionary) -> Puzzles<'a> {
        let seed = self.seed.or(self.date.map(|day| day.date().seed())).unwrap_or_else(|| {
            let seed = fastrand::u64(..);
            output::summarise(format_args!("To repeat this, pass --seed {seed}"));
            seed
        });
        Puzzles {
            dictionary,
            search: new_search(dictionary),
            seed,
            pars: self.steps.clone(),
            unbegun: self.steps.clone(),
            diameter: None,
            turns: VecDeque::new(),
            found: 0,
        }
    }
}

pub struct Puzzles<'a> {
    dictionary: &'a Dictionary<'a>,
    search: Search<Vec<u32>>,
    seed: u64,
    pars: RangeInclusive<u32>,
    /// These pars have not had their first turn.
    unbegun: RangeInclusive<u32>,
    /// The greatest par that the words have is measured once a par proves impossible.
    diameter: Option<u32>,
    turns: VecDeque<Generator>,
    /// This many puzzles have been set so far.
    found: u64,
}

impl Puzzles<'_> {
    /// Sets the next puzzle that will do. `narrow` gives each par's generator its other settings.
    pub fn next(
        &mut self,
        narrow: impl Fn(Generator) -> Generator,
        will_do: impl Fn(Puzzle) -> Result<bool>,
    ) -> Result<Option<Puzzle>> {
        let mut progress = Progress::new("{spinner} Looking for a puzzle: {pos} so far, {elapsed}");
        while let Some(mut generator) =
            self.begin_par().map(&narrow).or_else(|| self.turns.pop_front())
        {
            loop {
                progress.show(self.found, u64::MAX);
                match generator.advance(&mut self.search, self.dictionary, SLICE)? {
                    Poll::Ready(None) => break,
                    Poll::Ready(Some(puzzle)) if will_do(puzzle)? => {
                        self.turns.push_back(generator);
                        self.found += 1;
                        return Ok(Some(puzzle));
                    }
                    _ => {}
                }
            }
            if self.diameter.is_none() && !self.unbegun.is_empty() {
                let (survey, show) =
                    (Survey::new().diameter(true), |_| progress.show(self.found, u64::MAX));
                let stats = survey.run_with_progress(&mut self.search, self.dictionary, show)?;
                self.diameter = stats.diameter();
            }
        }
        Ok(None)
    }

    /// Says why the words of this length give no more puzzles.
    pub fn shortfall(&self, length: usize) -> String {
        let words = match self.dictionary.adds_and_removes() {
            true => "words".to_owned(),
            false => format!("{length}-letter words"),
        };
        let puzzles = match self.found {
            0 => "no puzzle".to_owned(),
            found => format!("only {}", counted(found, "puzzle")),
        };
        let steps = match self.pars.clone().into_inner() {
            (lowest, highest) if lowest < highest => format!("{lowest} to {highest} steps"),
            (par, _) => counted(par, "step"),
        };
        format!(
            "the everyday {words} give {puzzles} of {steps}; try other --steps or a larger list"
        )
    }

    fn begin_par(&mut self) -> Option<Generator> {
        // No ladder has as many steps as there are words, however far the range goes.
        let greatest = self.diameter.unwrap_or(self.dictionary.len().saturating_sub(1) as u32);
        let par = self.unbegun.next().filter(|&par| par <= greatest)?;
        // One par alone takes the seed as it is, since games rely on its puzzles.
        let is_range = self.pars.start() < self.pars.end();
        let seed = if is_range { seed_for_par(self.seed, par) } else { self.seed };
        Some(Generator::new(par, seed))
    }
}
