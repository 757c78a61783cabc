//! Kinds of value that several commands take.

use clap::builder::RangedU64ValueParser;
use word_ladder_core::MAX_WORD_LEN;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

pub fn word_length() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MAX_WORD_LEN as u64)
}
