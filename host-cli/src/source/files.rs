//! Hands each kind of file to the reader with the options for it, and reports what that says.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use word_ladder_core::{Layout, MAX_WORD_LEN};

use super::load::Wanted;
use super::{Input, Lengths, Source, SourceArgs};
use crate::output;
use crate::reader::{self, FileKind, Options, Puzzle, Warnings, Word};

/// From about this many searches, storing links saves more time than it takes.
const PAIRS_WORTH_LINKING: usize = 50;

impl SourceArgs {
    /// Reads a file that the command needs besides its words. It may be an image.
    pub fn input(&self, path: &Path) -> Result<Input> {
        self.check_standard_input(Some(path))?;
        Input::read(path)
    }

    /// Reads a file of puzzles, whose words are yet to be folded.
    pub fn read_puzzles(&self, path: &Path) -> Result<Vec<Puzzle>> {
        let input = self.input(path)?;
        let puzzles = parse(&input, &self.other_options(path), reader::read_puzzles)?;
        let advice = "give START and END on each line";
        ensure!(!puzzles.is_empty(), "{}: it is empty, or holds no puzzle; {advice}", input.name);
        Ok(puzzles)
    }

    /// Folds the ends of these puzzles, and reads only the words that they need.
    pub fn load_for(&self, puzzles: &mut [Puzzle]) -> Result<Source> {
        let mut pairs = BTreeMap::<usize, usize>::new();
        for Puzzle { start, end, .. } in puzzles.iter_mut() {
            self.folding.apply([&mut *start, &mut *end]);
            if start.chars().count() == end.chars().count() {
                *pairs.entry(start.chars().count()).or_default() += 1;
            }
        }
        let source = self.load(Lengths::Around(&Vec::from_iter(pairs.keys().copied())))?;
        if source.adds_and_removes {
            pairs = BTreeMap::from([(MAX_WORD_LEN, puzzles.len())]);
        }
        for (length, _) in pairs.into_iter().filter(|&(_, count)| count >= PAIRS_WORTH_LINKING) {
            // An error will come again at the first puzzle that it stops.
            let _ = source.dictionary(length, Layout::Indexed);
        }
        Ok(source)
    }

    /// Reads a table of words and clues. A word keeps its first clue.
    pub fn read_clues(&self, path: &Path) -> Result<BTreeMap<String, String>> {
        let options = Options { skip_lines: None, ..self.options(path) };
        let mut clues = BTreeMap::new();
        for (mut word, clue) in parse(&self.input(path)?, &options, reader::read_clues)? {
            self.folding.apply([&mut word]);
            clues.entry(word).or_insert(clue);
        }
        Ok(clues)
    }

    /// Returns the options for a file of answers, which has a column of its own and no lines to skip.
    pub fn answer_options(&self, path: &Path) -> Options {
        if self.dict.is_empty() && (self.column.is_some() || self.skip_lines.is_some()) {
            output::warn(
                "--column and --skip-lines apply only to word lists; for a table of answers pass --answer-column",
            );
        }
        Options { column: None, skip_lines: None, cannot_skip_lines: true, ..self.options(path) }
    }

    /// Returns the options for a file of `--dict`.
    pub(super) fn options(&self, path: &Path) -> Options {
        Options {
            kind: FileKind::of(path),
            column: self.column.clone(),
            encoding: self.encoding,
            skip_lines: self.skip_lines,
            strip_marks: self.strip_marks,
            ..Options::default()
        }
    }

    /// Skipping a dictionary's title in the other files too would lose their first words.
    pub(super) fn other_options(&self, path: &Path) -> Options {
        let cannot_skip_lines = !self.dict.is_empty();
        let skip_lines = self.skip_lines.filter(|_| !cannot_skip_lines);
        Options { skip_lines, cannot_skip_lines, ..self.options(path) }
    }

    /// Whether any list is a Hunspell dictionary, whose forms take time for each length.
    pub fn has_affixes(&self) -> bool {
        self.dict.iter().any(|path| affix_file(path).is_some())
    }
}

pub fn read_list(
    input: &Input,
    mut options: Options,
    wanted: &Wanted,
    on_word: &mut dyn FnMut(Word<'_>),
) -> Result<()> {
    if let Some(path) = affix_file(&input.path) {
        options.affixes = Some(Input::read(&path)?.bytes);
        options.lengths = Some((1..wanted.len()).filter(|&length| wanted[length]).collect());
    }
    parse(input, &options, |bytes, options, warnings| {
        reader::read_list(bytes, options, warnings, on_word)
    })
}

fn parse<T>(
    input: &Input,
    options: &Options,
    read: impl FnOnce(&[u8], &Options, &mut Warnings) -> Result<T>,
) -> Result<T> {
    let name = &input.name;
    ensure!(
        !input.is_image(),
        "{name}: only --dict takes an image; write its words to a file with `word-ladder words`"
    );
    reported(name, |warnings| read(&input.bytes, options, warnings))
}

/// Runs one of the reader's jobs, and puts `name` before its warnings and its error.
pub fn reported<T>(name: &str, job: impl FnOnce(&mut Warnings) -> Result<T>) -> Result<T> {
    let mut warnings = Warnings::default();
    let outcome = job(&mut warnings);
    for warning in warnings.0 {
        output::warn(format_args!("{name}: {warning}"));
    }
    match outcome {
        // A failure to write the results is no fault of the file's.
        Err(error) if error.is::<output::CannotWrite>() => Err(error),
        other => other.context(name.to_owned()),
    }
}

/// Finds the `.aff` file beside a Hunspell dictionary.
pub fn affix_file(path: &Path) -> Option<PathBuf> {
    let beside = ["aff", "AFF"].map(|extension| path.with_extension(extension));
    beside.into_iter().find(|beside| FileKind::of(path) == FileKind::Hunspell && beside.exists())
}
