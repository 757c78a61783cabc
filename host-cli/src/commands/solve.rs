//! `solve`: every shortest ladder, for one pair of words or a file of them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use word_ladder_core::{Dictionary, Rungs, rungs_scratch_len};

use crate::ends::Ends;
use crate::format::dot;
use crate::format::ladders::{self, Ladders, Walk};
use crate::format::line::{Line, Spelling};
use crate::keys::new_search;
use crate::output::{self, No, Output, counted};
use crate::reader::normalise;
use crate::rules::Rules;
use crate::source::{SourceArgs, display_name};

const TERMINAL_LIMIT: u64 = 100;

#[derive(clap::Args)]
#[command(override_usage = "word-ladder solve [OPTIONS] <START> [RUNG]... <END>
       word-ladder solve [OPTIONS] --pairs <FILE>")]
pub struct Args {
    /// The word to start from. It need not be in the list
    #[arg(value_parser = normalise, required_unless_present = "pairs")]
    start: Option<String>,
    /// The word to reach. Before it may come a RUNG for each word between, in which _ or ? is any letter
    #[arg(value_name = "END", value_parser = pattern, required_unless_present = "pairs")]
    rest: Vec<String>,
    /// Instead of START and END, a file of them: a pair or a ladder a line, or a table or JSON that names them; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["start", "rest"])]
    pairs: Option<PathBuf>,
    /// Stop after N ladders for a pair [default: 100 on a terminal, else no limit]
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// Every ladder of at most N steps that repeats no word, fewest steps first
    #[arg(long, value_name = "N")]
    max_steps: Option<u32>,
    /// Only the ladder that following hints gives, which keeps to the best-ranked words
    #[arg(long)]
    easiest: bool,
    /// A ladder a line, a JSON object for each pair, or a Graphviz graph of all shortest ladders
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    source: SourceArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
    Dot,
}

/// Normalises a rung as it would be with a letter in each blank.
fn pattern(text: &str) -> Result<String, String> {
    // This hieroglyph is a letter that has no case, takes no accent, and is in nobody's list.
    const STAND_IN: &str = "\u{13000}";
    let restore = |text: String| text.replace(STAND_IN, "_");
    let word = normalise(&text.replace(['_', '?'], STAND_IN));
    word.map(restore).map_err(|cause| restore(cause.to_string()))
}

pub fn run(mut args: Args, out: &mut Output) -> Result<()> {
    args.source
        .folding
        .apply(args.rules.avoid.iter_mut().chain(&mut args.start).chain(&mut args.rest));
    let args = &args;
    let is_dot = args.format == Format::Dot;
    ensure!(
        !(is_dot && (args.limit.is_some() || args.max_steps.is_some() || args.easiest)),
        "--format dot draws all shortest ladders and no others; leave out --limit, --max-steps and --easiest"
    );
    ensure!(
        !(args.rest.len() > 1 && (is_dot || args.max_steps.is_some() || args.easiest)),
        "rungs ask for every ladder that fits them; leave out --max-steps, --easiest and --format dot"
    );
    match (&args.pairs, &args.start, args.rest.split_last()) {
        (Some(path), ..) => solve_pairs(args, path, out),
        (None, Some(start), Some((end, rungs))) => {
            let end = normalise(end).context("the last word is the end, so it has no blanks")?;
            solve_one(args, Ends { start, end: &end }, rungs, out)
        }
        _ => bail!("give START and END, or --pairs"),
    }
}

fn solve_one(args: &Args, ends: Ends, rungs: &[String], out: &mut Output) -> Result<()> {
    let mut source = args.source.load_around(ends.start)?;
    let dictionary = ends.dictionary(&mut source)?;
    for rung in rungs {
        Ends { end: rung, ..ends }.check_lengths(dictionary.adds_and_removes())?;
    }
    let rungs: Vec<&str> = rungs.iter().map(String::as_str).collect();
    Ok(answer(args, out, &dictionary, ends, &rungs)??)
}

