//! Prints, for each sliced job, the most instructions that a slice with a budget of 1 takes.

#![no_std]
#![no_main]

use core::{array, task::Poll};

use defmt::unwrap;
use static_cell::ConstStaticCell;
use word_ladder_core::{
    Arena, Dictionary, Generator, Layout, Query, Rank, WordId, arena_bytes, scratch_len,
};
use word_ladder_firmware_tests::{
    meter, until_ready,
    workload::{ANSWERS, Answer, LAYOUTS, WORD_LEN, WORDS, WorkloadSearch, new_search},
};

/// The `u32`s of RAM that the search leaves, and the words that an arena can hold there.
const SPARE_LEN: usize = 2_450 - scratch_len(WORDS, WORD_LEN);
const ARENA_WORDS: usize = (4 * SPARE_LEN).saturating_sub(arena_bytes(0, 0, 52)) / (WORD_LEN + 3);

/// The generator is followed only this far.
const SAMPLED_SLICES: usize = 20_000;
/// Jobs that take several times as long as a query get only this many pairs.
const SAMPLED_PAIRS: usize = 20;
/// `begin` takes longer with each word to avoid. These are the moves of a long game.
const AVOIDED: usize = 32;

static SEARCH: ConstStaticCell<WorkloadSearch> = ConstStaticCell::new(new_search());
static SPARE: ConstStaticCell<[u8; 4 * SPARE_LEN]> = ConstStaticCell::new([0; _]);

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

#[inline(never)]
fn measure_query(search: &mut WorkloadSearch, dictionary: &Dictionary, answer: &Answer) {
    unwrap!(search.begin(dictionary, &answer.query()));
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
    measure(defmt::intern!("hint"), || solution.advance_hint(1));
}

/// Measures `begin` with each kind of end and all rules at once, and the slices that follow it.
#[inline(never)]
fn measure_begin(search: &mut WorkloadSearch, dictionary: &Dictionary, answer: &Answer) {
    let [start, end] = [answer.start, answer.end].map(|word| unwrap!(dictionary.id(word)));
    let misspelt = [answer.start, answer.end].map(|word| misspell(dictionary, word));
    let [from, to] = misspelt.each_ref().map(|word| unwrap!(str::from_utf8(word).ok()));
    let avoided: [_; AVOIDED] = array::from_fn(|index| WordId::new((index % WORDS) as u32));
    let between = Query::between(start, end);
    for query in [answer.query(), between, Query::new(from, to)] {
        let query = query.any_end(true).min_rank(Rank::Rare).avoid(&avoided);
        unwrap!(measure(defmt::intern!("begin"), || Poll::Ready(search.begin(dictionary, &query))));
        unwrap!(measure(defmt::intern!("rules"), || search.advance(dictionary, 1).map_ok(drop)));
    }
}

/// An unlisted word that differs in its last letter.
fn misspell(dictionary: &Dictionary, word: &str) -> [u8; WORD_LEN] {
    let mut typos = (b'a'..=b'z').rev().map(|last| {
        array::from_fn(|at| if at + 1 < WORD_LEN { word.as_bytes()[at] } else { last })
    });
    unwrap!(typos.find(|typo| dictionary.id(unwrap!(str::from_utf8(typo).ok())).is_none()))
}

#[inline(never)]
fn measure_answer_key(search: &mut WorkloadSearch, dictionary: &Dictionary, answer: &Answer) {
    let mut buffer = [WordId::default(); 64];
    let mut solution = unwrap!(search.solve(dictionary, &answer.query()));
    unwrap!(measure(defmt::intern!("easiest"), || {
        solution.advance_easiest_ladder(&mut buffer, 1).map_ok(drop)
    }));
}

#[inline(never)]
fn measure_seal(spare: &mut [u8], dictionary: &Dictionary) {
    let mut arena = Arena::new(spare);
    // The first words leave too little room for all their links, and the second enough.
    for words in [ARENA_WORDS, ARENA_WORDS / 3] {
        arena.clear();
        dictionary
            .ids()
            .rev()
            .take(words)
            .for_each(|id| unwrap!(arena.push(&unwrap!(dictionary.word(id)))));
        // Sorting is one unit, however many the words are, so it is left out.
        arena.seal(Layout::Compact);
        measure(defmt::intern!("seal"), || arena.advance_seal(dictionary.layout(), 1));
    }
}

#[inline(never)]
fn measure_generator(search: &mut WorkloadSearch, dictionary: &Dictionary) {
    let (mut generator, mut slices) = (Generator::new(5, 1), 0..SAMPLED_SLICES);
    measure(defmt::intern!("generate"), || {
        let _ = generator.advance(search, dictionary, 1);
        if slices.next().is_some() { Poll::Pending } else { Poll::Ready(()) }
    });
}

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::start_timer();
    let (search, spare) = (SEARCH.take(), SPARE.take());
    for (_, image) in LAYOUTS {
        let dictionary = unwrap!(Dictionary::open(image));
        measure_seal(spare, &dictionary);
        ANSWERS.iter().for_each(|answer| measure_query(search, &dictionary, answer));
        for answer in ANSWERS.iter().take(SAMPLED_PAIRS) {
            measure_begin(search, &dictionary, answer);
            measure_answer_key(search, &dictionary, answer);
        }
        measure_generator(search, &dictionary);
    }
    semihosting::process::exit(0)
}
