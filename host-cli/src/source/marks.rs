//! What the options that add no words say about words of the wanted lengths.

use word_ladder_core::Rank;

use super::word_set::WordSets;

/// A list that was not given is `None` where that differs from an empty one.
#[derive(Default)]
pub struct Marks {
    pub excluded: WordSets,
    pub common: Option<WordSets>,
    pub everyday: Option<WordSets>,
    pub shunned: WordSets,
}

impl Marks {
    /// Whether no option has anything to say, so that an image can be used as it is.
    pub fn is_empty(&self) -> bool {
        self.excluded.0.is_empty()
            && self.shunned.0.is_empty()
            && self.common.is_none()
            && self.everyday.is_none()
    }

    pub fn is_excluded(&self, word: &str) -> bool {
        self.excluded.contains(word)
    }

    /// `own` is the rank that the word has in its list or image.
    pub fn rank(&self, word: &str, own: Rank) -> Rank {
        if own == Rank::Shunned || self.shunned.contains(word) {
            return Rank::Shunned;
        }
        let rank = match &self.common {
            Some(common) if common.contains(word) => Rank::Everyday,
            Some(_) => Rank::Rare,
            None => own,
        };
        match &self.everyday {
            Some(everyday) if everyday.contains(word) => Rank::Everyday,
            Some(_) => rank.min(Rank::Common),
            None => rank,
        }
    }
}
