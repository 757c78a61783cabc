//! `check`: whether a player's ladder is valid, or each of a file of them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use serde::Serialize;
use word_ladder_core::{Fault, Layout, Search, Verdict};

use crate::answer::{Answer, Flaw};
use crate::arguments::Format;
use crate::output::{self, EXIT_NO, Output, counted};
use crate::reader::{escape, normalise};
use crate::rules::{Rules, new_search};
use crate::source::{Lengths, Need, Prepared, SourceArgs, display_name};

#[derive(clap::Args)]
pub struct Args {
    /// The whole ladder, both ends included, with spaces, commas or arrows between its words
    #[arg(value_name = "WORD", required_unless_present = "ladders")]
    ladder: Vec<String>,
    /// Instead, give a verdict on each line of a file: a ladder, or JSON with one. - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "ladder")]
    ladders: Option<PathBuf>,
    /// The word that a ladder must begin with
    #[arg(long, value_name = "WORD", value_parser = normalise)]
    start: Option<String>,
    /// The word that a ladder must reach
    #[arg(long, value_name = "WORD", value_parser = normalise)]
    end: Option<String>,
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
enum Grade {
    Valid { steps: u32, par: u32 },
    Invalid(Flaw),
}

#[derive(Serialize)]
struct Report<'a> {
    valid: bool,
    #[serde(flatten)]
    grade: &'a Grade,
}

/// A search, and the words that it is for.
type Checker = (Search<Vec<u32>>, Prepared);

fn checker(words: Prepared) -> Checker {
    (new_search(&words.dictionary()), words)
}

pub fn run(args: &Args) -> Result<ExitCode> {
    if let Some(path) = &args.ladders {
        return check_file(args, path);
    }
    let answer = Answer::from_text(&args.ladder.join(" ")).map_err(|flaw| anyhow!(flaw.fault))?;
    let words = args.source.prepare(&Need::around(answer.ladder.iter().map(String::as_str)))?;
    let grade = grade(args, &mut checker(words), &answer)?;
    write(args.format, &mut Output::new(), &grade)?;
    Ok(if matches!(grade, Grade::Valid { .. }) { ExitCode::SUCCESS } else { EXIT_NO.into() })
}

fn check_file(args: &Args, path: &Path) -> Result<ExitCode> {
    let (name, lines) = (display_name(path), args.source.read_lines(path)?);
    let (source, mut out) = (args.source.load(Lengths::All)?, Output::new());
    let (mut checkers, mut has_warned) = (BTreeMap::new(), false);
    for (number, line) in (1_u64..).zip(lines) {
        let line = line.with_context(|| name.clone())?;
        if line.contains([char::REPLACEMENT_CHARACTER, '\0']) && !has_warned {
            has_warned = true;
            output::tell(format_args!(
                "warning: {name}: line {number} cannot be read as text; if the file is not UTF-8, pass --encoding"
            ));
        }
        let grade = match Answer::from_line(&line) {
            Err(flaw) => Grade::Invalid(flaw),
            Ok(answer) => {
                let need = Need::around(answer.ladder.iter().map(String::as_str));
                let all = || source.prepare(&Need::all(need.length, Layout::Indexed)).map(checker);
                match checkers.entry(need.length).or_insert_with(all) {
                    Ok(checker) => grade(args, checker, &answer)?,
                    // Words with too many letters for one dictionary may fit a ladder at a time.
                    Err(_) => grade(args, &mut checker(source.prepare(&need)?), &answer)?,
                }
            }
        };
        write(args.format, &mut out, &grade)?;
    }
    out.finish(None)
}

fn grade(args: &Args, (search, words): &mut Checker, answer: &Answer) -> Result<Grade> {
    let (dictionary, ladder) = (words.dictionary(), &answer.ladder);
    let last = ladder.len() - 1;
    // The ladder must fit both the puzzle of the options and the one that it claims to solve.
    let [start, end] =
        [(0, [&args.start, &answer.start]), (last, [&args.end, &answer.end])].map(|(at, named)| {
            named.into_iter().flatten().find(|&w| *w != ladder[at]).unwrap_or(&ladder[at])
        });
    let avoided = args.rules.avoided(&dictionary);
    Ok(match search.check(&dictionary, &args.rules.query(start, end, &avoided), ladder)? {
        Verdict::Valid { steps, par, .. } => Grade::Valid { steps, par },
        Verdict::Invalid { index, fault, .. } => {
            let fault = match fault {
                Fault::NotAWord if index == last && ladder[last] == *end => {
                    format!("{fault}; pass --any-end to allow that")
                }
                Fault::WrongStart => format!("{fault}, which is {start}"),
                Fault::WrongEnd => format!("{fault}, which is {end}"),
                _ => fault.to_string(),
            };
            Grade::Invalid(Flaw { step: index, word: ladder[index].clone(), fault })
        }
    })
}

/// Flushes too, since whoever feeds the ladders may wait for each verdict.
fn write(format: Format, out: &mut Output, grade: &Grade) -> Result<()> {
    match (format, grade) {
        (Format::Json, _) => {
            out.json_line(&Report { valid: matches!(grade, Grade::Valid { .. }), grade })?;
        }
        (Format::Text, Grade::Valid { steps, par }) => {
            writeln!(out, "valid: {}, par {par}", counted(*steps, "step"))?;
        }
        (Format::Text, Grade::Invalid(Flaw { step, word, fault })) => {
            writeln!(out, "invalid at step {step} ({}): {}", escape(word), escape(fault))?;
        }
    }
    out.flush()
}
