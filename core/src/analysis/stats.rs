//! What a survey finds.

use crate::word::WordId;

/// The figures that a [`Survey`](crate::Survey) finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Stats {
    /// The links as counted from each word, which is twice their number.
    link_ends: u64,
    components: u32,
    largest_component: u32,
    isolated: u32,
    diameter: Option<u32>,
    hardest: Option<(WordId, WordId)>,
}

impl Stats {
    pub(super) const fn new(with_diameter: bool) -> Self {
        let diameter = if with_diameter { Some(0) } else { None };
        Self {
            link_ends: 0,
            components: 0,
            largest_component: 0,
            isolated: 0,
            diameter,
            hardest: None,
        }
    }

    pub(super) fn add_component(&mut self, words: u32, link_ends: u64) {
        self.link_ends += link_ends;
        self.components += 1;
        self.isolated += u32::from(words == 1);
        self.largest_component = self.largest_component.max(words);
    }

    /// Takes note of two words that are `steps` apart, if the diameter is wanted.
    pub(super) fn add_pair(&mut self, a: u32, b: u32, steps: u32) {
        let pair = (WordId(a.min(b)), WordId(a.max(b)));
        let is_first = self.hardest.is_none_or(|hardest| pair < hardest);
        if self.diameter.is_some_and(|most| steps > most || steps == most && is_first) {
            (self.diameter, self.hardest) = (Some(steps), Some(pair));
        }
    }

    /// The pairs of words that are one step apart.
    pub const fn links(&self) -> u64 {
        self.link_ends / 2
    }

    /// The groups of words within which any two have a ladder. An isolated word is one.
    pub const fn components(&self) -> u32 {
        self.components
    }

    /// The words in the largest component.
    pub const fn largest_component(&self) -> u32 {
        self.largest_component
    }

    /// The words that have no neighbour.
    pub const fn isolated(&self) -> u32 {
        self.isolated
    }

    /// The greatest par between any two words, if it was [asked for](crate::Survey::diameter).
    pub const fn diameter(&self) -> Option<u32> {
        self.diameter
    }

    /// The first pair, in ID order, whose par is the diameter. There is none if that was not asked
    /// for, or if there are no words.
    pub const fn hardest(&self) -> Option<(WordId, WordId)> {
        self.hardest
    }
}
