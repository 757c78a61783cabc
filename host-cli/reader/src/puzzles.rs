//! Reads files of puzzles.

use std::rc::Rc;

use anyhow::{Context, Result, ensure};

use crate::json;
use crate::ladder::{fill_in, is_step, opens_with_step};
use crate::lines::{self, MARKS, SAMPLE, before_comment, is_separator};
use crate::message::Warnings;
use crate::options::{Options, name_of};
use crate::record::{self, Field, Places, Record};
use crate::table::{Row, Separator, Table};
use crate::text::Text;
use crate::word::{is_letter, is_mark, normalise};

const MAX_PUZZLES: usize = 1_000_000;
/// These words stand between the ends, as in `head into tail`.
const CONNECTIVES: [&str; 2] = ["to", "into"];
const TWO_WORDS: &str = "a pair needs two words: START and END with a space, tab or comma between them, or under the names \"start\" and \"end\"";
const PASTED: &str = r#"this is a pasted problem or source code; give it as JSON, as in {"beginWord": "hit", "endWord": "cog", "wordList": ["hot"]}, or write only the two words on a line"#;
const SIDE_BY_SIDE: &str = "it has puzzles side by side, and only the first of each row was read; put the others below them";
const MORE_WORDS: &str = "only the first two words were read, as they are not one step apart; if they are not the ends, name the columns start and end";

#[derive(Clone, Debug, Default)]
pub struct Puzzle {
    pub line: usize,
    /// The ends are normalised, and their lengths may differ.
    pub start: String,
    pub end: String,
    /// This is the author's own ladder as it was written, with both ends. It may be empty.
    pub ladder: Vec<String>,
    pub clues: Vec<String>,
    pub date: Option<String>,
    /// This is the puzzle's own word list, for `read_typed`.
    pub word_list: Option<Rc<str>>,
}

pub fn read_puzzles(
    bytes: &[u8],
    options: &Options,
    warnings: &mut Warnings,
) -> Result<Vec<Puzzle>> {
    let text = Text::new(bytes, options, warnings)?;
    let table = (!json::opens(&text.content)).then(|| table_of(&text, options, warnings));
    let mut puzzles = Vec::new();
    let add = |record: Record| {
        ensure!(puzzles.len() < MAX_PUZZLES, "it has more than the limit of {MAX_PUZZLES} pairs");
        let puzzle = Puzzle::of(&record, warnings);
        puzzles.push(puzzle.with_context(|| format!("line {}", record.line))?);
        Ok(())
    };
    match table.transpose()? {
        Some((table, places)) => record::each_in_table(&table, &places, add)?,
        None => record::each_in_json(&text.content, None, add)?,
    }
    Ok(puzzles)
}

fn table_of<'a>(
    text: &'a Text,
    options: &Options,
    warnings: &mut Warnings,
) -> Result<(Table<'a>, Places)> {
    let mut table = Table::new(text, |rows, at| is_header(rows, at, options));
    for line in lines::data(&text.content).take(SAMPLE) {
        // Below a header, a cell may well quote a problem.
        let is_in_table = !table.names.is_empty() && line.number > table.heading_end;
        ensure!(is_in_table || !assigns(line.text), "line {}: {PASTED}", line.number);
    }
    let mut places = places_of(table.names.clone(), table.separator);
    let is_repeated = |at: usize| table.names[..at].contains(&table.names[at]);
    if places.0.iter().any(|&(field, at)| field == Field::Start && is_repeated(at)) {
        warnings.add(SIDE_BY_SIDE);
    }
    // `source target` is a header, and could be a puzzle.
    let mut is_a_guess = matches!(&table.names[..], [start, end] if start.len() == end.len());
    if table.names.is_empty() {
        (places, is_a_guess) = (Places(vec![(Field::Unnamed, 0)]), true);
        if options.skip_lines.is_none() {
            // A spreadsheet saves a title as one cell with empty ones after it.
            let is_title = |row: &Row| row.cells.len() == 1 && row.line.text.ends_with(MARKS);
            table.guess_heading(|row| is_puzzle(row) && !is_title(row));
        }
    }
    table.report_heading(is_a_guess, options, warnings);
    Ok((table, places))
}

/// Whether a line gives the start a value, as in `beginWord = "hit"`, or assigns an array.
fn assigns(line: &str) -> bool {
    let Some((before, value)) = line.split_once('=') else { return false };
    let name = name_of(lines::tokens(before).last().unwrap_or_default());
    let names_start = Places::of(&[name], None).has(Field::Start) && !value.starts_with(['=', '>']);
    names_start || value.trim_start().starts_with('[')
}

fn places_of(mut names: Vec<String>, separator: Separator) -> Places {
    if separator == Separator::Spaces {
        // `Start word` is the name of one column.
        names.dedup_by(|name, before| (name == "word").then(|| before.push_str(name)).is_some());
    }
    Places::of(&names, None)
}

