//! Turns the words of one length into a dictionary for the core.

use anyhow::{Result, anyhow};
use unicode_script::{Script, UnicodeScript};
use word_ladder_core::{
    Arena, Dictionary, Error, Layout, MAX_LETTERS, arena_bytes, link_bytes, rank_bytes,
};

use super::image::Image;
use super::{Source, strays};
use crate::reader::escape;

/// Bounds on the room for links. A denser list is searched without them, to the same answers.
const MAX_LINKS_PER_WORD: usize = 32;
const MAX_LINKS: usize = 1 << 22;

/// What a command will ask of a dictionary.
pub struct Need<'a> {
    pub length: usize,
    /// Links pay only when there are many searches to come.
    pub layout: Layout,
    /// The words that every search starts or ends at. Empty when all words matter.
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
    Image(Image),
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
    /// For one search among these words, of which the first sets the length.
    pub fn need_around<'a>(&self, words: &[&'a str]) -> Need<'a> {
        let length = words.first().map_or(0, |word| word.chars().count());
        Need { length, layout: Layout::Compact, ends: words.to_vec() }
    }

    pub fn prepare(&self, need: &Need) -> Result<Prepared> {
        if let Some(image) = self.usable_image(need) {
            return Ok(Prepared(Storage::Image(image.clone())));
        }
        let mut filled = self.fill(need, |_| true);
        let mut crowded = None;
        if matches!(filled, Err((Error::TooManyLetters { .. }, _))) {
            let words: Vec<_> = self.words(need.length).map(|(word, _)| word).collect();
            crowded = strays::crowded_script(&words);
            // The words of the script that is being searched are no strays.
            let mut letters = need.ends.iter().flat_map(|end| end.chars());
            if letters.any(|letter| Some(letter.script()) != crowded) {
                let joined = strays::joined_to(&need.ends, &words);
                filled = self.fill(need, |word| joined.contains(word));
            }
        }
        let mut arena =
            filled.map_err(|(error, word)| explain(error, &word, need.length, crowded))?;
        arena.seal(need.layout);
        Ok(Prepared(Storage::Sealed(Box::new(arena))))
    }

    /// The image that is the whole dictionary as it stands, if one is.
    fn usable_image(&self, need: &Need) -> Option<&Image> {
        let mut images = self.images_of(need.length);
        let image = images.next()?;
        let is_alone = images.next().is_none()
            && !self.lists.contains_key(&need.length)
            && self.unpacked.is_empty();
        let is_fast_enough =
            need.layout == Layout::Compact || image.dictionary().layout() == need.layout;
        (is_alone && is_fast_enough && self.marks.is_empty()).then_some(image)
    }

    /// An error comes with the word that did not go in.
    fn fill(
        &self,
        need: &Need,
        keep: impl Fn(&str) -> bool,
    ) -> Result<Arena<Vec<u8>>, (Error, String)> {
        let listed = self.lists.get(&need.length).map_or(0, |set| set.iter().len());
        let packed: usize = self.images_of(need.length).map(|image| image.dictionary().len()).sum();
        let count = listed + packed + self.unpacked.len();
        // Twice the least room lets the arena use its faster sort.
        let mut bytes = 2 * arena_bytes(count, need.length, MAX_LETTERS) + rank_bytes(count);
        if need.layout == Layout::Indexed {
            bytes += link_bytes(count, MAX_LINKS.min(count * MAX_LINKS_PER_WORD));
        }
        let mut arena = Arena::new(vec![0; bytes]);
        self.words(need.length).filter(|(word, _)| keep(word)).try_for_each(|(word, rank)| {
            arena.push_ranked(&word, rank).map_err(|error| (error, word.into_owned()))
        })?;
        Ok(arena)
    }
}

fn explain(error: Error, word: &str, length: usize, crowded: Option<Script>) -> anyhow::Error {
    match (error, crowded) {
        (Error::TooManyLetters { limit, .. }, Some(script)) => anyhow!(
            "the {length}-letter words use more than the limit of {limit} distinct letters in the {} script alone, where each character counts as a letter; use a list with fewer, or remove words with --exclude",
            script.full_name()
        ),
        (Error::TooManyLetters { limit, .. }, None) => anyhow!(
            "the {length}-letter words use more than the limit of {limit} distinct letters, passed at \"{}\"; use a list in one alphabet, or remove words of other scripts with --exclude",
            escape(word)
        ),
        _ => anyhow!("cannot hold the {length}-letter words: {error}; use a shorter list"),
    }
}
