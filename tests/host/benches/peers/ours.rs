//! The core, with its dictionary prepared and with building included.

use word_ladder_core::{
    Arena, Dictionary, Layout, MAX_LETTERS, Query, Search, WordId, arena_bytes,
};

use word_ladder_tests::reference::Rule;

use crate::Solver;

pub struct Prepared<'a> {
    dictionary: Dictionary<'a>,
    search: Search<Vec<u32>>,
    ladder: Vec<WordId>,
}

impl<'a> Prepared<'a> {
    pub fn new(dictionary: Dictionary<'a>) -> Self {
        Self {
            dictionary,
            search: Search::new(vec![0; dictionary.scratch_len()]),
            ladder: Vec::new(),
        }
    }
}

impl Solver for Prepared<'_> {
    type Word = WordId;

    fn solve(&mut self, start: &str, end: &str, mut each: impl FnMut(&[WordId])) {
        let mut solution = self.search.solve(&self.dictionary, &Query::new(start, end)).unwrap();
        self.ladder.resize(solution.steps().unwrap_or(0) as usize + 1, WordId::default());
        while let Some(ladder) = solution.next_ladder(&mut self.ladder).unwrap() {
            each(ladder);
        }
    }

    fn spell(&self, word: WordId) -> String {
        self.dictionary.word(word).unwrap().to_string()
    }
}

/// An arena of the words, with room to sort and search in the fastest way.
pub fn filled(rule: Rule, words: &[&str]) -> Arena<Vec<u8>> {
    let word_len = match rule {
        Rule::Change => words[0].len(),
        Rule::AddRemove => words.iter().map(|word| word.len()).max().unwrap(),
    };
    let bytes = arena_bytes(words.len(), word_len, MAX_LETTERS);
    let mut arena = Arena::new(vec![0; bytes + bytes.max(24 * words.len())]);
    if rule == Rule::AddRemove {
        arena.allow_add_remove(word_len).unwrap();
    }
    arena.push_all(words).unwrap();
    arena
}

pub struct OneShot<'a> {
    rule: Rule,
    words: &'a [&'a str],
    /// Kept only to spell with: each query allocates and fills its own.
    last_arena: Arena<Vec<u8>>,
}

impl<'a> OneShot<'a> {
    pub fn new(rule: Rule, words: &'a [&'a str]) -> Self {
        Self { rule, words, last_arena: Arena::new(Vec::new()) }
    }
}

impl Solver for OneShot<'_> {
    type Word = WordId;

    fn solve(&mut self, start: &str, end: &str, each: impl FnMut(&[WordId])) {
        let mut arena = filled(self.rule, self.words);
        Prepared::new(arena.seal(Layout::Compact)).solve(start, end, each);
        self.last_arena = arena;
    }

    fn spell(&self, word: WordId) -> String {
        self.last_arena.dictionary().unwrap().word(word).unwrap().to_string()
    }
}
