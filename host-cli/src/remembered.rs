//! The options that a book remembers, in the file that `docs/book-format.md` specifies.
//!
//! Each line is an option as the command takes it, so clap's definitions say what is allowed.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, ValueHint};

use crate::arguments::word_length;
use crate::paths::{follow_links, is_special};
use crate::reader::{self, escape};
use crate::replace::contents;
use crate::source::{SourceArgs, display_name, is_standard_input};

const HEADING: &str = "# The options of the book beside this file. Paths start from this folder.";

// These are the options that make a book. A doc comment here would become a command's help.
#[derive(Args)]
pub struct Recipe {
    /// The letters in a word of a new day; with --add-remove, the most
    #[arg(long, value_name = "L", value_parser = word_length())]
    pub length: Option<usize>,
    /// A new day's par, or one for each day of the week, Monday's first: 4,4,5,5,6,7,5
    #[arg(long, value_name = "K", value_parser = week_of_pars)]
    pub steps: Option<[u32; 7]>,
    /// For this many days before and after a new day, none has an end or three successive key words of it
    #[arg(long, value_name = "N", default_value_t = 60)]
    pub rest: u32,
    /// A new day's par is at least this much more than the letters in which its ends differ
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub detour: u32,
    #[command(flatten)]
    pub source: SourceArgs,
}

fn week_of_pars(text: &str) -> Result<[u32; 7], &'static str> {
    let advice = "give a number from 1 up, or seven with commas between them, Monday's first";
    let par = |text: &str| text.trim().parse().ok().filter(|&par| par > 0).ok_or(advice);
    let pars = text.split(',').map(par).collect::<Result<Vec<_>, _>>()?;
    match pars[..] {
        [par] => Ok([par; 7]),
        _ => pars.try_into().or(Err(advice)),
    }
}

/// The file of options beside a book, which need not exist.
pub struct Remembered {
    pub path: PathBuf,
    /// These bytes were read, if the file exists.
    pub old: Option<Vec<u8>>,
    /// Each line is kept as it was written, with its option unless it is blank or a comment.
    lines: Vec<(String, Option<Setting>)>,
}

/// An option from the file or from the command line.
struct Setting {
    name: String,
    /// This is the value as the file holds it.
    stored: Option<String>,
    /// This is the value for this run, in which a path starts from the current folder.
    value: Option<OsString>,
    is_path: bool,
}

/// What a book remembers after a run of `book`.
pub struct Update {
    pub recipe: Recipe,
    /// The file is to have this text.
    pub text: String,
    /// Whether the words may be others than those that the book was made with.
    pub has_other_words: bool,
}

impl Remembered {
    pub fn read(book: &Path) -> Result<Self> {
        // Under any name, a book has the same options.
        let mut path = book.to_owned();
        if book.is_symlink() {
            path = follow_links(book).with_context(|| display_name(book))?;
        }
        path.as_mut_os_string().push(".options");
        let name = display_name(&path);
        let old = contents(&path).with_context(|| name.clone())?;

        let (parser, mut lines) = (parser::<Recipe>(), Vec::new());
        let bytes = old.as_deref().unwrap_or(HEADING.as_bytes());
        let text = reader::decode(bytes, None, 1).with_context(|| name.clone())?;
        for (number, line) in (1..).zip(text.lines()) {
            let setting = Setting::parse(line, &parser, &path)
                .with_context(|| format!("{name}: line {number}"))?;
            lines.push((line.to_owned(), setting));
        }
        Ok(Self { path, old, lines })
    }

    pub fn exists(&self) -> bool {
        self.old.is_some()
    }

    /// Lists this file, and every file that it causes to be read.
    pub fn paths(&self) -> Result<Vec<PathBuf>> {
        let recipe = self.parse(self.settings())?;
        Ok(recipe.source.paths().chain([self.path.clone()]).collect())
    }

    /// Joins the remembered options with a command's own options for words.
    pub fn recipe_with_words(&self, matches: &ArgMatches) -> Result<Recipe> {
        self.recipe(&self.given::<SourceArgs>(matches))
    }

    /// Joins the remembered options with those of `book`. Other lines stay as they were written.
    pub fn update(&self, matches: &ArgMatches) -> Result<Update> {
        let given = self.given::<Recipe>(matches);
        let (mut text, mut kept) = (String::new(), Vec::new());
        let mut has_other_words = !self.exists();
        for (line, setting) in &self.lines {
            match setting {
                Some(old) if old.is_replaced(&given) && !old.is_among(&given) => {
                    has_other_words |= old.names_words();
                }
                _ => {
                    text += &format!("{line}\n");
                    kept.extend(setting);
                }
            }
        }
        for new in &given {
            let is_known = new.is_among(kept.iter().copied());
            has_other_words |= new.names_words() && (!is_known || new.is_stream());
            if !is_known {
                text += &new.line()?;
                kept.push(new);
            }
        }
        Ok(Update { recipe: self.recipe(&given)?, text, has_other_words })
    }

    fn settings(&self) -> impl Iterator<Item = &Setting> {
        self.lines.iter().filter_map(|(_, setting)| setting.as_ref())
    }

    fn recipe(&self, given: &[Setting]) -> Result<Recipe> {
        let file = display_name(&self.path);
        let kept = || self.settings().filter(|old| !old.is_replaced(given) && !old.is_among(given));
        for old @ Setting { name, value, is_path, .. } in kept() {
            ensure!(
                !old.is_stream(),
                "{file}: the words of --{name} came from standard input; give them again, or name a file on that line"
            );
            if let Some(path) = value.as_ref().map(Path::new).filter(|it| *is_path && !it.exists())
            {
                let path = display_name(path);
                bail!("{file}: {path} is gone; put it back, or change its line, --{name}");
            }
        }
        self.parse(kept().chain(given))
    }

