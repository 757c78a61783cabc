//! `hint`: the next word on a shortest ladder.

use anyhow::Result;
use serde::Serialize;

use crate::arguments::Format;
use crate::ends::Ends;
use crate::keys::new_search;
use crate::output::Output;
use crate::reader::{escape, normalise};
use crate::rules::Rules;
use crate::source::SourceArgs;

#[derive(clap::Args)]
pub struct Args {
    /// The word that the player has come to. It need not be in the list
    #[arg(value_parser = normalise)]
    word: String,
    /// The word to reach
    #[arg(value_parser = normalise)]
    end: String,
    /// The word alone, or a JSON object with the steps from WORD to END too
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    source: SourceArgs,
}

#[derive(Serialize)]
struct Report<'a> {
    next: Option<&'a str>,
    steps: Option<u32>,
}

pub fn run(mut args: Args, out: &mut Output) -> Result<()> {
    args.source.folding.apply(args.rules.avoid.iter_mut().chain([&mut args.word, &mut args.end]));
    let ends = Ends { start: &args.word, end: &args.end };
    let mut source = args.source.load_around(ends.start)?;
    let dictionary = ends.dictionary(&mut source)?;
    let mut search = new_search(&dictionary);
    let mut solution = args.rules.solve(&mut search, &dictionary, ends)?;
    let next = solution.hint().and_then(|id| solution.word(id));

    match (args.format, next.as_deref()) {
        (Format::Json, next) => out.json_line(&Report { next, steps: solution.steps().ok() })?,
        (Format::Text, Some(next)) => writeln!(out, "{}", escape(next))?,
        (Format::Text, None) => {}
    }
    solution.steps().map_err(|reason| args.rules.explain(reason, ends))?;
    Ok(())
}
