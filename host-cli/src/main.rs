//! The `word-ladder` command.

mod commands;
mod reader;
#[expect(dead_code, unused_imports, reason = "`words` opens no images and reads no pairs")]
mod source;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Bad usage or input.
const EXIT_ERROR: u8 = 2;

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the words as read: sorted, once each, one a line
    Words(commands::words::Args),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Words(args) => commands::words::run(&args),
    };
    match outcome {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // There is nowhere left to report a failure to write this.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::from(EXIT_ERROR)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
