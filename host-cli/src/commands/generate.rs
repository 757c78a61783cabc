//! `generate`: fair puzzles of a given length and par.

use std::process::ExitCode;

use anyhow::Result;
use clap::value_parser;
use serde::Serialize;
use word_ladder_core::{Generator, Layout, daily_seed};

use crate::arguments::{Format, word_length};
use crate::output::{self, Output, counted};
use crate::reader::escape;
use crate::rules::new_search;
use crate::source::{Need, SourceArgs};

#[derive(clap::Args)]
pub struct Args {
    /// The letters in a word
    #[arg(long, value_name = "L", value_parser = word_length())]
    length: usize,
    /// Par: the steps in a shortest ladder
    #[arg(long, value_name = "K", value_parser = value_parser!(u32).range(1..))]
    steps: u32,
    /// How many distinct puzzles
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    count: u64,
    /// A number that fixes the puzzles [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The puzzles of this day: the same as --seed YYYYMMDD
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = seed_of_date, conflicts_with = "seed")]
    date: Option<u64>,
    /// Only puzzles that have exactly one shortest ladder
    #[arg(long)]
    unique: bool,
    /// START END K on each line, or a JSON object on each
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    source: SourceArgs,
}

#[derive(Serialize)]
struct Report<'a> {
    start: &'a str,
    end: &'a str,
    steps: u32,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let words = args.source.prepare(&Need::all(args.length, Layout::Indexed))?;
    let dictionary = words.dictionary();
    let mut search = new_search(&dictionary);
    let seed = args.seed.or(args.date).unwrap_or_else(|| {
        let seed = fastrand::u64(..);
        output::summarise(format_args!("To repeat this, pass --seed {seed}"));
        seed
    });
    let mut generator = Generator::new(args.steps, seed).unique(args.unique);

    let mut out = Output::new();
    for given in 0..args.count {
        let Some(puzzle) = generator.next_puzzle(&mut search, &dictionary)? else {
            return out.finish(Some(shortfall(args, given)));
        };
        let [start, end] =
            [puzzle.start(), puzzle.end()].map(|id| dictionary.word(id).unwrap_or_default());
        let steps = puzzle.steps();
        match args.format {
            Format::Text => writeln!(out, "{} {} {steps}", escape(&start), escape(&end))?,
            Format::Json => out.json_line(&Report { start: &start, end: &end, steps })?,
        }
        // The next puzzle may be long in coming.
        out.flush()?;
    }
    out.finish(None)
}

fn shortfall(args: &Args, given: u64) -> String {
    let puzzles = match given {
        0 => "no puzzle".to_owned(),
        _ => format!("only {}", counted(given, "puzzle")),
    };
    format!(
        "the common {}-letter words give {puzzles} of {}; try other --steps or a larger list{}",
        args.length,
        counted(args.steps, "step"),
        if args.unique { ", or leave out --unique" } else { "" }
    )
}

fn seed_of_date(date: &str) -> Result<u64, &'static str> {
    let parse = || {
        let (year, rest) = date.split_once('-').filter(|(year, _)| year.len() == 4)?;
        let (month, day) = rest.split_once('-')?;
        daily_seed(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
    };
    parse().ok_or("give a day of the calendar as YYYY-MM-DD, such as 2027-01-31")
}
