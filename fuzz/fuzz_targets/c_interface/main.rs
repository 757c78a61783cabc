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
use word_ladder_core::{Dictionary, Puzzle, Rank};
use word_ladder_test_support::build::{add_remove_image, image};

use crate::{
    c::{image::*, query::*, status::*},
    input::{Script, Text, layout, rank, word},
    world::{Handles, Model, Rules, World},
};

/// From day 1, a puzzle from each of the first two words to the last.
fn with_book(words: &[(String, Rank)], script: &Script) -> Vec<u8> {
    let layout = layout(script.layout).1;
    let plain = if script.adds_and_removes {
        add_remove_image(words, layout)
    } else {
        image(words, layout)
    };
    let dictionary = Dictionary::open(&plain).unwrap();
    let puzzle = |start| Some(Puzzle::new(start, dictionary.ids().last()?, 3));
    let days = Vec::from_iter(dictionary.ids().take(2).map(puzzle));
    dictionary.write_image_with_book(layout, 1, &days, &mut [0; 4096]).unwrap().to_vec()
}

fuzz_target!(|script: Script| {
    let mut words: Vec<_> =
        script.words.iter().map(|&(number, grade)| (word(number), rank(grade).1)).collect();
    if script.adds_and_removes {
        words.iter_mut().for_each(|(word, _)| *word = word.replacen('a', "", 2));
    }
    let [image, other_image] =
        [&words, words.get(1..).unwrap_or_default()].map(|words| with_book(words, &script));
    let [dictionary, other] = [&image, &other_image].map(|image| Dictionary::open(image).unwrap());
    // SAFETY: these are made of integers and raw pointers.
    let (mut c, for_c): (Handles, wl_query) = unsafe { zeroed() };
    // SAFETY: the image outlives every use of the handle.
    assert_eq!(unsafe { wl_open(&mut c.dictionary, image.as_ptr(), image.len()) }, WL_OK);
    let (start, end) = (Text::Word(0).to_c(), Text::Word(13).to_c());
    let mut world = World {
        image: &image,
        dictionary: &dictionary,
        other: (&other_image, &other),
        c,
        model: Model::default(),
        game: None,
        rules: Rules { start, end, avoid: Vec::new(), flags: 0, for_c },
        storage: Vec::new(),
        scratch: Vec::new(),
        game_scratch: Vec::new(),
        record: Vec::new(),
    };
    for step in &script.calls {
        world.step(step);
    }
});
