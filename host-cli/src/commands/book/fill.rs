//! Sets the days of a book that are missing or must be replaced.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use anyhow::Result;
use word_ladder_core::{Dictionary, Setter, WordId};

use crate::book::Book;
use crate::date::Date;
use crate::keys::{holds_on_all_words, new_search, spell};
use crate::output::{No, counted};
use crate::progress::Progress;
use crate::source::Source;

/// A key that is filed under this day rules out its pair, but is too far off to rest its words.
const FAR_OFF: u32 = u32::MAX;

pub struct Filler<'a> {
    /// Each day of the week has a par, and Monday's comes first.
    pub steps: [u32; 7],
    pub rest: u32,
    pub detour: u32,
    pub seed: u64,
    pub source: &'a Source,
    pub dictionary: Dictionary<'a>,
}

impl Filler<'_> {
    /// Gives each `open` day a new puzzle.
    pub fn fill(&self, book: &mut Book, open: &BTreeSet<Date>) -> Result<()> {
        let dictionary = &self.dictionary;
        let mut keys = Vec::new();
        for day in book.days.values() {
            let number = if open.contains(&day.date) { FAR_OFF } else { day.date.number() };
            keys.push((number, day.key(dictionary)));
        }
        // Puzzles of a high par are scarce, so those days choose their ends first.
        let mut dates = Vec::from_iter(open.iter().copied());
        dates.sort_by_key(|&date| Reverse(self.par(date)));

        let mut search = new_search(dictionary);
        let mut progress = Progress::new("Setting day {pos} of {len} {wide_bar} {elapsed}");
        let mut buffer = vec![WordId::default(); dictionary.len()];
        for (done, date) in (1..).zip(dates) {
            loop {
                progress.show(done, open.len() as u64);
                let chosen = Setter::new(date.number(), self.par(date), self.seed)
                    .rest(self.rest)
                    .detour(self.detour)
                    .choose(&mut search, dictionary, &keys, &mut buffer)?;
                let puzzle = chosen.ok_or_else(|| No(self.shortfall(date)))?;
                let key = buffer[..=puzzle.steps() as usize].to_vec();
                if holds_on_all_words(puzzle, false, dictionary, self.source)? {
                    book.set(date, &spell(&key, dictionary), puzzle.steps())?;
                    keys.push((date.number(), key));
                    break;
                }
                keys.push((FAR_OFF, key));
            }
        }
        Ok(())
    }

    /// Says what to try for a day that cannot be filled.
    fn shortfall(&self, date: Date) -> String {
        let detour = if self.detour > 0 { "a lower --detour, " } else { "" };
        let rest = if self.rest > 0 { "a shorter --rest, " } else { "" };
        format!(
            "no fair puzzle of {} is left for {date}, so nothing was written; try {detour}{rest}other --steps or a larger list",
            counted(self.par(date), "step"),
        )
    }

    fn par(&self, date: Date) -> u32 {
        self.steps[date.weekday()]
    }
}
