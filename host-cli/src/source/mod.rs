//! Where words come from: the options that every command shares, and reading what they name.

mod files;
mod folding;
mod input;
mod list;
mod load;
mod marks;
mod strays;
mod words;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::reader::{self, Column, Encoding};
use files::affix_file;
pub use files::reported;
pub use folding::Folding;
pub use input::{Image, Input, display_name, is_standard_input, open};
pub use load::Lengths;
pub use words::Source;

/// These are the terms of the lists that the built-in one is made from.
pub const NOTICES: &str = concat!(
    "The built-in word list of word-ladder is derived from SCOWL and WordNet.\n",
    "These notices must go with every copy of it.\n\n",
    include_str!("../../words/COPYRIGHT")
);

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

    /// Lists every file that the options cause to be read, with `-` for standard input.
    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        let named = [&self.dict, &self.common_list, &self.everyday_list, &self.shun, &self.exclude];
        let files = named.into_iter().flatten();
        files.flat_map(|path| affix_file(path).into_iter().chain([path.clone()]))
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
