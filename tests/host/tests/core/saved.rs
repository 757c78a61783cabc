//! Saved games and generators: their bytes, their damage, and updates of the dictionary.

use word_ladder_core::{Dictionary, Error, Generator, Layout, Rank, SavedGame};
use word_ladder_test_support::{
    build::{image, search_for},
    damage::{repair_record, use_record},
};

use crate::images::{FOUR_RANKS, THREE_LETTERS, documented_bytes, three_letter_words};

const GAME: &[u8] = include_bytes!("../../../fixtures/v1/saved-game.bin");
const GENERATOR: &[u8] = include_bytes!("../../../fixtures/v1/saved-generator.bin");

fn three_letters() -> Dictionary<'static> {
    Dictionary::open(THREE_LETTERS[0]).unwrap()
}

/// A record of version 1, which no call writes now, with these ends and moves of three letters.
pub fn version_1_record(words: &[&str]) -> Vec<u8> {
    let body = [&[Rank::Rare as u8, 3], words.concat().as_bytes()].concat();
    let length = (body.len() as u32 + 12).to_le_bytes();
    let mut record = [&b"WLG\x01"[..], &length, &body, &[0; 4]].concat();
    repair_record(&mut record);
    record
}

/// Why bytes do not open as the kind of record that `record` is.
fn refusal(record: &[u8], bytes: &[u8]) -> Option<Error> {
    if record == GAME {
        SavedGame::open(bytes).err()
    } else {
        Generator::restore(&three_letters(), bytes).err()
    }
}

#[test]
fn the_bytes_are_as_specified() {
    let examples = documented_bytes(include_str!("../../../../docs/saved-records.md"));
    assert_eq!(
        examples,
        [GAME, GENERATOR, crate::game::SCORED, crate::game::ADD_REMOVE, crate::game::HINTED]
    );
}

#[test]
fn the_version_1_game_opens_whole() {
    let (dictionary, saved) = (&three_letters(), SavedGame::open(GAME).unwrap());
    assert_eq!((saved.word_len(), saved.start(), saved.end()), (3, "cat", "døg"));
    assert_eq!((saved.min_rank(), saved.any_end()), (Rank::Rare, true));
    assert!(saved.moves().eq(["cot", "cog"]));
    assert_eq!(search_for(dictionary).solve(dictionary, &saved.query()).unwrap().steps(), Ok(4));
}

#[test]
fn the_version_1_generator_goes_on_in_every_layout() {
    for dictionary in &THREE_LETTERS.map(|image| Dictionary::open(image).unwrap()) {
        let (search, mut generator) = (&mut search_for(dictionary), Generator::new(4, 1 << 32 | 1));
        for _ in 0..3 {
            generator.next_puzzle(search, dictionary).unwrap();
        }
        assert_eq!(generator.save(dictionary, &mut [0; Generator::SAVED_BYTES]), Ok(GENERATOR));
        assert_eq!(
            Generator::restore(dictionary, GENERATOR).unwrap().next_puzzle(search, dictionary),
            generator.next_puzzle(search, dictionary)
        );
    }
}

#[test]
fn a_generator_saved_in_mid_wave_loses_no_puzzle() {
    let dictionary = &three_letters();
    let (search, mut generator) = (&mut search_for(dictionary), Generator::new(5, 3).unique(true));
    assert!(generator.advance(search, dictionary, 50).is_pending());
    let flash = &mut [0xFF; 64];
    generator.save(dictionary, flash).unwrap();
    let mut restored = Generator::restore(dictionary, flash).unwrap();
    assert_eq!(
        restored.next_puzzle(&mut search_for(dictionary), dictionary),
        generator.next_puzzle(search, dictionary)
    );
}

#[test]
fn a_generator_is_not_restored_on_other_words_or_ranks() {
    let fewer = image(&three_letter_words()[1..], Layout::Compact);
    let generator = Generator::restore(&three_letters(), GENERATOR).unwrap();
    for other in &[&fewer, FOUR_RANKS].map(|image| Dictionary::open(image).unwrap()) {
        assert_eq!(Generator::restore(other, GENERATOR).err(), Some(Error::DictionaryChanged));
        assert_eq!(generator.save(other, &mut [0; 99]), Err(Error::DictionaryChanged));
    }
}

#[test]
fn a_short_buffer_is_told_the_size_and_keeps_what_it_held() {
    let dictionary = &three_letters();
    let too_small = |capacity, needed| Err(Error::BufferTooSmall { capacity, needed });
    for capacity in 0..GENERATOR.len() {
        let flash = &mut vec![0xFF; capacity];
        let refusal = Generator::new(3, 0).save(dictionary, flash);
        assert_eq!(refusal, too_small(capacity, GENERATOR.len()));
        assert_eq!(*flash, vec![0xFF; capacity]);
    }
}

#[test]
fn a_record_cut_at_any_byte_is_refused() {
    let dictionary = &three_letters();
    let [mut older_game, mut older_generator] = [[0; 64]; 2];
    let no_moves = version_1_record(&["cat", "dog"]);
    older_game[..no_moves.len()].copy_from_slice(&no_moves);
    Generator::new(3, 0).save(dictionary, &mut older_generator).unwrap();
    for (record, older) in [(GAME, older_game), (GENERATOR, older_generator)] {
        for cut in 0..record.len() {
            let expected = if cut < 3 { Error::NotARecord } else { Error::DamagedRecord };
            assert_eq!(refusal(record, &record[..cut]), Some(expected));
            // What a write that loses power leaves: erased flash, zeros, or the record before.
            for before in [[0xFF; 64], [0; 64], older] {
                let torn = [&record[..cut], &before[cut..]].concat();
                let expected = (torn != older).then_some(expected);
                assert_eq!(refusal(record, &torn), expected, "cut at {cut}");
            }
        }
    }
}

#[test]
fn a_record_with_any_bit_flipped_is_refused() {
    for record in [GAME, GENERATOR] {
        for bit in 0..8 * record.len() {
            let mut flipped = [record, &[0xFF; 300]].concat();
            flipped[bit / 8] ^= 1 << (bit % 8);
            let expected = if bit < 24 { Error::NotARecord } else { Error::DamagedRecord };
            assert_eq!(refusal(record, &flipped), Some(expected), "bit {bit}");
            repair_record(&mut flipped);
            use_record(&flipped, &three_letters());
        }
    }
}

#[test]
fn damage_under_a_good_checksum_is_named() {
    let (damaged, newer) = (Error::DamagedRecord, Error::NewerRecord { version: 2, supported: 1 });
    for (record, at, byte, expected, what) in [
        (GAME, 2, b'P', Error::NotARecord, "the other kind"),
        (GAME, 3, 2, newer, "a later version"),
        (GAME, 3, 0, damaged, "version 0"),
        (GAME, 8, 64, damaged, "an unknown rule"),
        (GAME, 9, 0, damaged, "words without letters"),
        (GAME, 9, 5, damaged, "part of a word"),
        (GAME, 9, 12, damaged, "no end"),
        (GAME, 15, b'o', damaged, "broken UTF-8"),
        (GENERATOR, 2, b'G', Error::NotARecord, "the other kind"),
        (GENERATOR, 3, 2, newer, "a later version"),
        (GENERATOR, 4, 40, damaged, "a field too few"),
        (GENERATOR, 20, 3, damaged, "both ends fixed"),
        (GENERATOR, 20, 16, damaged, "an unknown flag"),
    ] {
        let mut changed = record.to_vec();
        changed[at] = byte;
        repair_record(&mut changed);
        assert_eq!(refusal(record, &changed), Some(expected), "{what}");
    }
}
