//! One puzzle, from its first move to its score.

use core::task::ready;

use word_ladder_core::{Attempt, Dictionary, Error, Puzzle, Query, Search};

use crate::{
    Scratch,
    board::{self, Board},
    slices::in_slices,
    terminal::{self, say},
};

const MAX_MOVES: usize = 50;

pub const HELP: &str = "Type a word that changes one letter, or /hint, /undo, /new or /quit.";

/// Returns when the player reaches the end, or asks for a new puzzle.
pub fn play(
    board: &mut Board,
    puzzle: Puzzle,
    dictionary: &Dictionary,
    search: &mut Search<Scratch>,
) -> Result<(), Error> {
    let spell = |id| dictionary.word(id).unwrap_or_default();
    let (start, end, par) = (spell(puzzle.start()), spell(puzzle.end()), puzzle.steps());
    let query = puzzle.query();
    let mut attempt = Attempt::<MAX_MOVES>::new();

    say!(board, "\r\nTurn {start} into {end}. Par is {par}.");
    while !attempt.is_finished(dictionary, &query) {
        let current = attempt.current(dictionary, &query);
        terminal::print(board, format_args!("[{}] {current} to {end}> ", attempt.steps()));
        match terminal::read_line(board).as_str() {
            "/hint" => hint(board, &attempt.remaining(&query), dictionary, search)?,
            "/undo" => match attempt.undo() {
                Some(_) => say!(board, "Took back {current}."),
                None => say!(board, "There is no move to take back."),
            },
            "/new" => return Ok(()),
            "/quit" => board::reset(),
            command if command.starts_with('/') => say!(board, "{HELP}"),
            word => {
                if let Err(fault) = attempt.play(dictionary, &query, word) {
                    say!(board, "No: {fault}.");
                }
            }
        }
    }

    terminal::print(board, format_args!("{start}"));
    attempt.moves().iter().for_each(|&id| terminal::print(board, format_args!(" {}", spell(id))));
    match attempt.steps() - par {
        0 => say!(board, "\r\nSolved in {par} steps: par!"),
        over => say!(board, "\r\nSolved in {} steps: {over} over par.", attempt.steps()),
    }
    Ok(())
}

/// `query` starts where the player stands, however far they have wandered.
fn hint(
    board: &mut Board,
    query: &Query,
    dictionary: &Dictionary,
    search: &mut Search<Scratch>,
) -> Result<(), Error> {
    search.begin(dictionary, query)?;
    let (next, steps) = in_slices(board, |budget| {
        let mut solution = ready!(search.advance(dictionary, budget))?;
        let next = ready!(solution.advance_hint(budget));
        Ok::<_, Error>((next, solution.steps())).into()
    })?;
    match (next.and_then(|id| dictionary.word(id)), steps) {
        (Some(word), Ok(steps)) => say!(board, "Try {word}. Steps left: {steps}."),
        _ => say!(board, "There is no way on from here."),
    }
    Ok(())
}
