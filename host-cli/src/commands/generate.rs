//! `generate`: fair puzzles of a given length and par.

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{ValueEnum, value_parser};
use serde::Serialize;
use word_ladder_core::{Generator, Layout};

use crate::date::Date;
use crate::format::sheet::Sheet;
use crate::output::Output;
use crate::puzzles::{PuzzleArgs, spell};
use crate::reader::{escape, normalise};
use crate::rules::{easiest_ladder, new_search};
use crate::source::{Lengths, Need, Prepared, SourceArgs};

#[derive(clap::Args)]
#[command(
    mut_arg("length", |length| length.required_unless_present_any(["start", "end"])),
    mut_arg("steps", |steps| steps.required(true))
)]
pub struct Args {
    #[command(flatten)]
    choice: PuzzleArgs,
    /// A calendar that began on this day, with a puzzle a day and no pair twice. --seed chooses another
    #[arg(long, value_name = "YYYY-MM-DD", requires = "date")]
    since: Option<Date>,
    /// How many distinct puzzles; in a calendar, those of --date and the days after
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    count: u64,
    /// The listed word that every puzzle starts with
    #[arg(long, value_name = "WORD", value_parser = normalise, conflicts_with = "end")]
    start: Option<String>,
    /// The listed word that every puzzle ends with
    #[arg(long, value_name = "WORD", value_parser = normalise)]
    end: Option<String>,
    /// Only puzzles that have exactly one shortest ladder
    #[arg(long)]
    unique: bool,
    /// START END K on each line, a JSON object with the easiest ladder on each, or a sheet to print
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    source: SourceArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
    Sheet,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
    start: &'a str,
    end: &'a str,
    steps: u32,
    ladder: Vec<String>,
}

pub fn run(mut args: Args) -> Result<ExitCode> {
    args.source.folding.apply(args.start.iter_mut().chain(&mut args.end));
    let fixed = args.start.as_deref().or(args.end.as_deref());
    let mut puzzles = args.choice.puzzles(args.since)?;
    let (words, length) = prepare(&args, fixed)?;
    let dictionary = words.dictionary();
    let id_of =
        |word| dictionary.id(word).with_context(|| format!("{word} is not in the word list"));
    let fixed = fixed.map(id_of).transpose()?;
    let narrow = |generator: Generator| match fixed {
        Some(id) if args.start.is_some() => generator.unique(args.unique).starting_at(id),
        Some(id) => generator.unique(args.unique).ending_at(id),
        None => generator.unique(args.unique),
    };

    let (mut search, mut out) = (new_search(&dictionary), Output::new());
    let (mut sheet, mut shortfall) = (Sheet::new(args.count), None);
    for index in 0..args.count {
        let Some(puzzle) = puzzles.next(&mut search, &dictionary, narrow, |_, _| true)? else {
            let advice = if args.unique { ", or leave out --unique" } else { "" };
            shortfall = Some(args.choice.shortfall(&dictionary, length, puzzles.found) + advice);
            break;
        };
        let (ends, steps) = (spell(&[puzzle.start(), puzzle.end()], &dictionary), puzzle.steps());
        let (start, end) = (&ends[0], &ends[1]);
        let mut key = || -> Result<Vec<String>> {
            let ladder = easiest_ladder(&mut search.solve(&dictionary, &puzzle.query())?)?;
            Ok(spell(&ladder, &dictionary))
        };
        match args.format {
            Format::Text => writeln!(out, "{} {} {steps}", escape(start), escape(end))?,
            Format::Json => {
                let date = args.since.and(args.choice.date).map(|first| first.plus(index));
                let date = date.transpose()?;
                out.json_line(&Report { date, start, end, steps, ladder: key()? })?;
            }
            Format::Sheet => sheet.write_puzzle(&mut out, key()?)?,
        }
        // The next puzzle may be long in coming.
        out.flush()?;
    }
    sheet.write_key(&mut out)?;
    out.finish(shortfall)
}

/// The words, and their length. A fixed word sets that, unless a step may add or remove a letter.
fn prepare(args: &Args, fixed: Option<&str>) -> Result<(Prepared, usize)> {
    let (given, word) = (args.choice.length, fixed.unwrap_or_default());
    let letters = word.chars().count();
    let source = match fixed {
        Some(word) => args.source.load_around(word)?,
        None => args.source.load(Lengths::Only(given.as_slice()))?,
    };
    let length = given.unwrap_or(source.need_around(&[word]).length);
    let fits = if source.adds_and_removes() { letters <= length } else { letters == length };
    ensure!(fixed.is_none() || fits, "{word} has {letters} letters; leave out --length");
    let need = Need { length, layout: Layout::Indexed, ends: Vec::from_iter(fixed) };
    Ok((source.prepare(&need)?, length))
}
