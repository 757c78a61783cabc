//! `check`: whether a player's ladder is valid, or each of a file of them.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use serde::Serialize;
use serde_json::value::RawValue;
use word_ladder_core::{Dictionary, Fault, Search, Verdict};

use crate::answer::{Answer, Flaw};
use crate::arguments::Format;
use crate::output::{self, EXIT_NO, Output, counted};
use crate::reader::{self, Column, Field, Record, escape, normalise, runs_of_letters};
use crate::rules::{Rules, new_search};
use crate::solvers::Solvers;
use crate::source::{Lengths, SourceArgs, display_name};

#[derive(clap::Args)]
pub struct Args {
    /// The whole ladder, both ends included, with anything but letters between its words
    #[arg(value_name = "WORD", required_unless_present = "ladders")]
    ladder: Vec<String>,
    /// Instead, give a verdict on each line of a file: a ladder, or JSON with one. - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "ladder")]
    ladders: Option<PathBuf>,
    /// The file is a CSV table with the ladders in this column. It is printed with a column of verdicts
    #[arg(long, value_name = "N_OR_NAME", requires = "ladders", conflicts_with = "ladder")]
    answer_column: Option<Column>,
    /// A ladder may leave out its start and its end, where these are known
    #[arg(long)]
    blanks: bool,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Box<RawValue>>,
}

pub fn run(mut args: Args) -> Result<ExitCode> {
    args.source
        .folding
        .apply(args.rules.avoid.iter_mut().chain(&mut args.start).chain(&mut args.end));
    if let Some(path) = &args.ladders {
        return check_file(&args, path);
    }
    let mut answer =
        Answer::from_words(runs_of_letters(&args.ladder.join(" ")), &args.source.folding)
            .map_err(|flaw| anyhow!(flaw.fault))?;
    if args.blanks {
        ensure!(
            args.start.is_some() || args.end.is_some(),
            "--blanks needs the puzzle; pass --start and --end"
        );
        answer.fill_in(args.start.as_ref(), args.end.as_ref());
    }
    let words = args.source.load_around(&answer.ladder[0])?.prepare_around(&answer.words())?;
    let dictionary = words.dictionary();
    let grade = grade(&args, &mut new_search(&dictionary), &dictionary, &answer)?;
    write(args.format, &mut Output::new(), &grade, None)?;
    Ok(if matches!(grade, Grade::Valid { .. }) { ExitCode::SUCCESS } else { EXIT_NO.into() })
}

fn check_file(args: &Args, path: &Path) -> Result<ExitCode> {
    let input = args.source.open_answers(path)?;
    let solvers = Solvers::new(args.source.load(Lengths::All)?);
    let mut grader = Grader { args, solvers, answers: 0, lone_words: 0, lacks_puzzle: false };
    let (mut out, is_table) = (Output::new(), args.format == Format::Text);
    let mut report = |record: Result<Record, String>| {
        let id = record.as_ref().ok().and_then(|record| record.json(Field::Id));
        // White space outside its strings would break the line.
        let id = id.map(|id| RawValue::from_string(id.replace(['\n', '\t'], ""))).transpose()?;
        let grade = record.map_or_else(
            |fault| Ok(Grade::Invalid(Flaw::garbled(fault))),
            |record| grader.grade(&record),
        )?;
        write(args.format, &mut out, &grade, id)
    };
    match &args.answer_column {
        None => {
            args.source.read(input, |bytes, options| reader::read_answers(bytes, options, report))
        }
        Some(column) if !is_table => args.source.read(input, |bytes, options| {
            let grade = |record| report(Ok(record)).map(|()| String::new());
            reader::add_verdicts(bytes, options, column, grade, |_| Ok(()))
        }),
        Some(column) => args.source.read(input, |bytes, options| {
            let grade = |record| Ok(grader.grade(&record)?.sentence());
            reader::add_verdicts(bytes, options, column, grade, |text| out.write_foreign(text))
        }),
    }?;
    out.flush()?;
    let name = display_name(path);
    if grader.answers > 1 && grader.lone_words == grader.answers {
        output::tell(format_args!(
            "warning: {name}: every answer is one word; a ladder goes on one line"
        ));
    }
    if grader.lacks_puzzle {
        output::tell(format_args!(
            "warning: {name}: --blanks needs the puzzle; pass --start and --end, or name them in each record"
        ));
    }
    out.finish(None)
}

/// Grades the answers of a file, and notes what hints at a misunderstanding.
struct Grader<'a> {
    args: &'a Args,
    solvers: Solvers,
    answers: u64,
    lone_words: u64,
    lacks_puzzle: bool,
}

impl Grader<'_> {
    fn grade(&mut self, record: &Record) -> Result<Grade> {
        let args = self.args;
        let mut answer = match Answer::from_record(record, &args.source.folding) {
            Ok(answer) => answer,
            Err(flaw) => return Ok(Grade::Invalid(flaw)),
        };
        self.answers += 1;
        self.lone_words += u64::from(answer.ladder.len() == 1);
        if args.blanks {
            let ends = [&args.start, &args.end, &answer.start, &answer.end];
            self.lacks_puzzle |= ends.into_iter().all(Option::is_none);
            answer.fill_in(args.start.as_ref(), args.end.as_ref());
        }
        let (search, dictionary) = self.solvers.get(&answer.words())?;
        grade(args, search, &dictionary, &answer)
    }
}

fn grade(
    args: &Args,
    search: &mut Search<Vec<u32>>,
    dictionary: &Dictionary,
    answer: &Answer,
) -> Result<Grade> {
    let ladder = &answer.ladder;
    let last = ladder.len() - 1;
    // The ladder must fit both the puzzle of the options and the one that it claims to solve.
    let [start, end] =
        [(0, [&args.start, &answer.start]), (last, [&args.end, &answer.end])].map(|(at, named)| {
            named.into_iter().flatten().find(|&w| *w != ladder[at]).unwrap_or(&ladder[at])
        });
    let avoided = args.rules.avoided(dictionary);
    Ok(match search.check(dictionary, &args.rules.query(start, end, &avoided), ladder)? {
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

impl Grade {
    /// It opens with a word of ours, so a spreadsheet never takes it for a formula.
    fn sentence(&self) -> String {
        match self {
            Self::Valid { steps, par } => format!("valid: {}, par {par}", counted(*steps, "step")),
            Self::Invalid(Flaw { step, word, fault }) => {
                format!("invalid at step {step} ({}): {}", escape(word), escape(fault))
            }
        }
    }
}

/// Flushes too, since whoever feeds the ladders may wait for each verdict.
fn write(format: Format, out: &mut Output, grade: &Grade, id: Option<Box<RawValue>>) -> Result<()> {
    let valid = matches!(grade, Grade::Valid { .. });
    match format {
        Format::Json => out.json_line(&Report { valid, grade, id })?,
        Format::Text => writeln!(out, "{}", grade.sentence())?,
    }
    out.flush()
}
