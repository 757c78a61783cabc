//! One small problem with every option, as property tests and fuzzers make them.

use std::collections::BTreeMap;

use word_ladder_core::{Dictionary, Layout, Query, link_bytes};

use crate::{
    build::{filled, image_of, until_ready},
    reference::{Ladder, Reference},
};

/// Where a case's dictionary lives.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    FullArena,
    LinkedArena,
    Image(Layout),
}

pub const FORMS: [Form; 4] = [
    Form::FullArena,
    Form::LinkedArena,
    Form::Image(Layout::Compact),
    Form::Image(Layout::Indexed),
];

#[derive(Clone, Debug)]
pub struct Case {
    /// As pushed, each with whether it is common.
    pub words: Vec<(String, bool)>,
    pub start: String,
    pub end: String,
    pub any_end: bool,
    pub common_only: bool,
    pub avoided: Vec<String>,
    pub form: Form,
    pub budget: u32,
    /// The size of the first buffer offered for ladders and for counts.
    pub buffer_len: usize,
}

impl Case {
    /// The distinct words, each with whether it is common.
    pub fn listed(&self) -> BTreeMap<&str, bool> {
        let mut listed = BTreeMap::new();
        for (word, is_common) in &self.words {
            *listed.entry(word.as_str()).or_default() |= is_common;
        }
        listed
    }

    pub fn may_pass_through(&self, word: &str) -> bool {
        let is_usable = |&is_common: &bool| is_common || !self.common_only;
        self.listed().get(word).is_some_and(is_usable)
            && !self.avoided.iter().any(|avoided| avoided == word)
    }

    pub fn is_end_allowed(&self) -> bool {
        self.any_end || self.listed().contains_key(self.end.as_str())
    }

    /// The reference solver on the words that a ladder may use, with the two ends.
    pub fn reference(&self) -> Reference {
        let usable = self.listed().into_keys().filter(|word| self.may_pass_through(word));
        Reference::new(usable.chain([self.start.as_str(), self.end.as_str()]))
    }

    pub fn expected_ladders(&self, max_steps: Option<usize>) -> Vec<Ladder> {
        let ladders = self.reference().ladders(&self.start, &self.end, max_steps);
        let is_short_enough =
            |ladder: &Ladder| max_steps.is_none_or(|most| ladder.len() <= most + 1);
        ladders
            .into_iter()
            .filter(|ladder| self.is_end_allowed() && is_short_enough(ladder))
            .collect()
    }

    /// Builds the dictionary, in slices, and hands it over with the query.
    pub fn run(&self, check: impl FnOnce(&Dictionary, &Query)) {
        let count = self.words.len();
        let (spare, layout) = match self.form {
            Form::FullArena => (0, Layout::Compact),
            _ => (64 * count + link_bytes(count, count * count), Layout::Indexed),
        };
        let mut arena = filled(&self.words, spare);
        until_ready(|| arena.advance_seal(layout, self.budget));
        let (mut dictionary, image) = (arena.dictionary().unwrap(), &mut Vec::new());
        assert_eq!(dictionary.layout(), layout);
        if let Form::Image(layout) = self.form {
            *image = image_of(&dictionary, layout);
            let mut verifier = word_ladder_core::Verifier::new(image);
            dictionary = until_ready(|| verifier.advance(self.budget)).unwrap();
            assert_eq!(dictionary.layout(), layout);
        }
        let avoided: Vec<_> = self.avoided.iter().filter_map(|word| dictionary.id(word)).collect();
        // Where it can be, every other case is asked by ID.
        let query = match dictionary.id(&self.start).zip(dictionary.id(&self.end)) {
            Some((start, end)) if count.is_multiple_of(2) => Query::between(start, end),
            _ => Query::new(&self.start, &self.end),
        };
        let query = query.any_end(self.any_end).common_only(self.common_only);
        check(&dictionary, &query.avoid(&avoided));
    }
}
