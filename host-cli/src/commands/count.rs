//! `count`: how many shortest ladders there are.

use anyhow::Result;
use num_bigint::BigUint;
use serde::Serialize;
use word_ladder_core::{Count, Error, Solution};

use crate::arguments::Format;
use crate::ends::Ends;
use crate::keys::new_search;
use crate::output::Output;
use crate::reader::normalise;
use crate::rules::Rules;
use crate::source::SourceArgs;

/// This is enough for nearly any pair of real words, so that the count is seldom made twice.
const USUAL_CELLS: usize = 256;

#[derive(clap::Args)]
pub struct Args {
    /// The word to start from. It need not be in the list
    #[arg(value_parser = normalise)]
    start: String,
    /// The word to reach
    #[arg(value_parser = normalise)]
    end: String,
    /// The number alone, or a JSON object with the steps too
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    source: SourceArgs,
}

#[derive(Serialize)]
struct Report {
    steps: Option<u32>,
    /// The count is a string, since most readers of JSON would round a large number.
    count: String,
}

pub fn run(mut args: Args, out: &mut Output) -> Result<()> {
    args.source.folding.apply(args.rules.avoid.iter_mut().chain([&mut args.start, &mut args.end]));
    let ends = Ends { start: &args.start, end: &args.end };
    let mut source = args.source.load_around(ends.start)?;
    let dictionary = ends.dictionary(&mut source)?;
    let mut search = new_search(&dictionary);
    let mut solution = args.rules.solve(&mut search, &dictionary, ends)?;
    let count = count(&mut solution)?.0.to_string();

    match args.format {
        Format::Text => writeln!(out, "{count}")?,
        Format::Json => out.json_line(&Report { steps: solution.steps().ok(), count })?,
    }
    solution.steps().map_err(|reason| args.rules.explain(reason, ends))?;
    Ok(())
}

#[derive(Clone)]
struct Exact(BigUint);

impl Count for Exact {
    fn zero() -> Self {
        Self(BigUint::ZERO)
    }

    fn one() -> Self {
        Self(1_u8.into())
    }

    fn checked_sum(&self, other: &Self) -> Option<Self> {
        Some(Self(&self.0 + &other.0))
    }
}

fn count(solution: &mut Solution) -> Result<Exact, Error> {
    let mut count_with = |cells| solution.count(&mut vec![Exact::zero(); cells]);
    match count_with(USUAL_CELLS) {
        Err(Error::BufferTooSmall { needed, .. }) => count_with(needed),
        result => result,
    }
}
