//! The usual solution: put the words in a hash set, and from both ends try every letter in every
//! place. Words are borrowed, so no probe allocates, and only the list's own letters are tried.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::Solver;

type Word<'a> = &'a [u8];

pub struct HashSetBfs<'a>(pub &'a [&'a str]);

impl<'a> Solver for HashSetBfs<'a> {
    type Word = Word<'a>;

    fn solve(&mut self, start: &str, end: &str, mut each: impl FnMut(&[Word<'a>])) {
        let mut unvisited: FxHashSet<Word> = self.0.iter().map(|word| word.as_bytes()).collect();
        let bytes = self.0.iter().flat_map(|word| word.bytes());
        let (lowest, highest) =
            bytes.fold((u8::MAX, 0), |(low, high), byte| (low.min(byte), high.max(byte)));
        let ends = [start, end].map(|word| *unvisited.get(word.as_bytes()).unwrap());
        let mut frontiers = ends.map(|word| FxHashSet::from_iter([word]));
        // For each word, those a step nearer to the end of its side.
        let mut parents = FxHashMap::<Word, Vec<Word>>::default();
        let mut meetings = if start == end { return each(&ends[..1]) } else { Vec::new() };
        let mut candidate = Vec::new();
        while meetings.is_empty() && frontiers.iter().all(|frontier| !frontier.is_empty()) {
            let side = usize::from(frontiers[1].len() < frontiers[0].len());
            let mut next = FxHashSet::default();
            frontiers[side].iter().for_each(|word| _ = unvisited.remove(word));
            for &word in &frontiers[side] {
                word.clone_into(&mut candidate);
                for at in 0..word.len() {
                    for letter in lowest..highest + 1 {
                        candidate[at] = letter;
                        let Some(&found) = unvisited.get(&candidate[..]) else { continue };
                        if frontiers[1 - side].contains(found) {
                            meetings.push(if side == 0 { [word, found] } else { [found, word] });
                        } else if meetings.is_empty() {
                            next.insert(found);
                            parents.entry(found).or_default().push(word);
                        }
                    }
                    candidate[at] = word[at];
                }
            }
            frontiers[side] = next;
        }
        let mut ladder = Vec::new();
        for [near_start, near_end] in meetings {
            climb(&parents, &mut vec![near_start], &mut |first_half| {
                ladder.clear();
                ladder.extend(first_half.iter().rev().chain([&near_end]));
                climb(&parents, &mut ladder, &mut each);
            });
        }
    }

    fn spell(&self, word: Word) -> String {
        String::from_utf8_lossy(word).into_owned()
    }
}

/// Extends `path` in every way up to a word without parents.
fn climb<'a>(
    parents: &FxHashMap<Word<'a>, Vec<Word<'a>>>,
    path: &mut Vec<Word<'a>>,
    each: &mut impl FnMut(&[Word<'a>]),
) {
    let Some(nearer) = parents.get(path[path.len() - 1]) else { return each(path) };
    for &word in nearer {
        path.push(word);
        climb(parents, path, each);
        path.pop();
    }
}
