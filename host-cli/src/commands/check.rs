//! `check`: whether a player's ladder is valid, or each of a file of them.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use serde::Serialize;
use serde_json::value::RawValue;
use word_ladder_core::Layout;

use crate::answer::{Answer, Grade};
use crate::arguments::Format;
use crate::output::{self, No, Output, to_json};
use crate::reader::{self, Column, Options, Warnings, normalise, written_ladder};
use crate::rules::Rules;
use crate::source::{self, Lengths, SourceArgs, display_name, reported};

#[derive(clap::Args)]
pub struct Args {
    /// The whole ladder, both ends included, with anything but letters between its words
    #[arg(value_name = "WORD", required_unless_present = "ladders")]
    ladder: Vec<String>,
    /// Instead, give a verdict on each answer of a file: a ladder a line, a table or JSON. - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "ladder")]
    ladders: Option<PathBuf>,
    /// The column or JSON key that holds the ladders. A table is then printed with a column of verdicts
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
struct Report<'a> {
    valid: bool,
    #[serde(flatten)]
    grade: &'a Grade,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Box<RawValue>>,
}

pub fn run(mut args: Args, out: &mut Output) -> Result<()> {
    args.source
        .folding
        .apply(args.rules.avoid.iter_mut().chain(&mut args.start).chain(&mut args.end));
    if let Some(path) = &args.ladders {
        return check_file(&args, path, out);
    }
    let written =
        reader::Answer { ladder: written_ladder(&args.ladder.join(" ")), ..Default::default() };
    let mut answer = Answer::new(&written, [&args.start, &args.end], &args.source.folding)
        .map_err(|flaw| anyhow!(flaw.fault))?;
    ensure!(!args.blanks || answer.fill_in(), "--blanks needs the puzzle; pass --start and --end");
    let mut source = args.source.load_around(&answer.ladder[0])?;
    let grade = answer.grade(&args.rules, &mut source, Layout::Compact)?;
    writeln!(out, "{}", verdict(args.format, &grade, None)?)?;
    ensure!(grade.is_valid(), No(String::new()));
    Ok(())
}

fn check_file(args: &Args, path: &Path, out: &mut Output) -> Result<()> {
    args.source.check_standard_input(Some(path))?;
    let options =
        Options { column: args.answer_column.clone(), ..args.source.answer_options(path) };
    let lengths = args.source.has_affixes().then(|| lengths_needed(args, path, &options)).flatten();
    let mut source = args.source.load(lengths.as_deref().map_or(Lengths::All, Lengths::Among))?;

    let (mut answers, mut lone_words, mut lacks_puzzle) = (0, 0, false);
    let grade = |written: reader::Answer| {
        let grade = match Answer::new(&written, [&args.start, &args.end], &args.source.folding) {
            Err(flaw) => Grade::Invalid(flaw),
            Ok(mut answer) => {
                lacks_puzzle |= args.blanks && !answer.fill_in();
                answers += 1;
                lone_words += u64::from(answer.ladder.len() == 1);
                let source = args.source.own_or(&written.word_list, &mut source)?;
                answer.grade(&args.rules, source, Layout::Indexed)?
            }
        };
        verdict(args.format, &grade, written.id)
    };
    // Whoever feeds the ladders may wait for each verdict.
    let write = |text: &str| out.write_foreign(text).and_then(|()| out.flush());
    let (name, writes_table) = (display_name(path), args.format == Format::Text);
    reported(&name, |warnings| {
        reader::read_answers(source::open(path)?, &options, writes_table, warnings, grade, write)
    })?;

    if answers > 1 && lone_words == answers {
        output::warn(format_args!("{name}: every answer is one word; a ladder goes on one line"));
    }
    if lacks_puzzle {
        output::warn(format_args!(
            "{name}: --blanks needs the puzzle; pass --start and --end, or name them in each record"
        ));
    }
    Ok(())
}

/// Finds the lengths that the answers start at, unless they come from a stream with no `--start`.
fn lengths_needed(args: &Args, path: &Path, options: &Options) -> Option<Vec<usize>> {
    if let Some(start) = &args.start {
        return Some(vec![start.chars().count()]);
    }
    let file = path.is_file().then(|| source::open(path).ok()).flatten()?;
    let mut lengths = Vec::new();
    let note = |answer: reader::Answer| {
        let first = answer.start.as_ref().or(answer.ladder.first());
        let length =
            first.and_then(|word| Some(args.source.folding.word(word).ok()?.chars().count()));
        lengths.extend(length.filter(|length| !lengths.contains(length)));
        Ok(String::new())
    };
    // An error will come again when the answers are graded.
    let _ = reader::read_answers(file, options, false, &mut Warnings::default(), note, |_| Ok(()));
    Some(lengths)
}

fn verdict(format: Format, grade: &Grade, id: Option<String>) -> Result<String> {
    if format == Format::Text {
        return Ok(grade.sentence());
    }
    // White space outside the ID's strings would break the line.
    let id = id.map(|id| RawValue::from_string(id.replace(['\n', '\t'], ""))).transpose()?;
    to_json(&Report { valid: grade.is_valid(), grade, id })
}
