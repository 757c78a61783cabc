//! Prints the instructions that it takes to set a puzzle of par 5, for each of many seeds.

#![no_std]
#![no_main]

use defmt::unwrap;
use static_cell::ConstStaticCell;
use word_ladder_core::{Dictionary, Generator};
use word_ladder_firmware_tests::{
    meter,
    workload::{FOUR_LETTERS, FourLetterSearch, new_search},
};

const PAR: u32 = 5;
const SEEDS: u64 = 101;

static SEARCH: ConstStaticCell<FourLetterSearch> = ConstStaticCell::new(new_search());

#[cortex_m_rt::entry]
fn main() -> ! {
    let (search, dictionary) = (SEARCH.take(), unwrap!(Dictionary::open(FOUR_LETTERS)));
    meter::start_timer();
    for seed in 0..SEEDS {
        let (instructions, puzzle) =
            meter::instructions(|| Generator::new(PAR, seed).next_puzzle(search, &dictionary));
        let query = unwrap!(unwrap!(puzzle)).query();
        defmt::assert_eq!(unwrap!(search.solve(&dictionary, &query)).steps(), Ok(PAR));
        defmt::println!("puzzle {=u32}", instructions);
    }
    semihosting::process::exit(0)
}
