//! Links only if no public function of the core can panic: the panic handler calls a symbol that
//! does not exist, so the optimiser must have removed every path to it. It is never run.
//!
//! Every argument is opaque, so the proof holds for all of them, and for any state of any object.
//! `firmware.sh` checks that each public function has a line that starts `call(Type::function`.

#![no_std]
#![no_main]
#![expect(unused_must_use, reason = "only the calls matter")]

use core::hint::black_box;

use word_ladder_core::*;
use {cortex_m as _, cortex_m_rt as _};

/// Storage of any length.
type Scratch = &'static mut [u32];

/// All that a game holds, which must land in `.bss`.
#[used]
static mut STATIC_STATE: (StaticArena<1000>, Search<[u32; 100]>, Generator) =
    (StaticArena::empty(), Search::new([0; 100]), Generator::new(0, 0));

/// A value that the optimiser knows nothing about.
fn any<T>() -> T {
    loop {
        if let Some(value) = black_box(&mut None).take() {
            return value;
        }
    }
}

trait Function<Arguments, Output> {
    fn call_with_any(self) -> Output;
}

macro_rules! functions_of {
    ($(($($argument:ident),*)),*) => {$(
        impl<F: FnOnce($($argument),*) -> R, R, $($argument),*> Function<($($argument,)*), R> for F {
            fn call_with_any(self) -> R {
                self($(any::<$argument>()),*)
            }
        }
    )*};
}
functions_of!((), (A), (A, B), (A, B, C), (A, B, C, D), (A, B, C, D, E), (A, B, C, D, E, G));

#[inline(never)]
fn call<Arguments, Output>(function: impl Function<Arguments, Output>) -> Output {
    black_box(function.call_with_any())
}

fn arenas<S: AsRef<[u8]> + AsMut<[u8]> + 'static>() {
    call(Arena::<S>::new);
    call(Arena::<S>::clear);
    call(Arena::<S>::allow_add_remove);
    call(Arena::<S>::push);
    call(Arena::<S>::push_all as fn(_, &'static [&'static str]) -> _);
    call(Arena::<S>::push_ranked);
    call(Arena::<S>::seal);
    call(Arena::<S>::advance_seal);
    call(Arena::<S>::dictionary);
    call(StaticArena::<9>::empty);
    call(arena_bytes);
    call(link_bytes);
    call(rank_bytes);
}

fn images() {
    call(Dictionary::open);
    call(Dictionary::open_small);
    call(Dictionary::is_small);
    call(Dictionary::adds_and_removes);
    call(Dictionary::write_image_with_book);
    call(Dictionary::book_days);
    call(Dictionary::puzzle_of);
    call(Dictionary::open_verified);
    call(Dictionary::image_len);
    call(Dictionary::write_image);
    call(split_image);
}

fn dictionaries() {
    call(WordId::new);
    call(WordId::get);
    call(Word::as_str);
    call(Dictionary::len);
    call(Dictionary::is_empty);
    call(Dictionary::word_len);
    call(Dictionary::layout);
    call(Dictionary::scratch_len);
    call(Dictionary::id);
    call(Dictionary::word);
    call(Dictionary::letters).map(Iterator::last);
    call(Dictionary::ids).next_back();
    call(Dictionary::words).last();
    call(Dictionary::rank);
    call(Dictionary::neighbours);
    call(Dictionary::near);
    call(Dictionary::next_at);
    call(Dictionary::previous_at);
    call(Neighbours::next);
}

fn searches() {
    call(find_ladders::<1> as fn(_, _, &'static [&'static str], fn(Ladder)) -> _);
    call(Dictionary::find_ladders as fn(_, _, _, _, fn(Ladder)) -> _);
    call(Ladder::words).count();
    call(Query::new);
    call(Query::between);
    call(Query::any_end);
    call(Query::min_rank);
    call(Query::avoid);
    call(scratch_len);
    call(Search::<Scratch>::new);
    call(Search::<Scratch>::solve);
    call(Search::<Scratch>::begin);
    call(Search::<Scratch>::advance);
    call(Search::<Scratch>::is_finished);
    call(rungs_scratch_len);
    call(Rungs::new);
    call(Rungs::next_ladder);
    call(Rungs::word);
}

