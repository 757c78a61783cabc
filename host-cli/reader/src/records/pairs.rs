//! Files of puzzles.

use std::io::Read;

use anyhow::{Context, Result};

use super::{Field, Header, Record, each_in_json, loose_cells};
use crate::lines::{self, Line, PUNCTUATION, SAMPLE, tokens};
use crate::message::{Warning, check_limit, heading_skipped, quote};
use crate::options::{Options, name_of};
use crate::shape::Shape;
use crate::table::heading::{MAX_HEADING_ROWS, title_lines};
use crate::word::normalise;
use crate::{decode, json};

const MAX_PAIRS: usize = 1_000_000;
const ENDS: [Field; 2] = [Field::Start, Field::End];
const TWO_WORDS: &str = "a pair needs two words: START and END with a space, tab or comma between them, or under the names \"start\" and \"end\"";

/// Two normalised words, whose lengths may differ, and the record that they are from.
#[derive(Clone, Debug)]
pub struct Pair {
    pub start: String,
    pub end: String,
    pub record: Record,
}

impl Pair {
    fn of(record: Record) -> Result<Self> {
        let [start, end] = ENDS.map(|field| {
            let word = record.get(field).context(TWO_WORDS).and_then(|word| Ok(normalise(&word)?));
            word.with_context(|| format!("line {}", record.line))
        });
        Ok(Self { start: start?, end: end?, record })
    }
}

/// The ends are found by name, or else are the first two words of each line.
pub fn read_pairs(input: impl Read, options: &Options) -> Result<(Vec<Pair>, Vec<Warning>)> {
    let (text, mut warnings) = decode::read_text(input, options)?;
    let sample: Vec<Line> = lines::data(&text).take(SAMPLE).collect();
    let Some(first) = sample.first() else { return Ok(Default::default()) };
    let mut pairs = Vec::new();
    let mut has_more = None;
    let mut add = |record: Record| {
        let third = json::items(&record.text).ok().and_then(|items| items.get(2).copied());
        has_more = has_more.or(third.filter(|item| item.starts_with('"')).map(|_| record.line));
        pairs.push(Pair::of(record)?);
        check_limit(pairs.len(), MAX_PAIRS, "pairs")
    };
    if first.text.starts_with(['{', '[']) {
        each_in_json(&text, &ENDS, add)?;
    } else if let Some(header) = header(&sample, options) {
        if header.line > first.number || (header.width == 2 && could_be_solved(first)) {
            warnings.push(heading_skipped(header.line, &quote(first.text)));
        }
        header.each_row(text, |row| add(header.record(row)))?;
    } else {
        let heading = if options.skip_lines.is_some() { 0 } else { heading_lines(&sample) };
        let last = sample[..heading].last();
        warnings.extend(last.map(|last| heading_skipped(last.number, &quote(first.text))));
        let body = || lines::data(&text).skip(heading);
        body().try_for_each(|line| add(unnamed(&line)))?;
        let is_long = |line: &Line| loose_cells(line).skip(2).any(|cell| Shape::of(cell).is_word());
        has_more = body().find(is_long).map(|line| line.number);
    }
    warnings.extend(has_more.map(|line| format!(
        "line {line}: only the first two words were read; if it is a ladder, grade it with `check --ladders`, or else name the start and the end"
    )));
    Ok((pairs, warnings))
}

/// Two names alone may be a puzzle, as `source target` is: below another, or if the user says so.
fn header(sample: &[Line], options: &Options) -> Option<Header> {
    let title = title_lines(sample);
    sample.iter().take(MAX_HEADING_ROWS).enumerate().find_map(|(at, line)| {
        let is_in_data = sample[title.min(at)..at].iter().any(could_be_solved)
            || (options.skip_lines.is_some() && could_be_solved(line));
        Header::of(line, &ENDS).filter(|header| header.width > 2 || !is_in_data)
    })
}

fn unnamed(line: &Line) -> Record {
    // In `cold,,warm` the second field is empty, and the third must not stand in for it.
    let text = line.content();
    let has_gap = text.split(&PUNCTUATION[1..]).take(2).any(|cell| tokens(cell).next().is_none());
    let opens_with_pair = text.split(PUNCTUATION).take(1).flat_map(tokens).nth(1).is_some();
    let cell =
        |at| loose_cells(line).nth(at).filter(|_| opens_with_pair || !has_gap).unwrap_or_default();
    Record::from_cells(line.number, &ENDS.into_iter().zip(0..).collect(), cell)
}

/// How many lines are a title, or a header with names that are not known.
fn heading_lines(sample: &[Line]) -> usize {
    let title =
        sample[..title_lines(sample)].iter().take_while(|line| !could_be_solved(line)).count();
    // Among other columns, `first` and `last` are more likely a person's names than a puzzle's ends.
    let is_ordinal = |line: &Line| name_of(line.text).starts_with("first");
    let has_header = matches!(&sample[title..], [first, second, ..]
        if !could_be_solved(first) && (is_ordinal(first) || is_unlike(first.text, second.text)));
    title + usize::from(has_header)
}

fn could_be_solved(line: &Line) -> bool {
    Pair::of(unnamed(line)).is_ok_and(|pair| pair.start.chars().count() == pair.end.chars().count())
}

/// Whether a line has text where the next has a number, or is written in another style throughout.
fn is_unlike(line: &str, next: &str) -> bool {
    let shapes = || tokens(line).map(Shape::of).zip(tokens(next).map(Shape::of));
    shapes().any(|(above, below)| below == Shape::Number && above != Shape::Number)
        || (tokens(line).nth(1).is_some() && shapes().all(|(above, below)| above != below))
}
