//! `sheet`: a worksheet for any file of puzzles.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::ArgMatches;
use word_ladder_core::{Dictionary, Fault, Query, Rank};

use crate::date::{Date, When};
use crate::format::worksheet::{Entry, Worksheet};
use crate::output::{self, Output};
use crate::puzzles::spell;
use crate::reader::{Field, Pair, escape};
use crate::remembered::Remembered;
use crate::rules::{Ends, Rules, printable_key};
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
    /// Only the puzzles of a book from this day, or from `today`
    #[arg(long, value_name = "YYYY-MM-DD")]
    from: Option<When>,
    /// How many days to print, from --from on
    #[arg(long, value_name = "N", requires = "from", default_value_t = 7)]
    days: u64,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    source: SourceArgs,
}

pub fn run(mut args: Args, given: &ArgMatches) -> Result<ExitCode> {
    ensure!(
        args.clues.as_ref().is_none_or(|clues| *clues != args.file),
        "the puzzles and the clues need a file each"
    );
    let name = display_name(&args.file);
    let mut pairs = args.source.read_pairs(args.source.open(&args.file)?)?;
    ensure!(!pairs.is_empty(), "{name}: it holds no puzzle; give START and END on each line");
    if let Some(from) = args.from.map(When::date) {
        let days = from..from.plus(args.days)?;
        let date = |pair: &Pair| Date::written(&pair.record.get(Field::Date)?);
        pairs.retain(|pair| date(pair).is_some_and(|date| days.contains(&date)));
        ensure!(!pairs.is_empty(), "{name}: it has no puzzle for those days; check --from");
    }
    // The book was read first, since its remembered --column and --skip-lines are not meant for it.
    args.source = Remembered::read(&args.file)?.recipe_with_words(given)?.source;
    args.source.folding.apply(pairs.iter_mut().flat_map(|pair| [&mut pair.start, &mut pair.end]));
    args.source.folding.apply(&mut args.rules.avoid);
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
                Some(id)
                    if dictionary.rank(id) < Some(Rank::Common) && rungs(&key).contains(word) =>
                {
                    rare.insert(word.clone());
                }
                Some(_) => {}
            }
        }
        puzzles.push(Entry { date: pair.record.get(Field::Date), key });
    }
    warn("these are not in the word list, so check their spelling", unlisted);
    warn("these answers are not common words", rare);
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

/// Returns the puzzle's own ladder, or else one that is fit to print. It has two words or more.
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
    if let Err(reason) = args.rules.solve(search, &dictionary, ends)?.steps() {
        bail!(args.rules.explain(reason, ends));
    }
    let avoided = args.rules.avoided(&dictionary);
    let query = args.rules.query(start, end, &avoided);
    let ladder =
        printable_key(search, &dictionary, |rank| query.min_rank(rank.max(args.rules.min_rank())))
            .with_context(|| format!("{start} to {end} has no key to print"))?;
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
        match Query::new(from, to).check_move(dictionary, from, to) {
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
