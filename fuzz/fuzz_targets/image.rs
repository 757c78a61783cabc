//! Stored bytes: arbitrary ones, and mutated images and saved records. Each is used as it is, and
//! again with its checks repaired.

#![no_main]

use arbitrary::{Result, Unstructured};
use word_ladder_core::{Attempt, Dictionary, Generator, Puzzle, Query};
use word_ladder_fuzz::Space;
use word_ladder_tests::{
    build::{LAYOUTS, search_for, with_book},
    damage::{repair_checks, repair_record, use_image, use_record},
};

fn run(bytes: &mut Unstructured) -> Result<()> {
    let (ends, kind) = (bytes.arbitrary::<[u8; 2]>()?.map(u32::from), bytes.int_in_range(0..=3)?);
    let mut image = if kind == 0 {
        bytes.bytes(bytes.len())?.to_vec()
    } else {
        let edits: Vec<(u16, u8)> =
            (0..bytes.int_in_range(0..=6)?).map(|_| bytes.arbitrary()).collect::<Result<_>>()?;
        let layout = *bytes.choose(&LAYOUTS)?;
        let case = Space::new(bytes)?.case(bytes, 60)?;
        let mut image = case.rule.image(&case.words, layout);
        if case.prefer_common {
            let dictionary = Dictionary::open(&image).unwrap();
            let puzzles = dictionary.ids().zip(dictionary.ids().rev()).take(2);
            let days = puzzles.flat_map(|(start, end)| [Some(Puzzle::new(start, end, 2)), None]);
            image = with_book(&dictionary, 1, &Vec::from_iter(days));
        }
        if kind == 3 {
            let dictionary = &Dictionary::open(&image).unwrap();
            for record in records(dictionary, &Query::new(&case.start, &case.end)) {
                let mut record = edited(record, &edits);
                use_record(&record, dictionary);
                repair_record(&mut record);
                use_record(&record, dictionary);
            }
            return Ok(());
        }
        edited(image, &edits)
    };
    use_image(&image, ends);
    repair_checks(&mut image);
    use_image(&image, ends);
    Ok(())
}

/// A game after a move, and a generator after a puzzle, where there are any.
fn records(dictionary: &Dictionary, query: &Query) -> [Vec<u8>; 2] {
    let (mut attempt, mut generator) = (Attempt::<1>::new(), Generator::new(2, 0));
    if let Some(id) = dictionary.near(&attempt.current(dictionary, query)).next() {
        let _ = attempt.play_id(dictionary, query, id);
    }
    generator.next_puzzle(&mut search_for(dictionary), dictionary).unwrap();
    [
        attempt.save(dictionary, query, &mut [0; 1000]).unwrap().to_vec(),
        generator.save(dictionary, &mut [0; Generator::SAVED_BYTES]).unwrap().to_vec(),
    ]
}

fn edited(mut bytes: Vec<u8>, edits: &[(u16, u8)]) -> Vec<u8> {
    for &(at, byte) in edits {
        let at = usize::from(at) % bytes.len();
        bytes[at] = byte;
    }
    bytes
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = run(&mut Unstructured::new(bytes));
});