fn solve_pairs(args: &Args, path: &Path, out: &mut Output) -> Result<()> {
    let mut puzzles = args.source.read_puzzles(path)?;
    let mut source = args.source.load_for(&mut puzzles)?;
    for puzzle in &puzzles {
        let ends @ Ends { start, end } = Ends::of(puzzle);
        let place = || format!("{}: line {}", display_name(path), puzzle.line);
        let source = args.source.own_or(&puzzle.word_list, &mut source).with_context(place)?;
        let outcome = if let Err(cause) = ends.check_lengths(source.adds_and_removes) {
            if args.format == Format::Json {
                ladders::write_json(out, ends, None, None)?;
            }
            Err(No(format!("no ladder from {start} to {end}: {cause}")))
        } else {
            answer(args, out, &ends.dictionary(source)?, ends, &[])?
        };
        if let (Err(reason), Format::Text | Format::Dot) = (outcome, args.format) {
            out.flush()?;
            output::tell(reason);
        }
    }
    Ok(())
}

/// Writes the ladders of one pair, and returns the reason if there are none.
fn answer(
    args: &Args,
    out: &mut Output,
    dictionary: &Dictionary,
    ends @ Ends { start, end }: Ends,
    rungs: &[&str],
) -> Result<Result<(), No>> {
    if dictionary.id(start).is_none() && output::has_reader() {
        out.flush()?;
        output::tell(format_args!("note: {start} is not in the word list; check its spelling"));
    }
    let avoided = args.rules.avoided(dictionary);
    let query = args.rules.query(start, end, &avoided);
    let mut search = new_search(dictionary);
    let mut solution = search.solve(dictionary, &query)?;
    let fewest = solution.steps().ok();
    let mut par = solution.steps().map_err(|reason| args.rules.explain(reason, ends));
    if args.format == Format::Dot && par.is_ok() {
        return dot::write(out, &mut solution, ends).map(Ok);
    }

    let mut scratch;
    let walk = match args.max_steps {
        _ if par.is_err() => Walk::Done,
        Some(most) if fewest > Some(most) => Walk::Done,
        _ if args.easiest => Walk::Easiest(solution),
        Some(most) => Walk::Within(solution, most),
        None if rungs.is_empty() => Walk::Shortest(solution),
        None => {
            let longest = ends.length().max(dictionary.word_len() + 1);
            scratch = vec![0; rungs_scratch_len(dictionary.len(), longest, rungs.len())];
            Walk::Rungs(Rungs::new(dictionary, &query, rungs, &mut scratch)?)
        }
    };
    let spelling = if args.format == Format::Json { Spelling::Json } else { Spelling::of(out) };
    let limit = args.limit.unwrap_or(if out.is_terminal { TERMINAL_LIMIT } else { u64::MAX });
    let mut ladders = Ladders::new(walk, Line::new(spelling, dictionary, ends), limit);
    if let (Some(fewest), false) = (fewest, ladders.has_more(out)?) {
        par = Err(No(match rungs.len() + 1 {
            1 => format!(
                "no ladder from {start} to {end} is that short; par is {fewest}, so raise --max-steps"
            ),
            steps => format!(
                "no ladder of {steps} steps from {start} to {end} fits these rungs; par is {fewest}"
            ),
        }));
    }
    match (args.format, &par) {
        (Format::Json, _) => {
            ladders::write_json(out, ends, fewest, par.is_ok().then_some(&mut ladders))?;
        }
        (_, Ok(par)) => write_text(out, &mut ladders, *par)?,
        (_, Err(_)) => {}
    }
    Ok(par.map(drop))
}

fn write_text(out: &mut Output, ladders: &mut Ladders, par: u32) -> Result<()> {
    let written = ladders.write_each(out, |out, _, ladder| {
        out.write(ladder)?;
        out.write("\n")
    })?;
    let written = counted(written, "ladder");
    if out.is_terminal {
        out.flush()?;
        let more = ". There are more: raise --limit, or pipe the output without it to get all";
        let more = if ladders.has_more(out)? { more } else { "" };
        output::summarise(format_args!("{written}, par {par}{}{more}", ladders.line.legend()));
    }
    Ok(())
}
