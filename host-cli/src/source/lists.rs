//! Gives each word of the plain lists the rank that it has before any rank list is heard.

use std::mem;

use anyhow::Result;
use foldhash::HashSet;
use word_ladder_core::Rank;

use super::SourceArgs;
use super::loaded::Wanted;
use super::word_set::{Collector, WordSet};
use crate::output;
use crate::reader::Word;

/// The words that the built-in list shuns, and those that it leaves out as offensive.
const OFFENSIVE: [&str; 2] =
    [include_str!("../../words/shunned.txt"), include_str!("../../words/offensive.txt")];

/// Words of one length and one rank. A word in several keeps its best rank, unless one shuns it.
pub struct List {
    pub length: usize,
    pub rank: Rank,
    pub words: WordSet,
}

/// Sorts the words of one list after another by rank.
pub struct Lists<'a> {
    args: &'a SourceArgs,
    wanted: &'a Wanted,
    /// Every entry is looked up here, so the hash is a fast one.
    offensive: HashSet<&'static str>,
    everyday: Collector,
    shunned: Collector,
    /// The capitalised entries of the current list, whose rank is known only at its end.
    capitalised: Collector,
    has_lower_case: bool,
    skipped_names: usize,
    done: Vec<List>,
}

impl<'a> Lists<'a> {
    pub fn new(args: &'a SourceArgs, wanted: &'a Wanted) -> Self {
        let mut offensive = HashSet::default();
        if !args.allow_offensive && !args.is_built_in() {
            let words = OFFENSIVE.into_iter().flat_map(str::lines);
            offensive.extend(words.filter(|word| wanted[word.len()]));
        }
        Self {
            args,
            wanted,
            offensive,
            everyday: Collector::new(),
            shunned: Collector::new(),
            capitalised: Collector::new(),
            has_lower_case: false,
            skipped_names: 0,
            done: Vec::new(),
        }
    }

    pub fn add(&mut self, word: Word<'_>) {
        if self.args.skip_names && word.is_name() {
            self.skipped_names += 1;
            return;
        }
        self.has_lower_case = self.has_lower_case || !word.is_name();
        self.args.folding.listed(word, |text, letters| {
            if !self.wanted[letters] {
                return;
            }
            if word.is_shunned || self.offensive.contains(text) {
                self.shunned.add(text, letters);
            } else if word.is_name() {
                self.capitalised.add(text, letters);
            } else {
                self.everyday.add(text, letters);
            }
        });
    }

    /// Ranks the list's capitalised entries, which are names only if others are in lower case.
    pub fn end_list(&mut self) -> Result<()> {
        let rank = if mem::take(&mut self.has_lower_case) { Rank::Rare } else { Rank::Everyday };
        let capitalised = mem::replace(&mut self.capitalised, Collector::new());
        self.done.extend(by_length(capitalised, rank)?);
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<List>> {
        if self.skipped_names > 0 {
            output::tell(format_args!(
                "warning: --skip-names left out {} of the entries; in German, the nouns are among them",
                self.skipped_names
            ));
        }
        self.done.extend(by_length(self.everyday, Rank::Everyday)?);
        self.done.extend(by_length(self.shunned, Rank::Shunned)?);
        Ok(self.done)
    }
}

fn by_length(words: Collector, rank: Rank) -> Result<impl Iterator<Item = List>> {
    Ok(words.into_lists()?.into_iter().map(move |(length, words)| List { length, rank, words }))
}
