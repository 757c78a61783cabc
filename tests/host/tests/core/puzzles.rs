//! Puzzles that must never change, and the calendar.

#[path = "../../../fixtures/pinned_puzzles.rs"]
mod pinned;

use word_ladder_core::{Dictionary, Generator, Layout, day_number, seed_for_par};
use word_ladder_test_support::build::{all_common, image, search_for, text};

use crate::images::{FOUR_RANKS, THREE_LETTERS};

#[test]
fn seeds_give_the_pinned_puzzles_in_every_layout() {
    for image in THREE_LETTERS {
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

/// Like those above, these are promised for every release.
#[test]
fn four_ranks_and_fixed_ends_give_their_pinned_puzzles() {
    assert_eq!(seed_for_par(2027, 4), 0x159D_72EC_D227_48B7);
    let dictionary = &Dictionary::open(FOUR_RANKS).unwrap();
    let (new, cat) = (Generator::new(4, 1), dictionary.id("cat").unwrap());
    let found =
        [new.clone(), new.clone().starting_at(cat), new.ending_at(cat)].map(|mut generator| {
            [(); 2].map(|()| {
                let puzzle = generator.next_puzzle(&mut search_for(dictionary), dictionary);
                let puzzle = puzzle.unwrap().unwrap();
                [puzzle.start(), puzzle.end()].map(|id| text(dictionary, id)).join(" ")
            })
        });
    assert_eq!(found, [["ton lay", "tub gel"], ["cat her", "cat sum"], ["her cat", "sum cat"]]);
}

#[test]
fn a_puzzle_can_pass_through_each_of_a_words_many_links() {
    let letters = || ('一'..).take(150);
    let ends = Vec::from_iter(letters().map(|letter| String::from_iter([letter; 2])));
    let rungs = letters().chain(['a']).map(|letter| format!("a{letter}"));
    let words = Vec::from_iter(rungs.chain(ends.clone()));
    let image = image(&all_common(&words), Layout::Indexed);
    let dictionary = &Dictionary::open(&image).unwrap();
    let search = &mut search_for(dictionary);
    let mut generator = Generator::new(2, 1).starting_at(dictionary.id("aa").unwrap());
    let puzzles = std::iter::from_fn(|| generator.next_puzzle(search, dictionary).unwrap());
    let mut found = Vec::from_iter(puzzles.map(|puzzle| text(dictionary, puzzle.end())));
    found.sort();
    assert_eq!(found, ends);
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
fn each_real_day_has_a_number() {
    for (year, days) in [(2026, 365), (2028, 366), (2100, 365), (2000, 366)] {
        let dates = (0..14).flat_map(|month| (0..33).map(move |day| (month, day)));
        assert_eq!(dates.filter_map(|(month, day)| day_number(year, month, day)).count(), days);
    }
}

#[test]
fn every_day_of_every_year_is_numbered_after_the_one_before() {
    let mut next = day_number(0, 1, 1).unwrap();
    for (year, month) in (0..=u16::MAX).flat_map(|year| (0..14).map(move |month| (year, month))) {
        for day in 0..33 {
            let number = day_number(year, month, day);
            assert!(number.is_none_or(|number| number == next));
            next += u32::from(number.is_some());
        }
    }
    // The day on which Unix time reached a thousand million seconds.
    assert_eq!(
        day_number(2001, 9, 9).unwrap() - day_number(1970, 1, 1).unwrap(),
        1_000_000_000 / 86_400
    );
}
