//! Hands each kind of file to the reader with the options for it, and reports what that says.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use super::{Input, SourceArgs};
use crate::output;
use crate::reader::{self, FileKind, Options, Pair, Record, Warning, Word};

impl SourceArgs {
    /// Opens a file that the command reads besides its words. It may be an image.
    pub fn open(&self, path: &Path) -> Result<Input> {
        self.check_standard_input(Some(path))?;
        Input::open(path)
    }

    pub fn open_answers(&self, path: &Path) -> Result<Input> {
        self.check_standard_input(Some(path))?;
        let input = Input::open_stream(path)?;
        if self.dict.is_empty() && (self.column.is_some() || self.skip_lines.is_some()) {
            let warning = "--column and --skip-lines apply only to word lists; for a table of answers pass --answer-column";
            warn(&input.name, [warning.to_owned()]);
        }
        Ok(input)
    }

    /// Reads a file of puzzles, which may hold none.
    pub fn read_pairs(&self, input: Input) -> Result<Vec<Pair>> {
        let mut pairs = Vec::new();
        self.read(input, |bytes, options| {
            let warnings;
            (pairs, warnings) =
                reader::read_pairs(bytes, &Options { may_be_empty: true, ..options.clone() })?;
            Ok(warnings)
        })?;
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
    pub fn read_clues(&self, path: &Path) -> Result<BTreeMap<String, String>> {
        let mut clues = BTreeMap::new();
        self.read(self.open(path)?, |bytes, options| {
            let options = Options { skip_lines: None, ..options.clone() };
            reader::read_clues(bytes, &options, |mut word, clue| {
                self.folding.apply([&mut word]);
                clues.entry(word).or_insert_with(|| clue.to_owned());
            })
        })?;
        Ok(clues)
    }

    /// Reads any file but those of `--dict`, with warnings on standard error.
    pub fn read(
        &self,
        Input { path, name, is_image, bytes }: Input,
        read: impl FnOnce(Box<dyn Read>, &Options) -> Result<Vec<Warning>>,
    ) -> Result<()> {
        ensure!(
            !is_image,
            "{name}: only --dict takes an image; write its words to a file with `word-ladder words`"
        );
        // Skipping a dictionary's title in the other files too would lose their first words.
        let skip_lines = self.skip_lines.filter(|_| self.dict.is_empty());
        let is_futile = |advice: &str| !self.dict.is_empty() && advice.contains("--skip-lines");
        let amended = |advice| {
            format!("{advice} (but beside --dict it applies only to that, so edit this file)")
        };
        let warnings =
            read(bytes, &Options { skip_lines, ..self.options(&path)? }).map_err(|error| {
                let message = format!("{error:#}");
                if is_futile(&message) { anyhow!(amended(message)) } else { error }
            });
        // A failure to write the results is no fault of the file's.
        let warnings = warnings.map_err(|error| {
            if error.to_string() == output::CANNOT_WRITE {
                error
            } else {
                error.context(name.clone())
            }
        })?;
        warn(
            &name,
            warnings.into_iter().map(|text| if is_futile(&text) { amended(text) } else { text }),
        );
        Ok(())
    }

    pub(super) fn read_dict(&self, input: Input, on_word: impl FnMut(Word<'_>)) -> Result<()> {
        let warnings = reader::read_list(input.bytes, &self.options(&input.path)?, on_word);
        warn(&input.name, warnings.context(input.name.clone())?);
        Ok(())
    }

    pub(super) fn read_typed(&self, list: &str, on_word: impl FnMut(Word<'_>)) -> Result<()> {
        let options = Options { strip_marks: self.strip_marks, ..Options::default() };
        warn("--words", reader::read_typed(list, &options, on_word).context("--words")?);
        Ok(())
    }

    fn options(&self, path: &Path) -> Result<Options> {
        Ok(Options {
            kind: FileKind::of(path),
            column: self.column.clone(),
            encoding: self.encoding,
            skip_lines: self.skip_lines,
            strip_marks: self.strip_marks,
            may_be_empty: false,
            affixes: affix_file(path).map(|path| Input::open(&path)?.read_all()).transpose()?,
        })
    }
}

/// The `.aff` file beside a Hunspell dictionary.
pub fn affix_file(path: &Path) -> Option<PathBuf> {
    let beside = ["aff", "AFF"].map(|extension| path.with_extension(extension));
    beside.into_iter().find(|beside| FileKind::of(path) == FileKind::Hunspell && beside.exists())
}

fn warn(name: &str, warnings: impl IntoIterator<Item = Warning>) {
    for warning in warnings {
        output::tell(format_args!("warning: {name}: {warning}"));
    }
}
