//! A ladder as a player hands it in: pasted text, or a line of JSON.

use serde::Deserialize;
use word_ladder_core::MAX_WORD_LEN;

use crate::reader::normalise;

const SEPARATORS: &str = ",;>→⇒⟶➔➜–—";
/// Round a word, these are a spreadsheet's quotes, a program's array, an arrow's shaft or a full stop.
const EDGES: &str = "\"'[]-=.";

pub struct Answer {
    /// Normalised, and never empty.
    pub ladder: Vec<String>,
    /// The puzzle that it claims to solve.
    pub start: Option<String>,
    pub end: Option<String>,
}

/// What is wrong with an answer. `word` is as it was written, so it must be escaped.
#[derive(serde::Serialize)]
pub struct Flaw {
    pub step: usize,
    pub word: String,
    pub fault: String,
}

#[derive(Deserialize)]
struct Object {
    ladder: Ladder,
    start: Option<String>,
    end: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "\"ladder\" must be a string, or an array of strings")]
enum Ladder {
    Text(String),
    Words(Vec<String>),
}

impl Answer {
    pub fn from_text(text: &str) -> Result<Self, Flaw> {
        let ladder = without_number(text)
            .split(|c: char| c.is_whitespace() || SEPARATORS.contains(c))
            .map(|word| word.trim_matches(|c| EDGES.contains(c)))
            .filter(|word| !word.is_empty())
            .enumerate()
            .map(|(step, word)| word_at(step, word))
            .collect::<Result<Vec<_>, _>>()?;
        if ladder.is_empty() {
            return Err(garbled("there is no word".to_owned()));
        }
        Ok(Self { ladder, start: None, end: None })
    }

    pub fn from_line(line: &str) -> Result<Self, Flaw> {
        if !line.trim_start().starts_with('{') {
            return Self::from_text(line);
        }
        let Object { ladder, start, end } = serde_json::from_str(line)
            .map_err(|cause| garbled(format!("not a JSON object with a ladder: {cause}")))?;
        let Self { ladder, .. } = Self::from_text(&match ladder {
            Ladder::Text(text) => text,
            Ladder::Words(words) => words.join(" "),
        })?;
        let start = start.map(|word| word_at(0, &word)).transpose()?;
        let end = end.map(|word| word_at(ladder.len() - 1, &word)).transpose()?;
        Ok(Self { ladder, start, end })
    }
}

/// An answer to a worksheet may begin with the puzzle's number, as in `12.` or `12)`.
fn without_number(text: &str) -> &str {
    let after_digits = text.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    after_digits.strip_prefix(['.', ')']).unwrap_or(text)
}

fn word_at(step: usize, text: &str) -> Result<String, Flaw> {
    normalise(text).map_err(|cause| Flaw {
        step,
        word: text.chars().take(MAX_WORD_LEN).collect(),
        fault: cause.to_string(),
    })
}

fn garbled(fault: String) -> Flaw {
    Flaw { step: 0, word: String::new(), fault }
}
