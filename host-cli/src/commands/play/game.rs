//! A game at the prompt: its moves, and the reply to each line that is typed.
//!
//! The core's `Game` is not used, because this one may have unlisted ends and words to avoid.

use anyhow::Result;
use word_ladder_core::{Dictionary, Fault, Rank, WordId};

use crate::ends::Ends;
use crate::format::line::{Line, Spelling};
use crate::keys::easiest_ladder;
use crate::reader::escape;
use crate::rules::Rules;
use crate::source::Folding;

/// Each move prints the whole ladder, so an endless input must not make an endless one.
const MAX_MOVES: usize = 10_000;

pub struct Game<'a> {
    rules: &'a Rules,
    folding: &'a Folding,
    dictionary: &'a Dictionary<'a>,
    ends: Ends<'a>,
    avoided: Vec<WordId>,
    line: Line<'a>,
    /// The start comes first, and then the word of each move.
    ladder: Vec<WordId>,
    pub hints: u32,
}

impl<'a> Game<'a> {
    pub fn new(
        rules: &'a Rules,
        folding: &'a Folding,
        dictionary: &'a Dictionary,
        ends: Ends<'a>,
        spelling: Spelling,
    ) -> Self {
        Self {
            rules,
            folding,
            dictionary,
            ends,
            avoided: rules.avoided(dictionary),
            line: Line::new(spelling, dictionary, ends),
            ladder: vec![dictionary.id(ends.start).unwrap_or(WordId::START)],
            hints: 0,
        }
    }

    pub fn steps(&self) -> u64 {
        self.ladder.len() as u64 - 1
    }

    pub fn current(&self) -> String {
        self.ends.spell(self.ladder[self.ladder.len() - 1], self.dictionary)
    }

    pub fn is_solved(&self) -> bool {
        self.current() == self.ends.end
    }

    pub fn help(&self) -> String {
        let does =
            if self.dictionary.adds_and_removes() { "changes, adds or removes" } else { "changes" };
        format!("Type a word that {does} one letter, or /hint, /undo or /quit.")
    }

    pub fn reply(&mut self, text: &str) -> Result<String> {
        Ok(match text {
            "/hint" => self.hint()?,
            "/undo" if self.ladder.len() == 1 => "There is no move to undo.".to_owned(),
            "/undo" => {
                self.ladder.pop();
                self.line.spell(&self.ladder).to_owned()
            }
            _ if text.starts_with('/') => self.help(),
            _ if self.ladder.len() > MAX_MOVES => format!("A game has at most {MAX_MOVES} moves."),
            _ => match self.folding.word(text) {
                Err(cause) => cause.to_string(),
                Ok(word) => match self.check_move(&word) {
                    Err(fault) => format!("{word}: {fault}"),
                    Ok(id) => {
                        self.ladder.push(id);
                        self.line.spell(&self.ladder).to_owned()
                    }
                },
            },
        })
    }

    fn check_move(&self, word: &str) -> Result<WordId, Fault> {
        let query = self.rules.query(self.ends.start, self.ends.end, &self.avoided);
        query.check_move(self.dictionary, &self.current(), word)
    }

    /// Finds the easiest ladder from a word, under the game's rules and without shunned words.
    fn ladder_from(&self, word: &str) -> Result<Vec<WordId>> {
        let query = self.rules.query(word, self.ends.end, &self.avoided);
        easiest_ladder(self.dictionary, &query.min_rank(self.rules.min_rank().max(Rank::Rare)))
    }

    fn hint(&mut self) -> Result<String> {
        let advice = match self.ladder_from(&self.current())?.get(1) {
            Some(&id) => Some(self.ends.spell(id, self.dictionary)),
            None => self.way_back()?,
        };
        let Some(advice) = advice else {
            return Ok("No hint: no ladder that is fit to offer leads on from here.".to_owned());
        };
        self.hints += 1;
        Ok(format!("Hint: {}", escape(&advice)))
    }

    /// Returns the move that leads out of a dead end, if an earlier word has a ladder to offer.
    fn way_back(&self) -> Result<Option<String>> {
        // Going back from the first visit to this word cannot lead round in a circle.
        let current = self.ladder[self.ladder.len() - 1];
        let before = self.ladder.iter().take_while(|&&id| id != current);
        let before = Vec::from_iter(before.map(|&id| self.ends.spell(id, self.dictionary)));
        for word in &before {
            if !self.ladder_from(word)?.is_empty() {
                // The start need not be a word that the rules allow as a move.
                let previous = before.last().filter(|word| self.check_move(word).is_ok());
                return Ok(Some(previous.map_or("/undo", String::as_str).to_owned()));
            }
        }
        Ok(None)
    }

    pub fn key(&mut self) -> Result<String> {
        let key = self.ladder_from(self.ends.start)?;
        if key.is_empty() {
            return Ok("No ladder is fit to show.".to_owned());
        }
        Ok(format!("The easiest ladder: {}", self.line.spell(&key)))
    }
}
