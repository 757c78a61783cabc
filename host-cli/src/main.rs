//! The `word-ladder` command. It reads files, calls the core and prints.

mod answer;
mod arguments;
mod book;
mod cli;
mod commands;
mod date;
mod ends;
mod format;
mod keys;
mod output;
mod paths;
mod progress;
mod puzzles;
mod remembered;
mod replace;
mod rules;
mod source;

use std::process::ExitCode;
use std::{env, io};

use anyhow::{Context, Result};
use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, FromArgMatches};
use word_ladder_reader as reader;

use crate::cli::{Cli, Command};
use crate::output::{No, Output};

fn main() -> ExitCode {
    let mut out = Output::new();
    let outcome = run(&mut out);
    let Err(error) = out.flush().and(outcome) else { return ExitCode::SUCCESS };
    match error.downcast_ref() {
        Some(No(reason)) if reason.is_empty() => {}
        Some(No(reason)) => output::tell(reason),
        None if is_closed_pipe(&error) => return ExitCode::SUCCESS,
        None => output::tell(format_args!("error: {error:#}")),
    }
    ExitCode::from(if error.is::<No>() { 1 } else { 2 })
}

fn run(out: &mut Output) -> Result<()> {
    // The arrow of a pasted ladder would be taken for an option.
    let arguments = env::args_os().map(|text| if text == "->" { "→".into() } else { text });
    let matches = match Cli::command().try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(usage) if usage.use_stderr() => escape_echoes(usage).exit(),
        // Left to itself, clap would hide a failure to write the help.
        Err(help) => return help.print().context(output::CannotWrite),
    };
    // The commands that read a book must know which of their options were really given.
    let (_, given) = matches.subcommand().context("name a command")?;
    match Cli::from_arg_matches(&matches)?.command {
        Command::Solve(args) => commands::solve::run(args, out),
        Command::Count(args) => commands::count::run(args, out),
        Command::Hint(args) => commands::hint::run(args, out),
        Command::Check(args) => commands::check::run(args, out),
        Command::Play(args) => commands::play::run(args, given, out),
        Command::Generate(args) => commands::generate::run(args, out),
        Command::Book(args) => commands::book::run(args, given),
        Command::Sheet(args) => commands::sheet::run(args, given, out),
        Command::Words(args) => commands::words::run(args, out),
        Command::Stats(args) => commands::stats::run(&args, out),
        Command::Pack(args) => commands::pack::run(args, given, out),
        Command::Completions(args) => commands::completions::run(&args, out),
        Command::Notices => out.write(source::NOTICES),
        Command::Man => commands::man::run(out),
    }
}

/// clap quotes a bad argument as it was typed, with any controls in it.
fn escape_echoes(mut usage: clap::Error) -> clap::Error {
    for (kind, value) in Vec::from_iter(usage.context().map(|(kind, value)| (kind, value.clone())))
    {
        if let ContextValue::String(text) = value
            && text.contains(reader::is_unprintable)
        {
            usage.insert(kind, ContextValue::String(reader::escape(&text).into_owned()));
            // A tip would quote it again, among escapes of its own.
            usage.remove(ContextKind::Suggested);
        }
    }
    usage
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
