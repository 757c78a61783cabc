//! `size_empty` with an image opened at run time, and one query on it. It is measured, and never run.

#![no_std]
#![no_main]

#[path = "../halt.rs"]
mod halt;
#[path = "../query.rs"]
mod query;

use core::hint::black_box;

use word_ladder_core::{Dictionary, Search, WordId};

type Arguments<'a> = (&'a [u8], [&'a str; 2], Search<&'a mut [u32]>, &'a mut [WordId]);

#[cortex_m_rt::entry]
fn main() -> ! {
    if let Some((image, ends, search, buffer)) = black_box(None::<&mut Arguments>)
        && let Ok(dictionary) = Dictionary::open(image)
    {
        let _ = black_box(query::query(&dictionary, ends, search, buffer));
    }
    halt::halt()
}
