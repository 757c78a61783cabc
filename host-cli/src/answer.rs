//! A ladder as a player hands it in: pasted text, or a record of a file.

use word_ladder_core::MAX_WORD_LEN;

use crate::reader::{Field, Record};
use crate::source::Folding;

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

impl Answer {
    pub fn from_words<'a>(
        words: impl Iterator<Item = &'a str>,
        folding: &Folding,
    ) -> Result<Self, Flaw> {
        let ladder = words.enumerate().map(|(step, word)| word_at(step, word, folding));
        let ladder = ladder.collect::<Result<Vec<_>, _>>()?;
        if ladder.is_empty() {
            return Err(Flaw::garbled("there is no word"));
        }
        Ok(Self { ladder, start: None, end: None })
    }

    pub fn from_record(record: &Record, folding: &Folding) -> Result<Self, Flaw> {
        let words = match record.ladder() {
            Ok(Some(words)) => Ok(words),
            Ok(None) if record.text.is_empty() => Ok(Vec::new()),
            Ok(None) => Err("\"ladder\" is missing or empty".to_owned()),
            Err(cause) => Err(cause.to_string()),
        };
        let words = words
            .map_err(|cause| Flaw::garbled(format!("not a JSON object with a ladder: {cause}")))?;
        let Self { ladder, .. } = Self::from_words(words.iter().map(String::as_str), folding)?;
        let [start, end] = [(Field::Start, 0), (Field::End, ladder.len() - 1)]
            .map(|(field, step)| record.get(field).map(|word| word_at(step, &word, folding)));
        Ok(Self { ladder, start: start.transpose()?, end: end.transpose()? })
    }

    pub fn words(&self) -> Vec<&str> {
        self.ladder.iter().map(String::as_str).collect()
    }

    /// Puts in the ends that a worksheet had printed already.
    pub fn fill_in(&mut self, start: Option<&String>, end: Option<&String>) {
        if let Some(start) = start.or(self.start.as_ref()).filter(|&start| *start != self.ladder[0])
        {
            self.ladder.insert(0, start.clone());
        }
        if let Some(end) = end.or(self.end.as_ref()).filter(|&end| Some(end) != self.ladder.last())
        {
            self.ladder.push(end.clone());
        }
    }
}

impl Flaw {
    pub fn garbled(fault: impl Into<String>) -> Self {
        Self { step: 0, word: String::new(), fault: fault.into() }
    }
}

fn word_at(step: usize, text: &str, folding: &Folding) -> Result<String, Flaw> {
    folding.word(text).map_err(|cause| Flaw {
        step,
        word: text.chars().take(MAX_WORD_LEN).collect(),
        fault: cause.to_string(),
    })
}
