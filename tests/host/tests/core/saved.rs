//! Saved games and generators: their bytes, their damage, and updates of the dictionary.

use word_ladder_core::{
    Attempt, Dictionary, Error, Fault, Generator, Layout, Query, Rank, SavedGame,
};
use word_ladder_tests::{
    build::{image, search_for},
    damage::{repair_record, use_record},
};

use crate::images::{FOUR_RANKS, THREE_LETTERS, documented_bytes, three_letter_words};

const GAME: &[u8] = include_bytes!("../../../fixtures/v1/saved-game.bin");
const GENERATOR: &[u8] = include_bytes!("../../../fixtures/v1/saved-generator.bin");
const QUERY: Query = Query::new("cat", "døg").any_end(true).min_rank(Rank::Rare);

fn three_letters() -> Dictionary<'static> {
    Dictionary::open(THREE_LETTERS[0]).unwrap()
}

fn played(dictionary: &Dictionary) -> Attempt<9> {
    let mut attempt = Attempt::new();
    for word in ["cot", "cog"] {
        attempt.play(dictionary, &QUERY, word).unwrap();
    }
    attempt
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
    assert_eq!(examples, [GAME, GENERATOR, crate::game::SCORED, crate::game::ADD_REMOVE]);
}

#[test]
fn the_version_1_game_opens_and_is_written_again_unchanged() {
    let (dictionary, saved) = (&three_letters(), SavedGame::open(GAME).unwrap());
    assert_eq!((saved.word_len(), saved.start(), saved.end()), (3, "cat", "døg"));
    let mut attempt = Attempt::<9>::new();
    attempt.restore(dictionary, &saved.query(), &saved).unwrap();
    assert_eq!(attempt.moves(), played(dictionary).moves());
    for query in [QUERY, saved.query()] {
        assert_eq!(attempt.save(dictionary, &query, &mut [0; 99]), Ok(GAME));
    }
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
fn an_update_keeps_the_moves_before_the_first_that_it_forbids() {
    let (saved, shunned) = (SavedGame::open(GAME).unwrap(), Rank::Shunned);
    for (words, fault, current) in [
        ([("abc", shunned), ("cog", Rank::Rare), ("cot", Rank::Common)], None, "cog"),
        (
            [("cat", Rank::Rare), ("cot", Rank::Rare), ("dog", Rank::Rare)],
            Some(Fault::NotAWord),
            "cot",
        ),
        (
            [("cat", shunned), ("cog", Rank::Rare), ("cot", shunned)],
            Some(Fault::RankTooLow { min_rank: Rank::Rare }),
            "cat",
        ),
    ] {
        let image = image(&words, Layout::Guided);
        let (updated, mut attempt) = (&Dictionary::open(&image).unwrap(), played(&three_letters()));
        assert_eq!(attempt.restore(updated, &saved.query(), &saved).err(), fault);
        assert_eq!(attempt.current(updated, &saved.query()), current);
    }
}

#[test]
fn a_game_is_not_restored_into_another_puzzle() {
    let (dictionary, saved) = (&three_letters(), SavedGame::open(GAME).unwrap());
    let mut attempt = played(dictionary);
    attempt.undo();
    for (start, end, fault) in [("cut", "døg", Fault::WrongStart), ("cat", "dog", Fault::WrongEnd)]
    {
        assert_eq!(attempt.restore(dictionary, &Query::new(start, end), &saved), Err(fault));
        assert_eq!(attempt.current(dictionary, &QUERY), "cot");
    }
}

#[test]
fn a_game_is_not_restored_on_words_of_another_length() {
    let (image, flash) = (image(&[("cold", true)], Layout::Compact), &mut [0; 99]);
    let no_moves = Attempt::<9>::new().save(&three_letters(), &QUERY, flash).unwrap();
    for saved in [no_moves, GAME].map(|record| SavedGame::open(record).unwrap()) {
        assert_eq!(
            Attempt::<9>::new().restore(&Dictionary::open(&image).unwrap(), &saved.query(), &saved),
            Err(Fault::WrongLength { expected: 4, actual: 3 })
        );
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
        if capacity < GAME.len() {
            let refusal = played(dictionary).save(dictionary, &QUERY, flash);
            assert_eq!(refusal, too_small(capacity, GAME.len()));
        }
        assert_eq!(*flash, vec![0xFF; capacity]);
    }
}

#[test]
fn a_record_cut_at_any_byte_is_refused() {
    let dictionary = &three_letters();
    let [mut older_game, mut older_generator] = [[0; 64]; 2];
    Attempt::<1>::new().save(dictionary, &QUERY, &mut older_game).unwrap();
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
        (GAME, 8, 8, damaged, "an unknown rule"),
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
