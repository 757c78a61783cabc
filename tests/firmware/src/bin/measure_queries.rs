//! Prints the RAM and the instructions of each query, having checked its ladders.

#![no_std]
#![no_main]

#[path = "../query.rs"]
mod query;

use core::hint::black_box;

use static_cell::ConstStaticCell;
use word_ladder_core::{Dictionary, WordId};
use word_ladder_firmware_tests::{
    meter,
    workload::{ANSWERS, LAYOUTS, LadderBuffer, WorkloadSearch, new_search},
};

static SEARCH: ConstStaticCell<WorkloadSearch> = ConstStaticCell::new(new_search());
static BUFFER: ConstStaticCell<LadderBuffer> = ConstStaticCell::new([WordId::new(0); 32]);

#[cortex_m_rt::entry]
fn main() -> ! {
    let (search, buffer) = (SEARCH.take(), BUFFER.take());
    meter::start_timer();
    for (layout, image) in LAYOUTS {
        let dictionary = defmt::unwrap!(Dictionary::open(image));
        defmt::println!("{=str}_image {=usize}", layout, image.len());
        for answer in ANSWERS {
            answer.check(&mut defmt::unwrap!(search.solve(&dictionary, &answer.query())));
            let ends = [answer.start, answer.end];
            let mut query =
                || query::query(black_box(&dictionary), black_box(&ends), search, buffer);
            let stack = meter::stack_bytes(|| _ = query());
            let (instructions, count) = meter::instructions(query);
            defmt::assert_eq!(count, Ok(answer.count));
            let held =
                size_of::<Dictionary>() + size_of::<WorkloadSearch>() + size_of::<LadderBuffer>();
            let ram = held + stack;
            defmt::println!("ram {=usize}", ram);
            defmt::println!("{=str}_query {=u32}", layout, instructions);
        }
    }
    semihosting::process::exit(0)
}
