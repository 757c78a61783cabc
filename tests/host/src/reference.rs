//! A plain solver on strings and maps, simple enough to be obviously right.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap, VecDeque},
};

use word_ladder_core::Rank;

pub type Ladder = Vec<String>;

pub struct Reference {
    /// The words that match each pattern with one letter left open.
    by_pattern: HashMap<(String, String), Vec<String>>,
}

fn patterns(word: &str) -> impl Iterator<Item = (String, String)> {
    word.char_indices()
        .map(|(at, letter)| (word[..at].into(), word[at + letter.len_utf8()..].into()))
}

impl Reference {
    pub fn new<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        let mut by_pattern = HashMap::<_, Vec<_>>::new();
        for word in words.into_iter().collect::<BTreeSet<_>>() {
            for pattern in patterns(word) {
                by_pattern.entry(pattern).or_default().push(word.to_owned());
            }
        }
        Self { by_pattern }
    }

    /// In order.
    pub fn neighbours(&self, word: &str) -> Vec<&str> {
        let matches = patterns(word).filter_map(|pattern| self.by_pattern.get(&pattern)).flatten();
        let mut neighbours: Vec<_> =
            matches.map(String::as_str).filter(|other| *other != word).collect();
        neighbours.sort_unstable();
        neighbours
    }

    /// The steps from `root` to each word that it can reach.
    pub fn distances<'a>(&'a self, root: &'a str) -> HashMap<&'a str, usize> {
        let mut distances = HashMap::from([(root, 0)]);
        let mut queue = VecDeque::from([root]);
        while let Some(word) = queue.pop_front() {
            for neighbour in self.neighbours(word) {
                if !distances.contains_key(neighbour) {
                    distances.insert(neighbour, distances[word] + 1);
                    queue.push_back(neighbour);
                }
            }
        }
        distances
    }

    /// The ladders of at most `max_steps` (by default, par) that repeat no word: shortest first, then
    /// in order. Both ends must be among the words.
    pub fn ladders(&self, start: &str, end: &str, max_steps: Option<usize>) -> Vec<Ladder> {
        let distances = self.distances(end);
        let Some(&par) = distances.get(start) else { return Vec::new() };
        let max_steps = max_steps.unwrap_or(par);
        let (mut ladders, mut unfinished) = (Vec::new(), vec![vec![start]]);
        while let Some(ladder) = unfinished.pop() {
            let last = ladder[ladder.len() - 1];
            if last == end {
                ladders.push(ladder.into_iter().map(str::to_owned).collect::<Ladder>());
                continue;
            }
            for next in self.neighbours(last) {
                if !ladder.contains(&next) && ladder.len() + distances[next] <= max_steps {
                    unfinished.push([&ladder[..], &[next]].concat());
                }
            }
        }
        ladders.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        ladders
    }

    /// The ladders that have one word between the ends to fit each pattern, and repeat no word, in order.
    pub fn ladders_fitting(&self, start: &str, patterns: &[&str], end: &str) -> Vec<Ladder> {
        let mut ladders = vec![vec![start]];
        for rung in 0..=patterns.len() {
            let is_wanted = |word: &str| match patterns.get(rung) {
                Some(pattern) => word
                    .chars()
                    .zip(pattern.chars())
                    .all(|(letter, wanted)| letter == wanted || wanted == '_' || wanted == '?'),
                None => word == end,
            };
            for ladder in std::mem::take(&mut ladders) {
                for next in self.neighbours(ladder[rung]) {
                    if is_wanted(next) && !ladder.contains(&next) {
                        ladders.push([&ladder[..], &[next]].concat());
                    }
                }
            }
        }
        ladders.iter().map(|ladder| ladder.iter().map(|&word| word.to_owned()).collect()).collect()
    }
}

/// The one of all the shortest `ladders` that following hints gives.
pub fn easiest(ladders: &[Ladder], rank: impl Fn(&str) -> Option<Rank>) -> Option<Ladder> {
    let (mut ladders, last) = (ladders.to_vec(), ladders.first()?.len() - 1);
    for at in 1..last {
        let merit = |ladder: &Ladder| {
            let worst = ladder[at..last].iter().map(|word| rank(word)).min();
            (worst, rank(&ladder[at]), Reverse(ladder[at].clone()))
        };
        let (.., Reverse(hint)) = ladders.iter().map(merit).max()?;
        ladders.retain(|ladder| ladder[at] == hint);
    }
    ladders.pop()
}
