//! A budget bounds the work: a job takes at least as many slices as it has units.

use std::task::Poll;

use word_ladder_core::{CountCell, Generator, Layout, Query, Survey, Verifier, WordId};
use word_ladder_tests::{
    build::{all_common, filled, image, search_for},
    lists::{chain, every_string},
};

use crate::search::with_words;

pub fn slices<T>(mut slice: impl FnMut() -> Poll<T>) -> usize {
    (1..).find(|_| slice().is_ready()).unwrap()
}

#[test]
fn sealing_and_verifying_take_a_unit_a_word_in_each_pass() {
    let words = every_string("abcdefgh", 3);
    let words = all_common(&words);
    let (count, counters, table) = (words.len(), 8 * 8, 257);
    let (heap_sort, radix_sort) = (count * 3 / 2 - 1, 2 * 2 * (count + counters));
    for (spare, layout, sorting, linking) in [
        (0, Layout::Compact, heap_sort, 0),
        (4000, Layout::Compact, radix_sort, 0),
        (30_000, Layout::Indexed, radix_sort, count),
    ] {
        let mut arena = filled(&words, spare);
        // Recoding, merging repeats and packing are a pass each.
        assert_eq!(slices(|| arena.advance_seal(layout, 1)), 3 * count + table + sorting + linking);
    }
    let image = image(&words, Layout::Indexed);
    let mut verifier = Verifier::new(&image);
    assert_eq!(slices(|| verifier.advance(1)), image.len().div_ceil(64) + 64 + 2 * words.len());
}

#[test]
fn a_short_list_is_sorted_by_one_letter_a_pass() {
    let (count, counters, table) = (64, 8, 33);
    let mut arena = filled(&all_common(&every_string("abcdefgh", 2)), 1000);
    let sorting = 2 * 2 * (count + counters);
    assert_eq!(slices(|| arena.advance_seal(Layout::Compact, 1)), 3 * count + table + sorting);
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
        assert_eq!(slices(|| solution.advance_hint(1)), 1);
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
