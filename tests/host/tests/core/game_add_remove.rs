//! Moves, games and their records, where a step may also add or remove a letter.

use word_ladder_core::{
    Attempt, Dictionary, Error, Fault, Game, Layout, Puzzle, Query, Rank::Rare, SavedGame,
};
use word_ladder_tests::{
    build::{LAYOUTS, add_remove_image, all_common, image, text},
    lists::every_string,
};

pub const SAVED: &[u8] = include_bytes!("../../../fixtures/v2/saved-add-remove.bin");
const WORDS: [&str; 4] = ["car", "cat", "chat", "cheat"];

/// Two letters that share their first byte, so that repeated letters and UTF-8 are both tried.
fn short_strings() -> Vec<String> {
    (1..=4).flat_map(|len| every_string("éñ", len)).collect()
}

fn expected_fault(from: &str, to: &str) -> Option<Fault> {
    let [from, to] = [from, to].map(|word| Vec::from_iter(word.chars()));
    let is_one_removed = |long: &[char], short| {
        (0..long.len()).any(|at| [&long[..at], &long[at + 1..]].concat() == short)
    };
    let letters = from.len().abs_diff(to.len());
    match from.iter().zip(&to).filter(|(a, b)| a != b).count() {
        _ if is_one_removed(&from, to.clone()) || is_one_removed(&to, from.clone()) => None,
        _ if letters == 1 => Some(Fault::ResizedAndChanged),
        _ if to.len() > from.len() => Some(Fault::ManyAdded { letters }),
        _ if to.len() < from.len() => Some(Fault::ManyRemoved { letters }),
        0 => Some(Fault::NoChange),
        1 => None,
        changes => Some(Fault::ManyChanges { changes }),
    }
}

fn new_game<'d>(dictionary: &'d Dictionary) -> Game<'d, Vec<u32>, 9> {
    Game::new(dictionary, vec![0; dictionary.scratch_len()])
}

#[test]
fn every_move_has_its_fault_and_the_dial_reaches_each_good_one_once() {
    let words = short_strings();
    for image in LAYOUTS.map(|layout| add_remove_image(&all_common(&words), layout)) {
        let dictionary = Dictionary::open(&image).unwrap();
        let mut game = new_game(&dictionary);
        for from in &words {
            for to in &words {
                let played = Attempt::<1>::new().play(&dictionary, &Query::new(from, "z"), to);
                assert_eq!(played.err(), expected_fault(from, to), "{from} to {to}");
            }
            let id = dictionary.id(from).unwrap();
            game.start(Puzzle::new(id, id, 0), Rare).unwrap();
            let mut reached = Vec::new();
            for position in 0..4.min(from.chars().count() + 1) {
                assert_eq!(game.position(), position);
                game.turn_up();
                while game.shown() != id {
                    reached.push(text(&dictionary, game.shown()));
                    game.turn_up();
                }
                game.move_right();
            }
            let mut good = words.clone();
            good.retain(|to| expected_fault(from, to).is_none());
            [&mut reached, &mut good].into_iter().for_each(|words| words.sort());
            assert_eq!((reached, game.position()), (good, 0));
        }
    }
}

#[test]
fn an_attempt_is_saved_as_the_fixture_is() {
    let image = add_remove_image(&all_common(&WORDS), Layout::Compact);
    let dictionary = Dictionary::open(&image).unwrap();
    let (query, mut attempt) = (Query::new("car", "cheats").any_end(true), Attempt::<9>::new());
    for word in ["cat", "chat"] {
        attempt.play(&dictionary, &query, word).unwrap();
    }
    assert_eq!(attempt.save(&dictionary, &query, &mut [0; 99]), Ok(SAVED));
    let (saved, mut restored) = (SavedGame::open(SAVED).unwrap(), Attempt::<9>::new());
    restored.restore(&dictionary, &saved.query(), &saved).unwrap();
    assert_eq!((saved.end(), restored.moves()), ("cheats", attempt.moves()));
}

#[test]
fn a_game_outlasts_longer_words_but_not_the_other_rule() {
    let images = [
        add_remove_image(&all_common(&WORDS[..3]), Layout::Guided),
        add_remove_image(&all_common(&WORDS), Layout::Indexed),
        image(&all_common(&WORDS[..2]), Layout::Guided),
    ];
    let [words, longer, fixed] = images.each_ref().map(|image| Dictionary::open(image).unwrap());
    let (mut game, flash) = (new_game(&words), &mut [0; 99]);
    game.start(Puzzle::new(words.id("chat").unwrap(), words.id("car").unwrap(), 2), Rare).unwrap();
    assert_eq!(game.hint(), words.id("cat"));
    game.confirm().unwrap();
    game.save(flash).unwrap();

    let mut game = new_game(&longer);
    game.resume(flash, None).unwrap();
    assert_eq!(
        (&*text(&longer, game.current()), game.hints(), game.steps_left()),
        ("cat", 1, Some(1))
    );
    assert_eq!(new_game(&fixed).resume(flash, None), Err(Error::DictionaryChanged));

    Attempt::<9>::new().save(&fixed, &Query::new("car", "cat"), flash).unwrap();
    assert_eq!(game.resume(flash, None), Err(Error::DictionaryChanged));
    for (dictionary, record) in [(&words, &flash[..]), (&fixed, SAVED)] {
        let saved = SavedGame::open(record).unwrap();
        let restored = Attempt::<9>::new().restore(dictionary, &saved.query(), &saved);
        assert_eq!(restored, Err(Fault::DictionaryChanged));
    }
}
