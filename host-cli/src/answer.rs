//! Grades a ladder as a player hands it in.

use anyhow::Result;
use serde::Serialize;
use word_ladder_core::{Fault, Layout, MAX_WORD_LEN, Verdict};

use crate::keys::new_search;
use crate::output::counted;
use crate::reader::{self, escape};
use crate::rules::Rules;
use crate::source::{Folding, Source};

pub struct Answer {
    /// The words are normalised, and there is at least one.
    pub ladder: Vec<String>,
    /// The ladder must fit both the puzzle of the options and the one that it claims to solve.
    pub starts: Vec<String>,
    pub ends: Vec<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Grade {
    Valid { steps: u32, par: u32 },
    Invalid(Flaw),
}

/// What is wrong with an answer. `word` is as it was written, so it must be escaped.
#[derive(Serialize)]
pub struct Flaw {
    pub step: usize,
    pub word: String,
    pub fault: String,
}

impl Answer {
    /// `start` and `end` are those of the options.
    pub fn new(
        written: &reader::Answer,
        [start, end]: [&Option<String>; 2],
        folding: &Folding,
    ) -> Result<Self, Flaw> {
        let garbled = |fault| Flaw { step: 0, word: String::new(), fault };
        if let Some(cause) = &written.fault {
            return Err(garbled(format!("not a JSON object with a ladder: {cause}")));
        }
        let last = written.ladder.len().checked_sub(1).ok_or(garbled("there is no word".into()))?;
        let word_at = |step, text: &String| {
            let word = || text.chars().take(MAX_WORD_LEN).collect();
            folding.word(text).map_err(|cause| Flaw {
                step,
                word: word(),
                fault: cause.to_string(),
            })
        };
        let ladder = written.ladder.iter().enumerate().map(|(step, word)| word_at(step, word));
        let starts = start.iter().chain(&written.start).map(|word| word_at(0, word));
        let ends = end.iter().chain(&written.end).map(|word| word_at(last, word));
        Ok(Self {
            ladder: ladder.collect::<Result<_, _>>()?,
            starts: starts.collect::<Result<_, _>>()?,
            ends: ends.collect::<Result<_, _>>()?,
        })
    }

    /// Puts in the ends that a worksheet had printed already, and says whether any is known.
    pub fn fill_in(&mut self) -> bool {
        reader::fill_in(&mut self.ladder, self.starts.first().cloned(), self.ends.first().cloned());
        !(self.starts.is_empty() && self.ends.is_empty())
    }

    pub fn grade(&self, rules: &Rules, source: &mut Source, layout: Layout) -> Result<Grade> {
        let words = Vec::from_iter(self.ladder.iter().map(String::as_str));
        let dictionary = &source.dictionary_around(&words, layout)?;
        let (ladder, last) = (&self.ladder, self.ladder.len() - 1);
        let start = self.starts.iter().find(|&word| *word != ladder[0]).unwrap_or(&ladder[0]);
        let end = self.ends.iter().find(|&word| *word != ladder[last]).unwrap_or(&ladder[last]);
        let avoided = rules.avoided(dictionary);
        let verdict =
            new_search(dictionary).check(dictionary, &rules.query(start, end, &avoided), ladder)?;
        let (step, fault) = match verdict {
            _ if last == 0 && start == end && (self.starts.is_empty() || self.ends.is_empty()) => {
                (0, "one word is no ladder".to_owned())
            }
            Verdict::Valid { steps, par, .. } => return Ok(Grade::Valid { steps, par }),
            Verdict::Invalid { index, fault, .. } => match fault {
                Fault::NotAWord if index == last && ladder[last] == *end => {
                    (index, format!("{fault}; pass --any-end to allow that"))
                }
                Fault::WrongStart => (index, format!("{fault}, which is {start}")),
                Fault::WrongEnd => (index, format!("{fault}, which is {end}")),
                _ => (index, fault.to_string()),
            },
        };
        Ok(Grade::Invalid(Flaw { step, word: ladder[step].clone(), fault }))
    }
}

impl Grade {
    pub fn is_valid(&self) -> bool {
        matches!(self, Self::Valid { .. })
    }

    /// The sentence opens with a word of ours, so a spreadsheet never takes it for a formula.
    pub fn sentence(&self) -> String {
        match self {
            Self::Valid { steps, par } => format!("valid: {}, par {par}", counted(*steps, "step")),
            Self::Invalid(Flaw { step, word, fault }) => {
                format!("invalid at step {step} ({}): {}", escape(word), escape(fault))
            }
        }
    }
}
