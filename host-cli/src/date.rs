//! Days of the calendar, as the command reads and writes them.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result};
use jiff::{Span, ZonedDateTime, civil};
use serde::{Serialize, Serializer};
use word_ladder_core::{daily_seed, day_number};

/// A day of the years 0 to 9999.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(civil::Date);

impl Date {
    /// In the local time zone.
    pub fn today() -> Self {
        Self(ZonedDateTime::now().date())
    }

    /// Reads YYYY-MM-DD, in which a month or a day may lack its leading zero.
    pub fn written(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-').filter(|(year, _)| year.len() == 4)?;
        let (month, day) = rest.split_once('-')?;
        civil::Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok().map(Self)
    }

    pub fn plus(self, days: u64) -> Result<Self> {
        let span = i64::try_from(days).ok().and_then(|days| Span::new().try_days(days).ok());
        let later = span.and_then(|span| self.0.checked_add(span).ok());
        later.map(Self).context("the calendar ends with the year 9999; ask for fewer days")
    }

    /// From 0, which is Monday.
    pub fn weekday(self) -> usize {
        self.0.weekday().to_monday_zero_offset() as usize
    }

    pub fn seed(self) -> u64 {
        self.in_core(daily_seed)
    }

    /// The day as an image's book numbers it.
    pub fn number(self) -> u32 {
        self.in_core(day_number)
    }

    fn in_core<T>(self, convert: fn(u16, u8, u8) -> Option<T>) -> T {
        convert(self.0.year() as u16, self.0.month() as u8, self.0.day() as u8)
            .expect("the core knows every day from the year 0")
    }
}

/// As an option's value, which may also be `today`.
impl FromStr for Date {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let date =
            Self::written(text).or_else(|| text.eq_ignore_ascii_case("today").then(Self::today));
        date.ok_or("give a day of the calendar as YYYY-MM-DD, such as 2027-01-31, or today")
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
