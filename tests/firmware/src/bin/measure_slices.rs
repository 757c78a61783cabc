//! Prints, for each sliced job, the most instructions that a slice with a budget of 1 takes.

#![no_std]
#![no_main]

use core::task::Poll;

use defmt::unwrap;
use static_cell::ConstStaticCell;
use word_ladder_core::{
    CountCell, Dictionary, Generator, StaticArena, Survey, Verifier, WordId, arena_bytes,
    scratch_len,
};
use word_ladder_firmware_tests::{
    meter, until_ready,
    workload::{ANSWERS, Answer, LAYOUTS, WORD_LEN, WORDS, WorkloadSearch, new_search},
};

/// The RAM that the search leaves, and the words that fit in it.
const ARENA_BYTES: usize = 9_800 - 4 * scratch_len(WORDS, WORD_LEN);
const ARENA_WORDS: usize = ARENA_BYTES.saturating_sub(arena_bytes(0, 0, 52)) / (WORD_LEN + 3);

/// Jobs that run many waves are followed only this far.
const SAMPLED_SLICES: usize = 20_000;

static SEARCH: ConstStaticCell<WorkloadSearch> = ConstStaticCell::new(new_search());
static ARENA: ConstStaticCell<StaticArena<ARENA_BYTES>> =
    ConstStaticCell::new(StaticArena::empty());

/// Runs a job to its end, and prints its longest slice.
fn measure<T>(job: defmt::Str, mut slice: impl FnMut() -> Poll<T>) -> T {
    let mut longest = 0;
    let result = until_ready(|| {
        let (instructions, poll) = meter::instructions(&mut slice);
        longest = longest.max(instructions);
        poll
    });
    defmt::println!("slice {=u32} {=istr}", longest, job);
    result
}

fn sample(job: defmt::Str, mut slice: impl FnMut()) {
    let mut slices = 0..SAMPLED_SLICES;
    measure(job, || {
        slices.next().map_or(Poll::Ready(()), |_| {
            slice();
            Poll::Pending
        })
    });
}

#[inline(never)]
fn measure_query(search: &mut WorkloadSearch, dictionary: &Dictionary, answer: &Answer) {
    unwrap!(measure(defmt::intern!("begin"), || Poll::Ready(
        search.begin(dictionary, &answer.query())
    )));
    unwrap!(measure(defmt::intern!("search"), || search.advance(dictionary, 1).map_ok(drop)));
    let Poll::Ready(Ok(mut solution)) = search.advance(dictionary, 1) else {
        defmt::unreachable!()
    };

    let (mut buffer, mut count) = ([WordId::default(); 64], 0);
    measure(defmt::intern!("walk"), || {
        match unwrap!(core::task::ready!(solution.advance_ladder(&mut buffer, 1))) {
            Some(_) => {
                count += 1;
                Poll::Pending
            }
            None => Poll::Ready(()),
        }
    });
    defmt::assert_eq!(count, answer.count);
    let mut cells = [CountCell::<u32>::default(); 160];
    defmt::assert_eq!(
        measure(defmt::intern!("count"), || solution.advance_count(&mut cells, 1)),
        Ok(count)
    );
    measure(defmt::intern!("hint"), || solution.advance_hint(1));
}

#[inline(never)]
fn measure_seal(arena: &mut StaticArena<ARENA_BYTES>, dictionary: &Dictionary) {
    // Room for neither a second copy nor all links, and then for both.
    for words in [ARENA_WORDS, ARENA_WORDS / 3] {
        arena.clear();
        dictionary
            .ids()
            .rev()
            .take(words)
            .for_each(|id| unwrap!(arena.push(&unwrap!(dictionary.word(id)))));
        measure(defmt::intern!("seal"), || arena.advance_seal(dictionary.layout(), 1));
    }
}

#[inline(never)]
fn measure_long_jobs(search: &mut WorkloadSearch, dictionary: &Dictionary) {
    let (mut generator, mut survey) = (Generator::new(5, 1), Survey::new());
    sample(defmt::intern!("generate"), || _ = generator.advance(search, dictionary, 1));
    sample(defmt::intern!("survey"), || _ = survey.advance(search, dictionary, 1));
    let mut solution = unwrap!(search.solve(dictionary, &ANSWERS[0].query()));
    let mut buffer = [WordId::default(); 64];
    sample(defmt::intern!("longer"), || {
        _ = solution.advance_ladder_within(ANSWERS[0].steps + 3, &mut buffer, 1)
    });
}

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::start_timer();
    let (search, arena) = (SEARCH.take(), ARENA.take());
    for (_, image) in LAYOUTS {
        let mut verifier = Verifier::new(image);
        let dictionary = unwrap!(measure(defmt::intern!("verify"), || verifier.advance(1)));
        measure_seal(arena, &dictionary);
        ANSWERS.iter().for_each(|answer| measure_query(search, &dictionary, answer));
        measure_long_jobs(search, &dictionary);
    }
    semihosting::process::exit(0)
}
