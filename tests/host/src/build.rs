//! Short ways to a dictionary, a search and their results, for tests.

use std::task::Poll;

use word_ladder_core::{
    Arena, Dictionary, Layout, MAX_LETTERS, Query, Search, Solution, WordId, arena_bytes,
};

use crate::reference::Ladder;

pub const LAYOUTS: [Layout; 2] = [Layout::Compact, Layout::Indexed];

/// An arena that has taken `words`, each with whether it is common, and has `spare` bytes left.
pub fn filled<W: AsRef<str>>(words: &[(W, bool)], spare: usize) -> Arena<Vec<u8>> {
    let word_len = words.first().map_or(0, |(word, _)| word.as_ref().chars().count());
    let letters: std::collections::HashSet<_> =
        words.iter().flat_map(|(word, _)| word.as_ref().chars()).collect();
    // Storage need not be clean.
    let storage =
        vec![0xA5; arena_bytes(words.len(), word_len, letters.len().min(MAX_LETTERS)) + spare];
    let mut arena = Arena::new(storage);
    for (word, is_common) in words {
        if *is_common { arena.push(word.as_ref()) } else { arena.push_rare(word.as_ref()) }
            .unwrap();
    }
    arena
}

pub fn all_common<W: AsRef<str>>(words: &[W]) -> Vec<(&str, bool)> {
    words.iter().map(|word| (word.as_ref(), true)).collect()
}

pub fn image_of(dictionary: &Dictionary, layout: Layout) -> Vec<u8> {
    let mut image = vec![0xA5; dictionary.image_len(layout).unwrap()];
    assert_eq!(dictionary.write_image(layout, &mut image).unwrap().len(), image.len());
    image
}

pub fn image<W: AsRef<str>>(words: &[(W, bool)], layout: Layout) -> Vec<u8> {
    image_of(&filled(words, 64 * words.len()).seal(Layout::Compact), layout)
}

pub fn search_for(dictionary: &Dictionary) -> Search<Vec<u32>> {
    Search::new(vec![0xA5A5_A5A5; dictionary.scratch_len()])
}

pub fn spell(solution: &Solution, ladder: &[WordId]) -> Ladder {
    solution.words(ladder).map(|word| word.to_string()).collect()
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
