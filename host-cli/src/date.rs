//! Days of the calendar, as the command reads and writes them.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result};
use jiff::{Span, ZonedDateTime, civil};
use serde::{Serialize, Serializer};
use word_ladder_core::day_number;

/// A day of the years 0 to 9999.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(civil::Date);

impl Date {
    const FIRST: Self = Self(civil::Date::ZERO);

    /// Reads the clock, in the local time zone.
    pub fn today() -> Self {
        Self(ZonedDateTime::now().date())
    }

    /// Reads YYYY-MM-DD, in which a month or a day may lack its leading zero.
    pub fn written(text: &str) -> Option<Self> {
        // jiff would also take a year with a sign or with fewer digits.
        let has_full_year = text.get(..4)?.bytes().all(|byte| byte.is_ascii_digit());
        civil::Date::strptime("%Y-%m-%d", text).ok().filter(|_| has_full_year).map(Self)
    }

    /// Returns the day that has this [number](Self::number).
    pub fn numbered(number: u32) -> Option<Self> {
        Self::FIRST.plus(number.checked_sub(Self::FIRST.number())?.into()).ok()
    }

    pub fn plus(self, days: u64) -> Result<Self> {
        let span = i64::try_from(days).ok().and_then(|days| Span::new().try_days(days).ok());
        let later = span.and_then(|span| self.0.checked_add(span).ok());
        later.map(Self).context("the calendar ends with the year 9999; ask for fewer days")
    }

    /// Counts the days since Monday.
    pub fn weekday(self) -> usize {
        self.0.weekday().to_monday_zero_offset() as usize
    }

    /// Returns the number YYYYMMDD.
    pub fn seed(self) -> u64 {
        self.0.year() as u64 * 10_000 + self.0.month() as u64 * 100 + self.0.day() as u64
    }

    /// Numbers the day as an image's book does.
    pub fn number(self) -> u32 {
        day_number(self.0.year() as u16, self.0.month() as u8, self.0.day() as u8)
            .expect("the core knows every day from the year 0")
    }
}

/// The value of an option that names a day.
#[derive(Clone, Copy)]
pub enum When {
    Today,
    On(Date),
}

impl When {
    /// Finds the day by the clock.
    pub fn date(self) -> Date {
        self.seen_from(Date::today())
    }

    pub fn seen_from(self, today: Date) -> Date {
        match self {
            Self::Today => today,
            Self::On(date) => date,
        }
    }
}

impl FromStr for When {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("today") {
            return Ok(Self::Today);
        }
        let advice = "give a day of the calendar as YYYY-MM-DD, such as 2027-01-31, or today";
        Date::written(text).map(Self::On).ok_or(advice)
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
