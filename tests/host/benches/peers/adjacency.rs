//! The prebuilt graph that the two prepared peers search.

use rustc_hash::FxHashMap;
use word_ladder_test_support::reference::Reference;

pub struct Adjacency<'a> {
    pub words: Vec<&'a str>,
    pub ids: FxHashMap<&'a str, u32>,
    offsets: Vec<u32>,
    targets: Vec<u32>,
}

impl<'a> Adjacency<'a> {
    pub fn new(words: &[&'a str], reference: &Reference) -> Self {
        // Sorted words have their neighbours near them in memory.
        let mut words = words.to_vec();
        words.sort_unstable();
        words.dedup();
        let ids: FxHashMap<_, _> = words.iter().copied().zip(0..).collect();
        let (mut offsets, mut targets) = (vec![0], Vec::new());
        for word in &words {
            targets.extend(reference.neighbours(word).into_iter().map(|neighbour| ids[neighbour]));
            offsets.push(targets.len() as u32);
        }
        Self { words, ids, offsets, targets }
    }

    #[inline]
    pub fn neighbours(&self, id: u32) -> &[u32] {
        &self.targets[self.offsets[id as usize] as usize..self.offsets[id as usize + 1] as usize]
    }
}
