//! Turns the words that a command needs into a dictionary for the core.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use anyhow::{Result, anyhow};
use unicode_script::{Script, UnicodeScript};
use word_ladder_core::{
    Arena, Dictionary, Error, Layout, MAX_LETTERS, MAX_WORD_LEN, Rank, arena_bytes, link_bytes,
    rank_bytes,
};

use super::image::Image;
use super::{Source, strays};
use crate::reader::escape;

/// These bound the room for links. A denser list is searched without them, to the same answers.
const MAX_LINKS_PER_WORD: usize = 32;
const MAX_LINKS: usize = 1 << 22;
/// An arena seals and searches fastest with this much room to spare.
const SPARE_BYTES_PER_WORD: usize = 24;

/// What a command will ask of a dictionary.
pub struct Need<'a> {
    /// A word has this many letters, or at most this many if a step may add or remove one.
    pub length: usize,
    /// Links pay only when there are many searches to come.
    pub layout: Layout,
    /// Every search starts or ends at one of these words. There are none when all words matter.
    pub ends: Vec<&'a str>,
}

impl<'a> Need<'a> {
    pub fn all(length: usize, layout: Layout) -> Self {
        Self { length, layout, ends: Vec::new() }
    }
}

/// Owns the bytes of a dictionary.
pub struct Prepared(Storage);

enum Storage {
    Image(Box<Image>),
    Sealed(Box<Arena<Vec<u8>>>),
}

impl Prepared {
    pub fn dictionary(&self) -> Dictionary<'_> {
        match &self.0 {
            Storage::Image(image) => image.dictionary(),
            Storage::Sealed(arena) => arena.dictionary().expect("the arena was sealed"),
        }
    }
}

impl Source {
    /// Returns the need of one search among these words. The first sets the length, unless a step may change it.
    pub fn need_around<'a>(&self, words: &[&'a str]) -> Need<'a> {
        let length = words.first().map_or(0, |word| word.chars().count());
        let length = if self.adds_and_removes { MAX_WORD_LEN } else { length };
        Need { length, layout: Layout::Compact, ends: words.to_vec() }
    }

    pub fn prepare_around(&self, words: &[&str]) -> Result<Prepared> {
        self.prepare(&self.need_around(words))
    }

    pub fn prepare(&self, need: &Need) -> Result<Prepared> {
        if let Some(image) = self.usable_image(need) {
            return Ok(Prepared(Storage::Image(Box::new(image.clone()))));
        }
        let mut filled = self.fill(need, |_| true);
        let mut crowded = None;
        if matches!(filled, Err((Error::TooManyLetters { .. }, _))) {
            let words: Vec<_> = self.words(self.lengths(need)).map(|(word, _)| word).collect();
            crowded = strays::crowded_script(&words);
            // The words of the script that is being searched are no strays.
            let mut letters = need.ends.iter().flat_map(|end| end.chars());
            if !self.adds_and_removes && letters.any(|letter| Some(letter.script()) != crowded) {
                let joined = strays::joined_to(&need.ends, &words);
                filled = self.fill(need, |word| joined.contains(word));
            }
        }
        let words = match (self.adds_and_removes, need.length) {
            (true, _) => "words".to_owned(),
            (false, length) => format!("{length}-letter words"),
        };
        let mut arena = filled.map_err(|(error, word)| explain(error, &word, &words, crowded))?;
        arena.seal(need.layout);
        Ok(Prepared(Storage::Sealed(Box::new(arena))))
    }

    fn lengths(&self, need: &Need) -> RangeInclusive<usize> {
        (if self.adds_and_removes { 1 } else { need.length })..=need.length
    }

    /// Finds the image that is the whole dictionary as it stands, if one is.
    fn usable_image(&self, need: &Need) -> Option<&Image> {
        let mut images = self.images_of(self.lengths(need));
        let image = images.next().filter(|image| {
            image.adds_and_removes() == self.adds_and_removes && image.word_len() <= need.length
        })?;
        let is_alone = images.next().is_none()
            && self.lists_of(self.lengths(need)).next().is_none()
            && self.unpacked.is_empty();
        let is_fast_enough =
            need.layout == Layout::Compact || image.dictionary().layout() == need.layout;
        (is_alone && is_fast_enough && self.marks.is_empty()).then_some(image)
    }

    /// Pushes the words that `keep` accepts. An error comes with the word that did not go in.
    fn fill(
        &self,
        need: &Need,
        keep: impl Fn(&str) -> bool,
    ) -> Result<Arena<Vec<u8>>, (Error, String)> {
        let lengths = || self.lengths(need);
        let sizes = (self.lists_of(lengths()).map(|list| (list.length, list.words.iter().len())))
            .chain(
                self.images_of(lengths()).map(|image| (image.word_len(), image.dictionary().len())),
            )
            .chain(self.unpacked.iter().map(|(word, _)| (word.chars().count(), 1)));
        let (longest, count) =
            sizes.fold((1, 0), |(most, sum), (length, count)| (length.max(most), sum + count));
        let longest = longest.min(need.length);
        let mut bytes = arena_bytes(count, longest, MAX_LETTERS)
            + rank_bytes(count)
            + count * SPARE_BYTES_PER_WORD;
        if need.layout == Layout::Indexed {
            bytes += link_bytes(count, MAX_LINKS.min(count * MAX_LINKS_PER_WORD));
        }
        let mut arena = Arena::new(vec![0; bytes]);
        let push = |arena: &mut Arena<_>, (word, rank): (Cow<str>, Rank)| {
            arena.push_ranked(&word, rank).map_err(|error| (error, word.into_owned()))
        };
        if self.adds_and_removes {
            arena.allow_add_remove(longest).map_err(|error| (error, String::new()))?;
            // Each length is mostly in order, which this sort gains from and an arena's cannot.
            self.distinct_words(longest).into_iter().try_for_each(|word| push(&mut arena, word))?;
        } else if self.marks.is_empty() && self.packed(lengths()).next().is_none() {
            for list in self.lists_of(lengths()) {
                let mut words = list.words.iter().filter(|word| keep(word));
                if list.rank == Rank::Everyday {
                    // Most words take this way, which is several times faster.
                    let mut latest = "";
                    let pushed = arena.push_all(words.inspect(|word| latest = word));
                    pushed.map_err(|error| (error, latest.to_owned()))?;
                } else {
                    words.try_for_each(|word| push(&mut arena, (word.into(), list.rank)))?;
                }
            }
        } else {
            let mut words = self.words(lengths()).filter(|(word, _)| keep(word));
            words.try_for_each(|word| push(&mut arena, word))?;
        }
        Ok(arena)
    }
}

fn explain(error: Error, word: &str, words: &str, crowded: Option<Script>) -> anyhow::Error {
    match (error, crowded) {
        (Error::TooManyLetters { limit, .. }, Some(script)) => anyhow!(
            "the {words} use more than the limit of {limit} distinct letters in the {} script alone, where each character counts as a letter; use a list with fewer, or remove words with --exclude",
            script.full_name()
        ),
        (Error::TooManyLetters { limit, .. }, None) => anyhow!(
            "the {words} use more than the limit of {limit} distinct letters, passed at \"{}\"; use a list in one alphabet, or remove words of other scripts with --exclude",
            escape(word)
        ),
        _ => anyhow!("cannot hold the {words}: {error}; use a shorter list"),
    }
}
