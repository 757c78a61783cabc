//! Spells ladders. Successive ones share most of their words, so only the rest is spelt again.

use anstyle::{AnsiColor, Style};
use word_ladder_core::{Dictionary, Rank, WordId};

use crate::ends::Ends;
use crate::output::{Output, to_json};
use crate::reader::escape;

const RARE_WORD: Style = Style::new().dimmed();

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Plain,
    /// A star follows each word that is not common.
    Starred,
    /// The changed letter is in brackets.
    Bracketed,
    /// The changed letter is in colour, and each word that is not common is dim.
    Coloured,
    /// The words are the items of a JSON array.
    Json,
}

impl Spelling {
    pub fn of(out: &Output) -> Self {
        match (out.has_colour, out.is_terminal) {
            (true, _) => Self::Coloured,
            (false, true) => Self::Starred,
            (false, false) => Self::Plain,
        }
    }
}

/// The latest ladder between two ends, as text.
pub struct Line<'a> {
    spelling: Spelling,
    dictionary: &'a Dictionary<'a>,
    ends: Ends<'a>,
    text: String,
    /// Each word comes with the offset at which its text ends.
    words: Vec<(WordId, usize)>,
    has_shown_rare_word: bool,
}

impl<'a> Line<'a> {
    pub fn new(spelling: Spelling, dictionary: &'a Dictionary, ends: Ends<'a>) -> Self {
        let (text, words) = (String::new(), Vec::new());
        Self { spelling, dictionary, ends, text, words, has_shown_rare_word: false }
    }

    pub fn spell(&mut self, ladder: &[WordId]) -> &str {
        let shared =
            self.words.iter().zip(ladder).take_while(|((old, _), new)| old == *new).count();
        self.words.truncate(shared);
        self.text.truncate(self.words.last().map_or(0, |&(_, end)| end));
        for &id in &ladder[shared..] {
            self.push(id);
        }
        &self.text
    }

    /// Returns a clause that explains the marks, if any word so far has had one.
    pub fn legend(&self) -> &'static str {
        match (self.has_shown_rare_word, self.spelling) {
            (true, Spelling::Starred) => "; * marks a rare word",
            (true, Spelling::Coloured) => "; rare words are dim",
            _ => "",
        }
    }

    fn push(&mut self, id: WordId) {
        let (dictionary, ends) = (self.dictionary, self.ends);
        let listed = dictionary.word(id);
        let word = listed.as_deref().unwrap_or(ends.unlisted(id));
        let is_rare = dictionary.rank(id).is_some_and(|rank| rank < Rank::Common);
        self.has_shown_rare_word |= is_rare;

        let previous = self.words.last().map(|&(id, _)| id);
        if previous.is_some() {
            self.text.push(if self.spelling == Spelling::Json { ',' } else { ' ' });
        }
        match self.spelling {
            Spelling::Json => self.text.push_str(&json_string(word)),
            Spelling::Starred if is_rare => self.text.extend([&*escape(word), "*"]),
            Spelling::Starred | Spelling::Plain => self.text.push_str(&escape(word)),
            Spelling::Bracketed | Spelling::Coloured => {
                let previous = ends.spell(previous.unwrap_or(id), dictionary);
                self.text += &marked(self.spelling, &previous, word, is_rare);
            }
        }
        self.words.push((id, self.text.len()));
    }
}

pub fn json_string(text: &str) -> String {
    to_json(&text).expect("every string can be JSON")
}

/// Spells a word with a mark on the letter in which it differs from the one before.
fn marked(spelling: Spelling, previous: &str, word: &str, is_rare: bool) -> String {
    let kept = if is_rare { RARE_WORD } else { Style::new() };
    // Many terminals cannot show bold and dim at once.
    let changed = if is_rare { kept } else { kept.bold() }.fg_color(Some(AnsiColor::Green.into()));
    // A letter that was removed leaves nothing to mark.
    let same = previous.chars().zip(word.chars()).take_while(|(old, new)| old == new).count();
    let new_at = (word.chars().count() >= previous.chars().count()).then_some(same);
    let spell = |(at, letter): (usize, char)| {
        let letter = escape(&letter.to_string()).into_owned();
        match (spelling, Some(at) == new_at) {
            (Spelling::Bracketed, true) => format!("[{letter}]"),
            (Spelling::Bracketed, false) => letter,
            (_, true) => format!("{changed}{letter}{changed:#}"),
            (_, false) => format!("{kept}{letter}{kept:#}"),
        }
    };
    word.chars().enumerate().map(spell).collect()
}

#[cfg(test)]
mod tests {
    use word_ladder_core::{Arena, Layout};

    use super::*;

    #[test]
    fn an_added_letter_is_marked_and_a_removed_one_is_not() {
        assert_eq!(marked(Spelling::Bracketed, "at", "ant", false), "a[n]t");
        assert_eq!(marked(Spelling::Bracketed, "ant", "at", false), "at");
    }

    #[test]
    fn a_terminal_shows_the_changed_letter_and_rare_words() {
        let mut arena = Arena::new([0; 100]);
        arena.push("añ").and_then(|()| arena.push_ranked("eñ", Rank::Rare)).unwrap();
        let dictionary = arena.seal(Layout::Compact);
        let ladder = [WordId::START, WordId::new(0), WordId::new(1)];
        for (spelling, text, legend) in [
            (Spelling::Plain, "an añ eñ", ""),
            (Spelling::Starred, "an añ eñ*", "; * marks a rare word"),
            (
                Spelling::Coloured,
                "an a\x1b[1m\x1b[32mñ\x1b[0m \x1b[2m\x1b[32me\x1b[0m\x1b[2mñ\x1b[0m",
                "; rare words are dim",
            ),
        ] {
            let mut line = Line::new(spelling, &dictionary, Ends { start: "an", end: "eñ" });
            line.spell(&ladder[..2]);
            assert_eq!(line.legend(), "");
            assert_eq!(line.spell(&ladder), text);
            assert_eq!(line.legend(), legend);
        }
    }
}
