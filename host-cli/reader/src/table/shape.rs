//! What a cell looks like: the evidence for telling words from counts, definitions and headers.

use crate::message::is_joiner;
use crate::word::{is_mark, leading_letters, unquote};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Empty,
    Number,
    /// A cell like `hot` is in lower case, and so is any word in a script without capitals.
    Lower,
    /// The cell is like `HOT`.
    Upper,
    /// The cell is like `Paris`.
    Capitalised,
    /// A mark follows the word, as in `muds%` or `baker*4`.
    Marked,
    /// The cell is like `ice cream`.
    Phrase,
    /// The cell is like `3_letter` or `[n]`.
    Other,
}

impl Shape {
    pub fn of(cell: &str) -> Self {
        let cell = unquote(cell);
        let has_letter = cell.contains(char::is_alphabetic);
        // `dog's` and `x-ray` will be skipped, but they still show where the words are.
        let belongs_in_word =
            |c: char| c.is_alphabetic() || is_mark(c) || is_joiner(c) || "'’-.".contains(c);
        if cell.is_empty() {
            Self::Empty
        } else if cell.contains(char::is_numeric) && (!has_letter || cell.parse::<f64>().is_ok()) {
            Self::Number
        } else if has_letter && cell.chars().all(belongs_in_word) {
            let mut letters = cell.chars().filter(|&c| !is_mark(c));
            match (letters.next(), letters.next()) {
                (Some(first), _) if !first.is_uppercase() => Self::Lower,
                (_, Some(second)) if second.is_lowercase() => Self::Capitalised,
                _ => Self::Upper,
            }
        } else if has_letter && !cell[leading_letters(cell).len()..].contains(char::is_alphabetic) {
            Self::Marked
        } else if has_letter && cell.contains(char::is_whitespace) {
            Self::Phrase
        } else {
            Self::Other
        }
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Lower | Self::Upper | Self::Capitalised)
    }
}

/// Whether more than half of the items pass the test.
pub fn most<T>(items: impl IntoIterator<Item = T>, mut test: impl FnMut(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}
