//! A budget bounds the work: a job takes at least as many slices as it has units.

use std::task::Poll;

use word_ladder_core::{CountCell, Generator, Layout, Query, Survey, Verifier, WordId};
use word_ladder_tests::{
    build::{LAYOUTS, all_common, filled, image, search_for},
    lists::{chain, every_string},
};

use crate::search::with_words;

pub fn slices<T>(mut slice: impl FnMut() -> Poll<T>) -> usize {
    (1..).find(|_| slice().is_ready()).unwrap()
}

#[test]
fn sealing_takes_a_few_units_a_word() {
    for words in [2, 3].map(|word_len| every_string("abcdefgh", word_len)) {
        let (words, count) = (all_common(&words), words.len());
        // With no room to spare, it sorts in another way.
        for spare in [0, 60 * count] {
            let mut arena = filled(&words, spare);
            let units = slices(|| arena.advance_seal(Layout::Compact, 1));
            assert!((2 * count..12 * count).contains(&units), "{units} for {count}");
        }
        // A guide takes a unit for each of its letters.
        for (layout, most) in [(Layout::Indexed, 2 * count), (Layout::Guided, 5 * count)] {
            let mut arena = filled(&words, 60 * count);
            arena.seal(Layout::Compact);
            assert!((count..most).contains(&slices(|| arena.advance_seal(layout, 1))));
        }
    }
}

#[test]
fn verifying_takes_a_unit_for_64_bytes_and_a_word_in_each_pass() {
    let words = every_string("abcdefgh", 3);
    for (layout, passes) in LAYOUTS.into_iter().zip([1, 2, 2]) {
        let image = image(&all_common(&words), layout);
        let (mut verifier, least) =
            (Verifier::new(&image), image.len() / 64 + passes * words.len());
        assert!((least..2 * least).contains(&slices(|| verifier.advance(1))));
    }
}

#[test]
fn jobs_on_a_chain_take_a_unit_or_more_a_step() {
    let words = chain(100);
    with_words(&words, |dictionary| {
        let search = &mut search_for(dictionary);
        search.begin(dictionary, &Query::new(&words[0], &words[100])).unwrap();
        assert!((100..500).contains(&slices(|| search.advance(dictionary, 1).map(drop))));
        let Poll::Ready(Ok(mut solution)) = search.advance(dictionary, 1) else {
            panic!("unfinished")
        };
        let buffer = &mut [WordId::default(); 101];
        for _first_and_last in 0..2 {
            let units = slices(|| solution.advance_ladder(buffer, 1).map(drop));
            assert!((50..200).contains(&units));
        }
        let cells = &mut [CountCell::<u8>::default(); 2];
        assert!((100..300).contains(&slices(|| solution.advance_count(cells, 1))));
        // With one rank, any move will do, so a hint needs no wave.
        assert!(slices(|| solution.advance_hint(1)) < 5);
        assert!(
            (99..300).contains(&slices(|| solution.advance_easiest_ladder(buffer, 1).map(drop)))
        );
        assert!(
            (200..400)
                .contains(&slices(|| solution.advance_ladder_within(100, buffer, 1).map(drop)))
        );
        let (mut generator, mut survey) = (Generator::new(90, 0), Survey::new());
        assert!(slices(|| generator.advance(search, dictionary, 1)) > 90);
        assert!((200..400).contains(&slices(|| survey.advance(search, dictionary, 1))));
    });
}

#[test]
fn a_level_merged_as_a_batch_is_charged_in_full() {
    with_words(&every_string("abcdef", 5), |dictionary| {
        let search = &mut search_for(dictionary);
        for budget in [10, 100, 260] {
            search.begin(dictionary, &Query::new("aaaaa", "fffff")).unwrap();
            // Each side has 25 words at level 1, and one side visits its 250 at level 2.
            let taken = slices(|| search.advance(dictionary, budget).map(drop));
            assert!(
                (300 / budget + 1..=450 / budget + 1).contains(&(taken as u32)),
                "{taken} slices of {budget}"
            );
        }
    });
}
