//! The usual solution at its best: words packed into integers in a hash map, every letter tried in
//! every place from the smaller side, and all parents in one flat list.

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::Solver;

const LETTER_BITS: usize = 5;
const LETTERS: u64 = 26;
const NO_PARENT: u32 = u32::MAX;

pub struct PackedMap<'a>(pub &'a [&'a str]);

/// The word must have at most twelve letters, from a to z.
fn pack(word: &str) -> u64 {
    word.bytes().fold(0, |key, letter| key << LETTER_BITS | u64::from(letter - b'a'))
}

/// For each word, the words a step nearer to the end of its side.
struct Parents {
    /// Where each word's chain starts in `chains`.
    first: Vec<u32>,
    /// A parent, and where the chain goes on.
    chains: Vec<(u32, u32)>,
}

impl Parents {
    fn add(&mut self, word: u32, parent: u32) {
        let rest = std::mem::replace(&mut self.first[word as usize], self.chains.len() as u32);
        self.chains.push((parent, rest));
    }

    /// Extends `path` in every way up to a word without parents.
    fn climb(&self, path: &mut Vec<u32>, each: &mut impl FnMut(&[u32])) {
        let mut at = self.first[path[path.len() - 1] as usize];
        if at == NO_PARENT {
            return each(path);
        }
        while let Some(&(parent, rest)) = self.chains.get(at as usize) {
            path.push(parent);
            self.climb(path, each);
            path.pop();
            at = rest;
        }
    }
}

impl Solver for PackedMap<'_> {
    type Word = u32;

    fn solve(&mut self, start: &str, end: &str, mut each: impl FnMut(&[u32])) {
        // Twice the room makes a miss, which most look-ups are, cheaper.
        let mut ids = FxHashMap::with_capacity_and_hasher(2 * self.0.len(), FxBuildHasher);
        for (word, id) in self.0.iter().zip(0u32..) {
            ids.insert(pack(word), id);
        }
        let ends = [start, end].map(|word| (pack(word), ids[&pack(word)]));
        if start == end {
            return each(&[ends[0].1]);
        }
        // A word's level counts up from 1 at the start, and down from -1 at the end.
        let (mut levels, mut last_levels) = (vec![0i32; self.0.len()], [1i32, -1]);
        (levels[ends[0].1 as usize], levels[ends[1].1 as usize]) = (1, -1);
        let mut parents = Parents { first: vec![NO_PARENT; self.0.len()], chains: Vec::new() };
        let (mut frontiers, mut next, mut meetings) = (ends.map(|end| vec![end]), vec![], vec![]);
        while meetings.is_empty() && frontiers.iter().all(|frontier| !frontier.is_empty()) {
            let side = usize::from(frontiers[1].len() < frontiers[0].len());
            last_levels[side] += last_levels[side].signum();
            for &(key, word) in &frontiers[side] {
                for shift in (0..start.len()).map(|place| place * LETTER_BITS) {
                    let blank = key & !(31 << shift);
                    for tried in (0..LETTERS).map(|letter| blank | letter << shift) {
                        let Some(&found) = ids.get(&tried) else { continue };
                        let level = &mut levels[found as usize];
                        if *level == 0 {
                            *level = last_levels[side];
                            next.push((tried, found));
                        }
                        if *level == last_levels[side] {
                            parents.add(found, word);
                        } else if *level == last_levels[1 - side] {
                            meetings.push(if side == 0 { [word, found] } else { [found, word] });
                        }
                    }
                }
            }
            std::mem::swap(&mut frontiers[side], &mut next);
            next.clear();
        }
        let (mut first_half, mut ladder) = (Vec::new(), Vec::new());
        for [near_start, near_end] in meetings {
            first_half.splice(.., [near_start]);
            parents.climb(&mut first_half, &mut |first_half| {
                ladder.clear();
                ladder.extend(first_half.iter().rev().chain([&near_end]));
                parents.climb(&mut ladder, &mut each);
            });
        }
    }

    fn spell(&self, word: u32) -> String {
        self.0[word as usize].to_owned()
    }
}
