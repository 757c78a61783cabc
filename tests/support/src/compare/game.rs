//! A [`Game`] against a model of one, made of strings and the reference solver.

use word_ladder_core::{Dictionary, Error, Fault, Game, Puzzle, Rank, SavedGame};

use super::playing::expected_fault;
use crate::{
    build::{longest, text, until_ready},
    case::Case,
    reference::Rule,
};

/// What a player does.
#[derive(Clone, Debug)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Confirm,
    Undo,
    Type(String),
    /// Types the neighbour with this number, counted round, whatever its rank.
    TypeNeighbour(u8),
    Hint,
    /// Begins a hint, and leaves it after so many slices of the steps left.
    Dither(u8),
    LendSearch,
    Reset,
}

impl Action {
    /// Any but [`Type`](Self::Type).
    pub fn from_bytes([kind, number]: [u8; 2]) -> Self {
        match kind % 16 {
            0 => Self::Left,
            1 | 2 => Self::Right,
            3 | 4 => Self::Up,
            5 => Self::Down,
            6 | 7 => Self::Confirm,
            8 => Self::Undo,
            9 | 10 => Self::TypeNeighbour(number),
            11 | 12 => Self::Hint,
            13 => Self::Dither(number % 8),
            14 => Self::LendSearch,
            _ => Self::Reset,
        }
    }
}

type TestGame<'d> = Game<'d, Vec<u32>, CAPACITY>;

const CAPACITY: usize = 4;

/// No puzzle has it, so it shows whether a record's par was trusted.
const PAR: u32 = 1000;

fn new_game<'d>(dictionary: &'d Dictionary) -> TestGame<'d> {
    Game::new(dictionary, vec![0xA5A5_A5A5; dictionary.scratch_len()])
}

fn first_difference(word: &str, other: &str) -> usize {
    word.chars().zip(other.chars()).take_while(|(a, b)| a == b).count()
}

struct Model<'a> {
    case: &'a Case,
    ladder: Vec<&'a str>,
    shown: &'a str,
    position: usize,
    hints: u32,
    has_hint: bool,
}

impl<'a> Model<'a> {
    fn current(&self) -> &'a str {
        self.ladder[self.ladder.len() - 1]
    }

    fn listed(&self, word: &str) -> &'a str {
        self.case.listed().get_key_value(word).unwrap().0
    }

    fn neighbours(&self) -> Vec<&'a str> {
        let reference = self.case.whole_reference();
        reference.neighbours(self.current()).iter().map(|word| self.listed(word)).collect()
    }

    fn positions(&self) -> usize {
        longest(&self.case.words).min(self.current().chars().count() + 1)
    }

    fn may_show(&self, word: &str) -> bool {
        let Case { start, end, min_rank, .. } = self.case;
        word == start || word == end || self.case.listed()[word] >= Rank::Rare.max(*min_rank)
    }

    fn move_dial(&mut self, by: usize) {
        (self.position, self.shown) = ((self.position + by) % self.positions(), self.current());
    }

    fn turn(&mut self, is_up: bool) {
        let mut words = self.neighbours();
        words.retain(|word| {
            let is_on_dial = self.may_show(word) || *word == self.shown;
            is_on_dial && first_difference(word, self.current()) == self.position
        });
        words.push(self.current());
        words.sort_by(|a, b| if is_up { a.cmp(b) } else { b.cmp(a) });
        let at = words.iter().position(|&word| word == self.shown).unwrap();
        self.shown = words[(at + 1) % words.len()];
    }

    fn arrive(&mut self) {
        (self.shown, self.has_hint) = (self.current(), false);
        if self.position >= self.positions() {
            self.position = 0;
        }
    }

    fn play(&mut self, word: &'a str) -> Option<Fault> {
        let is_full = self.ladder.len() > CAPACITY;
        let fault = (self.current() == self.case.end)
            .then_some(Fault::Finished)
            .or(expected_fault(self.case, self.current(), word, false))
            .or(is_full.then_some(Fault::TooManyMoves { capacity: CAPACITY }));
        if fault.is_none() {
            self.ladder.push(word);
            self.arrive();
        }
        fault
    }

    /// From the current word: back to the latest that has a ladder, and along its easiest.
    fn way_on(&self) -> Option<Vec<String>> {
        let (mut way, mut word) = (Vec::new(), self.current());
        loop {
            let min_rank = self.case.min_rank.max(Rank::Rare);
            let from = Case { start: word.to_owned(), min_rank, ..self.case.clone() };
            if let Some(ladder) = from.expected_easiest() {
                return Some([way, ladder].concat());
            }
            way.push(word.to_owned());
            word = self.ladder[self.ladder.iter().position(|&it| it == word)?.checked_sub(1)?];
        }
    }

    fn hint(&mut self) -> Option<&'a str> {
        let has_room = self.ladder.len() <= CAPACITY;
        let hint = self.listed(self.way_on().filter(|_| has_room)?.get(1)?);
        self.hints += u32::from(!std::mem::replace(&mut self.has_hint, true));
        (self.shown, self.position) = (hint, first_difference(hint, self.current()));
        Some(hint)
    }

    fn assert_agrees(&self, game: &TestGame, dictionary: &Dictionary) {
        let moves = game.moves().iter().map(|&id| text(dictionary, id));
        assert_eq!(moves.collect::<Vec<_>>(), self.ladder[1..]);
        assert_eq!(text(dictionary, game.current()), self.current());
        assert_eq!(
            (&*text(dictionary, game.shown()), game.position()),
            (self.shown, self.position)
        );
        assert_eq!(
            (game.hints(), game.is_finished()),
            (self.hints, self.current() == self.case.end)
        );
    }
}

