//! `sheet`: a worksheet for any file of puzzles.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use word_ladder_core::{Attempt, Dictionary, Fault, Query};

use crate::format::worksheet::{Entry, Worksheet};
use crate::output::{self, Output};
use crate::puzzles::spell;
use crate::reader::{Field, Pair, escape};
use crate::rules::{Ends, Rules, easiest_ladder};
use crate::solvers::Solvers;
use crate::source::{SourceArgs, display_name};

/// The most words that a warning names.
const NAMED: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// Pairs of words, a book, or the JSON of `generate`; - is standard input
    file: PathBuf,
    /// The heading of the page
    #[arg(long, value_name = "TEXT", default_value = "Word ladders")]
    title: String,
    /// A table of words and clues. A rung's clue stands beside its boxes
    #[arg(long, value_name = "FILE")]
    clues: Option<PathBuf>,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    source: SourceArgs,
}

pub fn run(mut args: Args) -> Result<ExitCode> {
    args.source.folding.apply(&mut args.rules.avoid);
    ensure!(
        args.clues.as_ref().is_none_or(|clues| *clues != args.file),
        "the puzzles and the clues need a file each"
    );
    let name = display_name(&args.file);
    let pairs = args.source.read_pairs(args.source.open(&args.file)?)?;
    ensure!(!pairs.is_empty(), "{name}: it holds no puzzle; give START and END on each line");
    let clues = args.clues.as_deref().map(|path| args.source.read_clues(path)).transpose()?;

    let ends = Vec::from_iter(pairs.iter().map(ends_of));
    let mut solvers = Solvers::for_pairs(&args.source, &ends)?;
    let (mut puzzles, mut unlisted, mut rare) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    for pair in &pairs {
        let key = key_of(&args, pair, &mut solvers)
            .with_context(|| format!("{name}: line {}", pair.record.line))?;
        let (_, dictionary) = solvers.get(&[&pair.start, &pair.end])?;
        for word in &key {
            match dictionary.id(word) {
                None => _ = unlisted.insert(word.clone()),
                Some(id) if !dictionary.is_common(id) && rungs(&key).contains(word) => {
                    rare.insert(word.clone());
                }
                Some(_) => {}
            }
        }
        puzzles.push(Entry { date: pair.record.get(Field::Date), key });
    }
    warn("these are not in the word list, so check their spelling", unlisted);
    warn("these answers are not common words, which --common or a \"ladder\" can avoid", rare);
    if let Some(clues) = &clues {
        let blanks = puzzles.iter().flat_map(|puzzle| rungs(&puzzle.key));
        warn(
            "these have no clue",
            blanks.filter(|&word| !clues.contains_key(word)).cloned().collect(),
        );
    }

    let clues = &clues.unwrap_or_default();
    let (_, dictionary) = solvers.get(&[&pairs[0].start, &pairs[0].end])?;
    let step = if dictionary.adds_and_removes() { "Change, add or remove" } else { "Change" };
    let rule = &format!("{step} one letter at each step, so that every row is a word.");
    let sheet = Worksheet { title: &args.title, rule, clues, puzzles: &puzzles };
    let mut out = Output::new();
    writeln!(out, "{}", sheet.render())?;
    out.finish(None)
}

fn ends_of(pair: &Pair) -> Ends<'_> {
    Ends { start: &pair.start, end: &pair.end }
}

fn rungs(key: &[String]) -> &[String] {
    &key[1..key.len() - 1]
}

/// The puzzle's own ladder, or else the easiest. It has two words or more.
fn key_of(args: &Args, pair: &Pair, solvers: &mut Solvers) -> Result<Vec<String>> {
    let ends @ Ends { start, end } = ends_of(pair);
    ensure!(start != end, "{start} is both the start and the end");
    solvers.check_lengths(ends)?;
    let (search, dictionary) = solvers.get(&[start, end])?;
    if let Some(ladder) = args.source.ladder_of(&pair.record)? {
        check_steps(&ladder, ends, &dictionary)
            .with_context(|| format!("the ladder from {start} to {end}"))?;
        return Ok(ladder);
    }
    let mut solution = args.rules.solve(search, &dictionary, ends)?;
    if let Err(reason) = solution.steps() {
        bail!(args.rules.explain(reason, ends));
    }
    let ladder = easiest_ladder(&mut solution)?;
    // The ends need not be listed, so they are taken as they were written.
    let between = spell(&ladder[1..ladder.len() - 1], &dictionary);
    Ok([vec![start.to_owned()], between, vec![end.to_owned()]].concat())
}

/// A setter's own ladder may be longer than par, and may have words that the list lacks.
fn check_steps(ladder: &[String], ends: Ends, dictionary: &Dictionary) -> Result<()> {
    ensure!(
        ladder[0] == ends.start && ladder[ladder.len() - 1] == ends.end,
        "it must begin and stop with those words"
    );
    for (from, to) in ladder.iter().zip(&ladder[1..]) {
        match Attempt::<1>::new().play(dictionary, &Query::new(from, to), to) {
            Ok(_) | Err(Fault::NotAWord) => {}
            Err(_) if from == to => bail!("{to} follows itself"),
            Err(fault) => bail!("{to} cannot follow {from}: {fault}"),
        }
    }
    Ok(())
}

fn warn(problem: &str, words: BTreeSet<String>) {
    if !words.is_empty() {
        let named = Vec::from_iter(words.iter().take(NAMED).map(|word| escape(word)));
        let more = if words.len() > NAMED { ", ..." } else { "" };
        output::tell(format_args!("warning: {problem}: {}{more}", named.join(", ")));
    }
}
