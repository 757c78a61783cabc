//! The usual solution where a step may add or remove a letter: every edit is tried in a hash map.
//! Words are packed into integers, but for the few that are too long.

use rustc_hash::FxHashMap;

use crate::{
    Solver,
    packed_map::{LETTER_BITS, MOST_PACKED, map_for, pack},
    two_sided::{self, Words},
};

pub struct Prepared<'a> {
    words: &'a [&'a str],
    short: FxHashMap<u64, u32>,
    long: FxHashMap<&'a [u8], u32>,
}

impl<'a> Prepared<'a> {
    pub fn new(words: &'a [&'a str]) -> Self {
        let (mut short, mut long) = (map_for(words.len()), FxHashMap::default());
        long.reserve(words.len() / 8);
        for (word, id) in words.iter().map(|word| word.as_bytes()).zip(0..) {
            match word.len() {
                ..=MOST_PACKED => short.insert(pack(word), id),
                _ => long.insert(word, id),
            };
        }
        Self { words, short, long }
    }

    fn id(&self, word: &[u8]) -> Option<u32> {
        if word.len() <= MOST_PACKED { self.short.get(&pack(word)) } else { self.long.get(word) }
            .copied()
    }
}

/// Both of these add or remove only the last of a run of equal letters, so that no edit comes twice.
fn edit_packed(key: u64, len: usize, mut each: impl FnMut(u64)) {
    for shift in (0..=len).map(|place| place * LETTER_BITS) {
        let (before, after) = (key >> shift, key & ((1 << shift) - 1));
        let next = after << LETTER_BITS >> shift;
        for letter in (1..27).filter(|&letter| letter != next) {
            each((before << LETTER_BITS | letter) << shift | after);
        }
        if before != 0 {
            (1..27).for_each(|letter| each((before & !31 | letter) << shift | after));
            if before & 31 != next {
                each(before >> LETTER_BITS << shift | after);
            }
        }
    }
}

fn edit_spelt(word: &[u8], mut each: impl FnMut(&[u8])) {
    let mut tried = Vec::with_capacity(word.len() + 1);
    for at in 0..=word.len() {
        for rest in [at, at + 1].into_iter().filter_map(|from| word.get(from..)) {
            tried.splice(.., word[..at].iter().chain(b"a").chain(rest).copied());
            for letter in (b'a'..=b'z').filter(|letter| word.get(at) != Some(letter)) {
                tried[at] = letter;
                each(&tried);
            }
        }
        if word.get(at) != word.get(at + 1) {
            tried.remove(at);
            each(&tried);
        }
    }
}

impl Words for Prepared<'_> {
    type Key = u32;

    fn each_neighbour(&self, id: u32, mut each: impl FnMut(u32, u32)) {
        let word = self.words[id as usize].as_bytes();
        let mut visit = |found: Option<u32>| found.into_iter().for_each(|id| each(id, id));
        if word.len() < MOST_PACKED {
            edit_packed(pack(word), word.len(), |tried| visit(self.short.get(&tried).copied()));
        } else {
            edit_spelt(word, |tried| visit(self.id(tried)));
        }
    }
}

impl Solver for Prepared<'_> {
    type Word = u32;

    fn solve(&mut self, start: &str, end: &str, each: impl FnMut(&[u32])) {
        let ends = [start, end].map(|word| self.id(word.as_bytes()).unwrap()).map(|id| (id, id));
        two_sided::solve(self, self.words.len(), ends, each);
    }

    fn spell(&self, word: u32) -> String {
        self.words[word as usize].to_owned()
    }
}

pub struct OneShot<'a>(pub &'a [&'a str]);

impl Solver for OneShot<'_> {
    type Word = u32;

    fn solve(&mut self, start: &str, end: &str, each: impl FnMut(&[u32])) {
        Prepared::new(self.0).solve(start, end, each);
    }

    fn spell(&self, word: u32) -> String {
        self.0[word as usize].to_owned()
    }
}
