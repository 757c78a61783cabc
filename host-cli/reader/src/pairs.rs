//! Files of START END pairs.

use std::io::Read;

use anyhow::{Result, anyhow, bail, ensure};

use crate::lines::{self, Line, PUNCTUATION, SAMPLE, tokens};
use crate::message::{Warning, check_limit, heading_skipped, quote};
use crate::options::{Options, name_of};
use crate::shape::Shape;
use crate::table::heading::title_lines;
use crate::word::normalise;
use crate::{decode, json};

const MAX_PAIRS: usize = 1_000_000;
/// What the names of the first two columns usually begin with.
#[rustfmt::skip]
const USUAL_HEADERS: [(&str, &str); 8] = [
    ("start", "end"), ("start", "goal"), ("start", "target"), ("begin", "end"),
    ("from", "to"), ("source", "target"), ("first", "last"), ("first", "second"),
];

/// Two normalised words, whose lengths may differ.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
pub struct Pair {
    #[serde(skip)]
    pub line: usize,
    pub start: String,
    pub end: String,
}

/// The first two fields of each line, or `start` and `end` of each JSON object.
pub fn read_pairs(input: impl Read, options: &Options) -> Result<(Vec<Pair>, Vec<Warning>)> {
    let (text, mut warnings) = decode::read_text(input, options)?;
    let sample: Vec<Line> = lines::data(&text).take(SAMPLE).collect();
    let pairs: Vec<Pair> = if sample[0].text.starts_with('{') {
        let text = json::without_comments(&text);
        let mut line_of = lines::numbering(&text);
        let parse = |object: Result<_>| object.and_then(|text| from_json(text, line_of(text)));
        json::values(&text).take(MAX_PAIRS + 1).map(parse).collect::<Result<_>>()?
    } else {
        let is_header = is_usual_header(&sample[0]) && !could_be_solved(&sample[0]);
        let guessed =
            if is_header || options.skip_lines.is_some() { 0 } else { heading_lines(&sample) };
        let last = sample[..guessed].last();
        warnings.extend(last.map(|last| heading_skipped(last.number, &quote(sample[0].text))));
        let lines = lines::data(&text).skip(guessed + usize::from(is_header));
        lines.take(MAX_PAIRS + 1).map(|line| from_line(&line)).collect::<Result<_>>()?
    };
    ensure!(!pairs.is_empty(), lines::EMPTY);
    check_limit(pairs.len(), MAX_PAIRS, "pairs")?;
    Ok((pairs, warnings))
}

fn from_json(object: &str, line: usize) -> Result<Pair> {
    let Ok(Pair { start, end, .. }) = serde_json::from_str(object) else {
        bail!("line {line}: a pair in JSON needs the strings \"start\" and \"end\"");
    };
    normalised(&start, &end, line)
}

fn from_line(line: &Line) -> Result<Pair> {
    let (text, line) = (line.content(), line.number);
    // In `cold,,warm` the second field is empty, and the third must not stand in for it.
    let has_gap = text.split(&PUNCTUATION[1..]).take(2).any(|cell| tokens(cell).next().is_none());
    let opens_with_pair = text.split(PUNCTUATION).take(1).flat_map(tokens).nth(1).is_some();
    let mut fields = tokens(text).filter(|&field| !matches!(field, "->" | "→"));
    match (fields.next(), fields.next()) {
        (Some(start), Some(end)) if opens_with_pair || !has_gap => normalised(start, end, line),
        _ => bail!(
            "line {line}: a pair needs two words; write START and END with a space, tab or comma between them"
        ),
    }
}

fn normalised(start: &str, end: &str, line: usize) -> Result<Pair> {
    let word = |text| normalise(text).map_err(|cause| anyhow!("line {line}: {cause}"));
    Ok(Pair { line, start: word(start)?, end: word(end)? })
}

/// How many lines are a title or header.
fn heading_lines(sample: &[Line]) -> usize {
    let title =
        sample[..title_lines(sample)].iter().take_while(|line| !could_be_solved(line)).count();
    let has_header = match &sample[title..] {
        [first, ..] if is_usual_header(first) => true,
        [first, second, ..] => !could_be_solved(first) && is_unlike(first.text, second.text),
        _ => false,
    };
    title + usize::from(has_header)
}

fn could_be_solved(line: &Line) -> bool {
    from_line(line).is_ok_and(|pair| pair.start.chars().count() == pair.end.chars().count())
}

fn is_usual_header(line: &Line) -> bool {
    let mut names = tokens(line.content()).map(name_of).filter(|name| name != "word");
    let (Some(first), Some(second)) = (names.next(), names.next()) else {
        return false;
    };
    let [start, end] =
        [&first, &second].map(|name| name.trim_end_matches("word").trim_end_matches(['_', '-']));
    USUAL_HEADERS.contains(&(start, end))
        || first.strip_suffix('1').is_some_and(|name| Some(name) == second.strip_suffix('2'))
}

/// Whether a line has text where the next has a number, or is written in another style throughout.
fn is_unlike(line: &str, next: &str) -> bool {
    let shapes = || tokens(line).map(Shape::of).zip(tokens(next).map(Shape::of));
    shapes().any(|(above, below)| below == Shape::Number && above != Shape::Number)
        || (tokens(line).nth(1).is_some() && shapes().all(|(above, below)| above != below))
}