    fn parse<'a>(&self, settings: impl Iterator<Item = &'a Setting>) -> Result<Recipe> {
        let arguments = settings.map(Setting::argument);
        let matches = parser::<Recipe>().try_get_matches_from(arguments).map_err(|error| {
            // After its first paragraph, clap's message is about the command line.
            let message = error.to_string();
            let cause = message.trim_start_matches("error: ").split("\n\n").next();
            let cause = cause.unwrap_or_default().replace("\n ", "");
            anyhow!("{}: {}", display_name(&self.path), escape(&cause))
        })?;
        Ok(Recipe::from_arg_matches(&matches)?)
    }

    /// Returns those of the options of `T` that are on the command line.
    fn given<T: Args>(&self, matches: &ArgMatches) -> Vec<Setting> {
        let mut given = Vec::new();
        for option in parser::<T>().get_arguments() {
            let id = option.get_id().as_str();
            if matches.value_source(id) != Some(ValueSource::CommandLine) {
                continue;
            }
            for value in matches.get_raw(id).into_iter().flatten() {
                let value = option.get_action().takes_values().then_some(value);
                let stored = value.map(|value| match is_path(option) {
                    true => self.stored_path(value.as_ref()).to_string_lossy().into_owned(),
                    false => value.to_string_lossy().into_owned(),
                });
                given.push(Setting::new(option, stored, value.map(OsStr::to_owned)));
            }
        }
        given
    }

    /// Turns a path from the current folder into one that still holds when the book's folder moves.
    fn stored_path(&self, path: &Path) -> PathBuf {
        if is_standard_input(path) || path == Path::new("/dev/stdin") || is_special(path) {
            return "-".into();
        }
        let folder_of =
            |file: &Path| fs::canonicalize(std::path::absolute(file).ok()?.parent()?).ok();
        let relative = || {
            let folder = pathdiff::diff_paths(folder_of(path)?, folder_of(&self.path)?)?;
            Some(folder.join(path.file_name()?))
        };
        match relative() {
            // A system's list, such as /usr/share/dict/words, does not move with the book.
            Some(relative) if path.is_relative() || !relative.starts_with("..") => relative,
            _ => path.to_owned(),
        }
    }
}

impl Setting {
    fn new(option: &Arg, stored: Option<String>, value: Option<OsString>) -> Self {
        let name = option.get_long().unwrap_or_default().to_owned();
        Self { name, stored, value, is_path: is_path(option) }
    }

    /// Reads a line of `file`. It returns `None` for a blank line or a comment.
    fn parse(line: &str, parser: &Command, file: &Path) -> Result<Option<Self>> {
        let line = line.trim();
        if line.is_empty() || line.starts_with('#') {
            return Ok(None);
        }
        let (name, value) = line.split_once([' ', '\t', '=']).unwrap_or((line, ""));
        let has_name = |option: &&Arg| {
            option.get_long().is_some_and(|long| name == format!("--{long}"))
                || option.get_short().is_some_and(|short| name == format!("-{short}"))
        };
        let Some(option) = parser.get_arguments().find(has_name) else {
            bail!("{} is not an option that a book remembers", escape(name));
        };
        let stored: Option<String> = match value.trim() {
            "" => None,
            quoted if quoted.starts_with('"') => Some(
                serde_json::from_str(quoted).context("a value in quotes must be a JSON string")?,
            ),
            plain => Some(plain.to_owned()),
        };
        let folder = if is_path(option) { file.with_file_name("") } else { PathBuf::new() };
        let value = stored.as_ref().map(|stored| folder.join(stored).into());
        Ok(Some(Self::new(option, stored, value)))
    }

    /// Joins the option and its value, so that a value that starts with a dash stays a value.
    fn argument(&self) -> OsString {
        let mut argument = OsString::from(format!("--{}", self.name));
        if let Some(value) = &self.value {
            argument.extend([OsStr::new("="), value]);
        }
        argument
    }

    fn line(&self) -> Result<String> {
        let Self { name, stored, .. } = self;
        let Some(value) = stored else { return Ok(format!("--{name}\n")) };
        ensure!(
            !value.contains('\u{fffd}'),
            "the value of --{name} must be UTF-8 to be remembered"
        );
        if value.starts_with('"') || value.contains(char::is_control) || value.trim() != value {
            return Ok(format!("--{name} {}\n", serde_json::to_string(value)?));
        }
        Ok(format!("--{name} {value}\n"))
    }

    fn names_words(&self) -> bool {
        matches!(&*self.name, "dict" | "words")
    }

    fn is_stream(&self) -> bool {
        self.is_path && self.stored.as_deref() == Some("-")
    }

    fn is_among<'a>(&self, others: impl IntoIterator<Item = &'a Self>) -> bool {
        others.into_iter().any(|other| other.name == self.name && other.stored == self.stored)
    }

    /// Whether a given option takes its place. Vetoes only add up.
    fn is_replaced(&self, given: &[Self]) -> bool {
        let is_veto = matches!(&*self.name, "shun" | "exclude");
        let is_rival =
            |new: &Self| new.name == self.name || new.names_words() && self.names_words();
        !is_veto && given.iter().any(is_rival)
    }
}

fn parser<T: Args>() -> Command {
    T::augment_args(Command::new("book").no_binary_name(true))
}

fn is_path(option: &Arg) -> bool {
    option.get_value_hint() == ValueHint::AnyPath
}
