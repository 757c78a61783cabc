//! `play`: a game at a plain prompt, or through a pipe.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use word_ladder_core::{Attempt, Dictionary, Layout, Puzzle, Query, Search, WordId};

use crate::book::Book;
use crate::date::Date;
use crate::format::line::{Line, Spelling};
use crate::output::{self, EXIT_NO, Output, counted};
use crate::puzzles::{PuzzleArgs, spell};
use crate::reader::{escape, normalise};
use crate::rules::{Ends, Rules, easiest_ladder, new_search};
use crate::source::{Image, Need, SourceArgs};

const MAX_MOVES: usize = 10_000;
const MAX_LINE_BYTES: usize = 1 << 20;
const DEFAULT_LENGTH: usize = 4;

#[derive(clap::Args)]
#[command(
    mut_arg("length", |length| length.help("The letters in a word; with --add-remove, the most [default: 4]")),
    mut_arg("steps", |steps| steps.default_value("5"))
)]
pub struct Args {
    /// The word to start from. Without START and END, a puzzle is set
    #[arg(value_parser = normalise, requires = "end", conflicts_with_all = ["length", "steps", "seed", "date"])]
    start: Option<String>,
    /// The word to reach
    #[arg(value_parser = normalise)]
    end: Option<String>,
    /// Play the puzzle of --date, or of today, from a book or from an image that holds one
    #[arg(long, value_name = "FILE", conflicts_with_all = ["start", "steps", "seed"])]
    book: Option<PathBuf>,
    #[command(flatten)]
    choice: PuzzleArgs,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    source: SourceArgs,
}

pub fn run(mut args: Args) -> Result<ExitCode> {
    args.source.check_standard_input(Some(Path::new("-")))?;
    let typed = args.start.iter_mut().chain(&mut args.end).chain(&mut args.rules.avoid);
    args.source.folding.apply(typed);
    let (start, end, par) = match (&args.book, args.start.take().zip(args.end.take())) {
        (Some(path), _) => {
            look_up(path, args.choice.date.unwrap_or_else(Date::today), &mut args.source)?
        }
        (None, Some((start, end))) => (start, end, None),
        (None, None) => return set_and_play(&args),
    };
    let ends = Ends { start: &start, end: &end };
    // A book's pars hold for words no longer than those that it was made with.
    let words = match args.choice.length {
        Some(length) => args.source.prepare(&Need::all(length, Layout::Compact))?,
        None => ends.prepare(&args.source)?,
    };
    let dictionary = words.dictionary();
    ends.check_lengths(dictionary.adds_and_removes())?;
    ensure!(
        dictionary.adds_and_removes()
            || args.choice.length.is_none_or(|length| length == ends.length()),
        "{start} has {} letters; leave out --length",
        ends.length()
    );
    play(&args, &dictionary, ends, par)
}

/// A day's ends and par. An image also becomes the word list, unless another is named.
fn look_up(
    path: &Path,
    date: Date,
    source: &mut SourceArgs,
) -> Result<(String, String, Option<u32>)> {
    ensure!(path != Path::new("-"), "the moves come from standard input; put the book in a file");
    let input = source.open(path)?;
    let lack = format!("{}: it has no puzzle for {date}; pass another --date", input.name);
    if !input.is_image {
        let day = Book::read(source, input)?.days.remove(&date).context(lack)?;
        return Ok((day.start, day.end, day.steps));
    }
    source.default_to(path);
    let images = Image::read_all(input)?;
    let dictionaries = || images.iter().map(Image::dictionary);
    ensure!(
        dictionaries().any(|dictionary| !dictionary.book_days().is_empty()),
        "{}: the image holds no book; make one with `word-ladder pack --book`",
        images[0].name
    );
    let day = dictionaries().find_map(|dictionary| {
        let puzzle = dictionary.puzzle_of(date.number())?;
        let mut ends = spell(&[puzzle.start(), puzzle.end()], &dictionary);
        source.folding.apply(&mut ends);
        Some((ends.first()?.clone(), ends.pop()?, Some(puzzle.steps())))
    });
    day.context(lack)
}

fn set_and_play(args: &Args) -> Result<ExitCode> {
    let (length, mut puzzles) =
        (args.choice.length.unwrap_or(DEFAULT_LENGTH), args.choice.puzzles(None)?);
    let words = args.source.prepare(&Need::all(length, Layout::Indexed))?;
    let dictionary = words.dictionary();
    let ends_of = |puzzle: Puzzle| spell(&[puzzle.start(), puzzle.end()], &dictionary);
    let keeps_par = |puzzle, search: &mut Search<Vec<u32>>| {
        let ends = ends_of(puzzle);
        let solution =
            args.rules.solve(search, &dictionary, Ends { start: &ends[0], end: &ends[1] });
        solution.is_ok_and(|solution| solution.steps() == Ok(puzzle.steps()))
    };
    let search = &mut new_search(&dictionary);
    match puzzles.next(search, &dictionary, |any| any, keeps_par)?.map(ends_of) {
        Some(ends) => play(args, &dictionary, Ends { start: &ends[0], end: &ends[1] }, None),
        None => Output::new().finish(Some(args.choice.shortfall(&dictionary, length, 0))),
    }
}

