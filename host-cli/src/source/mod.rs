//! Where words come from: the options that every command shares, and reading what they name.

mod files;
mod folding;
mod image;
mod input;
mod lists;
mod loaded;
mod marks;
mod prepared;
mod strays;
mod word_set;

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, bail, ensure};
use word_ladder_core::Rank;

use crate::reader::{self, Column, Encoding, Options};
pub use files::reported;
use files::{affix_file, read_list};
pub use folding::Folding;
pub use image::Image;
pub use input::{Input, display_name, is_standard_input, open};
use lists::List;
use loaded::Wanted;
pub use loaded::{Lengths, Source};
use marks::Marks;
pub use prepared::{Need, Prepared};
use word_set::{Collector, WordSets};

// The short help shows only the three options that most people need.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Where words come from")]
pub struct SourceArgs {
    /// A word list or a packed image, instead of the built-in English list. Repeatable; - is standard input
    #[arg(short, long, value_name = "FILE")]
    dict: Vec<PathBuf>,
    /// A list typed in place (hot,dot,dog), or a pasted array
    #[arg(long, value_name = "LIST")]
    words: Vec<String>,
    /// Which of the words are common. It adds no words
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    common_list: Vec<PathBuf>,
    /// Which of the words are everyday, and so fit to be the end of a puzzle. It adds no words
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    everyday_list: Vec<PathBuf>,
    /// Words to accept from a player, but never to set or print as a key. It adds no words
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    shun: Vec<PathBuf>,
    /// Words to remove
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    exclude: Vec<PathBuf>,
    /// Do not shun, in your own lists, the words that are offensive in English
    #[arg(long, hide_short_help = true)]
    allow_offensive: bool,
    /// Leave out entries that start with a capital and go on in lower case (Paris)
    #[arg(long, hide_short_help = true)]
    skip_names: bool,
    /// Cut each entry at its first character that is not a letter (muds%, baker*4)
    #[arg(long, hide_short_help = true)]
    strip_marks: bool,
    /// The column of a table, counted from 1, or the JSON key that holds the words. 2- is the second and all after it
    #[arg(long, value_name = "N_OR_NAME", hide_short_help = true)]
    column: Option<Column>,
    /// The encoding of files that are not UTF-8, such as windows-1251
    #[arg(long, value_name = "NAME", value_parser = reader::parse_encoding, hide_short_help = true)]
    pub encoding: Option<&'static Encoding>,
    /// Lines to skip at the top of each --dict file; without --dict, of the other files
    #[arg(long, value_name = "N", hide_short_help = true)]
    skip_lines: Option<usize>,
    #[command(flatten)]
    pub folding: Folding,
    /// A step may also add or remove a letter, and --length is the most letters. An image packed with it implies it
    #[arg(long)]
    add_remove: bool,
}

impl SourceArgs {
    /// Reads every list, with warnings and progress on standard error.
    pub fn load(&self, lengths: Lengths) -> Result<Source> {
        self.check_standard_input(None)?;
        // The images come first, since one may imply the rule, and so which lengths are wanted.
        let (mut images, mut texts) = (Vec::new(), Vec::new());
        for path in &self.dict {
            match Input::read(path)? {
                input if input.is_image() => images.extend(Image::read_all(input)?),
                input => texts.push(input),
            }
        }
        let adds_and_removes = self.add_remove || images.iter().any(Image::adds_and_removes);
        let wanted = &lengths.wanted(adds_and_removes);
        if self.is_built_in() {
            images.extend(Image::built_in(wanted));
        }
        let has_book = |image: &&Image| !image.dictionary().book_days().is_empty();
        let books = images.iter().filter(has_book).cloned().collect();

        let ranked = |paths: &[PathBuf]| {
            (!paths.is_empty()).then(|| self.read_marks(paths, wanted, false)).transpose()
        };
        let marks = Marks {
            excluded: self.read_marks(&self.exclude, wanted, true)?,
            common: ranked(&self.common_list)?,
            everyday: ranked(&self.everyday_list)?,
            shunned: self.read_marks(&self.shun, wanted, true)?,
        };
        let mut lists = Vec::new();
        for input in texts {
            let options = self.options(&input.path);
            lists.extend(
                self.rank_list(wanted, &marks, |add| read_list(&input, options, wanted, add))?,
            );
        }
        for typed in &self.words {
            lists.extend(self.read_typed("--words", typed, wanted, &marks)?);
        }

        let mut unpacked = self.unpack(&mut images, adds_and_removes);
        unpacked.retain(|(word, _)| wanted[word.chars().count()]);
        if let Lengths::Only(lengths) | Lengths::Around(lengths) = lengths
            && !(adds_and_removes || self.is_built_in())
            && unpacked.is_empty()
        {
            for &length in lengths {
                if lists.iter().all(|list| list.length != length) {
                    check_image_length(&images, length)?;
                }
            }
        }
        images.retain(|image| wanted[image.word_len()] || image.adds_and_removes());
        Ok(Source { lists, images, unpacked, books, marks: Rc::new(marks), adds_and_removes })
    }

