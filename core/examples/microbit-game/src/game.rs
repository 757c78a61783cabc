//! Puzzle after puzzle, each from its first move to its score.

use core::task::ready;

use word_ladder_core::{
    Attempt, Dictionary, Error, Generator, NoLadder, Query, SavedGame, Search, WordId,
};

use crate::{
    PAR, SCRATCH_LEN,
    board::{self, Board},
    flash::Record,
    slices::in_slices,
    terminal::{self, say},
};

pub const HELP: &str = "Type a word that changes one letter, or /hint, /undo, /new or /quit.";

type Moves = Attempt<50>;

pub struct Game<'a> {
    board: &'a mut Board,
    dictionary: &'a Dictionary<'a>,
    search: Search<[u32; SCRATCH_LEN]>,
    generator: Generator,
}

impl<'a> Game<'a> {
    pub fn new(board: &'a mut Board, dictionary: &'a Dictionary<'a>) -> Self {
        let generator = Generator::new(PAR, board.random_seed());
        Self { board, dictionary, search: Search::new([0; SCRATCH_LEN]), generator }
    }

    /// Goes on from what is in flash, and returns when there are no more puzzles.
    pub fn run(&mut self) -> Result<(), Error> {
        if let Some(record) = self.board.flash.load() {
            let (place, game) = record.split_at(Generator::SAVED_BYTES);
            match Generator::restore(self.dictionary, place) {
                Ok(generator) => self.generator = generator,
                Err(error) => say!(self.board, "The puzzles start afresh: {error}."),
            }
            match SavedGame::open(game) {
                Ok(saved) => self.resume(&saved)?,
                Err(error) => say!(self.board, "The last game is lost: {error}."),
            }
        }
        while let Some(puzzle) = in_slices(self.board, |budget| {
            self.generator.advance(&mut self.search, self.dictionary, budget)
        })? {
            self.play(&puzzle.query(), puzzle.end(), puzzle.steps(), Moves::new())?;
        }
        Ok(())
    }

    /// An update may have changed the words since, and with them par.
    fn resume(&mut self, saved: &SavedGame) -> Result<(), Error> {
        let (query, mut attempt) = (saved.query(), Moves::new());
        let par = self.solve(&query).map(|(par, _)| par);
        let (Ok(Ok(par)), Some(end)) = (par, self.dictionary.id(saved.end())) else {
            say!(self.board, "The last game cannot be played with these words.");
            return Ok(());
        };
        match attempt.restore(self.dictionary, &query, saved) {
            Ok(()) => say!(self.board, "Here is your last game."),
            Err(fault) => say!(self.board, "Move {} is undone: {fault}.", attempt.steps() + 1),
        }
        self.play(&query, end, par, attempt)
    }

    /// Returns when the player reaches the end, or asks for a new puzzle.
    fn play(
        &mut self,
        query: &Query,
        end: WordId,
        par: u32,
        mut attempt: Moves,
    ) -> Result<(), Error> {
        let dictionary = self.dictionary;
        let spell = |id| dictionary.word(id).unwrap_or_default();
        let (start, end) = (Moves::new().current(dictionary, query), spell(end));

        // Saved before it is shown, a puzzle can never be shown as new again.
        self.save(query, &attempt)?;
        say!(self.board, "\r\nTurn {start} into {end}. Par is {par}.");
        while !attempt.is_finished(dictionary, query) {
            let (steps, current) = (attempt.steps(), attempt.current(dictionary, query));
            terminal::print(self.board, format_args!("[{steps}] {current} to {end}> "));
            match terminal::read_line(self.board).as_str() {
                "/hint" => match self.solve(&attempt.remaining(query).prefer_common(true))? {
                    (Ok(left), Some(id)) => {
                        say!(self.board, "Try {}. Steps left: {left}.", spell(id))
                    }
                    _ => say!(self.board, "There is no way on from here."),
                },
                "/undo" => match attempt.undo() {
                    Some(_) => say!(self.board, "Took back {current}."),
                    None => say!(self.board, "There is no move to take back."),
                },
                "/new" => return Ok(()),
                "/quit" => board::reset(),
                command if command.starts_with('/') => say!(self.board, "{HELP}"),
                word => {
                    if let Err(fault) = attempt.play(dictionary, query, word) {
                        say!(self.board, "No: {fault}.");
                    }
                }
            }
            if attempt.steps() != steps {
                self.save(query, &attempt)?;
            }
        }

        terminal::print(self.board, format_args!("{start}"));
        for &id in attempt.moves() {
            terminal::print(self.board, format_args!(" {}", spell(id)));
        }
        match attempt.steps() - par {
            0 => say!(self.board, "\r\nSolved in {par} steps: par!"),
            over => say!(self.board, "\r\nSolved in {} steps: {over} over par.", attempt.steps()),
        }
        Ok(())
    }

    /// The steps that `query` takes, and the best first move.
    fn solve(&mut self, query: &Query) -> Result<(Result<u32, NoLadder>, Option<WordId>), Error> {
        self.search.begin(self.dictionary, query)?;
        in_slices(self.board, |budget| {
            let mut solution = ready!(self.search.advance(self.dictionary, budget))?;
            solution.advance_hint(budget).map(|hint| Ok((solution.steps(), hint)))
        })
    }

    /// One record holds the generator's place and then the game, so the two always agree.
    fn save(&mut self, query: &Query, attempt: &Moves) -> Result<(), Error> {
        let mut record: Record = [0xFF; size_of::<Record>()];
        let (place, game) = record.split_at_mut(Generator::SAVED_BYTES);
        self.generator.save(self.dictionary, place)?;
        attempt.save(self.dictionary, query, game)?;
        self.board.flash.store(&record);
        Ok(())
    }
}
