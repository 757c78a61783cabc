//! Sets of words, stored without an allocation for each word.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Result, ensure};
use word_ladder_core::MAX_WORD_LEN;

/// The distinct words of one list may take up this much, bookkeeping included.
const MAX_BYTES: usize = 512 << 20;
/// Below this size, repeats cost less than sorting them out, which an arena does anyway.
const FIRST_TIDY_BYTES: usize = if cfg!(test) { 1 << 20 } else { 96 << 20 };

/// Words of one length. Once it is tidy, they are in code-point order and come once each.
#[derive(Clone, Debug, Default)]
pub struct WordSet {
    text: String,
    spans: Vec<Range<u32>>,
}

impl WordSet {
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.spans.iter().map(|span| word_at(&self.text, span))
    }

    fn contains(&self, word: &str) -> bool {
        self.spans.binary_search_by(|span| word_at(&self.text, span).cmp(word)).is_ok()
    }

    fn push(&mut self, word: &str) {
        // `Collector` keeps the text far below 4 GiB.
        let start = self.text.len() as u32;
        self.text.push_str(word);
        self.spans.push(start..self.text.len() as u32);
    }

    /// Sorts what was pushed, and frees the room of repeats.
    fn tidy(&mut self) {
        let (text, pushed) = (&self.text, self.spans.len());
        // The stable sort gains from the part that is sorted already.
        self.spans.sort_by_key(|span| word_at(text, span));
        self.spans.dedup_by_key(|span| word_at(text, span));
        if self.spans.len() < pushed {
            let mut kept = Self::default();
            self.iter().for_each(|word| kept.push(word));
            *self = kept;
        }
    }

    fn bytes(&self) -> usize {
        self.text.len() + size_of_val(self.spans.as_slice())
    }
}

fn word_at<'a>(text: &'a str, span: &Range<u32>) -> &'a str {
    &text[span.start as usize..span.end as usize]
}

/// Tidy sets of words of any lengths.
#[derive(Debug, Default)]
pub struct WordSets(pub BTreeMap<usize, WordSet>);

impl WordSets {
    pub fn contains(&self, word: &str) -> bool {
        !self.0.is_empty()
            && self.0.get(&word.chars().count()).is_some_and(|set| set.contains(word))
    }
}

/// Gathers words in any order. Repeats are removed each time it has doubled in size.
pub struct Collector {
    by_length: Vec<WordSet>,
    bytes: usize,
    tidy_at: usize,
    is_full: bool,
}

impl Collector {
    pub fn new() -> Self {
        Self {
            by_length: vec![WordSet::default(); MAX_WORD_LEN + 1],
            bytes: 0,
            tidy_at: FIRST_TIDY_BYTES,
            is_full: false,
        }
    }

    pub fn add(&mut self, word: &str, letters: usize) {
        if self.is_full {
            return;
        }
        self.by_length[letters].push(word);
        self.bytes += word.len() + size_of::<Range<u32>>();
        if self.bytes > self.tidy_at {
            self.tidy();
        }
    }

    /// Returns the words sorted, so that they can be looked up.
    pub fn into_sets(mut self) -> Result<WordSets> {
        self.tidy();
        self.into_lists().map(WordSets)
    }

    /// Returns the words by length, in any order and perhaps with repeats. No list is empty.
    pub fn into_lists(mut self) -> Result<BTreeMap<usize, WordSet>> {
        // So many repeats could pass the limits that are meant for distinct words.
        if self.tidy_at > FIRST_TIDY_BYTES {
            self.tidy();
        }
        ensure!(
            !self.is_full,
            "the words take up more than the limit of {} MiB; use a shorter list, or one length at a time",
            MAX_BYTES >> 20
        );
        let sets = self.by_length.into_iter().enumerate();
        Ok(sets.filter(|(_, set)| !set.spans.is_empty()).collect())
    }

    fn tidy(&mut self) {
        self.by_length.iter_mut().for_each(WordSet::tidy);
        self.bytes = self.by_length.iter().map(WordSet::bytes).sum();
        self.is_full |= self.bytes > MAX_BYTES;
        self.tidy_at = (self.bytes * 2).clamp(FIRST_TIDY_BYTES, MAX_BYTES + MAX_BYTES / 8);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_do_not_pile_up() {
        let mut collector = Collector::new();
        for word in ["hot", "año", "cold"].repeat(200_000) {
            collector.add(word, word.chars().count());
        }
        assert!(collector.by_length.iter().map(WordSet::bytes).sum::<usize>() <= FIRST_TIDY_BYTES);
        let sets = collector.into_sets().unwrap();
        assert_eq!(sets.0[&3].iter().collect::<Vec<_>>(), ["año", "hot"]);
        assert!(sets.contains("cold") && !sets.contains("cog"));
    }
}