    /// Returns a puzzle's own list, with the rule and the rank lists of `usual`.
    pub fn load_own(&self, list: &str, usual: &Source) -> Result<Source> {
        let Source { marks, adds_and_removes, .. } = usual;
        let lists = self.read_typed("its word list", list, &Lengths::All.wanted(true), marks)?;
        Ok(Source {
            lists,
            marks: marks.clone(),
            adds_and_removes: *adds_and_removes,
            ..Source::default()
        })
    }

    fn read_typed(
        &self,
        name: &str,
        list: &str,
        wanted: &Wanted,
        marks: &Marks,
    ) -> Result<Vec<List>> {
        // The classic problem may come with `[]`, and then has no ladder.
        let options = Options {
            strip_marks: self.strip_marks,
            may_be_empty: list == "[]",
            ..Options::default()
        };
        self.rank_list(wanted, marks, |add| {
            reported(name, |warnings| reader::read_typed(list, &options, warnings, add))
        })
    }

    /// Takes out the images whose words must change, and returns those words.
    fn unpack(&self, images: &mut Vec<Image>, adds_and_removes: bool) -> Vec<(String, Rank)> {
        let mut words = Vec::new();
        if !self.is_built_in() {
            let has_accents =
                |image: &mut Image| self.folding.changes(image.words().map(|(word, _)| word));
            images.extract_if(.., has_accents).for_each(|image| words.extend(image.words()));
            self.folding.apply(words.iter_mut().map(|(word, _)| word));
        } else if adds_and_removes {
            // The list has every letter's name, and only an everyday word can end a puzzle.
            let short = images.extract_if(.., |image| image.word_len() < 3);
            short.for_each(|image| {
                words.extend(image.words().map(|(word, rank)| (word, rank.min(Rank::Common))))
            });
            words.retain(|(word, _)| word.len() > 1 || word == "a" || word == "i");
        }
        words
    }

    /// Whether no option names other words than the built-in list.
    pub fn is_built_in(&self) -> bool {
        self.dict.is_empty() && self.words.is_empty()
    }

    /// Takes this file's words in place of the built-in list.
    pub fn default_to(&mut self, dict: &Path) {
        if self.is_built_in() {
            self.dict.push(dict.to_owned());
        }
    }

    /// Reads every list and makes the one dictionary that a command needs.
    pub fn prepare(&self, need: &Need) -> Result<Prepared> {
        self.load(Lengths::Only(&[need.length]))?.prepare(need)
    }

    /// Reads what a search from this word needs.
    pub fn load_around(&self, word: &str) -> Result<Source> {
        self.load(Lengths::Around(&[word.chars().count()]))
    }

    /// Lists every file that the options cause to be read, with `-` for standard input.
    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        let named = [&self.dict, &self.common_list, &self.everyday_list, &self.shun, &self.exclude];
        named
            .into_iter()
            .flatten()
            .flat_map(|path| [Some(path.clone()), affix_file(path)])
            .flatten()
    }

    /// Reads the files of an option that adds no words.
    fn read_marks(
        &self,
        paths: &[PathBuf],
        wanted: &Wanted,
        may_be_empty: bool,
    ) -> Result<WordSets> {
        let mut words = Collector::new();
        for path in paths {
            let options = Options { may_be_empty, ..self.other_options(path) };
            read_list(&Input::read(path)?, options, wanted, |word| {
                self.folding.listed(word, |text, letters| {
                    if wanted[letters] {
                        words.add(text, letters);
                    }
                });
            })?;
        }
        words.into_sets()
    }

    /// Fails if two inputs are standard input. `other` is what the command reads besides its words.
    pub fn check_standard_input(&self, other: Option<&Path>) -> Result<()> {
        let uses =
            self.paths().chain(other.map(Path::to_owned)).filter(|path| is_standard_input(path));
        ensure!(
            uses.count() <= 1,
            "standard input (-) can be read only once; put the other lists in files"
        );
        Ok(())
    }
}

/// An image holds words of one length, so asking it for another is surely a mistake.
fn check_image_length(images: &[Image], length: usize) -> Result<()> {
    match images.first() {
        Some(first) if images.iter().all(|image| image.word_len() != length) => {
            let in_file = images.iter().filter(|image| image.name == first.name);
            let lengths: Vec<_> = in_file.map(|image| image.word_len().to_string()).collect();
            bail!(
                "{}: the image holds words of {} letters, not {length}; make one with `word-ladder pack --length {length}`",
                first.name,
                lengths.join(", ")
            )
        }
        _ => Ok(()),
    }
}
