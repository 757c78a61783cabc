//! `play`: a game at a plain prompt, or through a pipe.

use std::io::{self, BufRead, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use word_ladder_core::{Attempt, Dictionary, Layout, Query, Search, WordId};

use crate::format::line::{Line, Spelling};
use crate::output::{EXIT_NO, Output, counted};
use crate::puzzles::PuzzleArgs;
use crate::reader::{escape, normalise};
use crate::rules::{Ends, Rules, easiest_ladder, new_search};
use crate::source::{Need, SourceArgs};

const MAX_MOVES: usize = 10_000;
const HELP: &str = "Type a word that changes one letter, or /hint, /undo or /quit.";

#[derive(clap::Args)]
#[command(
    mut_arg("length", |length| length.default_value("4")),
    mut_arg("steps", |steps| steps.default_value("5"))
)]
pub struct Args {
    /// The word to start from. Without START and END, a puzzle is set
    #[arg(value_parser = normalise, requires = "end", conflicts_with_all = ["length", "steps", "seed", "date"])]
    start: Option<String>,
    /// The word to reach
    #[arg(value_parser = normalise)]
    end: Option<String>,
    #[command(flatten)]
    choice: PuzzleArgs,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    source: SourceArgs,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    args.source.check_standard_input(Some(Path::new("-")))?;
    if let (Some(start), Some(end)) = (&args.start, &args.end) {
        let ends = Ends::new(start, end)?;
        return play(&args.rules, &ends.prepare(&args.source)?.dictionary(), ends);
    }
    let (length, mut puzzles) =
        (args.choice.length.unwrap_or_default(), args.choice.puzzles(None)?);
    let words = args.source.prepare(&Need::all(length, Layout::Indexed))?;
    let dictionary = words.dictionary();
    let Some(puzzle) = puzzles.next(&mut new_search(&dictionary), &dictionary, |any| any)? else {
        return Output::new().finish(Some(args.choice.shortfall(length, 0)));
    };
    let [start, end] =
        [puzzle.start(), puzzle.end()].map(|id| dictionary.word(id).unwrap_or_default());
    play(&args.rules, &dictionary, Ends { start: &start, end: &end })
}

fn play(rules: &Rules, dictionary: &Dictionary, ends: Ends) -> Result<ExitCode> {
    let (mut search, mut out) = (new_search(dictionary), Output::new());
    let avoided = rules.avoided(dictionary);
    let query = rules.query(ends.start, ends.end, &avoided);
    let mut solution = search.solve(dictionary, &query)?;
    let (par, key) = match solution.steps() {
        Ok(par) => (par, easiest_ladder(&mut solution)?),
        Err(reason) => return out.finish(Some(rules.explain(reason, ends))),
    };
    let line = Line::new(
        if out.has_colour { Spelling::Coloured } else { Spelling::Plain },
        dictionary,
        ends,
    );
    let mut game = Game { dictionary, query, search, line, start: key[0], attempt: Attempt::new() };

    let [start, end] = [ends.start, ends.end].map(escape);
    writeln!(out, "From {start} to {end}, par {par}.\n{HELP}")?;
    let (is_typed, mut lines) = (io::stdin().is_terminal(), io::stdin().lock().split(b'\n'));
    while !game.is_solved() {
        if is_typed {
            write!(out, "{} → {end}: ", escape(&game.attempt.current(dictionary, &query)))?;
        }
        out.flush()?;
        let Some(line) = lines.next().transpose().context("standard input")? else {
            // The end of input leaves the cursor after the prompt.
            out.write(if is_typed { "\n" } else { "" })?;
            break;
        };
        match String::from_utf8_lossy(&line).trim().to_lowercase().as_str() {
            "" => {}
            "/quit" => break,
            text => writeln!(out, "{}", game.reply(text)?)?,
        }
    }

    let outcome = if game.is_solved() { "Solved in" } else { "Given up after" };
    writeln!(out, "{outcome} {}, par {par}.", counted(game.attempt.steps(), "step"))?;
    writeln!(out, "The easiest ladder: {}", game.line.spell(&key))?;
    out.flush()?;
    Ok(if game.is_solved() { ExitCode::SUCCESS } else { EXIT_NO.into() })
}

struct Game<'a> {
    dictionary: &'a Dictionary<'a>,
    query: Query<'a>,
    search: Search<Vec<u32>>,
    line: Line<'a>,
    start: WordId,
    attempt: Attempt<MAX_MOVES>,
}

impl Game<'_> {
    fn is_solved(&self) -> bool {
        self.attempt.is_finished(self.dictionary, &self.query)
    }

    fn reply(&mut self, text: &str) -> Result<String> {
        Ok(match text {
            "/hint" => self.hint()?,
            "/undo" => match self.attempt.undo() {
                Some(_) => self.ladder(),
                None => "There is no move to undo.".to_owned(),
            },
            _ if text.starts_with('/') => HELP.to_owned(),
            _ => match normalise(text) {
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
            Some(word) => format!("Hint: {}", escape(&word)),
            None => "No hint: no ladder that is fit to offer leads on from here.".to_owned(),
        })
    }

    fn ladder(&mut self) -> String {
        self.line.spell(&[&[self.start], self.attempt.moves()].concat()).to_owned()
    }
}
