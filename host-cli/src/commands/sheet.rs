//! `sheet`: a worksheet for any file of puzzles.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::ArgMatches;
use word_ladder_core::{Dictionary, Fault, Query, Rank};

use crate::date::{Date, When};
use crate::ends::Ends;
use crate::format::worksheet::{self, Entry};
use crate::keys::printable_key;
use crate::output::{self, No, Output};
use crate::reader::{Puzzle, escape};
use crate::remembered::Remembered;
use crate::rules::Rules;
use crate::source::{SourceArgs, display_name};

/// A warning names at most this many words.
const NAMED: usize = 20;
/// The page is built in memory, and one clue may be printed any number of times.
const MAX_TEXT_BYTES: usize = 4 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// Pairs of words, your own ladders, a book, or the JSON of `generate`; - is standard input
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

pub fn run(mut args: Args, given: &ArgMatches, out: &mut Output) -> Result<()> {
    ensure!(
        args.clues.as_ref().is_none_or(|clues| *clues != args.file),
        "the puzzles and the clues need a file each"
    );
    let name = display_name(&args.file);
    let mut puzzles = args.source.read_puzzles(&args.file)?;
    if let Some(from) = args.from.map(When::date) {
        let days = from..from.plus(args.days)?;
        let date = |puzzle: &Puzzle| Date::written(puzzle.date.as_ref()?);
        puzzles.retain(|puzzle| date(puzzle).is_some_and(|date| days.contains(&date)));
        ensure!(!puzzles.is_empty(), "{name}: it has no puzzle for those days; check --from");
    }
    // The book was read first, since its remembered --column and --skip-lines are not meant for it.
    args.source = Remembered::read(&args.file)?.recipe_with_words(given)?.source;
    args.source.folding.apply(&mut args.rules.avoid);
    let table = args.clues.as_deref().map(|path| args.source.read_clues(path)).transpose()?;
    let table = table.unwrap_or_default();

    let mut source = args.source.load_for(&mut puzzles)?;
    let [mut unlisted, mut shunned, mut rare, mut unclued, mut guessed] =
        [const { BTreeSet::new() }; 5];
    let (mut entries, mut bytes) = (Vec::new(), 0);
    for puzzle in &puzzles {
        let place = || format!("{name}: line {}", puzzle.line);
        let source = args.source.own_or(&puzzle.word_list, &mut source).with_context(place)?;
        let dictionary = Ends::of(puzzle).dictionary(source).with_context(place)?;
        let key = key_of(&args, puzzle, &dictionary).with_context(place)?;
        let clues = clues_of(puzzle, &key, &table).with_context(place)?;
        for (step, (word, clue)) in key.iter().zip(&clues).enumerate() {
            let is_rung = step > 0 && step + 1 < key.len();
            match dictionary.id(word).and_then(|id| dictionary.rank(id)) {
                None => _ = unlisted.insert(word.clone()),
                Some(Rank::Shunned) => _ = shunned.insert(word.clone()),
                Some(rank) if is_rung && rank < Rank::Common => _ = rare.insert(word.clone()),
                Some(_) => {}
            }
            if is_rung && clue.is_empty() && !table.is_empty() {
                unclued.insert(word.clone());
            }
            if is_rung && puzzle.ladder.is_empty() && !puzzle.clues.is_empty() {
                guessed.insert(word.clone());
            }
            bytes += word.len() + clue.len();
        }
        ensure!(
            bytes <= MAX_TEXT_BYTES,
            "{}: the words and clues pass a sheet's limit of 4 MiB; print fewer puzzles or shorter clues",
            place()
        );
        entries.push(Entry { date: puzzle.date.as_deref(), key, clues });
    }
    warn("these are not in the word list, so check their spelling", unlisted);
    warn("these are shunned or vetoed, and were printed as the puzzles have them", shunned);
    warn("these answers are not common words", rare);
    warn("these have no clue", unclued);
    warn("these were chosen for clues that came without a ladder, so check that they fit", guessed);

    let step = if source.adds_and_removes { "Change, add or remove" } else { "Change" };
    let rule = &format!("{step} one letter at each step, so that every row is a word.");
    out.write_foreign(&(worksheet::render(&args.title, rule, &entries) + "\n"))
}

/// Returns a clue, which may be empty, for each word of the key. A puzzle's own clues come first.
fn clues_of<'a>(
    puzzle: &'a Puzzle,
    key: &[String],
    table: &'a BTreeMap<String, String>,
) -> Result<Vec<&'a str>> {
    let (given, rungs) = (puzzle.clues.len(), key.len() - 2);
    ensure!(
        [0, rungs, rungs + 1, key.len()].contains(&given),
        "it has {given} clues for {rungs} rungs; give one for each word between the ends"
    );
    // The clues start with the first rung, unless there is one for every word.
    let first = usize::from(given < key.len());
    let clue = |step: usize| {
        let own = step.checked_sub(first).and_then(|at| puzzle.clues.get(at));
        let listed = table.get(&key[step]).filter(|_| (1..=rungs).contains(&step));
        own.filter(|clue| !clue.is_empty()).or(listed).map_or("", String::as_str)
    };
    Ok((0..key.len()).map(clue).collect())
}

/// Returns the puzzle's own ladder, or else one that is fit to print. It has two words or more.
fn key_of(args: &Args, puzzle: &Puzzle, dictionary: &Dictionary) -> Result<Vec<String>> {
    let ends @ Ends { start, end } = Ends::of(puzzle);
    ensure!(start != end, "{start} is both the start and the end");
    if !puzzle.ladder.is_empty() {
        let ladder = args.source.folding.words(&puzzle.ladder)?;
        check_steps(&ladder, dictionary)
            .with_context(|| format!("the ladder from {start} to {end}"))?;
        return Ok(ladder);
    }
    args.rules.par(dictionary, ends)?.map_err(|No(reason)| anyhow!(reason))?;
    let avoided = args.rules.avoided(dictionary);
    let query = args.rules.query(start, end, &avoided);
    let ladder = printable_key(dictionary, query, args.rules.min_rank())
        .with_context(|| format!("{start} to {end} has no key to print"))?;
    Ok(ladder.iter().map(|&id| ends.spell(id, dictionary)).collect())
}

/// A setter's own ladder may be longer than par, and may have words that the list lacks.
fn check_steps(ladder: &[String], dictionary: &Dictionary) -> Result<()> {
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
        output::warn(format_args!("{problem}: {}{more}", named.join(", ")));
    }
}