fn play(
    args: &Args,
    dictionary: &Dictionary,
    ends: Ends,
    book_par: Option<u32>,
) -> Result<ExitCode> {
    let (mut search, mut out) = (new_search(dictionary), Output::new());
    let avoided = args.rules.avoided(dictionary);
    let query = args.rules.query(ends.start, ends.end, &avoided);
    let mut solution = search.solve(dictionary, &query)?;
    let (par, key) = match solution.steps() {
        Ok(par) => (par, easiest_ladder(&mut solution)?),
        Err(reason) => return out.finish(Some(args.rules.explain(reason, ends))),
    };
    if let Some(stated) = book_par.filter(|&stated| stated != par) {
        output::tell(format_args!(
            "warning: the book has par {stated}, but it is {par} here; pass the words and the --length that it was made with"
        ));
    }
    let spelling = if out.has_colour { Spelling::Coloured } else { Spelling::Plain };
    let mut game = Game {
        source: &args.source,
        dictionary,
        query,
        search,
        line: Line::new(spelling, dictionary, ends),
        start: key[0],
        attempt: Attempt::new(),
        hints: 0,
        brackets_change: out.is_terminal && !out.has_colour,
    };

    let [start, end] = [ends.start, ends.end].map(escape);
    writeln!(out, "From {start} to {end}, par {par}.\n{}", game.help())?;
    let is_typed = io::stdin().is_terminal();
    while !game.is_solved() {
        if is_typed {
            write!(out, "{} → {end}: ", escape(&game.attempt.current(dictionary, &query)))?;
        }
        out.flush()?;
        let Some(line) = read_line().context("standard input")? else {
            // The end of input leaves the cursor after the prompt.
            out.write(if is_typed { "\n" } else { "" })?;
            break;
        };
        match line.trim().to_lowercase().as_str() {
            "" => {}
            "/quit" => break,
            text => writeln!(out, "{}", game.reply(text)?)?,
        }
    }

    let outcome = if game.is_solved() { "Solved in" } else { "Given up after" };
    let score = format!("{outcome} {}, par {par}", counted(game.attempt.steps(), "step"));
    let key = format!("The easiest ladder: {}", game.line.spell(&key));
    if out.is_terminal {
        writeln!(out, "{key}\n{score}, with {}.", counted(game.hints, "hint"))?;
    } else {
        writeln!(out, "{score}.\n{key}")?;
    }
    out.flush()?;
    Ok(if game.is_solved() { ExitCode::SUCCESS } else { EXIT_NO.into() })
}

/// `None` at the end of the input.
fn read_line() -> Result<Option<String>> {
    let mut line = Vec::new();
    io::stdin().lock().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    ensure!(
        line.len() <= MAX_LINE_BYTES,
        "a line is longer than the limit of 1 MiB; give one word on each line"
    );
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

struct Game<'a> {
    source: &'a SourceArgs,
    dictionary: &'a Dictionary<'a>,
    query: Query<'a>,
    search: Search<Vec<u32>>,
    line: Line<'a>,
    start: WordId,
    attempt: Attempt<MAX_MOVES>,
    hints: u32,
    /// Without colour, a terminal shows the letter that the last move changed in brackets.
    brackets_change: bool,
}

impl Game<'_> {
    fn is_solved(&self) -> bool {
        self.attempt.is_finished(self.dictionary, &self.query)
    }

    fn help(&self) -> String {
        let does =
            if self.dictionary.adds_and_removes() { "changes, adds or removes" } else { "changes" };
        format!("Type a word that {does} one letter, or /hint, /undo or /quit.")
    }

    fn reply(&mut self, text: &str) -> Result<String> {
        Ok(match text {
            "/hint" => self.hint()?,
            "/undo" => match self.attempt.undo() {
                Some(_) => self.ladder(),
                None => "There is no move to undo.".to_owned(),
            },
            _ if text.starts_with('/') => self.help(),
            _ => match self.source.folding.word(text) {
                Err(cause) => cause.to_string(),
                Ok(word) => match self.attempt.play(self.dictionary, &self.query, &word) {
                    Ok(_) => self.ladder(),
                    Err(fault) => format!("{word}: {fault}"),
                },
            },
        })
    }

    fn hint(&mut self) -> Result<String> {
        let query = self.attempt.remaining(&self.query).prefer_common(true);
        let mut solution = self.search.solve(self.dictionary, &query)?;
        Ok(match solution.hint().and_then(|id| solution.word(id)) {
            Some(word) => {
                self.hints += 1;
                format!("Hint: {}", escape(&word))
            }
            None => "No hint: no ladder that is fit to offer leads on from here.".to_owned(),
        })
    }

    fn ladder(&mut self) -> String {
        let ladder = self.line.spell(&[&[self.start], self.attempt.moves()].concat());
        let mut words = ladder.rsplit(' ');
        match (words.next(), words.next()) {
            (Some(word), Some(previous)) if self.brackets_change => {
                ladder[..ladder.len() - word.len()].to_owned() + &bracket_change(previous, word)
            }
            _ => ladder.to_owned(),
        }
    }
}

fn bracket_change(previous: &str, word: &str) -> String {
    let mut letters: Vec<_> = word.chars().collect();
    let same = previous.chars().zip(&letters).take_while(|(old, new)| old == *new).count();
    letters.insert(same + usize::from(letters.len() >= previous.chars().count()), ']');
    letters.insert(same, '[');
    String::from_iter(letters)
}
