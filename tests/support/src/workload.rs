//! The words and pairs that benchmarks and footprint measurements run on.

use std::fs;

use word_ladder_core::{MAX_WORD_LEN, Rank};

use crate::{
    lists::built_in,
    reference::{Reference, Rule},
};

pub struct Workload {
    pub rule: Rule,
    /// In the list's own order, each with whether it is common.
    pub words: Vec<(String, bool)>,
    /// Listed words that have a ladder between them.
    pub pairs: Vec<[String; 2]>,
}

fn read(path: &str) -> Result<String, String> {
    fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))
}

/// Pairs of the words that `root` can reach.
fn pairs_near(
    root: &str,
    reference: &Reference,
    pairs: usize,
    mut random: fastrand::Rng,
) -> Vec<[String; 2]> {
    let mut connected: Vec<_> = reference.distances(root).into_keys().collect();
    connected.sort_unstable();
    let mut pick = || connected[random.u32(..connected.len() as u32) as usize].to_owned();
    (0..pairs).map(|_| [pick(), pick()]).collect()
}

impl Workload {
    /// From `LIST LENGTH PAIRS`, or with no arguments the [built-in](Self::built_in) one.
    pub fn from_arguments(arguments: &[String], built_in_pairs: usize) -> Result<Self, String> {
        let [list, word_len, pairs] = arguments else {
            return arguments
                .is_empty()
                .then(|| Self::built_in(built_in_pairs))
                .ok_or("expected LIST LENGTH PAIRS, or nothing".into());
        };
        let word_len: usize =
            word_len.parse().map_err(|error| format!("LENGTH {word_len}: {error}"))?;
        let words: Vec<_> = read(list)?
            .split_whitespace()
            .filter(|word| word.len() == word_len && word.is_ascii())
            .map(|word| (word.to_owned(), true))
            .collect();
        let is_listed = |word: &&str| words.iter().any(|(listed, _)| listed == word);
        let pair = |line: &str| match line
            .split_whitespace()
            .take(2)
            .filter(is_listed)
            .collect::<Vec<_>>()[..]
        {
            [start, end] => Ok([start.to_owned(), end.to_owned()]),
            _ => Err(format!(
                "{pairs}: `{line}` does not start with two listed ASCII words of {word_len} letters"
            )),
        };
        let pairs: Vec<_> = read(pairs)?
            .lines()
            .filter(|line| !line.trim().is_empty())
            .map(pair)
            .collect::<Result<_, _>>()?;
        if pairs.is_empty() {
            Err("there are no pairs".into())
        } else {
            Ok(Self { rule: Rule::Change, words, pairs })
        }
    }

    /// The built-in five-letter words, shuffled, and seeded pairs from their largest component.
    pub fn built_in(pairs: usize) -> Self {
        let mut random = fastrand::Rng::with_seed(5);
        let mut words: Vec<_> = built_in(5)
            .into_iter()
            .map(|(word, rank)| (word.to_owned(), rank >= Rank::Common))
            .collect();
        random.shuffle(&mut words);
        let reference = Reference::new(Rule::Change, words.iter().map(|(word, _)| word.as_str()));
        Self { rule: Rule::Change, pairs: pairs_near("cares", &reference, pairs, random), words }
    }

    /// All the words of `LIST`, or with no argument the built-in ones, and seeded pairs from the
    /// component of the word that has the most neighbours.
    pub fn add_remove(arguments: &[String], pairs: usize) -> Result<Self, String> {
        let words: Vec<_> = match arguments {
            [] => (1..=MAX_WORD_LEN).flat_map(built_in).map(|(word, _)| word.to_owned()).collect(),
            [list] => read(list)?.split_whitespace().map(str::to_owned).collect(),
            _ => return Err("expected LIST, or nothing".into()),
        };
        let reference = Reference::new(Rule::AddRemove, words.iter().map(String::as_str));
        let root = words.iter().max_by_key(|word| reference.neighbours(word).len());
        let pairs = pairs_near(
            root.ok_or("there are no words")?,
            &reference,
            pairs,
            fastrand::Rng::with_seed(5),
        );
        let words = words.into_iter().map(|word| (word, true)).collect();
        Ok(Self { rule: Rule::AddRemove, words, pairs })
    }

    pub fn reference(&self) -> Reference {
        Reference::new(self.rule, self.words.iter().map(|(word, _)| word.as_str()))
    }
}
