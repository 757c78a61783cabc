//! Puzzles that must never change, and the calendar.

#[path = "../../../fixtures/pinned_puzzles.rs"]
mod pinned;

use word_ladder_core::{Dictionary, Generator, daily_seed};
use word_ladder_tests::build::search_for;

#[test]
fn seeds_give_the_pinned_puzzles_in_both_layouts() {
    for image in pinned::IMAGES {
        let dictionary = Dictionary::open(image).unwrap();
        let search = &mut search_for(&dictionary);
        let found = pinned::PUZZLES.map(|(steps, seed, unique, skip, _)| {
            let mut generator = Generator::new(steps, seed).unique(unique);
            let mut puzzles =
                std::iter::from_fn(|| generator.next_puzzle(search, &dictionary).unwrap());
            let puzzle = puzzles.nth(skip).unwrap();
            [puzzle.start(), puzzle.end()].map(|id| dictionary.word(id).unwrap())
        });
        assert_eq!(found, pinned::PUZZLES.map(|(.., ends)| ends));
    }
}

#[test]
fn asking_for_unique_ladders_starts_afresh() {
    let dictionary = Dictionary::open(pinned::IMAGES[1]).unwrap();
    let search = &mut search_for(&dictionary);
    let mut used = Generator::new(3, 9);
    used.next_puzzle(search, &dictionary).unwrap();
    assert_eq!(
        used.unique(true).next_puzzle(search, &dictionary),
        Generator::new(3, 9).unique(true).next_puzzle(search, &dictionary)
    );
}

#[test]
fn each_real_day_has_a_seed_of_its_own() {
    for (year, days) in [(2026, 365), (2028, 366), (2100, 365), (2000, 366)] {
        let dates = (0..14).flat_map(|month| (0..33).map(move |day| (month, day)));
        assert_eq!(dates.filter_map(|(month, day)| daily_seed(year, month, day)).count(), days);
    }
    assert_eq!(daily_seed(2026, 12, 31), Some(20_261_231));
}