fn solutions() {
    call(Solution::steps);
    call(Solution::word);
    call(Solution::letters).map(Iterator::last);
    call(Solution::words).last();
    call(Solution::next_ladder);
    call(Solution::advance_ladder);
    call(Solution::count::<u32>);
    call(Solution::hint);
    call(Solution::advance_hint);
    call(Solution::easiest_ladder);
    call(Solution::advance_easiest_ladder);
    call(Solution::for_each_link as fn(_, fn(WordId, WordId)));
    call(Solution::next_ladder_within);
}

fn playing() {
    call::<(_, _, _, &[&str]), _>(Search::<Scratch>::check);
    call(Query::check_move);
    call(is_one_step);
    call(game_record_bytes);
    call(SavedGame::open);
    call(SavedGame::word_len);
    call(SavedGame::start);
    call(SavedGame::end);
    call(SavedGame::moves).last();
    call(SavedGame::min_rank);
    call(SavedGame::any_end);
    call(SavedGame::query);
}

fn games() {
    call(Game::<Scratch, 9>::new);
    call(Game::<Scratch, 9>::start);
    call(Game::<Scratch, 9>::start_day);
    call(Game::<Scratch, 9>::has_puzzle);
    call(Game::<Scratch, 9>::puzzle);
    call(Game::<Scratch, 9>::day);
    call(Game::<Scratch, 9>::moves);
    call(Game::<Scratch, 9>::current);
    call(Game::<Scratch, 9>::is_finished);
    call(Game::<Scratch, 9>::shown);
    call(Game::<Scratch, 9>::position);
    call(Game::<Scratch, 9>::move_left);
    call(Game::<Scratch, 9>::move_right);
    call(Game::<Scratch, 9>::turn_up);
    call(Game::<Scratch, 9>::turn_down);
    call(Game::<Scratch, 9>::confirm);
    call(Game::<Scratch, 9>::play);
    call(Game::<Scratch, 9>::undo);
    call(Game::<Scratch, 9>::hints);
    call(Game::<Scratch, 9>::hint);
    call(Game::<Scratch, 9>::advance_hint);
    call(Game::<Scratch, 9>::steps_left);
    call(Game::<Scratch, 9>::advance_steps_left);
    call(Game::<Scratch, 9>::search);
    call(Game::<Scratch, 9>::save);
    call(Game::<Scratch, 9>::resume);
}

fn setting() {
    call(day_number);
    call(seed_for_par);
    call(Generator::new);
    call(Generator::unique);
    call(Generator::starting_at);
    call(Generator::ending_at);
    call(Generator::next_puzzle::<Scratch>);
    call(Generator::advance::<Scratch>);
    call(Generator::save);
    call(Generator::restore);
    call(Puzzle::start);
    call(Puzzle::new);
    call(Puzzle::end);
    call(Puzzle::steps);
    call(Puzzle::query);
    call(Puzzle::is_fair::<Scratch>);
    call(Puzzle::has_key::<Scratch>);
    call(Setter::new);
    call(Setter::rest);
    call(Setter::detour);
    call(Setter::choose::<Scratch, &[WordId]>);
}

fn surveys() {
    call(Survey::new);
    call(Survey::diameter);
    call(Survey::run::<Scratch>);
    call(Survey::run_with_progress::<Scratch> as fn(_, _, _, fn(usize)) -> _);
    call(Stats::links);
    call(Stats::components);
    call(Stats::isolated);
    call(Stats::largest_component);
    call(Stats::diameter);
    call(Stats::hardest);
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let parts: &[fn()] = &[
        arenas::<&mut [u8]>,
        arenas::<[u8; 1000]>,
        images,
        dictionaries,
        searches,
        solutions,
        playing,
        games,
        setting,
        surveys,
    ];
    loop {
        black_box(parts).iter().for_each(|part| part());
        if cfg!(feature = "panic-control") {
            black_box(any::<&[u8]>()[any::<usize>()]);
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_can_be_reached() -> !;
    }
    a_panic_can_be_reached()
}
