//! Puzzles as one HTML page to print, with their keys on a page of their own.

use maud::{DOCTYPE, Markup, PreEscaped, html};

const STYLE: PreEscaped<&str> = PreEscaped(include_str!("worksheet.css"));
/// A longer ladder goes on in another column.
const WORDS_PER_COLUMN: usize = 18;
const MAX_COLUMNS_WITH_CLUES: usize = 2;

pub struct Entry<'a> {
    pub date: Option<&'a str>,
    /// The key has two words or more.
    pub key: Vec<String>,
    /// Each word of the key has a clue, which may be empty.
    pub clues: Vec<&'a str>,
}

pub fn render(title: &str, rule: &str, puzzles: &[Entry]) -> String {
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
                p.rule { (rule) }
                @for (number, puzzle) in (1..).zip(puzzles) {
                    section.puzzle { h3 { (number) "." (puzzle.date()) } (puzzle.ladder()) }
                    "\n"
                }
                section.keys {
                    h2 { "Answers: " bdi { (title) } }
                    ol {
                        @for puzzle in puzzles {
                            li { (puzzle.date()) bdi { (puzzle.key.join(" – ")) } }
                            "\n"
                        }
                    }
                }
            }
        }
    };
    page.into_string()
}

impl Entry<'_> {
    fn ladder(&self) -> Markup {
        let key = &self.key;
        let has_clues = self.clues.iter().any(|clue| !clue.is_empty());
        let most = if has_clues { MAX_COLUMNS_WITH_CLUES } else { usize::MAX };
        let columns = key.len().div_ceil(WORDS_PER_COLUMN).min(most);
        let down = key.len().div_ceil(columns);
        let letters = key.iter().map(|word| word.chars().count()).max().unwrap_or_default();
        let rows = Vec::from_iter(0..key.len());
        html! {
            div.ladder.clued[has_clues] dir="auto" style={ "--across:" (columns * letters) ";--down:" (down) } {
                @for column in rows.chunks(down) {
                    ol {
                        @for &step in column { (self.row(step)) }
                    }
                }
            }
        }
    }

    fn row(&self, step: usize) -> Markup {
        let is_end = step == 0 || step + 1 == self.key.len();
        html! {
            li {
                @for letter in self.key[step].chars() {
                    span.box { @if is_end { (letter) } }
                }
                @if !self.clues[step].is_empty() {
                    span.clue dir="auto" { (self.clues[step]) }
                }
            }
        }
    }

    fn date(&self) -> Markup {
        html! { @if let Some(date) = self.date { span.date { (date) } } }
    }
}
