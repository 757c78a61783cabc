//! A plain solver on strings and maps, simple enough to be obviously right.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap, VecDeque},
};

use word_ladder_core::Rank;

pub type Ladder = Vec<String>;

/// What a step may do to a letter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Change,
    /// Change it, add it or remove it.
    AddRemove,
}

pub struct Reference {
    rule: Rule,
    words: BTreeSet<String>,
    /// The words that match each pattern with one letter left open.
    by_pattern: HashMap<(String, String), Vec<String>>,
}

/// What comes before and after each letter.
fn patterns(word: &str) -> impl Iterator<Item = (String, String)> {
    word.char_indices()
        .map(|(at, letter)| (word[..at].into(), word[at + letter.len_utf8()..].into()))
}

/// What comes before and after each place where a letter could go.
fn gaps(word: &str) -> impl Iterator<Item = (String, String)> {
    (0..=word.len()).filter_map(|at| word.split_at_checked(at)).map(|(a, b)| (a.into(), b.into()))
}

impl Rule {
    pub const ALL: [Self; 2] = [Self::Change, Self::AddRemove];

    /// The fewest steps between two words if every string were a word.
    pub fn difference(self, from: &str, to: &str) -> usize {
        if self == Self::Change {
            return from.chars().zip(to.chars()).filter(|(a, b)| a != b).count();
        }
        // The steps from the letters read so far to each start of `to`.
        let mut row = Vec::from_iter(0..=to.chars().count());
        for old in from.chars() {
            let mut next = vec![row[0] + 1];
            for (at, new) in to.chars().enumerate() {
                next.push(
                    (row[at] + usize::from(old != new)).min(row[at + 1] + 1).min(next[at] + 1),
                );
            }
            row = next;
        }
        row[row.len() - 1]
    }
}

impl Reference {
    pub fn new<'a>(rule: Rule, words: impl IntoIterator<Item = &'a str>) -> Self {
        let words = BTreeSet::from_iter(words.into_iter().map(str::to_owned));
        let mut by_pattern = HashMap::<_, Vec<_>>::new();
        for word in &words {
            for pattern in patterns(word) {
                by_pattern.entry(pattern).or_default().push(word.clone());
            }
        }
        Self { rule, words, by_pattern }
    }

    /// In order, and each once.
    pub fn neighbours(&self, word: &str) -> Vec<&str> {
        let matches = |pattern| self.by_pattern.get(&pattern).into_iter().flatten();
        let mut near = Vec::from_iter(patterns(word).flat_map(matches));
        if self.rule == Rule::AddRemove {
            near.extend(gaps(word).flat_map(matches));
            near.extend(
                patterns(word).filter_map(|(before, after)| self.words.get(&(before + &after))),
            );
        }
        near.sort_unstable();
        near.dedup();
        near.into_iter().map(String::as_str).filter(|other| *other != word).collect()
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
                Some(pattern) => fits(word, pattern),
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

/// An empty pattern fits any word.
fn fits(word: &str, pattern: &str) -> bool {
    let mut letters = word.chars().zip(pattern.chars());
    pattern.is_empty()
        || word.chars().count() == pattern.chars().count()
            && letters.all(|(letter, wanted)| letter == wanted || wanted == '_' || wanted == '?')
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
