//! Plays a book, and puzzles on each layout, and prints the most instructions of each call that a game
//! makes on every move. They count as slices, since they have no shorter form.

#![no_std]
#![no_main]

use defmt::unwrap;
use static_cell::ConstStaticCell;
use word_ladder_core::{Dictionary, Game, Puzzle, Rank, scratch_len};
use word_ladder_firmware_tests::{
    meter, until_ready,
    workload::{ADD_REMOVE, ANSWERS, DAILY, FOUR_LETTER_SCRATCH, LAYOUTS, WORD_LEN, WORDS},
};

/// Saving takes longer with each move. The player wanders until a game has this many, and saves no longer one.
const MOVES: usize = 12;
const SAMPLED_GAMES: usize = 10;

type MeasuredGame<'a> = Game<'a, &'a mut [u32], 48>;

/// The words of up to four letters are fewer than twice those of four.
static SCRATCH: ConstStaticCell<[u32; 2 * FOUR_LETTER_SCRATCH + scratch_len(WORDS, WORD_LEN)]> =
    ConstStaticCell::new([0; _]);

#[derive(Default)]
struct Longest {
    dial: u32,
    moving: u32,
    hint: u32,
    save: u32,
    /// The most instructions that resuming has taken for each of a full record's moves.
    resume_a_move: u32,
}

fn measure<T>(longest: &mut u32, call: impl FnOnce() -> T) -> T {
    let (instructions, result) = meter::instructions(call);
    *longest = instructions.max(*longest);
    result
}

impl Longest {
    /// Plays a game that has been started to its end.
    fn play(&mut self, game: &mut MeasuredGame<'_>, words: &Dictionary) {
        let mut flash = [0; 512];
        while !game.is_finished() {
            for _ in 0..words.word_len() {
                measure(&mut self.dial, || game.turn_up());
                measure(&mut self.dial, || game.turn_down());
                measure(&mut self.dial, || game.move_right());
            }
            let hint = until_ready(|| measure(&mut self.hint, || game.advance_hint(1)));
            if game.moves().len() + unwrap!(game.steps_left()) as usize >= MOVES {
                unwrap!(measure(&mut self.moving, || game.confirm()));
            } else {
                let there_and_back = [unwrap!(hint), game.current()];
                for word in there_and_back.map(|id| unwrap!(words.word(id))) {
                    unwrap!(measure(&mut self.moving, || game.play(&word)));
                }
            }
            if game.moves().len() <= MOVES {
                unwrap!(measure(&mut self.save, || game.save(&mut flash)));
            }
            if game.moves().len() == MOVES {
                let (instructions, resumed) = meter::instructions(|| game.resume(&flash, None));
                unwrap!(resumed);
                self.resume_a_move = self.resume_a_move.max(instructions / MOVES as u32);
            }
        }
        unwrap!(measure(&mut self.moving, || game.undo()));
    }

    fn play_book(&mut self, image: &[u8], scratch: &mut [u32], days: usize) {
        let words = unwrap!(Dictionary::open(image));
        let mut game = Game::new(&words, scratch);
        for day in words.book_days().take(days) {
            unwrap!(measure(&mut self.moving, || game.start_day(day, Rank::Rare)));
            self.play(&mut game, &words);
        }
    }

    fn print(&self, what: &str) {
        let Self { dial, moving, hint, save, .. } = self;
        for (job, most) in [("dial", dial), ("move", moving), ("hint", hint), ("save", save)] {
            defmt::println!("{=str} {=u32} game_{=str}", what, most, job);
        }
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::start_timer();
    let (scratch, mut longest) = (SCRATCH.take(), Longest::default());
    longest.play_book(DAILY, scratch, usize::MAX);
    for (_, image) in LAYOUTS {
        let words = unwrap!(Dictionary::open(image));
        let mut game = Game::new(&words, &mut scratch[..]);
        for answer in ANSWERS.iter().take(SAMPLED_GAMES) {
            let [start, end] = [answer.start, answer.end].map(|word| unwrap!(words.id(word)));
            let puzzle = Puzzle::new(start, end, answer.steps);
            unwrap!(measure(&mut longest.moving, || game.start(puzzle, Rank::Rare)));
            longest.play(&mut game, &words);
        }
    }
    longest.print("slice");
    defmt::println!("resume {=u32}", longest.resume_a_move);

    let mut longest = Longest::default();
    longest.play_book(ADD_REMOVE, scratch, SAMPLED_GAMES);
    longest.print("add_remove_slice");
    semihosting::process::exit(0)
}
