//! The core, with its dictionary prepared and with building included.

use word_ladder_core::{
    Arena, Dictionary, Layout, MAX_LETTERS, Query, Search, WordId, arena_bytes, collect_ladders,
};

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

/// An arena in which a step may add or remove a letter, with room to take its short cuts.
pub fn add_remove_arena(words: &[&str]) -> Arena<Vec<u8>> {
    let longest = words.iter().map(|word| word.len()).max().unwrap();
    let mut arena =
        Arena::new(vec![0; arena_bytes(words.len(), longest, MAX_LETTERS) + 24 * words.len()]);
    arena.allow_add_remove(longest).unwrap();
    arena.push_all(words).unwrap();
    arena
}

/// The classic problem in one call. Unlike its peer, it also spells every ladder.
pub struct Collected<'a> {
    words: &'a [&'a str],
    /// The words of the last query's ladders, end to end.
    spelt: Vec<String>,
    ladder: Vec<usize>,
}

impl<'a> Collected<'a> {
    pub fn new(words: &'a [&'a str]) -> Self {
        Self { words, spelt: Vec::new(), ladder: Vec::new() }
    }
}

impl Solver for Collected<'_> {
    type Word = usize;

    fn solve(&mut self, start: &str, end: &str, mut each: impl FnMut(&[usize])) {
        self.spelt.clear();
        for ladder in collect_ladders(start, end, self.words).unwrap() {
            let first = self.spelt.len();
            self.spelt.extend(ladder);
            self.ladder.splice(.., first..self.spelt.len());
            each(&self.ladder);
        }
    }

    fn spell(&self, word: usize) -> String {
        self.spelt[word].clone()
    }
}

pub struct AddRemoveOneShot<'a> {
    words: &'a [&'a str],
    /// This is kept only to spell with: each query allocates and fills its own.
    last_arena: Arena<Vec<u8>>,
}

impl<'a> AddRemoveOneShot<'a> {
    pub fn new(words: &'a [&'a str]) -> Self {
        Self { words, last_arena: Arena::new(Vec::new()) }
    }
}

impl Solver for AddRemoveOneShot<'_> {
    type Word = WordId;

    fn solve(&mut self, start: &str, end: &str, each: impl FnMut(&[WordId])) {
        let mut arena = add_remove_arena(self.words);
        Prepared::new(arena.seal(Layout::Compact)).solve(start, end, each);
        self.last_arena = arena;
    }

    fn spell(&self, word: WordId) -> String {
        self.last_arena.dictionary().unwrap().word(word).unwrap().to_string()
    }
}
