//! Short ways to a dictionary, a search and their results, for tests.

use std::task::Poll;

use word_ladder_core::{
    Arena, Dictionary, Layout, MAX_LETTERS, MAX_WORD_LEN, Puzzle, Query, Rank, Rungs, Search,
    Solution, WordId, arena_bytes, rank_bytes,
};

use crate::reference::{Ladder, Rule};

pub const LAYOUTS: [Layout; 3] = [Layout::Compact, Layout::Indexed, Layout::Guided];
pub const RANKS: [Rank; 4] = [Rank::Shunned, Rank::Rare, Rank::Common, Rank::Everyday];

/// A rank or, in a list with only two, whether a word is common.
pub trait Ranked: Copy {
    fn rank(self) -> Rank;
}

impl Ranked for Rank {
    fn rank(self) -> Rank {
        self
    }
}

impl Ranked for bool {
    fn rank(self) -> Rank {
        if self { Rank::Everyday } else { Rank::Rare }
    }
}

/// The letters in the longest word.
pub fn longest(words: &[(impl AsRef<str>, impl Ranked)]) -> usize {
    words.iter().map(|(word, _)| word.as_ref().chars().count()).max().unwrap_or(0)
}

/// The bytes that an arena is documented to need for these pushes, with room for `word_len` letters in each.
pub fn bytes_for(words: &[(impl AsRef<str>, impl Ranked)], word_len: usize) -> usize {
    let letters: std::collections::HashSet<_> =
        words.iter().flat_map(|(word, _)| word.as_ref().chars()).collect();
    let has_more_ranks =
        words.iter().any(|(_, rank)| matches!(rank.rank(), Rank::Common | Rank::Shunned));
    arena_bytes(words.len(), word_len, letters.len().min(MAX_LETTERS))
        + if has_more_ranks { rank_bytes(words.len()) } else { 0 }
}

impl Rule {
    pub fn of(dictionary: &Dictionary) -> Self {
        if dictionary.adds_and_removes() { Self::AddRemove } else { Self::Change }
    }

    /// An arena that has taken `words`, and has `spare` bytes left.
    pub fn filled(self, words: &[(impl AsRef<str>, impl Ranked)], spare: usize) -> Arena<Vec<u8>> {
        // Every other list is allowed longer words than it has.
        let word_len = match self {
            Self::Change => longest(words),
            Self::AddRemove => (longest(words) + words.len() % 2 * 3).clamp(1, MAX_WORD_LEN),
        };
        // Storage need not be clean.
        let mut arena = Arena::new(vec![0xA5; bytes_for(words, word_len) + spare]);
        if self == Self::AddRemove {
            arena.allow_add_remove(word_len).unwrap();
        }
        for run in words.chunk_by(|a, b| [a.1.rank(), b.1.rank()] == [Rank::Everyday; 2]) {
            match run {
                [(word, rank)] => arena.push_ranked(word.as_ref(), rank.rank()).unwrap(),
                _ => arena.push_all(run.iter().map(|(word, _)| word)).unwrap(),
            }
        }
        arena
    }

    pub fn image(self, words: &[(impl AsRef<str>, impl Ranked)], layout: Layout) -> Vec<u8> {
        image_of(&self.filled(words, 64 * words.len()).seal(Layout::Compact), layout)
    }
}

pub fn filled(words: &[(impl AsRef<str>, impl Ranked)], spare: usize) -> Arena<Vec<u8>> {
    Rule::Change.filled(words, spare)
}

pub fn all_common<W: AsRef<str>>(words: &[W]) -> Vec<(&str, bool)> {
    words.iter().map(|word| (word.as_ref(), true)).collect()
}

pub fn image_of(dictionary: &Dictionary, layout: Layout) -> Vec<u8> {
    let mut image = vec![0xA5; dictionary.image_len(layout).unwrap()];
    assert_eq!(dictionary.write_image(layout, &mut image).unwrap().len(), image.len());
    image
}

pub fn image(words: &[(impl AsRef<str>, impl Ranked)], layout: Layout) -> Vec<u8> {
    Rule::Change.image(words, layout)
}

pub fn add_remove_image(words: &[(impl AsRef<str>, impl Ranked)], layout: Layout) -> Vec<u8> {
    Rule::AddRemove.image(words, layout)
}

/// The dictionary's image, in its own layout, with a puzzle or none for each day from the first on.
pub fn with_book(dictionary: &Dictionary, first_day: u32, days: &[Option<Puzzle>]) -> Vec<u8> {
    let layout = dictionary.layout();
    let buffer = &mut vec![0xA5; dictionary.image_len(layout).unwrap() + 8 + 9 * days.len()];
    dictionary.write_image_with_book(layout, first_day, days, buffer).unwrap().to_vec()
}

pub fn search_for(dictionary: &Dictionary) -> Search<Vec<u32>> {
    Search::new(vec![0xA5A5_A5A5; dictionary.scratch_len()])
}

pub fn text(dictionary: &Dictionary, id: WordId) -> String {
    dictionary.word(id).unwrap().to_string()
}

pub fn spell(solution: &Solution, ladder: &[WordId]) -> Ladder {
    solution.words(ladder).map(|word| word.to_string()).collect()
}

pub fn spell_rungs(rungs: &Rungs, ladder: &[WordId]) -> Ladder {
    ladder.iter().map(|&id| rungs.word(id).unwrap().to_string()).collect()
}

/// The first `limit` shortest ladders.
pub fn ladders(dictionary: &Dictionary, query: &Query, limit: usize) -> Vec<Ladder> {
    let mut search = search_for(dictionary);
    let mut solution = search.solve(dictionary, query).unwrap();
    let mut buffer = vec![WordId::default(); solution.steps().unwrap_or(0) as usize + 1];
    let next = || solution.next_ladder(&mut buffer).unwrap().map(|ladder| spell(&solution, ladder));
    std::iter::from_fn(next).take(limit).collect()
}

/// Repeats a slice until it is ready.
pub fn until_ready<T>(mut slice: impl FnMut() -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(result) = slice() {
            return result;
        }
    }
}
