//! Kinds of value that several commands take.

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use word_ladder_core::{MAX_WORD_LEN, Rank, daily_seed, day_number};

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

#[derive(Clone, Copy)]
pub struct Date {
    pub seed: u64,
    pub number: u32,
}

pub fn date(text: &str) -> Result<Date, &'static str> {
    let parse = || {
        let (year, rest) = text.split_once('-').filter(|(year, _)| year.len() == 4)?;
        let (month, day) = rest.split_once('-')?;
        let (year, month, day) = (year.parse().ok()?, month.parse().ok()?, day.parse().ok()?);
        Some(Date { seed: daily_seed(year, month, day)?, number: day_number(year, month, day)? })
    };
    parse().ok_or("give a day of the calendar as YYYY-MM-DD, such as 2027-01-31")
}
