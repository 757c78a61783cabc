//! The file of a book of daily puzzles, as `docs/book-format.md` specifies it.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use word_ladder_core::{Dictionary, Puzzle, Query, Rank, WordId};

use crate::date::Date;
use crate::ends::Ends;
use crate::keys::{new_search, spell_ends};
use crate::output::to_json;
use crate::reader::{self, Field, Record, escape};
use crate::source::{Image, Input, Source, SourceArgs};

const MAX_LINE_BYTES: usize = 1 << 20;

pub struct Book<'a> {
    /// Messages call the file by this name.
    pub name: String,
    pub days: BTreeMap<Date, Day>,
    /// Each of these tells the editor of something that [`set`](Self::set) has put aside.
    pub put_aside: Vec<String>,
    source: &'a SourceArgs,
}

pub struct Day {
    pub date: Date,
    pub start: String,
    pub end: String,
    pub steps: Option<u32>,
    /// The key is empty if the line has none.
    pub ladder: Vec<String>,
    pub is_pinned: bool,
    /// The number is 0 if the day is not from a line of the file.
    pub line_number: usize,
    /// The line is kept as it was written, without its line end.
    line: String,
}

impl<'a> Book<'a> {
    pub fn read(source: &'a SourceArgs, input: Input) -> Result<Self> {
        ensure!(!input.is_image(), "{}: it is an image; name the book's own file", input.name);
        Self::parse(source, input.name, &input.bytes)
    }

    /// Every line but a blank one must be a day, so that writing the book back loses nothing.
    pub fn parse(source: &'a SourceArgs, name: String, bytes: &[u8]) -> Result<Self> {
        let mut days = BTreeMap::new();
        let text = reader::decode(bytes, source.encoding, 1).with_context(|| name.clone())?;
        for (number, line) in (1..).zip(text.lines()) {
            if !line.trim().is_empty() {
                let day = Day::parse(source, line.to_owned(), number)
                    .with_context(|| format!("{name}: line {number}"))?;
                if let Some(Day { date, line_number, .. }) = days.insert(day.date, day) {
                    bail!("{name}: line {number}: {date} is on line {line_number} too; remove one");
                }
            }
        }
        Ok(Self { name, days, put_aside: Vec::new(), source })
    }

    pub fn text(&self) -> String {
        self.days.values().flat_map(|day| [&day.line, "\n"]).collect()
    }

    /// Gives a day the puzzle whose key is `ladder`. A line that it had keeps its other keys.
    ///
    /// Clues to another ladder must not be printed with this one, and a pinned ladder is the editor's
    /// own work. So each is put aside, under a name that nothing reads.
    pub fn set(&mut self, date: Date, ladder: &[String], par: u32) -> Result<()> {
        let (line, number) =
            self.days.get(&date).map_or(("{}", 0), |day| (&day.line, day.line_number));
        let mut members: Members = serde_json::from_str(line)?;
        if let Some(old) = self.days.get(&date).filter(|old| old.has_other_puzzle(ladder)) {
            let is_outdated = |key: &str| match Field::named(key) {
                Some(Field::Clues) => true,
                Some(Field::Ladder) => old.is_pinned,
                _ => false,
            };
            for [from, to] in members.put_aside(is_outdated) {
                let [from, to] = [&from, &to].map(|key| escape(key));
                self.put_aside.push(format!("{date}: \"{from}\" is now under \"{to}\""));
            }
        }
        members.set("date", date)?;
        members.set("start", ladder.first())?;
        members.set("end", ladder.last())?;
        members.set("steps", par)?;
        members.set("ladder", ladder)?;
        let day = Day::parse(self.source, serde_json::to_string(&members)?, number)
            .with_context(|| format!("{}: the new line of {date}", self.name))?;
        ensure!(
            day.has_ladder(),
            "{}: line {number}: name its ends \"start\" and \"end\", so that they can be replaced",
            self.name
        );
        self.days.insert(date, day);
        Ok(())
    }
}

impl Day {
    fn parse(source: &SourceArgs, line: String, line_number: usize) -> Result<Self> {
        ensure!(line.len() <= MAX_LINE_BYTES, "it is too long: the limit is 1 MiB");
        let record = Record::from_json(&line, line_number, None).map_err(|error| {
            let cause = error.to_string().replace("line 1 ", "");
            anyhow!("a day is one JSON object, and this is not: {}", escape(&cause))
        })?;
        let text = |field, key| record.get(field).with_context(|| format!("it has no \"{key}\""));
        let steps = record.get(Field::Steps).map(|steps| steps.parse());
        let pinned = record.get(Field::Pinned).map(|pinned| pinned.to_lowercase().parse());
        Ok(Self {
            date: Date::written(&text(Field::Date, "date")?)
                .context("\"date\" must be a day of the calendar, as YYYY-MM-DD")?,
            start: source.folding.word(&text(Field::Start, "start")?)?,
            end: source.folding.word(&text(Field::End, "end")?)?,
            steps: steps.transpose().or(Err(anyhow!("\"steps\" must be a whole number")))?,
            ladder: source.folding.words(&record.words_under_ladder()?)?,
            is_pinned: pinned
                .unwrap_or(Ok(false))
                .or(Err(anyhow!("\"pinned\" must be true or false")))?,
            line_number,
            line,
        })
    }

