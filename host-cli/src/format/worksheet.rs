//! Puzzles as one HTML page to print, with their keys on a page of their own.

use std::collections::BTreeMap;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::reader::escape;

const STYLE: PreEscaped<&str> = PreEscaped(include_str!("worksheet.css"));
/// A longer ladder goes on in another column.
const WORDS_PER_COLUMN: usize = 18;
const MAX_COLUMNS_WITH_CLUES: usize = 2;

pub struct Worksheet<'a> {
    pub title: &'a str,
    pub rule: &'a str,
    pub clues: &'a BTreeMap<String, String>,
    pub puzzles: &'a [Entry],
}

pub struct Entry {
    pub date: Option<String>,
    /// Two words or more.
    pub key: Vec<String>,
}

impl Worksheet<'_> {
    pub fn render(&self) -> String {
        let title = escape(self.title);
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width";
                    title { (title) }
                    style { (STYLE) }
                }
                body {
                    header { h1 dir="auto" { (title) } span.name { "Name" } }
                    p.rule { (self.rule) }
                    @for (number, puzzle) in (1..).zip(self.puzzles) {
                        section.puzzle { h3 { (number) "." (puzzle.date()) } (self.ladder(&puzzle.key)) }
                        "\n"
                    }
                    section.keys {
                        h2 { "Answers: " bdi { (title) } }
                        ol {
                            @for puzzle in self.puzzles {
                                li { (puzzle.date()) bdi { (escape(&puzzle.key.join(" – "))) } }
                                "\n"
                            }
                        }
                    }
                }
            }
        };
        page.into_string()
    }

    fn ladder(&self, key: &[String]) -> Markup {
        let has_clues = key[1..key.len() - 1].iter().any(|word| self.clues.contains_key(word));
        let most = if has_clues { MAX_COLUMNS_WITH_CLUES } else { usize::MAX };
        let columns = key.len().div_ceil(WORDS_PER_COLUMN).min(most);
        let down = key.len().div_ceil(columns);
        let letters = key.iter().map(|word| word.chars().count()).max().unwrap_or_default();
        let rows = Vec::from_iter(key.iter().enumerate());
        html! {
            div.ladder.clued[has_clues] dir="auto" style={ "--across:" (columns * letters) ";--down:" (down) } {
                @for column in rows.chunks(down) {
                    ol {
                        @for &(step, word) in column {
                            (self.row(word, step == 0 || step == key.len() - 1))
                        }
                    }
                }
            }
        }
    }

    fn row(&self, word: &str, is_end: bool) -> Markup {
        html! {
            li {
                @for letter in word.chars() {
                    span.box { @if is_end { (letter) } }
                }
                @if let Some(clue) = self.clues.get(word).filter(|_| !is_end) {
                    span.clue dir="auto" { (escape(clue)) }
                }
            }
        }
    }
}

impl Entry {
    fn date(&self) -> Markup {
        html! { @if let Some(date) = &self.date { span.date { (escape(date)) } } }
    }
}
