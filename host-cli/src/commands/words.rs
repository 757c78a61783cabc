//! `words`: the words as read.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use word_ladder_core::{MAX_WORD_LEN, Rank};

use crate::arguments::{rank, word_length};
use crate::output::Output;
use crate::reader::{escape, normalise};
use crate::source::{Lengths, SourceArgs};

#[derive(clap::Args)]
pub struct Args {
    /// Only words of this many letters
    #[arg(long, value_name = "L", value_parser = word_length())]
    length: Option<usize>,
    /// Only common words
    #[arg(long)]
    common: bool,
    /// Only words of exactly this rank
    #[arg(long, value_name = "RANK", value_parser = rank())]
    rank: Option<Rank>,
    /// Only words one step from this one, which need not be in the list
    #[arg(long, value_name = "WORD", value_parser = normalise)]
    near: Option<String>,
    #[command(flatten)]
    source: SourceArgs,
}

impl Args {
    fn wants(&self, word: &str, rank: Rank) -> bool {
        self.length.is_none_or(|most| word.chars().count() <= most)
            && (rank >= Rank::Common || !self.common)
            && self.rank.is_none_or(|wanted| wanted == rank)
    }
}

pub fn run(mut args: Args) -> Result<ExitCode> {
    args.source.folding.apply(&mut args.near);
    let mut out = Output::new();
    match &args.near {
        Some(word) => write_neighbours(&args, word, &mut out)?,
        None => write_all(&args, &mut out)?,
    }
    out.finish(None)
}

fn write_all(args: &Args, out: &mut Output) -> Result<()> {
    let lengths = args.length.map_or(Lengths::All, |_| Lengths::Only(args.length.as_slice()));
    let source = args.source.load(lengths)?;
    let mut words = source
        .distinct_words(MAX_WORD_LEN)
        .into_iter()
        .filter(|(word, rank)| args.wants(word, *rank));
    words.try_for_each(|(word, _)| writeln!(out, "{}", escape(&word)))
}

fn write_neighbours(args: &Args, word: &str, out: &mut Output) -> Result<()> {
    let source = args.source.load_around(word)?;
    let letters = word.chars().count();
    ensure!(
        source.adds_and_removes() || args.length.is_none_or(|length| length == letters),
        "the words near {word} have {letters} letters; leave out --length"
    );
    let words = source.prepare_around(&[word])?;
    let dictionary = words.dictionary();
    (dictionary.near(word))
        .filter_map(|id| dictionary.word(id).zip(dictionary.rank(id)))
        .filter(|(word, rank)| args.wants(word, *rank))
        .try_for_each(|(word, _)| writeln!(out, "{}", escape(&word)))
}