/// Plays the case's puzzle with its ends listed. Then resumes the game on the `updated` words.
pub fn game(case: &Case, actions: &[Action], updated: &[(String, Rank)]) {
    let mut case = Case { any_end: false, avoided: Vec::new(), ..case.clone() };
    for end in [case.start.clone(), case.end.clone()] {
        if !case.listed().contains_key(&*end) {
            case.words.push((end, Rank::Rare));
        }
    }
    let (case, start) = (&case, &*case.start);
    let mut model =
        Model { case, ladder: vec![start], shown: start, position: 0, hints: 0, has_hint: false };
    let mut flash = [0xFF; 2000];
    case.run(|dictionary, _| {
        let id = |word| dictionary.id(word).unwrap();
        let (mut game, puzzle) = (new_game(dictionary), Puzzle::new(id(start), id(&case.end), PAR));
        game.start(puzzle, case.min_rank).unwrap();
        for action in actions {
            act(action, &mut game, &mut model, dictionary);
            model.assert_agrees(&game, dictionary);
        }
        assert_eq!((game.puzzle(), game.day()), (puzzle, None));
        game.save(&mut flash).unwrap();

        let saved = SavedGame::open(&flash).unwrap();
        assert_eq!(
            (saved.start(), saved.end(), saved.min_rank()),
            (start, &*case.end, case.min_rank)
        );
        assert!(saved.moves().eq(model.ladder[1..].iter().copied()));
    });
    assert_resumes(&Case { words: updated.to_vec(), ..case.clone() }, &model, &flash);
}

fn act<'a, 'd>(
    action: &'a Action,
    game: &mut TestGame<'d>,
    model: &mut Model<'a>,
    dictionary: &'d Dictionary,
) {
    let budget = model.case.budget;
    match action {
        Action::Left => {
            game.move_left();
            model.move_dial(model.positions() - 1);
        }
        Action::Right => {
            game.move_right();
            model.move_dial(1);
        }
        Action::Up => {
            game.turn_up();
            model.turn(true);
        }
        Action::Down => {
            game.turn_down();
            model.turn(false);
        }
        Action::Confirm => assert_eq!(game.confirm().err(), model.play(model.shown)),
        Action::Undo => {
            let undone = (model.ladder.len() > 1).then(|| model.ladder.pop().unwrap());
            assert_eq!(game.undo(), undone.and_then(|word| dictionary.id(word)));
            undone.inspect(|_| model.arrive());
        }
        Action::Type(word) => assert_eq!(game.play(word).err(), model.play(word)),
        Action::TypeNeighbour(number) => {
            if let Some(word) = model.neighbours().iter().cycle().nth(usize::from(*number)) {
                assert_eq!(game.play(word).err(), model.play(word));
            }
        }
        Action::Hint => {
            let hint = until_ready(|| game.advance_hint(budget));
            assert_eq!(hint.map(|id| text(dictionary, id)).as_deref(), model.hint());
            assert_eq!(game.steps_left(), model.way_on().map(|way| way.len() as u32 - 1));
        }
        Action::Dither(slices) => (0..*slices).for_each(|_| _ = game.advance_steps_left(budget)),
        Action::LendSearch => {
            let backwards = Puzzle::new(game.puzzle().end(), game.current(), 0);
            game.search().solve(dictionary, &backwards.query()).unwrap().hint();
        }
        Action::Reset => {
            let mut flash = [0xFF; 2000];
            game.save(&mut flash).unwrap();
            *game = new_game(dictionary);
            game.resume(&flash, None).unwrap();
            (model.position, model.shown) = (0, model.current());
        }
    }
}

/// On other words that list its ends, the game comes back up to its first word that is gone.
fn assert_resumes(case: &Case, played: &Model, record: &[u8]) {
    let listed = case.listed();
    let has_ends = [&case.start, &case.end].iter().all(|end| listed.contains_key(end.as_str()));
    let ladder = played.ladder.iter().copied().take_while(|word| listed.contains_key(word));
    let ladder = Vec::from_iter(ladder);
    let true_par = case.expected_ladders(None).first().map(|ladder| ladder.len() as u32 - 1);
    case.run(|dictionary, _| {
        let mut game = new_game(dictionary);
        match game.resume(record, None) {
            Ok(()) => {
                let (par, is_same) = (game.puzzle().steps(), listed == played.case.listed());
                assert!(par == true_par.unwrap_or(PAR) || is_same && par == PAR, "par {par}");
                let shown = ladder[ladder.len() - 1];
                Model { case, ladder, shown, position: 0, ..*played }
                    .assert_agrees(&game, dictionary);
            }
            Err(Error::WrongLength { expected, actual }) if case.rule == Rule::Change => {
                assert!(expected == dictionary.word_len() && actual != expected);
            }
            Err(error) => assert_eq!((error, has_ends), (Error::DictionaryChanged, false)),
        }
    });
}
