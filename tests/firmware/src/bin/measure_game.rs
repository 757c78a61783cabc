//! Plays each day of a book, and prints the most instructions of each call that a game makes on
//! every move. They count as slices, since they have no shorter form.

#![no_std]
#![no_main]

use defmt::unwrap;
use static_cell::ConstStaticCell;
use word_ladder_core::{Dictionary, Game, Rank};
use word_ladder_firmware_tests::{
    meter, until_ready,
    workload::{DAILY, FOUR_LETTER_SCRATCH},
};

/// Saving takes longer with each move. The player wanders until a game has about this many.
const MOVES: usize = 12;

static SCRATCH: ConstStaticCell<[u32; FOUR_LETTER_SCRATCH]> = ConstStaticCell::new([0; _]);

#[derive(Default)]
struct Longest {
    dial: u32,
    moving: u32,
    hint: u32,
    save: u32,
}

fn measure<T>(longest: &mut u32, call: impl FnOnce() -> T) -> T {
    let (instructions, result) = meter::instructions(call);
    *longest = instructions.max(*longest);
    result
}

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::start_timer();
    let words = unwrap!(Dictionary::open(DAILY));
    let mut game = Game::<_, { 2 * MOVES }>::new(&words, SCRATCH.take());
    let (mut longest, mut flash) = (Longest::default(), [0; 256]);
    for day in words.book_days() {
        unwrap!(measure(&mut longest.moving, || game.start_day(day, Rank::Rare)));
        while !game.is_finished() {
            for _ in 0..words.word_len() {
                measure(&mut longest.dial, || game.turn_up());
                measure(&mut longest.dial, || game.turn_down());
                measure(&mut longest.dial, || game.move_right());
            }
            let hint = until_ready(|| measure(&mut longest.hint, || game.advance_hint(1)));
            if game.moves().len() + unwrap!(game.steps_left()) as usize >= MOVES {
                unwrap!(measure(&mut longest.moving, || game.confirm()));
            } else {
                let there_and_back = [unwrap!(hint), game.current()];
                for word in there_and_back.map(|id| unwrap!(words.word(id))) {
                    unwrap!(measure(&mut longest.moving, || game.play(&word)));
                }
            }
            unwrap!(measure(&mut longest.save, || game.save(&mut flash)));
        }
        unwrap!(measure(&mut longest.moving, || game.undo()));
    }
    let Longest { dial, moving, hint, save } = longest;
    for (job, most) in [("dial", dial), ("move", moving), ("hint", hint), ("save", save)] {
        defmt::println!("slice {=u32} game_{=str}", most, job);
    }
    semihosting::process::exit(0)
}
