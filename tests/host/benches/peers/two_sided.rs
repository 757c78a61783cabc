//! The search of the peers that look words up: from the smaller side, with all parents in one flat list.

const NO_PARENT: u32 = u32::MAX;

pub trait Words {
    /// What a word's neighbours are found from.
    type Key: Copy;

    /// Gives the key and the ID of each neighbour once, and perhaps those of the word itself.
    fn each_neighbour(&self, key: Self::Key, each: impl FnMut(Self::Key, u32));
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

/// Calls `each` with every shortest ladder among `count` words.
pub fn solve<W: Words>(
    words: &W,
    count: usize,
    ends: [(W::Key, u32); 2],
    mut each: impl FnMut(&[u32]),
) {
    if ends[0].1 == ends[1].1 {
        return each(&[ends[0].1]);
    }
    // A word's level counts up from 1 at the start, and down from -1 at the end.
    let (mut levels, mut last_levels) = (vec![0i32; count], [1i32, -1]);
    (levels[ends[0].1 as usize], levels[ends[1].1 as usize]) = (1, -1);
    let mut parents = Parents { first: vec![NO_PARENT; count], chains: Vec::new() };
    let (mut frontiers, mut next, mut meetings) = (ends.map(|end| vec![end]), vec![], vec![]);
    while meetings.is_empty() && frontiers.iter().all(|frontier| !frontier.is_empty()) {
        let side = usize::from(frontiers[1].len() < frontiers[0].len());
        last_levels[side] += last_levels[side].signum();
        for &(key, word) in &frontiers[side] {
            words.each_neighbour(key, |key, found| {
                let level = &mut levels[found as usize];
                if *level == 0 {
                    *level = last_levels[side];
                    next.push((key, found));
                }
                if *level == last_levels[side] {
                    parents.add(found, word);
                } else if *level == last_levels[1 - side] {
                    meetings.push(if side == 0 { [word, found] } else { [found, word] });
                }
            });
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
