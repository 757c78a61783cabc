//! Gives each word of a plain list the rank that it has before any rank list is heard.

use std::collections::BTreeMap;

use anyhow::Result;
use foldhash::HashSet;
use word_ladder_core::Rank;

use super::SourceArgs;
use super::loaded::Wanted;
use super::marks::Marks;
use super::word_set::{Collector, WordSet};
use crate::output;
use crate::reader::{Case, Word};

/// These are the words that the built-in list shuns, and those that it leaves out as offensive.
const OFFENSIVE: [&str; 2] =
    [include_str!("../../words/shunned.txt"), include_str!("../../words/offensive.txt")];

/// Words of one length and one rank. A word in several keeps its best rank, unless one shuns it.
pub struct List {
    pub length: usize,
    pub rank: Rank,
    pub words: WordSet,
}

impl SourceArgs {
    /// Sorts the words of one list by length and rank, and leaves out those that are excluded.
    /// `read` hands each word to its argument.
    pub(super) fn rank_list(
        &self,
        wanted: &Wanted,
        marks: &Marks,
        read: impl FnOnce(&mut dyn FnMut(Word<'_>)) -> Result<()>,
    ) -> Result<Vec<List>> {
        // Every entry is looked up here, so the hash is a fast one.
        let offensive = OFFENSIVE.into_iter().flat_map(str::lines);
        let offensive: HashSet<&str> =
            offensive.filter(|word| wanted[word.len()] && !self.allow_offensive).collect();
        // Nearly every word is of this one kind, which is spared a look-up.
        let usual = (Rank::Everyday, Case::Lower);
        let (mut usual_words, mut others) = (Collector::new(), BTreeMap::new());
        let (mut lower_case, mut capitalised, mut upper_case) = (0, 0, 0);
        read(&mut |word| {
            let case = word.case;
            match case {
                Case::Lower => lower_case += 1,
                Case::Capitalised => capitalised += 1,
                Case::Upper => upper_case += 1,
            }
            if self.skip_names && case == Case::Capitalised {
                return;
            }
            self.folding.listed(word, |text, letters| {
                if wanted[letters] && !marks.is_excluded(text) {
                    let rank = if offensive.contains(text) { Rank::Shunned } else { word.rank };
                    match (rank, case) {
                        kind if kind == usual => usual_words.add(text, letters),
                        kind => {
                            others.entry(kind).or_insert_with(Collector::new).add(text, letters)
                        }
                    }
                }
            });
        })?;
        if self.skip_names && capitalised > 0 {
            output::tell(format_args!(
                "warning: --skip-names left out {capitalised} of the entries; in German, the nouns are among them"
            ));
        }

        let mut lists = Vec::new();
        for ((rank, case), words) in [(usual, usual_words)].into_iter().chain(others) {
            // Capitals mark a name or an abbreviation only in a list that is written without them.
            let is_name = match case {
                Case::Lower => false,
                Case::Capitalised => lower_case > 0,
                Case::Upper => lower_case > upper_case,
            };
            let rank = if is_name { rank.min(Rank::Rare) } else { rank };
            let by_length = words.into_lists()?.into_iter();
            lists.extend(by_length.map(|(length, words)| List { length, rank, words }));
        }
        Ok(lists)
    }
}
