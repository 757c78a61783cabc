//! Every subset of the 16 four-letter words over two letters, and every pair of ends, listed or not.
//!
//! A word is a 4-bit number here and a set of words a 16-bit mask, so the check shares nothing with the core.

use word_ladder_core::{Dictionary, Layout, Query, WordId};
use word_ladder_test_support::{
    build::{filled, search_for},
    lists::every_string,
};

fn neighbours(word: u8) -> u16 {
    (0..4).map(|letter| 1 << (word ^ 1 << letter)).sum()
}

fn members(set: u16) -> impl Iterator<Item = u8> {
    (0..16).filter(move |word| set >> word & 1 == 1)
}

/// Appends every shortest ladder, in order, to `ladders`.
fn expected(listed: u16, start: u8, end: u8, ladders: &mut Vec<u8>) {
    let (mut levels, mut unseen) = (vec![1u16 << end], (listed | 1 << start) & !(1 << end));
    while let Some(&last) = levels.last().filter(|&&level| level != 0 && level >> start & 1 == 0) {
        let next = members(last).fold(0, |next, word| next | neighbours(word)) & unseen;
        levels.push(next);
        unseen &= !next;
    }
    descend(1 << start, &levels, &mut Vec::new(), ladders);
}

fn descend(allowed: u16, levels: &[u16], ladder: &mut Vec<u8>, ladders: &mut Vec<u8>) {
    let Some((level, nearer)) = levels.split_last() else { return ladders.extend(&*ladder) };
    for word in members(allowed & level) {
        ladder.push(word);
        descend(neighbours(word), nearer, ladder, ladders);
        ladder.pop();
    }
}

fn check(dictionary: &Dictionary, listed: u16, text: &[String]) {
    let (mut search, by_id) = (search_for(dictionary), Vec::from_iter(members(listed)));
    let (mut wanted, mut found, mut buffer) = (Vec::new(), Vec::new(), [WordId::default(); 16]);
    for (start, end) in (0..16).flat_map(|start| (0..16).map(move |end| (start, end))) {
        wanted.clear();
        expected(listed, start, end, &mut wanted);
        let query = Query::new(&text[usize::from(start)], &text[usize::from(end)]).any_end(true);
        let mut solution = search.solve(dictionary, &query).unwrap();
        found.clear();
        while let Some(ladder) = solution.next_ladder(&mut buffer).unwrap() {
            found.extend(ladder.iter().map(|&id| match id {
                WordId::START => start,
                WordId::END => end,
                _ => by_id[id.get() as usize],
            }));
        }
        assert_eq!(found, wanted, "{query:?} among {listed:016b}");
    }
}

fn check_every_subset(layout: Layout) {
    let text = every_string("ab", 4);
    for listed in 0..=u16::MAX {
        let words: Vec<_> = members(listed).map(|word| (&text[usize::from(word)], true)).collect();
        let mut arena = filled(&words, 300);
        let dictionary = arena.seal(layout);
        assert_eq!(dictionary.layout(), layout);
        check(&dictionary, listed, &text);
    }
}

#[test]
fn without_links() {
    check_every_subset(Layout::Compact);
}

#[test]
fn with_links() {
    check_every_subset(Layout::Indexed);
}