/// The names of columns are words too, so a row that reads as a puzzle needs more evidence.
fn is_header(rows: &[Row], at: usize, options: &Options) -> bool {
    let row = &rows[at];
    let names = row.names();
    let places = places_of(names.clone(), row.separator);
    if !places.has_ends() {
        // `Word ladder` may be a title above the header, and `path,bath` is a ladder.
        let names_ends = |row: &Row| Places::of(&row.names(), None).has_ends();
        let has_cells = row.separator != Separator::Spaces && row.filled().count() > 1;
        return places.has_ladder()
            && (has_cells || words_of(row.line.text).len() == 1)
            && !rows[at..].iter().any(names_ends)
            && !rows[..=at].iter().any(|row| opens_with_step(row.line.text));
    }
    if row.cells.len() > 2 {
        // Between spaces, `from head to tail` is a puzzle, and `Get from A to B` a title.
        return row.separator != Separator::Spaces
            || places.0.len() * 2 > names.len()
            || !names.contains(&"to".into());
    }
    let follows_puzzle = rows[..at].last().is_some_and(|above| {
        above.line.number + 1 == row.line.number && above.cells.len() > 1 && is_puzzle(above)
    });
    !(follows_puzzle || (options.skip_lines.is_some() && is_puzzle(row)))
}

/// Whether a row without names gives two words of one length.
fn is_puzzle(row: &Row) -> bool {
    let puzzle = Puzzle::of(&Record::from_line(row.line.text, 0), &mut Warnings::default());
    puzzle.is_ok_and(|puzzle| puzzle.start.chars().count() == puzzle.end.chars().count())
}

impl Puzzle {
    fn of(record: &Record, warnings: &mut Warnings) -> Result<Self> {
        let (mut start, mut end) = (record.get(Field::Start), record.get(Field::End));
        // A column such as `Puzzle` may have both ends in one cell, or only a title.
        if start.is_none()
            && let Some(both) = record.get(Field::Ends)
            && let Some([first, last]) =
                connected(&words_of(&both.replace("->", " to ").replace('→', " to ")))
        {
            (start, end) = (Some(first.to_owned()), Some(last.to_owned()));
        }
        let mut ladder = match record.json(Field::Unnamed) {
            Some(_) => unnamed(&record.texts(Field::Unnamed).join(","), record.line, warnings)?,
            None => record.ladder()?,
        };
        fill_in(&mut ladder, start.clone(), end.clone());
        let [first, last] = match &ladder[..] {
            [first, .., last] => [Some(first), Some(last)],
            _ => [None, None],
        };
        let start = normalise(start.as_ref().or(first).context(TWO_WORDS)?)?;
        let end = normalise(end.as_ref().or(last).context(TWO_WORDS)?)?;
        // The ends alone are no key.
        if ladder.len() == 2 && record.json(Field::Unnamed).is_some() {
            ladder.clear();
        }
        let mut clues = record.texts(Field::Clues);
        while clues.pop_if(|clue| clue.is_empty()).is_some() {}
        let (date, word_list) = (record.get(Field::Date), record.word_list());
        Ok(Self { line: record.line, start, end, ladder, clues, date, word_list })
    }
}

/// Gives the ladder on a line without names, or else just its two ends.
fn unnamed(text: &str, line: usize, warnings: &mut Warnings) -> Result<Vec<String>> {
    let mut words = words_of(text);
    ensure!(words.len() >= 2 && !lacks_second_cell(text), TWO_WORDS);
    let connected = connected(&words);
    let [start, end] = connected.unwrap_or([words[0], words[1]]);
    let is_word = |word: &str, other: &str| normalise(word) == normalise(other);
    // The key may follow the ends, as in `cat dog: cat cot dot dog`.
    let key = (2..words.len()).rfind(|&at| is_word(words[at], start));
    if let Some(at) = key.filter(|&at| at + 2 < words.len() && is_word(words[words.len() - 1], end))
    {
        words.drain(..at);
    } else if words.len() > 2 && (connected.is_some() || !is_step(start, end)) {
        if connected.is_none() {
            warnings.add_at(line, MORE_WORDS);
        }
        words = vec![start, end];
    }
    Ok(words.into_iter().map(str::to_owned).collect())
}

/// Gives the words of a line, without its numbers, arrows and label. A word keeps a stray digit or
/// apostrophe, so that `c0g` is refused and not read as two words.
fn words_of(line: &str) -> Vec<&str> {
    fn split(text: &str) -> Vec<&str> {
        let parts = text.split(|c| is_separator(c) || "-–—=>→⇒➔➡/.:()".contains(c));
        let is_outer = |c: char| !(c.is_alphanumeric() || is_mark(c));
        parts.map(|part| part.trim_matches(is_outer)).filter(|it| it.contains(is_letter)).collect()
    }
    let line = before_comment(line);
    // A label is like `Puzzle 1:` or `a)`.
    match line.split_once([':', ')']).map(|(label, rest)| (split(label), split(rest))) {
        Some((label, words)) if label.len() <= 1 && words.len() >= 2 => words,
        _ => split(line),
    }
}

/// Finds the ends of `head into tail` or `Turn head into tail`. `go to do` is a ladder.
fn connected<'a>(words: &[&'a str]) -> Option<[&'a str; 2]> {
    words.windows(3).take(2).find_map(|three| {
        let is_connective = CONNECTIVES.iter().any(|it| three[1].eq_ignore_ascii_case(it));
        let is_rung = three[0].len() == three[1].len() && is_step(three[0], three[1]);
        (is_connective && !is_rung).then_some([three[0], three[2]])
    })
}

/// In `cold,,easy` the end is missing, and the third cell must not stand in for it.
fn lacks_second_cell(line: &str) -> bool {
    let mut cells = line.split(&MARKS[1..]).map(words_of).skip_while(Vec::is_empty);
    line.contains(MARKS)
        && cells.next().is_some_and(|first| first.len() == 1)
        && cells.next().is_some_and(|it| it.is_empty())
}
