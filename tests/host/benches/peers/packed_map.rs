//! The usual solution at its best: words packed into integers in a hash map, and every letter tried in
//! every place.

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::{
    Solver,
    two_sided::{self, Words},
};

pub const LETTER_BITS: usize = 5;
pub const MOST_PACKED: usize = 12;

pub struct PackedMap<'a>(pub &'a [&'a str]);

/// The word must have at most twelve letters, from a to z. They are numbered from 1.
pub fn pack(word: &[u8]) -> u64 {
    word.iter().fold(0, |key, letter| key << LETTER_BITS | u64::from(letter % 32))
}

/// Twice the room makes a miss, which most look-ups are, cheaper.
pub fn map_for(words: usize) -> FxHashMap<u64, u32> {
    FxHashMap::with_capacity_and_hasher(2 * words, FxBuildHasher)
}

struct OneLength {
    ids: FxHashMap<u64, u32>,
    word_len: usize,
}

impl Words for OneLength {
    type Key = u64;

    fn each_neighbour(&self, key: u64, mut each: impl FnMut(u64, u32)) {
        for shift in (0..self.word_len).map(|place| place * LETTER_BITS) {
            let blank = key & !(31 << shift);
            for tried in (1..27).map(|letter| blank | letter << shift) {
                if let Some(&found) = self.ids.get(&tried) {
                    each(tried, found);
                }
            }
        }
    }
}

impl Solver for PackedMap<'_> {
    type Word = u32;

    fn solve(&mut self, start: &str, end: &str, each: impl FnMut(&[u32])) {
        let mut ids = map_for(self.0.len());
        for (word, id) in self.0.iter().zip(0u32..) {
            ids.insert(pack(word.as_bytes()), id);
        }
        let ends = [start, end].map(|word| pack(word.as_bytes())).map(|key| (key, ids[&key]));
        two_sided::solve(&OneLength { ids, word_len: start.len() }, self.0.len(), ends, each);
    }

    fn spell(&self, word: u32) -> String {
        self.0[word as usize].to_owned()
    }
}
