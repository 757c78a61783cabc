//! Words with their ranks, stored without an allocation for each.

use anyhow::{Result, ensure};
use foldhash::HashSet;
use word_ladder_core::{MAX_WORDS, Rank};

/// The words keep the order in which they came, since an arena seals sorted ones fastest.
#[derive(Clone, Default)]
pub struct List {
    text: String,
    /// Each word has its number of bytes here, and its rank.
    entries: Vec<(u16, Rank)>,
}

impl List {
    pub fn push(&mut self, word: &str, rank: Rank) {
        self.text.push_str(word);
        self.entries.push((word.len() as u16, rank));
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, Rank)> {
        let mut rest = self.text.as_str();
        self.entries.iter().map(move |&(bytes, rank)| {
            let word;
            (word, rest) = rest.split_at(bytes.into());
            (word, rank)
        })
    }

    /// Drops the repeats of a list that is too long for an arena with them.
    pub fn shorten(&mut self) -> Result<()> {
        if self.entries.len() <= MAX_WORDS {
            return Ok(());
        }
        let (mut seen, mut kept) = (HashSet::default(), Self::default());
        for (word, rank) in self.iter().filter(|&entry| seen.insert(entry)) {
            ensure!(
                kept.entries.len() < MAX_WORDS,
                "the words of one length pass the limit of {MAX_WORDS}; use a shorter list"
            );
            kept.push(word, rank);
        }
        drop(seen);
        *self = kept;
        Ok(())
    }
}
