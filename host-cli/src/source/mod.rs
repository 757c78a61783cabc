//! Where words come from: the options that every command shares, and reading what they name.

mod folding;
mod image;
mod input;
mod marks;
mod prepared;
mod strays;
mod word_set;

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use word_ladder_core::Rank;

use crate::output;
use crate::reader::{self, Column, Encoding, FileKind, Options, Pair, Record, Warning, Word};
use folding::Folding;
pub use image::Image;
use input::is_standard_input;
pub use input::{Input, display_name};
use marks::Marks;
pub use prepared::{Need, Prepared};
use word_set::{Collector, WordSet, WordSets};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Where words come from")]
pub struct SourceArgs {
    /// A word list or a packed image, instead of the built-in English list. Repeatable; - is standard input
    #[arg(short, long, value_name = "FILE")]
    dict: Vec<PathBuf>,
    /// A list typed in place (hot,dot,dog), or a pasted array
    #[arg(long, value_name = "LIST")]
    words: Vec<String>,
    /// Which of the words are common. It adds no words
    #[arg(long, value_name = "FILE")]
    common_list: Vec<PathBuf>,
    /// Which of the words are everyday, and so fit to be the end of a puzzle. It adds no words
    #[arg(long, value_name = "FILE")]
    everyday_list: Vec<PathBuf>,
    /// Words to accept from a player, but to offer only when there is no other. It adds no words
    #[arg(long, value_name = "FILE")]
    shun: Vec<PathBuf>,
    /// Words to remove
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
    /// Leave out entries that start with a capital and go on in lower case (Paris)
    #[arg(long)]
    skip_names: bool,
    /// Cut each entry at its first character that is not a letter (muds%, baker*4)
    #[arg(long)]
    strip_marks: bool,
    /// The column of a table, counted from 1, or the JSON key that holds the words
    #[arg(long, value_name = "N_OR_NAME")]
    column: Option<Column>,
    /// The encoding of files that are not UTF-8, such as windows-1251
    #[arg(long, value_name = "NAME", value_parser = reader::parse_encoding)]
    encoding: Option<&'static Encoding>,
    /// Lines to skip at the top of each --dict file; without --dict, of the other files
    #[arg(long, value_name = "N")]
    skip_lines: Option<usize>,
    #[command(flatten)]
    pub folding: Folding,
}

/// The lengths of word to keep.
#[derive(Clone, Copy, Debug)]
pub enum Lengths<'a> {
    All,
    Only(&'a [usize]),
}

impl Lengths<'_> {
    pub fn contains(self, length: usize) -> bool {
        match self {
            Self::All => true,
            Self::Only(lengths) => lengths.contains(&length),
        }
    }
}

/// What the options named, at the wanted lengths.
pub struct Source {
    /// The words of all text lists by length, without those excluded. No set is empty.
    lists: BTreeMap<usize, WordSet>,
    /// As they were packed: [`Self::marks`] has not been applied to them.
    images: Vec<Image>,
    marks: Marks,
}

impl Source {
    /// The lengths of which there may be words.
    pub fn lengths(&self) -> BTreeSet<usize> {
        self.lists.keys().copied().chain(self.images.iter().map(Image::word_len)).collect()
    }

    /// The words of one length, each with its rank. A word comes once from the text lists and once
    /// from each image that has it.
    fn words(&self, length: usize) -> impl Iterator<Item = (Cow<'_, str>, Rank)> {
        let listed = self.lists.get(&length).into_iter().flat_map(WordSet::iter);
        let packed = (self.images_of(length).flat_map(Image::words))
            .filter(|(word, _)| !self.marks.is_excluded(word))
            .map(|(word, rank)| (Cow::Owned(word), rank));
        listed.map(|word| (Cow::Borrowed(word), Rank::Everyday)).chain(packed).map(|(word, own)| {
            let rank = self.marks.rank(&word, own);
            (word, rank)
        })
    }

