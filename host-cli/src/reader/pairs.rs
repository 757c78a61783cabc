//! Reads files of START END pairs.

use std::io::Read;

use super::cell::Shape;
use super::error::quote;
use super::fields::{PUNCTUATION, tokens};
use super::header::{name_of, title_lines};
use super::limits::MAX_PAIRS;
use super::lines::{Line, Lines};
use super::{Error, Fault, Options, Warning, normalise};

/// What the names of the first two columns usually begin with.
const USUAL_HEADERS: [(&str, &str); 8] = [
    ("start", "end"),
    ("start", "goal"),
    ("start", "target"),
    ("begin", "end"),
    ("from", "to"),
    ("source", "target"),
    ("first", "last"),
    ("first", "second"),
];

/// Two normalised words, whose lengths may differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    pub line: usize,
    pub start: String,
    pub end: String,
}

/// The first two fields of each line. [`Options::column`] plays no part.
pub fn read_pairs(input: impl Read, options: &Options) -> Result<(Vec<Pair>, Vec<Warning>), Error> {
    let mut lines = Lines::open(input, options)?;
    let sample = lines.sample()?;
    let heading = match (options.skip_lines, sample.first()) {
        (None, _) => heading(&sample),
        (Some(_), Some(first)) if is_usual_header(first) && !could_be_solved(first) => &sample[..1],
        (Some(_), _) => &[],
    };
    let heading_end = heading.last().map_or(0, |line| line.number);
    let (mut pairs, mut line) = (Vec::new(), Line::default());
    while lines.next(&mut line)? {
        if line.number <= heading_end || line.is_blank() || line.is_comment() {
            continue;
        }
        if pairs.len() == MAX_PAIRS {
            return Err(Fault::TooManyPairs.into());
        }
        pairs.push(parse(&line).map_err(|fault| fault.at(line.number))?);
    }
    if pairs.is_empty() {
        return Err(Fault::Empty.into());
    }
    let is_certain = match heading {
        [] => true,
        [only] => is_usual_header(only) && !could_be_solved(only),
        _ => false,
    };
    let guess =
        (!is_certain).then(|| Warning::Heading { last: heading_end, text: quote(&sample[0].text) });
    Ok((pairs, lines.warning().into_iter().chain(guess).collect()))
}

fn parse(line: &Line) -> Result<Pair, Fault> {
    if line.is_cut {
        return Err(Fault::EntryTooLong);
    }
    let (start, end) = first_two_fields(line).ok_or(Fault::HalfAPair)?;
    let word = |text| normalise(text).map_err(Fault::BadPair);
    Ok(Pair { line: line.number, start: word(start)?, end: word(end)? })
}

fn first_two_fields(line: &Line) -> Option<(&str, &str)> {
    let text = line.content().trim();
    // In `cold,,warm` the second field is empty, and the third must not stand in for it.
    let has_empty_cell =
        text.split(&PUNCTUATION[1..]).take(2).any(|cell| tokens(cell).next().is_none());
    let mut fields = tokens(text).filter(|&field| !matches!(field, "->" | "→"));
    let pair = (fields.next()?, fields.next()?);
    let opens_with_pair = tokens(text.split(PUNCTUATION).next()?).nth(1).is_some();
    (opens_with_pair || !has_empty_cell).then_some(pair)
}

/// The title and the header, if any.
fn heading(sample: &[Line]) -> &[Line] {
    let title =
        sample[..title_lines(sample)].iter().take_while(|line| !could_be_solved(line)).count();
    let has_header = match &sample[title..] {
        [first, ..] if is_usual_header(first) => true,
        [first, second, ..] => !could_be_solved(first) && names_its_columns(first, second),
        _ => false,
    };
    &sample[..title + usize::from(has_header)]
}

fn could_be_solved(line: &Line) -> bool {
    parse(line).is_ok_and(|pair| pair.start.chars().count() == pair.end.chars().count())
}

fn is_usual_header(line: &Line) -> bool {
    let names: Vec<String> =
        tokens(line.content()).map(name_of).filter(|name| name != "word").collect();
    let [first, second, ..] = &names[..] else {
        return false;
    };
    let is_named = |name: &str, usual| {
        name.strip_suffix("word").unwrap_or(name).trim_end_matches(['_', '-']) == usual
    };
    let is_numbered =
        first.strip_suffix('1').is_some_and(|name| Some(name) == second.strip_suffix('2'));
    is_numbered
        || USUAL_HEADERS.iter().any(|&(start, end)| is_named(first, start) && is_named(second, end))
}

/// Whether `first` has text where `second` has a number, or is written in another style throughout.
fn names_its_columns(first: &Line, second: &Line) -> bool {
    let shapes = || {
        tokens(&first.text)
            .zip(tokens(&second.text))
            .map(|(above, below)| (Shape::of(above), Shape::of(below)))
    };
    shapes().any(|(above, below)| below == Shape::Number && above != Shape::Number)
        || (tokens(&first.text).nth(1).is_some() && shapes().all(|(above, below)| above != below))
}
