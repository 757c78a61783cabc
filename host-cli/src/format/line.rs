//! Spells ladders. Successive ones share most of their words, so only the rest is spelt again.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use word_ladder_core::{Solution, WordId};

use crate::output::to_json;
use crate::reader::escape;

const CHANGED_LETTER: Style = AnsiColor::Green.on_default().bold();

#[derive(Clone, Copy)]
pub enum Spelling {
    Plain,
    Coloured,
    /// The inside of a JSON array.
    Json,
}

/// The latest ladder of one solution, as text.
pub struct Line {
    spelling: Spelling,
    text: String,
    /// Each word, and where its text ends.
    words: Vec<(WordId, usize)>,
}

impl Line {
    pub fn new(spelling: Spelling) -> Self {
        Self { spelling, text: String::new(), words: Vec::new() }
    }

    pub fn spell(&mut self, solution: &Solution, ladder: &[WordId]) -> &str {
        let shared =
            self.words.iter().zip(ladder).take_while(|((old, _), new)| old == *new).count();
        self.words.truncate(shared);
        self.text.truncate(self.words.last().map_or(0, |&(_, end)| end));
        for &id in &ladder[shared..] {
            self.push(solution, id);
        }
        &self.text
    }

    fn push(&mut self, solution: &Solution, id: WordId) {
        let word = solution.word(id).unwrap_or_default();
        let previous = self.words.last().map(|&(id, _)| id);
        if previous.is_some() {
            self.text.push(if matches!(self.spelling, Spelling::Json) { ',' } else { ' ' });
        }
        match (self.spelling, previous) {
            (Spelling::Json, _) => self.text.push_str(&json_string(&word)),
            (Spelling::Coloured, Some(previous)) => {
                push_coloured(&mut self.text, &solution.word(previous).unwrap_or_default(), &word);
            }
            _ => self.text.push_str(&escape(&word)),
        }
        self.words.push((id, self.text.len()));
    }
}

pub fn json_string(text: &str) -> String {
    to_json(&text).expect("every string can be JSON")
}

fn push_coloured(text: &mut String, previous: &str, word: &str) {
    for (old, letter) in previous.chars().zip(word.chars()) {
        let style = if old == letter { Style::new() } else { CHANGED_LETTER };
        let letter = escape(letter.encode_utf8(&mut [0; 4])).into_owned();
        write!(text, "{style}{letter}{style:#}").expect("a string takes any text");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_changed_letter_is_coloured() {
        let mut text = String::new();
        push_coloured(&mut text, "pano", "paño");
        assert_eq!(text, "pa\x1b[1m\x1b[32mñ\x1b[0mo");
    }
}
