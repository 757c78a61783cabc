//! What the options that add no words say about words, and which words are offensive.

use std::sync::LazyLock;

use foldhash::HashSet;
use word_ladder_core::Rank;

/// These are the words that the built-in list shuns, and those that it leaves out as offensive.
pub static OFFENSIVE: LazyLock<Offensive> = LazyLock::new(|| {
    let shunned = include_str!("../../words/shunned.txt").lines();
    let words =
        HashSet::from_iter(shunned.chain(include_str!("../../words/offensive.txt").lines()));
    let mut openings = vec![false; 1 << 15];
    words.iter().for_each(|word| openings[opening(word)] = true);
    Offensive { words, openings }
});

pub struct Offensive {
    words: HashSet<&'static str>,
    /// Every entry of a list is looked up, and this table spares most of them the hash.
    openings: Vec<bool>,
}

impl Offensive {
    pub fn contains(&self, word: &str) -> bool {
        self.openings[opening(word)] && self.words.contains(word)
    }
}

/// Makes a number of 15 bits from the first three bytes of a word.
fn opening(word: &str) -> usize {
    word.bytes().take(3).fold(0, |bits, byte| bits << 5 | usize::from(byte & 31))
}

/// A list that was not given is `None`.
pub struct Marks {
    pub excluded: Option<HashSet<String>>,
    pub common: Option<HashSet<String>>,
    pub everyday: Option<HashSet<String>>,
    pub shunned: Option<HashSet<String>>,
}

impl Marks {
    /// Returns `None` for an excluded word. `own` is the rank that it has in its list or image.
    #[inline(always)]
    pub fn rank(&self, word: &str, own: Rank) -> Option<Rank> {
        let is_in = |list: &Option<HashSet<String>>| list.as_ref().map(|it| it.contains(word));
        if is_in(&self.excluded) == Some(true) {
            return None;
        }
        if own == Rank::Shunned || is_in(&self.shunned) == Some(true) {
            return Some(Rank::Shunned);
        }
        let rank = match is_in(&self.common) {
            Some(true) => Rank::Everyday,
            Some(false) => Rank::Rare,
            None => own,
        };
        Some(match is_in(&self.everyday) {
            Some(true) => Rank::Everyday,
            Some(false) => rank.min(Rank::Common),
            None => rank,
        })
    }
}
