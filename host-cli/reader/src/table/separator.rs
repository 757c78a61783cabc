//! Tells what separates the cells of a table.

use super::{Shape, most};
use crate::lines::{Line, MARKS, before_comment, tokens};

/// One of these stands between a word and its definition.
const DEFINING: [&str; 7] = [":", " - ", " – ", " — ", "=", " (", " ["];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// Each line is one cell.
    None,
    /// Cells lie between such marks, and may be quoted as in CSV.
    Mark(char),
    /// Each line is a word and its definition, as in `cog: a gear` or `COG a gear`.
    Definition,
    /// Cells lie between runs of spaces or marks.
    Spaces,
}

impl Separator {
    /// Finds the separator that most lines have first. In a spreadsheet, one line's mark is enough.
    pub fn of(lines: &[Line], is_spreadsheet: bool) -> Self {
        let votes: Vec<Self> = lines.iter().map(|line| Self::first_in(line.text)).collect();
        let count = |separator| votes.iter().filter(|&&vote| vote == separator).count();
        let marks = MARKS.map(Self::Mark);
        let marked: usize = marks.into_iter().map(count).sum();
        // A header shows its mark even if the first cells below it look like definitions.
        if let Some(&first @ Self::Mark(mark)) = votes.first()
            && lines.iter().all(|line| line.text.contains(mark))
        {
            first
        } else if marked > 0 && (is_spreadsheet || marked * 2 >= votes.len()) {
            // Of equal marks, the last is taken, so the strongest must come last.
            marks.into_iter().rev().max_by_key(|&mark| count(mark)).unwrap_or(Self::None)
        } else if most(&votes, |&vote| vote == Self::Definition) {
            Self::Definition
        } else if most(&votes, |&vote| vote != Self::None) {
            Self::Spaces
        } else if is_spreadsheet {
            Self::Mark(',')
        } else {
            Self::None
        }
    }

    fn first_in(line: &str) -> Self {
        // Most lines of most lists are one word.
        if line.chars().all(char::is_alphabetic) {
            return Self::None;
        }
        // The marks within a quoted first cell separate nothing.
        let after_quote = line.strip_prefix('"').and_then(|rest| rest.split_once('"'));
        let line = before_comment(after_quote.map_or(line, |(_, rest)| rest));
        let is_decimal = |at: usize| {
            let next = line[at..].strip_prefix(',').unwrap_or_default();
            line[..at].ends_with(char::is_numeric) && next.starts_with(char::is_numeric)
        };
        if line.contains('\t') {
            Self::Mark('\t')
        } else if split_definition(line).is_some() {
            Self::Definition
        } else if let Some((_, mark)) =
            line.char_indices().find(|&(at, c)| MARKS.contains(&c) && !is_decimal(at))
        {
            Self::Mark(mark)
        } else if tokens(line).nth(1).is_some() {
            Self::Spaces
        } else {
            Self::None
        }
    }
}

/// Splits a line into its word and the definition. A number or bullet before the word is dropped.
pub fn split_definition(line: &str) -> Option<[&str; 2]> {
    let (before, line) = line.split_at(line.find(char::is_alphabetic)?);
    if before.contains(MARKS) {
        return None;
    }
    let first_cell = line.split(MARKS).next()?;
    let signs = DEFINING.iter().filter_map(|&sign| first_cell.find(sign));
    let capitals = first_cell.split_once(' ').filter(|(word, rest)| {
        Shape::of(word) == Shape::Upper && tokens(rest).any(|next| Shape::of(next) == Shape::Lower)
    });
    let end = signs.chain(capitals.map(|(word, _)| word.len())).min()?;
    let definition = line[end..].trim_start_matches([' ', ':', '-', '–', '—', '=', '>']);
    Some([&line[..end], definition])
}
