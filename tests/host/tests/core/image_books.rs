//! The book of daily puzzles that an image may carry.

use word_ladder_core::{Damage, Dictionary, Error, Layout, Puzzle, WordId, day_number};
use word_ladder_test_support::{
    build::{LAYOUTS, all_common, image, image_of, with_book},
    lists::SIX,
};

use crate::images::{THREE_LETTERS, verify_changed};

const fn puzzle(start: u32, end: u32, par: u32) -> Option<Puzzle> {
    Some(Puzzle::new(WordId::new(start), WordId::new(end), par))
}

const DAYS: [Option<Puzzle>; 3] = [puzzle(3, 0, 3), None, puzzle(0, 5, 255)];

pub fn six_with_book(layout: Layout) -> Vec<u8> {
    with_book(&Dictionary::open(&image(&all_common(&SIX), layout)).unwrap(), 7, &DAYS)
}

#[test]
fn a_book_gives_its_own_days_and_leaves_the_words_as_they_were() {
    for layout in LAYOUTS {
        let (image, plain) = (six_with_book(layout), image(&all_common(&SIX), layout));
        let dictionary = Dictionary::open_verified(&image).unwrap();
        assert_eq!((dictionary.book_days(), image.len()), (7..10, plain.len() + 8 + 3 * 5));
        assert_eq!([7, 8, 9].map(|day| dictionary.puzzle_of(day)), DAYS);
        assert_eq!([0, 6, 10, u32::MAX].map(|day| dictionary.puzzle_of(day)), [None; 4]);
        assert_eq!(with_book(&dictionary, 7, &[]), plain);
        assert!(Dictionary::open(&plain).unwrap().book_days().is_empty());
    }
}

#[test]
fn writing_an_opened_image_keeps_its_book() {
    let images = LAYOUTS.map(six_with_book);
    for image in &images {
        let dictionary = Dictionary::open(image).unwrap();
        assert_eq!(LAYOUTS.map(|layout| image_of(&dictionary, layout)), images);
    }
}

#[test]
fn a_book_holds_ids_of_32_bits() {
    let wide = Dictionary::open(include_bytes!("../../../fixtures/v1/wide-indexed.img")).unwrap();
    let days = [puzzle(66_247, 66_246, 1), puzzle(1, 65_536, 9)];
    let image = with_book(&wide, 0, &days);
    assert_eq!([0, 1].map(|day| Dictionary::open(&image).unwrap().puzzle_of(day)), days);
}

#[test]
fn a_day_that_cannot_be_stored_is_refused() {
    let image = image(&all_common(&SIX), Layout::Compact);
    let (dictionary, needed) = (Dictionary::open(&image).unwrap(), image.len() + 8 + 5);
    for (day, error) in [
        (puzzle(0, 6, 1), Error::UnknownId { id: 6, words: 6 }),
        (puzzle(0, 1, 0), Error::ParOutOfRange { steps: 0 }),
        (puzzle(0, 1, 256), Error::ParOutOfRange { steps: 256 }),
        (puzzle(0, 1, 1), Error::BufferTooSmall { capacity: needed - 1, needed }),
    ] {
        let buffer = &mut vec![0; needed - 1];
        assert_eq!(
            dictionary.write_image_with_book(Layout::Compact, 0, &[day], buffer),
            Err(error)
        );
    }
}

#[test]
fn damage_to_a_book_is_named() {
    for image in LAYOUTS.map(six_with_book) {
        let book = image.len() - 4 - 3 * 5 - 8;
        for (at, byte, what) in [
            (4, 4, "a day too many"),
            (7, 0xFF, "far more days than bytes"),
            (9, 6, "an unlisted start"),
            (22, 1, "an unlisted end"),
        ] {
            let refusal = verify_changed(image.clone(), book + at, byte);
            assert_eq!(refusal, Some(Error::DamagedImage(Damage::Book)), "{what}");
        }
    }
}

#[test]
fn the_image_with_a_book_opens_whole_and_is_written_again_unchanged() {
    let fixture = include_bytes!("../../../fixtures/v1/three-letters-book.img");
    let (plain, first) =
        (Dictionary::open(THREE_LETTERS[2]).unwrap(), day_number(2027, 1, 1).unwrap());
    let day = |start, end, par| Some(Puzzle::new(plain.id(start)?, plain.id(end)?, par));
    let days = [day("cat", "dog", 3), None, day("hot", "pit", 2)];
    let dictionary = Dictionary::open_verified(fixture).unwrap();
    assert!(dictionary.book_days().map(|day| dictionary.puzzle_of(day)).eq(days));
    assert_eq!(with_book(&plain, first, &days), fixture);
}

#[test]
fn a_book_that_would_run_past_the_last_day_is_refused() {
    let (dictionary, buffer) = (Dictionary::open(THREE_LETTERS[0]).unwrap(), &mut [0; 9999]);
    let mut write = |first_day| {
        let image =
            dictionary.write_image_with_book(Layout::Compact, first_day, &[None; 3], buffer);
        image.map(|image| Dictionary::open(image).unwrap().book_days().len())
    };
    assert_eq!(write(u32::MAX - 3), Ok(3));
    assert_eq!(write(u32::MAX - 2), Err(Error::DayOutOfRange { first_day: u32::MAX - 2 }));
}
