//! `generate`: fair puzzles of a given length and par.

use anyhow::{Context, Result, bail, ensure};
use clap::value_parser;
use serde::Serialize;
use word_ladder_core::{Generator, Layout};

use crate::arguments::Format;
use crate::keys::{easiest_ladder, holds_on_all_words, spell, spell_ends};
use crate::output::{No, Output};
use crate::puzzles::PuzzleArgs;
use crate::reader::{escape, normalise};
use crate::source::{Lengths, SourceArgs};

#[derive(clap::Args)]
#[command(
    mut_arg("length", |length| length.required_unless_present_any(["start", "end"])),
    mut_arg("steps", |steps| steps.required(true))
)]
pub struct Args {
    #[command(flatten)]
    choice: PuzzleArgs,
    /// How many distinct puzzles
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
    /// START END K on each line, or a JSON object that has the easiest ladder too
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
    ladder: Vec<String>,
}

pub fn run(mut args: Args, out: &mut Output) -> Result<()> {
    args.source.folding.apply(args.start.iter_mut().chain(&mut args.end));
    let fixed = args.start.as_deref().or(args.end.as_deref());
    let letters = [fixed.unwrap_or_default().chars().count()];
    let source = args.source.load(match (fixed, args.choice.length) {
        (None, Some(length)) => args.choice.lengths(length),
        _ => Lengths::Around(&letters),
    })?;
    // A fixed word sets the length, unless a step may change it.
    let length = args.choice.length.unwrap_or(source.length_around(fixed.unwrap_or_default()));
    if let (Some(word), [letters]) = (fixed, letters) {
        let fits = letters == length || (source.adds_and_removes && letters < length);
        ensure!(fits, "{word} has {letters} letters; leave out --length");
    }
    let dictionary = source.dictionary(length, Layout::Indexed)?;
    let id_of =
        |word| dictionary.id(word).with_context(|| format!("{word} is not in the word list"));
    let fixed = fixed.map(id_of).transpose()?;
    let narrow = |generator: Generator| match fixed {
        Some(id) if args.start.is_some() => generator.unique(args.unique).starting_at(id),
        Some(id) => generator.unique(args.unique).ending_at(id),
        None => generator.unique(args.unique),
    };
    let will_do = |puzzle| holds_on_all_words(puzzle, args.unique, &dictionary, &source);

    let mut puzzles = args.choice.puzzles(&dictionary);
    for _ in 0..args.count {
        let Some(puzzle) = puzzles.next(narrow, will_do)? else {
            let advice = if args.unique { ", or leave out --unique" } else { "" };
            bail!(No(puzzles.shortfall(length) + advice));
        };
        let ([start, end], steps) = (&spell_ends(puzzle, &dictionary), puzzle.steps());
        match args.format {
            Format::Text => writeln!(out, "{} {} {steps}", escape(start), escape(end))?,
            Format::Json => {
                let key = easiest_ladder(&dictionary, &puzzle.query())?;
                out.json_line(&Report { start, end, steps, ladder: spell(&key, &dictionary) })?;
            }
        }
        // The next puzzle may be long in coming.
        out.flush()?;
    }
    Ok(())
}
