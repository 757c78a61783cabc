//! `play`: a game at a plain prompt, or through a pipe.

mod game;

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::ArgMatches;
use word_ladder_core::{Dictionary, Layout, Rank};

use crate::book::{Book, Day};
use crate::date::{Date, When};
use crate::ends::Ends;
use crate::format::line::Spelling;
use crate::keys::{holds_on_all_words, spell_ends};
use crate::output::{self, No, Output, counted};
use crate::puzzles::PuzzleArgs;
use crate::reader::{escape, normalise};
use crate::remembered::Remembered;
use crate::rules::Rules;
use crate::source::{Lengths, SourceArgs, display_name};
use game::Game;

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

pub fn run(mut args: Args, given: &ArgMatches, out: &mut Output) -> Result<()> {
    args.source.check_standard_input(Some(Path::new("-")))?;
    if let Some(book) = args.book.take() {
        return play_day(args, &book, given, out);
    }
    let typed = args.start.iter_mut().chain(&mut args.end).chain(&mut args.rules.avoid);
    args.source.folding.apply(typed);
    let (Some(start), Some(end)) = (&args.start, &args.end) else {
        return set_and_play(&args, out);
    };
    let ends = Ends { start, end };
    play(&args, &ends.dictionary(&mut args.source.load_around(start)?)?, ends, None, out)
}

fn play_day(mut args: Args, book: &Path, given: &ArgMatches, out: &mut Output) -> Result<()> {
    ensure!(book != Path::new("-"), "the moves come from standard input; put the book in a file");
    let remembered = Remembered::read(book)?;
    let knows_its_words = remembered.exists();
    args.source = remembered.recipe_with_words(given)?.source;
    args.source.folding.apply(&mut args.rules.avoid);

    let day = look_up(book, args.choice.date.unwrap_or(When::Today).date(), &mut args.source)?;
    let (ends, letters) = (day.ends(), day.length(None));
    let mut source = match args.choice.length {
        Some(_) => args.source.load(Lengths::Around(&[letters]))?,
        None => args.source.load_around(ends.start)?,
    };
    ends.check_lengths(source.adds_and_removes)?;
    let dictionary = match args.choice.length {
        Some(most) if source.adds_and_removes => source.dictionary(most, Layout::Compact)?,
        Some(length) if length != letters => {
            bail!("{} has {letters} letters; leave out --length", ends.start)
        }
        _ => ends.dictionary(&mut source)?,
    };
    ensure!(
        knows_its_words
            || !day.has_ladder()
            || day.check_ladder(&dictionary, Rank::Shunned).is_ok(),
        "{}: the key of {day} is no ladder on these words; name those that the book was made with",
        display_name(book)
    );
    play(&args, &dictionary, ends, day.steps, out)
}

/// Finds a day in a book or an image. An image also becomes the word list, unless another is named.
fn look_up(path: &Path, date: Date, source: &mut SourceArgs) -> Result<Day> {
    let input = source.input(path)?;
    let name = input.name.clone();
    let days = if input.is_image() {
        source.default_to(path);
        let days = Day::all_in(&input.into_images()?, source);
        ensure!(
            !days.is_empty(),
            "{name}: the image holds no book; make one with `word-ladder pack --book`"
        );
        days
    } else {
        Book::read(source, input)?.days.into_values().collect()
    };
    let day = days.into_iter().find(|day| day.date == date);
    day.with_context(|| format!("{name}: it has no puzzle for {date}; pass another --date"))
}

fn set_and_play(args: &Args, out: &mut Output) -> Result<()> {
    let length = args.choice.length.unwrap_or(DEFAULT_LENGTH);
    let source = args.source.load(args.choice.lengths(length))?;
    let dictionary = source.dictionary(length, Layout::Indexed)?;
    let keeps_par = |puzzle| {
        let [start, end] = &spell_ends(puzzle, &dictionary);
        let par = args.rules.par(&dictionary, Ends { start, end })?;
        Ok(par.ok() == Some(puzzle.steps())
            && holds_on_all_words(puzzle, false, &dictionary, &source)?)
    };
    let mut puzzles = args.choice.puzzles(&dictionary);
    let puzzle =
        puzzles.next(|any| any, keeps_par)?.ok_or_else(|| No(puzzles.shortfall(length)))?;
    let [start, end] = &spell_ends(puzzle, &dictionary);
    play(args, &dictionary, Ends { start, end }, None, out)
}

fn play(
    args: &Args,
    dictionary: &Dictionary,
    ends: Ends,
    book_par: Option<u32>,
    out: &mut Output,
) -> Result<()> {
    let par = args.rules.par(dictionary, ends)??;
    if let Some(stated) = book_par.filter(|&stated| stated != par) {
        output::warn(format_args!(
            "the book has par {stated}, but it is {par} with these words and rules"
        ));
    }
    let spelling = match Spelling::of(out) {
        Spelling::Starred => Spelling::Bracketed,
        other => other,
    };
    let mut game = Game::new(&args.rules, &args.source.folding, dictionary, ends, spelling);

    let [start, end] = [ends.start, ends.end].map(escape);
    writeln!(out, "From {start} to {end}, par {par}.\n{}", game.help())?;
    let is_typed = io::stdin().is_terminal();
    while !game.is_solved() {
        if is_typed {
            write!(out, "{} → {end}: ", escape(&game.current()))?;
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
    let score = format!("{outcome} {}, par {par}", counted(game.steps(), "step"));
    let key = game.key()?;
    if out.is_terminal {
        writeln!(out, "{key}\n{score}, with {}.", counted(game.hints, "hint"))?;
    } else {
        writeln!(out, "{score}.\n{key}")?;
    }
    ensure!(game.is_solved(), No(String::new()));
    Ok(())
}

/// Returns `None` at the end of the input.
fn read_line() -> Result<Option<String>> {
    let mut line = Vec::new();
    io::stdin().lock().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    ensure!(
        line.len() <= MAX_LINE_BYTES,
        "a line is longer than the limit of 1 MiB; give one word on each line"
    );
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}