    /// The same in order and once each, even if they have too many letters for a dictionary.
    pub fn distinct_words(&self, length: usize) -> Vec<(Cow<'_, str>, Rank)> {
        let mut words: Vec<_> = self.words(length).collect();
        // As in an arena, a word keeps its best rank unless it is ever shunned.
        let precedence = |rank| (rank != Rank::Shunned, Reverse(rank));
        words.sort_by(|a, b| (&a.0, precedence(a.1)).cmp(&(&b.0, precedence(b.1))));
        words.dedup_by(|a, b| a.0 == b.0);
        words
    }

    fn images_of(&self, length: usize) -> impl Iterator<Item = &Image> {
        self.images.iter().filter(move |image| image.word_len() == length)
    }
}

impl SourceArgs {
    /// Reads every list, with warnings and progress on standard error.
    pub fn load(&self, lengths: Lengths) -> Result<Source> {
        self.check_standard_input(None)?;
        let (mut words, mut images) = (Collector::new(), Vec::new());
        let mut keep = |word: Word<'_>| {
            if lengths.contains(word.letters) && !(self.skip_names && word.is_name()) {
                words.add(word);
            }
        };
        for path in &self.dict {
            let input = Input::open(path)?;
            if input.is_image {
                images.extend(Image::read_all(input)?);
            } else {
                read_list(input, &self.options(path, true)?, &mut keep)?;
            }
        }
        for list in &self.words {
            let options = Options { strip_marks: self.strip_marks, ..Options::default() };
            warn("--words", &reader::read_typed(list, &options, &mut keep).context("--words")?);
        }
        let marks = Marks {
            excluded: self.read_marks(&self.exclude, lengths)?.unwrap_or_default(),
            common: self.read_marks(&self.common_list, lengths)?,
            everyday: self.read_marks(&self.everyday_list, lengths)?,
            shunned: self.read_marks(&self.shun, lengths)?.unwrap_or_default(),
        };
        let mut lists = words.finish()?.0;
        if let Lengths::Only(lengths) = lengths {
            let unlisted = lengths.iter().filter(|length| !lists.contains_key(length));
            unlisted.copied().try_for_each(|length| check_image_length(&images, length))?;
        }
        lists.retain(|_, set| {
            set.retain(|word| !marks.is_excluded(word));
            set.iter().len() > 0
        });
        if self.is_built_in() {
            images.extend(Image::built_in());
        }
        images.retain(|image| lengths.contains(image.word_len()));
        Ok(Source { lists, images, marks })
    }

    /// Reads every list and makes the one dictionary that a command needs.
    pub fn prepare(&self, need: &Need) -> Result<Prepared> {
        self.load(Lengths::Only(&[need.length]))?.prepare(need)
    }

    /// Whether no option names other words than those of the built-in list.
    pub fn is_built_in(&self) -> bool {
        self.dict.is_empty() && self.words.is_empty()
    }

    /// Takes the words from this file, unless an option names others.
    pub fn default_to(&mut self, path: &Path) {
        if self.is_built_in() {
            self.dict.push(path.to_owned());
        }
    }

    /// Opens a file that the command reads besides its words. It may be an image.
    pub fn open(&self, path: &Path) -> Result<Input> {
        self.check_standard_input(Some(path))?;
        Input::open(path)
    }

    /// Reads a file of puzzles, which may hold none, with warnings on standard error.
    pub fn read_pairs(&self, Input { path, name, bytes, .. }: Input) -> Result<Vec<Pair>> {
        let options = Options { may_be_empty: true, ..self.options(&path, false)? };
        let (mut pairs, warnings) = reader::read_pairs(bytes, &options).context(name.clone())?;
        warn(&name, &warnings);
        self.folding.apply(pairs.iter_mut().flat_map(|pair| [&mut pair.start, &mut pair.end]));
        Ok(pairs)
    }

    /// The words of a record's ladder, if it has any.
    pub fn ladder_of(&self, record: &Record) -> Result<Option<Vec<String>>> {
        let words = record.ladder()?.filter(|words| !words.is_empty());
        words
            .map(|words| words.iter().map(|word| Ok(self.folding.word(word)?)).collect())
            .transpose()
    }

    /// Reads a table of words and clues. A word keeps its first clue.
    #[allow(dead_code)]
    pub fn read_clues(&self, path: &Path) -> Result<BTreeMap<String, String>> {
        let (Input { name, bytes, .. }, mut clues) = (self.open(path)?, BTreeMap::new());
        let options = Options { skip_lines: None, ..self.options(path, false)? };
        let warnings = reader::read_clues(bytes, &options, |mut word, clue| {
            self.folding.apply([&mut word]);
            clues.entry(word).or_insert_with(|| clue.to_owned());
        });
        warn(&name, &warnings.context(name.clone())?);
        Ok(clues)
    }

    /// Opens a file whose lines are answered as they come, so nothing waits for more of it.
    pub fn read_lines(&self, path: &Path) -> Result<impl Iterator<Item = io::Result<String>>> {
        self.check_standard_input(Some(path))?;
        if self.dict.is_empty() && (self.column.is_some() || self.skip_lines.is_some()) {
            output::tell(format_args!(
                "warning: {}: every line is read whole; --column and --skip-lines apply only to word lists",
                display_name(path)
            ));
        }
        let bytes: Box<dyn Read> = if is_standard_input(path) {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path).with_context(|| display_name(path))?)
        };
        Ok(reader::read_lines(bytes, self.encoding))
    }

    /// Every file that the options cause to be read, with `-` for standard input.
    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        let named = [&self.dict, &self.common_list, &self.everyday_list, &self.shun, &self.exclude];
        named
            .into_iter()
            .flatten()
            .flat_map(|path| [Some(path.clone()), affix_file(path)])
            .flatten()
    }

    fn read_marks(&self, paths: &[PathBuf], lengths: Lengths) -> Result<Option<WordSets>> {
        if paths.is_empty() {
            return Ok(None);
        }
        let mut words = Collector::new();
        for path in paths {
            let input = Input::open(path)?;
            ensure!(
                !input.is_image,
                "{}: only --dict takes an image; write its words to a file with `word-ladder words`",
                input.name
            );
            read_list(input, &self.options(path, false)?, |word| {
                if lengths.contains(word.letters) {
                    words.add(word);
                }
            })?;
        }
        words.finish().map(Some)
    }

    fn options(&self, path: &Path, is_dict: bool) -> Result<Options> {
        Ok(Options {
            kind: FileKind::of(path),
            column: self.column.clone(),
            encoding: self.encoding,
            // Skipping a dictionary's title in the other files too would lose their first words.
            skip_lines: self.skip_lines.filter(|_| is_dict || self.dict.is_empty()),
            strip_marks: self.strip_marks,
            may_be_empty: false,
            affixes: affix_file(path).map(|path| Input::open(&path)?.read_all()).transpose()?,
        })
    }

    /// `other` is what the command reads besides its words.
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

/// The `.aff` file beside a Hunspell dictionary.
fn affix_file(path: &Path) -> Option<PathBuf> {
    let beside = ["aff", "AFF"].map(|extension| path.with_extension(extension));
    beside.into_iter().find(|beside| FileKind::of(path) == FileKind::Hunspell && beside.exists())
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

fn read_list(input: Input, options: &Options, on_word: impl FnMut(Word<'_>)) -> Result<()> {
    let warnings =
        reader::read_list(input.bytes, options, on_word).with_context(|| input.name.clone())?;
    warn(&input.name, &warnings);
    Ok(())
}

fn warn(name: &str, warnings: &[Warning]) {
    for warning in warnings {
        output::tell(format_args!("warning: {name}: {warning}"));
    }
}
