//! Kinds of value that several commands take.

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use word_ladder_core::{Layout, MAX_WORD_LEN, Rank};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

pub fn word_length() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MAX_WORD_LEN as u64)
}

pub fn rank() -> impl TypedValueParser<Value = Rank> {
    PossibleValuesParser::new(["everyday", "common", "rare", "shunned"]).map(|name| match &*name {
        "everyday" => Rank::Everyday,
        "common" => Rank::Common,
        "rare" => Rank::Rare,
        _ => Rank::Shunned,
    })
}

pub fn layout() -> impl TypedValueParser<Value = Layout> {
    PossibleValuesParser::new(["compact", "guided", "indexed"]).map(|name| match &*name {
        "compact" => Layout::Compact,
        "guided" => Layout::Guided,
        _ => Layout::Indexed,
    })
}
