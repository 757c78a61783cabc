//! A plain solver on strings and maps, simple enough to be obviously right.

use std::collections::{BTreeSet, HashMap, VecDeque};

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
}
