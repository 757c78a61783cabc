//! What the options that add no words say about words, and which words are offensive.

use std::sync::LazyLock;

use foldhash::HashSet;
use word_ladder_core::Rank;

/// These are the words that the built-in list shuns, and those that it leaves out as offensive.
pub static OFFENSIVE: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let shunned = include_str!("../../words/shunned.txt").lines();
    shunned.chain(include_str!("../../words/offensive.txt").lines()).collect()
});

/// A list that was not given is `None`.
pub struct Marks {
    pub excluded: Option<HashSet<String>>,
    pub common: Option<HashSet<String>>,
    pub everyday: Option<HashSet<String>>,
    pub shunned: Option<HashSet<String>>,
}

impl Marks {
    /// Returns `None` for an excluded word. `own` is the rank that it has in its list or image.
    #[inline]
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
