//! The core's algorithm for a machine with memory to spare: queues, and a level byte a word.
//! Its buffers are reused, and its inner loop has no branch.

use crate::{Solver, adjacency::Adjacency};

/// A word's byte is 0, or its level plus one, with this bit set on the end's side.
const END_SIDE: u8 = 0x80;

pub struct HeapBfs<'a> {
    graph: &'a Adjacency<'a>,
    levels: Vec<u8>,
    /// For each side, its words in order of discovery, and one slot to spare.
    queues: [Vec<u32>; 2],
    traced: Vec<u32>,
    ladder: Vec<u32>,
}

impl<'a> HeapBfs<'a> {
    pub fn new(graph: &'a Adjacency<'a>) -> Self {
        let words = graph.words.len();
        let queues = [vec![0; words + 1], vec![0; words + 1]];
        Self { graph, levels: vec![0; words], queues, traced: Vec::new(), ladder: Vec::new() }
    }

    /// Grows the smaller side until the two touch, and leaves in `traced` the start's words that do.
    fn meet(&mut self, ends: [u32; 2]) -> Option<()> {
        let (mut frontiers, mut labels) = ([0..1, 0..1], [1, END_SIDE | 1]);
        for side in 0..2 {
            self.queues[side][0] = ends[side];
            self.levels[ends[side] as usize] = labels[side];
        }
        loop {
            let side = usize::from(frontiers[1].len() < frontiers[0].len());
            let (queue, levels) = (&mut self.queues[side][..], &mut self.levels[..]);
            let (mut tail, next, other) = (frontiers[side].end, labels[side] + 1, labels[1 - side]);
            assert!(next & !END_SIDE < 64, "a level byte is too small for this ladder");
            for at in frontiers[side].clone() {
                let mut has_met = false;
                for &id in self.graph.neighbours(queue[at]) {
                    let level = levels[id as usize];
                    has_met |= level == other;
                    levels[id as usize] = level | (next & u8::from(level == 0).wrapping_neg());
                    queue[tail] = id;
                    tail += usize::from(level == 0);
                }
                if has_met {
                    self.join(side, at..frontiers[side].end, labels);
                    return Some(());
                }
            }
            (frontiers[side], labels[side]) = (frontiers[side].end..tail, next);
            frontiers[side].clone().next()?;
        }
    }

    fn join(&mut self, side: usize, rest: std::ops::Range<usize>, labels: [u8; 2]) {
        for &word in &self.queues[side][rest] {
            for &id in self.graph.neighbours(word) {
                let (start_word, end_word) = if side == 0 { (word, id) } else { (id, word) };
                if [self.levels[start_word as usize], self.levels[end_word as usize]] == labels {
                    self.levels[start_word as usize] = labels[1] + 1;
                    self.traced.push(start_word);
                }
            }
        }
        self.trace(labels[0] - 1, labels[1] + 2);
    }

    /// Carries the end's levels back to the start.
    fn trace(&mut self, mut from_start: u8, mut from_end: u8) {
        let mut done = 0;
        while from_start > 0 {
            for at in std::mem::replace(&mut done, self.traced.len())..self.traced.len() {
                for &id in self.graph.neighbours(self.traced[at]) {
                    if self.levels[id as usize] == from_start {
                        self.levels[id as usize] = from_end;
                        self.traced.push(id);
                    }
                }
            }
            (from_start, from_end) = (from_start - 1, from_end + 1);
        }
    }

    fn walk(&mut self, word: u32, each: &mut impl FnMut(&[u32])) {
        self.ladder.push(word);
        let below = self.levels[word as usize] - 1;
        if below == END_SIDE {
            each(&self.ladder);
        } else {
            for &id in self.graph.neighbours(word) {
                if self.levels[id as usize] == below {
                    self.walk(id, each);
                }
            }
        }
        self.ladder.pop();
    }
}

impl Solver for HeapBfs<'_> {
    type Word = u32;

    fn solve(&mut self, start: &str, end: &str, mut each: impl FnMut(&[u32])) {
        let ends = [self.graph.ids[start], self.graph.ids[end]];
        self.levels.fill(0);
        self.traced.clear();
        if start == end {
            each(&ends[..1]);
        } else if self.meet(ends).is_some() {
            self.walk(ends[0], &mut each);
        }
    }

    fn spell(&self, word: u32) -> String {
        self.graph.words[word as usize].to_owned()
    }
}
