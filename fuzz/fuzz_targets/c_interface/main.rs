//! Holds any sequence of C calls, some with bad buffers, to the answers of the Rust API.

#![no_main]

mod arguments;
// The static library cannot be a dependency: it has no rlib.
#[path = "../../../core/c/src/lib.rs"]
mod c;
mod calls;
mod expected;
mod input;
mod world;

use std::mem::zeroed;

use libfuzzer_sys::fuzz_target;
use word_ladder_core::Dictionary;
use word_ladder_tests::build::{LAYOUTS, image};

use crate::{
    c::{image::*, query::*, status::*},
    input::{Script, Text, word},
    world::{Handles, Model, Rules, World},
};

fuzz_target!(|script: Script| {
    let words: Vec<_> =
        script.words.iter().map(|&(number, is_common)| (word(number), is_common)).collect();
    let image = image(&words, LAYOUTS[usize::from(script.is_indexed)]);
    let dictionary = Dictionary::open(&image).unwrap();
    // SAFETY: these are made of integers and raw pointers.
    let (mut c, for_c): (Handles, wl_query) = unsafe { zeroed() };
    // SAFETY: the image outlives every use of the handle.
    assert_eq!(unsafe { wl_open(&mut c.dictionary, image.as_ptr(), image.len()) }, WL_OK);
    let (start, end) = (Text::Word(0).to_c(), Text::Word(13).to_c());
    let mut world = World {
        image: &image,
        dictionary: &dictionary,
        c,
        model: Model::default(),
        rules: Rules { start, end, avoid: Vec::new(), flags: 0, for_c },
        storage: Vec::new(),
        scratch: Vec::new(),
    };
    for step in &script.calls {
        world.step(step);
    }
});
