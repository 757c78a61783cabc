//! One small problem with every option, as property tests and fuzzers make them, and its answers.

use std::collections::{BTreeMap, BTreeSet};

use word_ladder_core::{Dictionary, Layout, Query, Rank, WordId, link_bytes};

use crate::{
    build::{image_of, longest, until_ready},
    lists::dumbbell,
    reference::{Ladder, Reference, Rule, easiest},
};

/// Where a case's dictionary lives.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    Arena(Layout),
    Image(Layout),
}

pub const FORMS: [Form; 6] = [
    Form::Arena(Layout::Compact),
    Form::Arena(Layout::Indexed),
    Form::Arena(Layout::Guided),
    Form::Image(Layout::Compact),
    Form::Image(Layout::Indexed),
    Form::Image(Layout::Guided),
];

#[derive(Clone, Debug)]
pub struct Case {
    pub rule: Rule,
    /// As pushed.
    pub words: Vec<(String, Rank)>,
    pub start: String,
    pub end: String,
    pub any_end: bool,
    pub min_rank: Rank,
    pub avoided: Vec<String>,
    pub form: Form,
    /// The bytes a word that the arena has beyond its needs. They choose how it sorts, and finds neighbours.
    pub spare: usize,
    pub budget: u32,
    /// The size of the first buffer offered for ladders and for counts.
    pub buffer_len: usize,
}

impl Case {
    /// The same options on a [`dumbbell`], whose frontiers span many blocks.
    pub fn crowded(&self, seed: u64) -> Self {
        let (words, [start, end]) = dumbbell(self.rule, seed);
        let ranks = self.words.iter().map(|&(_, rank)| rank).chain([Rank::Everyday; 80]).cycle();
        let avoided = Vec::from_iter(words.iter().take(self.avoided.len()).cloned());
        Self { words: words.into_iter().zip(ranks).collect(), start, end, avoided, ..self.clone() }
    }

    /// The distinct words. Each has its best rank, unless it is ever shunned.
    pub fn listed(&self) -> BTreeMap<&str, Rank> {
        let mut listed = BTreeMap::new();
        for (word, rank) in &self.words {
            let kept = listed.entry(word.as_str()).or_insert(*rank);
            let is_shunned = [*kept, *rank].contains(&Rank::Shunned);
            *kept = if is_shunned { Rank::Shunned } else { (*kept).max(*rank) };
        }
        listed
    }

    /// The words of `min_rank` or better that are not avoided.
    pub fn usable(&self, min_rank: Rank) -> Vec<&str> {
        let is_avoided = |word| self.avoided.iter().any(|avoided| avoided == word);
        let listed = self.listed().into_iter();
        listed
            .filter(|&(word, rank)| rank >= min_rank && !is_avoided(word))
            .map(|it| it.0)
            .collect()
    }

    pub fn is_end_allowed(&self) -> bool {
        self.any_end || self.listed().contains_key(self.end.as_str())
    }

    /// The letters that scratch needs room for in each end.
    pub fn end_len(&self) -> usize {
        match self.rule {
            Rule::Change => self.start.chars().count(),
            Rule::AddRemove => longest(&self.words) + 1,
        }
    }

    pub fn is_too_long(&self) -> bool {
        self.start.chars().count().max(self.end.chars().count()) > self.end_len()
    }

    fn if_allowed(&self, ladders: Vec<Ladder>) -> Vec<Ladder> {
        if self.is_end_allowed() && !self.is_too_long() { ladders } else { Vec::new() }
    }

    /// The reference solver on every listed word.
    pub fn whole_reference(&self) -> Reference {
        Reference::new(self.rule, self.listed().into_keys())
    }

    /// The reference solver on the words that a search may use, with the two ends.
    pub fn reference(&self) -> Reference {
        let usable = self.usable(self.min_rank).into_iter();
        Reference::new(self.rule, usable.chain([&*self.start, &*self.end]))
    }

    pub fn expected_ladders(&self, max_steps: Option<usize>) -> Vec<Ladder> {
        let mut ladders = self.reference().ladders(&self.start, &self.end, max_steps);
        ladders.retain(|ladder| max_steps.is_none_or(|most| ladder.len() <= most + 1));
        self.if_allowed(ladders)
    }

    pub fn expected_easiest(&self) -> Option<Ladder> {
        let listed = self.listed();
        easiest(&self.expected_ladders(None), |word| listed.get(word).copied())
    }

    /// The links of the shortest ladders, level by level.
    pub fn expected_links(&self) -> Vec<Ladder> {
        let ladders = self.expected_ladders(None);
        let numbered = ladders.iter().flat_map(|ladder| ladder.windows(2).enumerate());
        BTreeSet::from_iter(numbered).into_iter().map(|(_, link)| link.to_vec()).collect()
    }

    pub fn expected_rungs(&self, patterns: &[&str]) -> Vec<Ladder> {
        let reference = self.reference();
        self.if_allowed(reference.ladders_fitting(&self.start, patterns, &self.end))
    }

    pub fn avoided_ids(&self, dictionary: &Dictionary) -> Vec<WordId> {
        self.avoided.iter().filter_map(|word| dictionary.id(word)).collect()
    }

    /// Only to size an arena by, so the core may count them.
    fn links(&self) -> usize {
        let mut arena = self.rule.filled(&self.words, 64 * self.words.len());
        let dictionary = arena.seal(Layout::Compact);
        dictionary.ids().map(|id| dictionary.neighbours(id).count()).sum::<usize>() / 2
    }

    /// Builds the dictionary, in slices, and hands it over with the query.
    pub fn run(&self, check: impl FnOnce(&Dictionary, &Query)) {
        let count = self.words.len();
        let (index_bytes, layout) = match self.form {
            Form::Arena(Layout::Guided) => (2 * count, Layout::Guided),
            Form::Arena(Layout::Indexed) | Form::Image(Layout::Guided) => {
                (link_bytes(count, self.links()), Layout::Indexed)
            }
            _ => (0, Layout::Compact),
        };
        let mut arena = self.rule.filled(&self.words, index_bytes + self.spare * count);
        until_ready(|| arena.advance_seal(layout, self.budget));
        let (mut dictionary, image) = (arena.dictionary().unwrap(), &mut Vec::new());
        assert_eq!(dictionary.layout(), layout);
        if let Form::Image(layout) = self.form {
            *image = image_of(&dictionary, layout);
            dictionary = Dictionary::open_verified(image).unwrap();
            match Dictionary::open_small(image, layout) {
                Ok(small) if self.any_end => dictionary = small,
                small => assert_eq!(small.is_ok(), dictionary.is_small()),
            }
            assert_eq!(dictionary.layout(), layout);
        }
        assert_eq!(Rule::of(&dictionary), self.rule);
        // Where it can be, every other case is asked by ID.
        let query = match dictionary.id(&self.start).zip(dictionary.id(&self.end)) {
            Some((start, end)) if count.is_multiple_of(2) => Query::between(start, end),
            _ => Query::new(&self.start, &self.end),
        };
        let query = query.min_rank(self.min_rank).any_end(self.any_end);
        check(&dictionary, &query.avoid(&self.avoided_ids(&dictionary)));
    }
}
