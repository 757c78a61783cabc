//! `words`: the words as read.

use anyhow::{Result, ensure};
use word_ladder_core::{Layout, MAX_WORD_LEN, Rank};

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

pub fn run(mut args: Args, out: &mut Output) -> Result<()> {
    args.source.folding.apply(&mut args.near);
    let mut write = |word: &str, rank| {
        let is_wanted = args.length.is_none_or(|most| word.chars().count() <= most)
            && (rank >= Rank::Common || !args.common)
            && args.rank.is_none_or(|wanted| wanted == rank);
        if is_wanted { writeln!(out, "{}", escape(word)) } else { Ok(()) }
    };
    if let Some(near) = &args.near {
        let (mut source, letters) = (args.source.load_around(near)?, near.chars().count());
        ensure!(
            source.adds_and_removes || args.length.is_none_or(|length| length == letters),
            "the words near {near} have {letters} letters; leave out --length"
        );
        let dictionary = source.dictionary_around(&[near], Layout::Compact)?;
        let ranked = |id| dictionary.word(id).zip(dictionary.rank(id));
        for (word, rank) in dictionary.near(near).filter_map(ranked) {
            write(&word, rank)?;
        }
    } else {
        let lengths = args.length.map_or(Lengths::All, |_| Lengths::Only(args.length.as_slice()));
        for (word, rank) in args.source.load(lengths)?.distinct_words(MAX_WORD_LEN) {
            write(word, rank)?;
        }
    }
    Ok(())
}