    /// Reads the days of the books in images, which have no keys.
    pub fn all_in(images: &[Image], source: &SourceArgs) -> Vec<Self> {
        let day = |dictionary: &Dictionary, number| {
            let puzzle = dictionary.puzzle_of(number)?;
            let [mut start, mut end] = spell_ends(puzzle, dictionary);
            source.folding.apply([&mut start, &mut end]);
            Some(Self {
                date: Date::numbered(number)?,
                start,
                end,
                steps: Some(puzzle.steps()),
                ladder: Vec::new(),
                is_pinned: false,
                line_number: 0,
                line: String::new(),
            })
        };
        let mut days = Vec::new();
        for Image { dictionary, .. } in images {
            days.extend(dictionary.book_days().filter_map(|number| day(dictionary, number)));
        }
        days
    }

    /// Whether it has a ladder that begins and stops at its ends.
    pub fn has_ladder(&self) -> bool {
        [self.ladder.first(), self.ladder.last()] == [Some(&self.start), Some(&self.end)]
    }

    /// Checks that its ladder joins its ends by single steps, through words of `min_rank` or better.
    pub fn check_ladder(&self, dictionary: &Dictionary, min_rank: Rank) -> Result<()> {
        ensure!(self.has_ladder(), "it does not run from {} to {}", self.start, self.end);
        let query = Query::new(&self.start, &self.end).min_rank(min_rank);
        for (from, to) in self.ladder.iter().zip(&self.ladder[1..]) {
            query.check_move(dictionary, from, to).with_context(|| to.clone())?;
        }
        Ok(())
    }

    /// Whether it has other ends than `ladder` has, or another ladder.
    fn has_other_puzzle(&self, ladder: &[String]) -> bool {
        let has_other_ends =
            [ladder.first(), ladder.last()] != [Some(&self.start), Some(&self.end)];
        has_other_ends || !(self.ladder.is_empty() || self.ladder == ladder)
    }

    /// Returns the first of its words, the ends first, that `--shun` or `--exclude` names.
    pub fn vetoed_word(&self, source: &Source) -> Option<&String> {
        [&self.start, &self.end].into_iter().chain(&self.ladder).find(|word| source.is_vetoed(word))
    }

    /// Returns its ends in an order that is the same either way round.
    pub fn pair(&self) -> (&String, &String) {
        ((&self.start).min(&self.end), (&self.start).max(&self.end))
    }

    /// Returns the length of the dictionary that it is played on. Where a step may add or remove a
    /// letter, there is only one dictionary, and `most` is its length.
    pub fn length(&self, most: Option<usize>) -> usize {
        most.unwrap_or(self.start.chars().count())
    }

    pub fn ends(&self) -> Ends<'_> {
        Ends { start: &self.start, end: &self.end }
    }

    /// Finds the par that its ends have in `dictionary`. The error says why they have none.
    pub fn solve(&self, dictionary: &Dictionary) -> Result<Puzzle> {
        ensure!(self.start != self.end, "its ends are the same word");
        self.ends().check_lengths(dictionary.adds_and_removes())?;
        let id = |word: &str| {
            let is_long =
                dictionary.adds_and_removes() && word.chars().count() > dictionary.word_len();
            let cause =
                if is_long { "is longer than --length allows" } else { "is not in the word list" };
            dictionary.id(word).with_context(|| format!("{word} {cause}"))
        };
        let (start, end) = (id(&self.start)?, id(&self.end)?);
        let steps = new_search(dictionary).solve(dictionary, &Query::between(start, end))?.steps();
        Ok(Puzzle::new(start, end, steps.ok().context("no ladder joins its ends")?))
    }

    /// Solves it, and fails if the line states another par.
    pub fn true_puzzle(&self, dictionary: &Dictionary) -> Result<Puzzle> {
        let puzzle = self.solve(dictionary)?;
        match self.steps {
            Some(steps) if steps != puzzle.steps() => {
                bail!("its par is {} with these words, not {steps}", puzzle.steps())
            }
            _ => Ok(puzzle),
        }
    }

    /// Returns its ladder, or just its ends if it has none, as the core's `Setter` takes it.
    pub fn key(&self, dictionary: &Dictionary) -> Vec<WordId> {
        let id = |word: &String| dictionary.id(word).unwrap_or(WordId::START);
        if self.has_ladder() {
            self.ladder.iter().map(id).collect()
        } else {
            vec![id(&self.start), id(&self.end)]
        }
    }
}

/// Messages name a day in this form.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({} to {})", self.date, self.start, self.end)
    }
}

/// A line's keys in their order, each with its value as written.
#[derive(Deserialize, Serialize)]
#[serde(transparent)]
struct Members(#[serde(with = "tuple_vec_map")] Vec<(String, Box<RawValue>)>);

impl Members {
    /// Puts `old_` before the chosen keys until each is unique, and returns their two names.
    fn put_aside(&mut self, is_chosen: impl Fn(&str) -> bool) -> Vec<[String; 2]> {
        let mut renamed = Vec::new();
        for at in 0..self.0.len() {
            let mut key = self.0[at].0.clone();
            if is_chosen(&key) {
                while self.0.iter().any(|(taken, _)| *taken == key) {
                    key.insert_str(0, "old_");
                }
                renamed.push([std::mem::replace(&mut self.0[at].0, key.clone()), key]);
            }
        }
        renamed
    }

    fn set(&mut self, key: &str, value: impl Serialize) -> Result<()> {
        let is_it = |(name, _): &(String, _)| name.eq_ignore_ascii_case(key);
        let place = self.0.iter().position(is_it).unwrap_or(self.0.len());
        self.0.retain(|member| !is_it(member));
        self.0.insert(place, (key.to_owned(), RawValue::from_string(to_json(&value)?)?));
        Ok(())
    }
}
