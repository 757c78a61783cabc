//! The options that take the accents off words.

use std::borrow::Cow;

use crate::reader::{NotAWord, fold_accents, normalise, runs_of_letters};

#[derive(Clone, Debug, clap::Args)]
pub struct Folding {
    /// Take the accents off letters, in every file and in what is typed: fête is fete
    #[arg(long, hide_short_help = true)]
    pub(super) fold_accents: bool,
    /// Letters that keep their accents, such as ñ
    #[arg(long, value_name = "LETTERS", requires = "fold_accents", value_parser = letters, hide_short_help = true)]
    keep_letters: Option<String>,
}

fn letters(text: &str) -> Result<String, NotAWord> {
    normalise(&runs_of_letters(text).collect::<String>())
}

impl Folding {
    /// Folds words that are normalised already.
    pub fn apply<'a>(&self, words: impl IntoIterator<Item = &'a mut String>) {
        if self.fold_accents {
            let keep = self.keep_letters.as_deref().unwrap_or_default();
            words.into_iter().for_each(|word| fold_accents(word, keep));
        }
    }

    /// Folds a word of a list, which may leave it fewer letters.
    #[inline(always)]
    pub fn listed<'a>(&self, word: &'a str, letters: usize) -> (Cow<'a, str>, usize) {
        if !self.fold_accents || word.is_ascii() {
            return (word.into(), letters);
        }
        let mut folded = word.to_owned();
        self.apply([&mut folded]);
        let letters = folded.chars().count();
        (folded.into(), letters)
    }

    /// Normalises and folds a word as it was typed or written.
    pub fn word(&self, text: &str) -> Result<String, NotAWord> {
        let mut word = normalise(text)?;
        self.apply([&mut word]);
        Ok(word)
    }

    pub fn words(&self, written: &[String]) -> Result<Vec<String>, NotAWord> {
        written.iter().map(|word| self.word(word)).collect()
    }
}
