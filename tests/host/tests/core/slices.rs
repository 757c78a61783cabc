//! A budget bounds the work: a job takes at least as many slices as it has units.

use std::task::Poll;

use word_ladder_core::{Dictionary, Generator, Query, WordId};
use word_ladder_test_support::{
    build::{LAYOUTS, all_common, filled, search_for},
    lists::{chain, every_string},
};

use crate::{images::FOUR_RANKS, search::with_words};

pub fn slices<T>(mut slice: impl FnMut() -> Poll<T>) -> usize {
    (1..).find(|_| slice().is_ready()).unwrap()
}

#[test]
fn sealing_takes_a_unit_to_sort_and_one_for_each_words_links_or_guide() {
    let words = every_string("abcdefgh", 3);
    for (layout, units) in LAYOUTS.into_iter().zip([1, 1 + words.len(), 1 + words.len()]) {
        let mut arena = filled(&all_common(&words), 80 * words.len());
        assert_eq!(slices(|| arena.advance_seal(layout, 1)), units);
        assert_eq!(arena.dictionary().unwrap().layout(), layout);
    }
}

#[test]
fn jobs_on_a_chain_take_a_unit_or_more_a_step() {
    let words = chain(100);
    with_words(&words, |dictionary| {
        let search = &mut search_for(dictionary);
        search.begin(dictionary, &Query::new(&words[0], &words[100])).unwrap();
        // A frontier takes in the words of its block that are three levels back, and here many are.
        assert!((100..2000).contains(&slices(|| search.advance(dictionary, 1).map(drop))));
        let Poll::Ready(Ok(mut solution)) = search.advance(dictionary, 1) else {
            panic!("unfinished")
        };
        let buffer = &mut [WordId::default(); 101];
        assert!((99..200).contains(&slices(|| solution.advance_ladder(buffer, 1).map(drop))));
        // With one rank, any move will do, so a hint needs no trial.
        assert!(slices(|| solution.advance_hint(1)) < 5);
        let easiest = slices(|| solution.advance_easiest_ladder(buffer, 1).map(drop));
        assert!((98..300).contains(&easiest));
        let mut generator = Generator::new(90, 0);
        assert!(slices(|| generator.advance(search, dictionary, 1)) > 90);
    });
}

#[test]
fn a_hint_and_the_easiest_ladder_that_take_turns_both_finish() {
    let dictionary = &Dictionary::open(FOUR_RANKS).unwrap();
    let (search, buffer) = (&mut search_for(dictionary), &mut [WordId::default(); 9]);
    let query = Query::new("ape", "man");
    let expected = search.solve(dictionary, &query).unwrap().easiest_ladder(buffer).unwrap();
    let expected = expected.unwrap().to_vec();
    let mut solution = search.solve(dictionary, &query).unwrap();
    let mut hints = Vec::new();
    let easiest = (0..1000).find_map(|_| {
        hints.push(solution.advance_hint(1));
        let Poll::Ready(ladder) = solution.advance_easiest_ladder(buffer, 1) else { return None };
        ladder.unwrap().map(<[_]>::to_vec)
    });
    assert!(hints.contains(&Poll::Ready(Some(expected[1]))));
    assert_eq!(easiest, Some(expected));
}

#[test]
fn whole_easiest_ladders_between_their_slices_starve_neither_a_hint_nor_the_easiest_ladder() {
    let dictionary = &Dictionary::open(FOUR_RANKS).unwrap();
    let (search, mut buffers) = (&mut search_for(dictionary), [[WordId::default(); 9]; 2]);
    let [sliced, whole] = &mut buffers;
    let mut solution = search.solve(dictionary, &Query::new("ape", "man")).unwrap();
    let mut hint = Poll::Pending;
    let easiest = (0..1000).find_map(|_| {
        hint = solution.advance_hint(1);
        solution.easiest_ladder(whole).unwrap();
        let Poll::Ready(ladder) = solution.advance_easiest_ladder(sliced, 1) else { return None };
        ladder.unwrap().map(<[_]>::to_vec)
    });
    let easiest = easiest.unwrap();
    assert!(whole.starts_with(&easiest));
    assert_eq!(hint, Poll::Ready(Some(easiest[1])));
}
