//! `check`: whether a player's ladder is valid.

use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;
use word_ladder_core::{Fault, Verdict};

use crate::arguments::Format;
use crate::output::{EXIT_NO, Output, counted};
use crate::reader::normalise;
use crate::rules::{Rules, new_search};
use crate::source::{Need, SourceArgs};

#[derive(clap::Args)]
pub struct Args {
    /// The whole ladder, both ends included
    #[arg(value_name = "WORD", value_parser = normalise, num_args = 2.., required = true)]
    ladder: Vec<String>,
    /// The verdict as a sentence, or as a JSON object
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    source: SourceArgs,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Report<'a> {
    Valid { valid: bool, steps: u32, par: u32 },
    Invalid { valid: bool, step: usize, word: &'a str, fault: String },
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (ladder, last) = (&args.ladder, args.ladder.len() - 1);
    let words = args.source.prepare(&Need::around(ladder.iter().map(String::as_str)))?;
    let dictionary = words.dictionary();
    let avoided = args.rules.avoided(&dictionary);
    let query = args.rules.query(&ladder[0], &ladder[last], &avoided);
    let report = match new_search(&dictionary).check(&dictionary, &query, ladder)? {
        Verdict::Valid { steps, par, .. } => Report::Valid { valid: true, steps, par },
        Verdict::Invalid { index, fault, .. } => {
            let fault = match fault {
                Fault::NotAWord if index == last => {
                    format!("{fault}; pass --any-end to allow that")
                }
                _ => fault.to_string(),
            };
            Report::Invalid { valid: false, step: index, word: &ladder[index], fault }
        }
    };

    let mut out = Output::new();
    match (args.format, &report) {
        (Format::Json, _) => out.json_line(&report)?,
        (Format::Text, Report::Valid { steps, par, .. }) => {
            writeln!(out, "valid: {}, par {par}", counted(*steps, "step"))?;
        }
        (Format::Text, Report::Invalid { step, word, fault, .. }) => {
            writeln!(out, "invalid at step {step} ({word}): {fault}")?;
        }
    }
    out.flush()?;
    Ok(if matches!(report, Report::Valid { .. }) { ExitCode::SUCCESS } else { EXIT_NO.into() })
}
