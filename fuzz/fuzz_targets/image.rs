//! Stored bytes: arbitrary ones, and mutated images and saved records. Each is used as it is, and
//! again with its checks repaired.

#![no_main]

use arbitrary::{Result, Unstructured};
use word_ladder_core::{Dictionary, Game, Generator, Puzzle, Rank};
use word_ladder_fuzz::Space;
use word_ladder_test_support::{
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
        if case.any_end {
            let dictionary = Dictionary::open(&image).unwrap();
            let puzzles = dictionary.ids().zip(dictionary.ids().rev()).take(2);
            let days = puzzles.flat_map(|(start, end)| [Some(Puzzle::new(start, end, 2)), None]);
            image = with_book(&dictionary, 1, &Vec::from_iter(days));
        }
        if kind == 3 {
            let dictionary = &Dictionary::open(&image).unwrap();
            for record in records(dictionary) {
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

/// A generator after a puzzle, and if there was one, a game of it after a move and a hint.
fn records(dictionary: &Dictionary) -> Vec<Vec<u8>> {
    let (mut generator, buffer) = (Generator::new(2, 0), &mut [0; 2000]);
    let puzzle = generator.next_puzzle(&mut search_for(dictionary), dictionary).unwrap();
    let mut records = vec![generator.save(dictionary, buffer).unwrap().to_vec()];
    if let Some(puzzle) = puzzle {
        let mut game = Game::<_, 2>::new(dictionary, vec![0; dictionary.scratch_len()]);
        game.start(puzzle, Rank::Rare).unwrap();
        game.hint();
        game.confirm().unwrap();
        game.hint();
        records.push(game.save(buffer).unwrap().to_vec());
    }
    records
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
