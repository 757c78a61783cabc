//! `words`: the words as read.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::builder::RangedU64ValueParser;

use crate::reader::limits::MAX_LETTERS;
use crate::source::{Lengths, SourceArgs};

#[derive(clap::Args)]
pub struct Args {
    /// Only words of this many letters
    #[arg(long, value_name = "L", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_LETTERS as u64))]
    length: Option<usize>,
    /// Only common words
    #[arg(long)]
    common: bool,
    #[command(flatten)]
    source: SourceArgs,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let lengths = args.length.map_or(Lengths::All, |_| Lengths::Only(args.length.as_slice()));
    let source = args.source.load(lengths)?;
    ensure!(
        !source.is_built_in && source.images.is_empty(),
        "give a text list with --dict or --words"
    );
    let mut words: Vec<&str> = (source.lists.keys())
        .flat_map(|&length| source.words(length))
        .filter(|&(_, is_common)| is_common || !args.common)
        .map(|(word, _)| word)
        .collect();
    // Each length is in order already, so the stable sort only has to merge.
    words.sort();
    print(&words).context("cannot write the words")?;
    Ok(ExitCode::SUCCESS)
}

fn print(words: &[&str]) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    words.iter().try_for_each(|word| writeln!(out, "{word}"))?;
    out.flush()
}
