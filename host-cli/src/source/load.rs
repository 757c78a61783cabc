//! Reads the words that the options name, and gives each its rank.

use std::array;
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use foldhash::HashSet;
use word_ladder_core::{Dictionary, Layout, MAX_WORD_LEN, Rank};

use super::files::{read_list, reported};
use super::list::List;
use super::marks::{Marks, OFFENSIVE};
use super::{Image, Input, Source, SourceArgs};
use crate::output;
use crate::reader::{self, Case, Options, Word};

/// `build.rs` packs one image for each length.
static BUILT_IN: &[(usize, &[u8])] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

/// The lengths of word to keep.
#[derive(Clone, Copy)]
pub enum Lengths<'a> {
    All,
    /// These are the lengths of `--length`. If a step may add a letter, shorter words are kept too.
    Only(&'a [usize]),
    /// The ends of ladders have these lengths. If a step may add a letter, every word is kept.
    Around(&'a [usize]),
    /// This is like `Around` for players' answers, whose lengths an image may well lack.
    Among(&'a [usize]),
    /// This is like `Around` for a few searches, for which an image may serve as it was packed.
    Search(usize),
    /// Puzzles of this length and at most this par are set, and checked on words that they could reach.
    Setting(usize, u32),
}

/// Says for each length whether its words are kept.
pub type Wanted = [bool; MAX_WORD_LEN + 1];

impl Lengths<'_> {
    fn wanted(self, adds_and_removes: bool) -> Wanted {
        array::from_fn(|length| match self {
            _ if length == 0 => false,
            Self::Only(lengths) if adds_and_removes => lengths.iter().any(|&most| length <= most),
            Self::Setting(most, par) if adds_and_removes => length <= most + par as usize / 2,
            _ if adds_and_removes => true,
            Self::Search(that) | Self::Setting(that, _) => length == that,
            Self::Only(those) | Self::Around(those) | Self::Among(those) => those.contains(&length),
            Self::All => true,
        })
    }
}

impl SourceArgs {
    /// Reads every list, with warnings on standard error.
    pub fn load(&self, lengths: Lengths) -> Result<Source> {
        self.check_standard_input(None)?;
        // The images come first, since one may imply the rule, and so which lengths are wanted.
        let (mut images, mut texts) = (Vec::new(), Vec::new());
        for path in &self.dict {
            match Input::read(path)? {
                input if input.is_image() => images.extend(input.into_images()?),
                input => texts.push(input),
            }
        }
        let adds_and_removes =
            self.add_remove || images.iter().any(|image| image.dictionary.adds_and_removes());
        let wanted = lengths.wanted(adds_and_removes);
        let marks = Marks {
            excluded: self.read_marks(&self.exclude, &wanted, true)?,
            common: self.read_marks(&self.common_list, &wanted, false)?,
            everyday: self.read_marks(&self.everyday_list, &wanted, false)?,
            shunned: self.read_marks(&self.shun, &wanted, true)?,
        };

        let mut source = Source::new(adds_and_removes, wanted, Rc::new(marks));
        if self.is_built_in() {
            // Opening an image reads all of it, so only those of the wanted lengths are opened.
            for &(_, bytes) in BUILT_IN.iter().filter(|&&(length, _)| wanted[length]) {
                let name = "the built-in list".to_owned();
                images.push(Image { name, dictionary: Dictionary::open(bytes)? });
            }
        }
        let is_needed = |image: &&Image| {
            wanted[image.dictionary.word_len()] || adds_and_removes || self.folding.fold_accents
        };
        let needed = Vec::from_iter(images.iter().filter(is_needed));
        if let (Lengths::Search(_), [image]) = (lengths, &needed[..])
            && self.leaves_unchanged(image)
        {
            source.packed = Some(self.checked_words(image).context(image.name.clone())?);
            return Ok(source);
        }
        needed.into_iter().for_each(|image| self.add_image(&mut source, &image.dictionary));
        for input in texts {
            let options = self.options(&input.path);
            self.add_list(&mut source, |add| read_list(&input, options, &wanted, add))?;
        }
        for typed in &self.words {
            self.add_typed(&mut source, "--words", typed)?;
        }
        source.lists.iter_mut().try_for_each(List::shorten)?;

        let may_lack_some = matches!(lengths, Lengths::All | Lengths::Among(_));
        if !(may_lack_some || adds_and_removes || self.is_built_in()) {
            for length in (0..wanted.len()).filter(|&length| wanted[length]) {
                if source.lists[length].iter().len() == 0 {
                    check_image_length(&images, length)?;
                }
            }
        }
        source.images = images;
        Ok(source)
    }

    /// Reads what a few searches from this word need, for [`Source::dictionary_around`].
    pub fn load_around(&self, word: &str) -> Result<Source> {
        self.load(Lengths::Search(word.chars().count()))
    }

    /// Returns the words of a puzzle's own list if it has one, unless the options name words.
    pub fn own_or<'a>(
        &self,
        list: &Option<Rc<str>>,
        usual: &'a mut Source,
    ) -> Result<&'a mut Source> {
        let Some(list) = list.as_ref().filter(|_| self.is_built_in()) else { return Ok(usual) };
        let own = match usual.own.take() {
            Some(own) if Rc::ptr_eq(&own.0, list) || own.0 == *list => own,
            _ => {
                let wanted = Lengths::All.wanted(true);
                let mut source = Source::new(usual.adds_and_removes, wanted, usual.marks.clone());
                self.add_typed(&mut source, "its word list", list)?;
                (list.clone(), Box::new(source))
            }
        };
        Ok(&mut usual.own.insert(own).1)
    }

    /// Reads the files of an option that adds no words.
    fn read_marks(
        &self,
        paths: &[PathBuf],
        wanted: &Wanted,
        may_be_empty: bool,
    ) -> Result<Option<HashSet<String>>> {
        let mut words = HashSet::default();
        for path in paths {
            let options = Options { may_be_empty, ..self.other_options(path) };
            read_list(&Input::read(path)?, options, wanted, &mut |word| {
                let (text, letters) = self.folding.listed(word.text, word.letters);
                if wanted[letters] {
                    words.insert(text.into_owned());
                }
            })?;
        }
        Ok((!paths.is_empty()).then_some(words))
    }

    /// Whether the options neither add to the words of an image, nor change them or their rule.
    fn leaves_unchanged(&self, image: &Image) -> bool {
        self.paths().count() == self.dict.len().min(1)
            && self.words.is_empty()
            && !self.folding.fold_accents
            && (image.dictionary.adds_and_removes() || !self.add_remove)
    }

    /// Another program may have packed a file, and checking its links would cost more than they save.
    fn checked_words(&self, Image { dictionary, .. }: &Image) -> Result<Dictionary<'static>> {
        if self.is_built_in() {
            return Ok(*dictionary);
        }
        let compact = vec![0; dictionary.image_len(Layout::Compact)?].leak();
        Ok(Dictionary::open_verified(dictionary.write_image(Layout::Compact, compact)?)?)
    }

    fn add_image(&self, source: &mut Source, image: &Dictionary) {
        // The built-in list has every letter's name, and only an everyday word can end a puzzle.
        let is_short = self.is_built_in() && source.adds_and_removes && image.word_len() < 3;
        let mut word = String::new();
        for id in image.ids() {
            word.clear();
            image.letters(id).into_iter().flatten().for_each(|letter| word.push(letter));
            let (text, letters) = self.folding.listed(&word, word.chars().count());
            let rank = image.rank(id).unwrap_or(Rank::Rare);
            if !is_short {
                source.add(&text, letters, rank);
            } else if letters == 2 || text == "a" || text == "i" {
                source.add(&text, letters, rank.min(Rank::Common));
            }
        }
    }

    fn add_typed(&self, source: &mut Source, name: &str, list: &str) -> Result<()> {
        // The classic problem may come with `[]`, and then has no ladder.
        let (strip_marks, may_be_empty) = (self.strip_marks, list == "[]");
        let options = Options { strip_marks, may_be_empty, ..Options::default() };
        self.add_list(source, |add| {
            reported(name, |warnings| reader::read_typed(list, &options, warnings, add))
        })
    }

    /// Adds the words of a plain list, which `read` hands to its argument.
    fn add_list(
        &self,
        source: &mut Source,
        read: impl FnOnce(&mut dyn FnMut(Word<'_>)) -> Result<()>,
    ) -> Result<()> {
        let offensive = (!self.allow_offensive).then(|| &*OFFENSIVE);
        // Capitals mark a name or an abbreviation only in a list that is written without them, so
        // such words wait until all are counted.
        let (mut names, mut capitals) = (List::default(), List::default());
        let (mut lower_case, mut capitalised, mut upper_case) = (0, 0, 0);
        read(&mut |word| {
            match word.case {
                Case::Lower => lower_case += 1,
                Case::Capitalised => capitalised += 1,
                Case::Upper => upper_case += 1,
            }
            let (text, letters) = self.folding.listed(word.text, word.letters);
            if !source.wanted[letters] {
                return;
            }
            let is_offensive = offensive.is_some_and(|words| words.contains(&text));
            let rank = if is_offensive { Rank::Shunned } else { word.rank };
            match word.case {
                Case::Lower => source.add(&text, letters, rank),
                Case::Capitalised if self.skip_names => {}
                Case::Capitalised => names.push(&text, rank),
                Case::Upper => capitals.push(&text, rank),
            }
        })?;
        for (list, are_rare) in [(names, lower_case > 0), (capitals, lower_case > upper_case)] {
            for (word, rank) in list.iter() {
                let rank = if are_rare { rank.min(Rank::Rare) } else { rank };
                source.add(word, word.chars().count(), rank);
            }
        }
        if self.skip_names && capitalised > 0 {
            output::warn(format_args!(
                "--skip-names left out {capitalised} of the entries; in German, the nouns are among them"
            ));
        }
        Ok(())
    }
}

/// An image holds words of one length, so asking it for another is surely a mistake.
fn check_image_length(images: &[Image], length: usize) -> Result<()> {
    let Some(Image { name, .. }) = images.first() else { return Ok(()) };
    let in_file = images.iter().filter(|image| image.name == *name);
    let lengths = Vec::from_iter(in_file.map(|image| image.dictionary.word_len().to_string()));
    ensure!(
        images.iter().any(|image| image.dictionary.word_len() == length),
        "{name}: the image holds words of {} letters, not {length}; make one with `word-ladder pack --length {length}`",
        lengths.join(", ")
    );
    Ok(())
}
