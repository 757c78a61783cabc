//! The options that choose puzzles, and the generators that take turns to set them.

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use anyhow::{Result, bail};
use word_ladder_core::{Dictionary, Generator, Puzzle, Search, Survey, WordId, seed_for_par};

use crate::arguments::word_length;
use crate::date::Date;
use crate::output::{self, counted};
use crate::progress::{Progress, SLICE};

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
    /// The puzzles of this day, or of `today`: by itself, the same as --seed YYYYMMDD
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub date: Option<Date>,
}

fn pars(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (lowest, highest) = text.split_once('-').unwrap_or((text, text));
    match [lowest, highest].map(str::parse::<NonZeroU32>) {
        [Ok(lowest), Ok(highest)] if lowest <= highest => Ok(lowest.get()..=highest.get()),
        _ => Err("give a number from 1 up, or a range such as 4-7 with the lowest first"),
    }
}

impl PuzzleArgs {
    /// `since` is the first day of a calendar.
    pub fn puzzles(&self, since: Option<Date>) -> Result<Puzzles> {
        let (seed, days_past) = match (since, self.date, self.seed) {
            (Some(since), Some(date), seed) => match date.number().checked_sub(since.number()) {
                Some(days) => (seed.unwrap_or(since.seed()), days.into()),
                None => bail!("--date is before --since, the day on which the calendar began"),
            },
            (_, Some(_), Some(_)) => {
                bail!("--date cannot be used with --seed, except in a calendar")
            }
            (_, Some(date), None) => (date.seed(), 0),
            (_, None, Some(seed)) => (seed, 0),
            (_, None, None) => {
                let seed = fastrand::u64(..);
                output::summarise(format_args!("To repeat this, pass --seed {seed}"));
                (seed, 0)
            }
        };
        // One par alone takes the seed as it is, since games rely on its puzzles.
        let seeds_each_par = since.is_some() || self.steps.start() < self.steps.end();
        let (unbegun, turns) = (self.steps.clone(), VecDeque::new());
        Ok(Puzzles { seed, seeds_each_par, unbegun, diameter: None, turns, days_past, found: 0 })
    }

    /// Why there are no more puzzles than those `found`.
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
    /// The pars that have not had their first turn.
    unbegun: RangeInclusive<u32>,
    /// The greatest par that the words have. It is measured once a par proves impossible.
    diameter: Option<u32>,
    turns: VecDeque<Generator>,
    /// How many puzzles of a calendar come before the first that is wanted.
    days_past: u64,
    /// The puzzles so far, those of past days included.
    pub found: u64,
}

impl Puzzles {
    /// `narrow` gives each par's generator its other settings, and a puzzle that will not do is
    /// passed over.
    pub fn next(
        &mut self,
        search: &mut Search<Vec<u32>>,
        dictionary: &Dictionary,
        narrow: impl Fn(Generator) -> Generator,
        will_do: impl Fn(Puzzle, &mut Search<Vec<u32>>) -> bool,
    ) -> Result<Option<Puzzle>> {
        let mut progress = Progress::new("{spinner} Looking for a puzzle: {pos} so far, {elapsed}");
        while let Some(mut generator) =
            self.begin_par(dictionary).map(&narrow).or_else(|| self.turns.pop_front())
        {
            let puzzle = loop {
                let slice = || generator.advance(search, dictionary, SLICE);
                match progress.until(self.found, u64::MAX, slice)? {
                    Some(puzzle) if !will_do(puzzle, search) => {}
                    puzzle => break puzzle,
                }
            };
            if puzzle.is_some() {
                self.turns.push_back(generator);
                self.found += 1;
                if self.found > self.days_past {
                    return Ok(puzzle);
                }
            } else if self.diameter.is_none() && !self.unbegun.is_empty() {
                let mut survey = Survey::new().diameter(true);
                let stats = progress
                    .until(self.found, u64::MAX, || survey.advance(search, dictionary, SLICE));
                self.diameter = stats?.diameter();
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

/// The text of listed words.
pub fn spell(words: &[WordId], dictionary: &Dictionary) -> Vec<String> {
    words.iter().filter_map(|&id| Some(dictionary.word(id)?.to_string())).collect()
}
