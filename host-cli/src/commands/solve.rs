//! `solve`: every shortest ladder, for one pair of words or a file of them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use word_ladder_core::{Dictionary, Layout, Search};

use crate::format::{dot, ladders::Ladders};
use crate::output::{self, Output, counted};
use crate::reader::normalise;
use crate::rules::{Ends, Rules, new_search};
use crate::source::{Lengths, Need, SourceArgs, display_name};

const TERMINAL_LIMIT: u64 = 100;
/// From about this many searches, storing links saves more time than it takes.
const PAIRS_WORTH_LINKING: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    /// The word to start from. It need not be in the list
    #[arg(value_parser = normalise, required_unless_present = "pairs")]
    start: Option<String>,
    /// The word to reach
    #[arg(value_parser = normalise, required_unless_present = "pairs")]
    end: Option<String>,
    /// Instead of START and END, the first two fields of each line of a file; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["start", "end"])]
    pairs: Option<PathBuf>,
    /// Stop after N ladders for a pair [default: 100 on a terminal, else no limit]
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// Every ladder of at most N steps that repeats no word, fewest steps first
    #[arg(long, value_name = "N")]
    max_steps: Option<u32>,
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

pub fn run(args: &Args) -> Result<ExitCode> {
    ensure!(
        args.format != Format::Dot || (args.limit.is_none() && args.max_steps.is_none()),
        "--format dot draws all shortest ladders and no others; leave out --limit and --max-steps"
    );
    match (&args.pairs, &args.start, &args.end) {
        (Some(path), ..) => solve_pairs(args, path),
        (None, Some(start), Some(end)) => solve_one(args, Ends::new(start, end)?),
        _ => bail!("give START and END, or --pairs"),
    }
}

fn solve_one(args: &Args, ends: Ends) -> Result<ExitCode> {
    let words = ends.prepare(&args.source)?;
    let (dictionary, mut out) = (words.dictionary(), Output::new());
    let reason = answer(args, &mut out, &mut new_search(&dictionary), &dictionary, ends)?;
    out.finish(reason)
}

fn solve_pairs(args: &Args, path: &Path) -> Result<ExitCode> {
    let (name, pairs) = (display_name(path), args.source.read_pairs(path)?);
    let (mut queries, mut ends_by_length) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for pair in &pairs {
        let ends = Ends::new(&pair.start, &pair.end)
            .with_context(|| format!("{name}: line {}", pair.line))?;
        ends_by_length.entry(ends.length()).or_default().extend([ends.start, ends.end]);
        queries.push(ends);
    }

    let source =
        args.source.load(Lengths::Only(&Vec::from_iter(ends_by_length.keys().copied())))?;
    let mut solvers = BTreeMap::new();
    for (length, ends) in ends_by_length {
        let is_many = ends.len() / 2 >= PAIRS_WORTH_LINKING;
        let layout = if is_many { Layout::Indexed } else { Layout::Compact };
        let words = source.prepare(&Need { length, layout, ends })?;
        solvers.insert(length, (new_search(&words.dictionary()), words));
    }

    let mut out = Output::new();
    for ends in queries {
        let (search, words) = solvers.get_mut(&ends.length()).expect("each length was prepared");
        let reason = answer(args, &mut out, search, &words.dictionary(), ends)?;
        if let Some(reason) = reason.filter(|_| args.format != Format::Json) {
            out.flush()?;
            output::tell(reason);
        }
    }
    out.finish(None)
}

/// Writes the ladders of one pair, and returns the reason if there are none.
fn answer(
    args: &Args,
    out: &mut Output,
    search: &mut Search<Vec<u32>>,
    dictionary: &Dictionary,
    ends: Ends,
) -> Result<Option<String>> {
    let mut solution = args.rules.solve(search, dictionary, ends)?;
    let par = match solution.steps() {
        Err(reason) => Err(args.rules.explain(reason, ends)),
        Ok(par) if args.max_steps.is_some_and(|most| par > most) => Err(format!(
            "no ladder from {} to {} is that short; par is {par}, so raise --max-steps",
            ends.start, ends.end
        )),
        Ok(par) => Ok(par),
    };
    let limit = args.limit.unwrap_or(if out.is_terminal { TERMINAL_LIMIT } else { u64::MAX });
    let mut ladders = Ladders::new(&mut solution, args.max_steps, limit);
    match (args.format, par.as_ref().ok().copied()) {
        (Format::Json, par) => ladders.write_json(out, ends, par)?,
        (_, None) => {}
        (Format::Dot, Some(_)) => dot::write(out, &mut solution, ends)?,
        (Format::Text, Some(par)) => {
            let written = ladders.write_text(out)?;
            if out.is_terminal {
                summarise(out, &mut ladders, written, par)?;
            }
        }
    }
    Ok(par.err())
}

fn summarise(out: &mut Output, ladders: &mut Ladders, written: u64, par: u32) -> Result<()> {
    out.flush()?;
    let summary = format!("{}, par {par}", counted(written, "ladder"));
    if ladders.is_truncated(out, written)? {
        output::summarise(format_args!(
            "{summary}. There are more: raise --limit, or pipe the output without it to get all"
        ));
    } else {
        output::summarise(summary);
    }
    Ok(())
}
