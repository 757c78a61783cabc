//! A job that is resumed with another search, buffer or dictionary gives the right result or an
//! error. These are the plain cases; `properties.rs` mixes them at random.

use std::task::Poll;

use word_ladder_core::{
    Attempt, CountCell, Dictionary, Error, Fault, Generator, Layout, Query, Rank, Survey, WordId,
};
use word_ladder_tests::{
    build::{RANKS, all_common, filled, image, ladders, search_for, spell},
    lists::{SIX, forks},
};

use crate::{
    images::THREE_LETTERS,
    search::{HIT_COG, with_words},
    slices::slices,
};

#[test]
fn a_generator_resumed_on_the_search_of_another_keeps_its_puzzles() {
    let dictionary = &Dictionary::open(THREE_LETTERS[1]).unwrap();
    let [own, borrowed] = &mut [(); 2].map(|()| search_for(dictionary));
    for seed in 0..10 {
        let new = Generator::new(4, seed);
        let expected = new.clone().next_puzzle(own, dictionary).unwrap().unwrap();
        assert_eq!(own.solve(dictionary, &expected.query()).unwrap().steps(), Ok(4));
        for mut other in [
            new.clone(),
            new.clone().unique(true),
            new.clone().ending_at(expected.start()),
            Generator::new(6, seed),
            Generator::new(4, seed + 1),
            Generator::new(4, seed | 1 << 32),
        ] {
            let mut generator = new.clone();
            assert!(generator.advance(own, dictionary, 8).is_pending());
            assert!(other.advance(borrowed, dictionary, 12).is_pending());
            assert_eq!(generator.next_puzzle(borrowed, dictionary), Ok(Some(expected)));
        }
    }
}

#[test]
fn a_survey_resumed_on_the_search_of_another_keeps_its_figures() {
    let dictionary = &Dictionary::open(THREE_LETTERS[1]).unwrap();
    let [own, borrowed] = &mut [(); 2].map(|()| search_for(dictionary));
    let new = Survey::new().diameter(true);
    let expected = new.clone().run(own, dictionary).unwrap();
    for (units, other_units) in [(50, 50), (50, 400), (400, 50), (1200, 900), (900, 1200)] {
        for mut other in [new.clone(), Survey::new()] {
            let mut survey = new.clone();
            assert!(survey.advance(own, dictionary, units).is_pending());
            let _ = other.advance(borrowed, dictionary, other_units);
            assert_eq!(survey.run(borrowed, dictionary), Ok(expected));
        }
    }
}

#[test]
fn other_letters_or_other_ranks_make_another_dictionary() {
    let mut lists = vec![
        SIX.map(|word| (word.to_owned(), Rank::Everyday)),
        SIX.map(|word| (word.replace('t', "x"), Rank::Everyday)),
    ];
    for (at, &rank) in (0..6).flat_map(|at| RANKS[..3].iter().map(move |rank| (at, rank))) {
        let mut list = lists[0].clone();
        list[at].1 = rank;
        lists.push(list);
    }
    let mut arenas = Vec::from_iter(lists.iter().map(|list| filled(list, 0)));
    let images = Vec::from_iter(lists.iter().map(|list| image(list, Layout::Guided)));
    let sealed = arenas.iter_mut().map(|arena| arena.seal(Layout::Compact));
    let opened = images.iter().map(|image| Dictionary::open(image).unwrap());
    let dictionaries = Vec::from_iter(sealed.chain(opened));
    let mut search = search_for(&dictionaries[0]);
    for (first, began_on) in dictionaries.iter().enumerate() {
        search.begin(began_on, &HIT_COG).unwrap();
        for (second, other) in dictionaries.iter().enumerate() {
            if first % lists.len() != second % lists.len() {
                let refusal = search.advance(other, 1).map_ok(drop);
                assert_eq!(
                    refusal,
                    Poll::Ready(Err(Error::DictionaryChanged)),
                    "{first}, {second}"
                );
            }
        }
    }
}

#[test]
fn a_count_refuses_fresh_cells() {
    let words = forks(5);
    with_words(&words, |dictionary| {
        let mut search = search_for(dictionary);
        let mut solution = search.solve(dictionary, &Query::new(&words[0], &words[15])).unwrap();
        let fresh = [CountCell::<u32>::default(); 4];
        let mut cells = fresh;
        assert!(solution.advance_count(&mut cells, 6).is_pending());
        let refusal = solution.advance_count(&mut fresh.clone(), 99);
        assert_eq!(refusal, Poll::Ready(Err(Error::BufferChanged)));
        assert_eq!(solution.advance_count(&mut cells, 99), Poll::Ready(Ok(32)));
    });
}

#[test]
fn a_count_refuses_the_cells_that_its_copy_has_finished_with() {
    with_words(&SIX, |dictionary| {
        let (mut search, cells) = (search_for(dictionary), &mut [CountCell::<u32>::default(); 4]);
        let mut solution = search.solve(dictionary, &HIT_COG).unwrap();
        let units = slices(|| solution.advance_count(cells, 1)) as u32;
        assert!(solution.advance_count(cells, units - 1).is_pending());
        for (mut search, expected) in [(search.clone(), Ok(2)), (search, Err(Error::BufferChanged))]
        {
            let Poll::Ready(Ok(mut solution)) = search.advance(dictionary, 1) else {
                panic!("unfinished")
            };
            assert_eq!(solution.advance_count(cells, 1), Poll::Ready(expected));
        }
    });
}

#[test]
fn two_buffers_used_in_turn_neither_repeat_nor_drop_a_ladder() {
    let words = forks(4);
    let query = Query::new(&words[0], &words[12]);
    with_words(&words, |dictionary| {
        let mut search = search_for(dictionary);
        for is_longer in [false, true] {
            let mut solution = search.solve(dictionary, &query).unwrap();
            let (mut buffers, mut found) = ([[WordId::default(); 9]; 2], Vec::new());
            for turn in 0..40 {
                let buffer = &mut buffers[turn % 2];
                let next = if is_longer {
                    solution.next_ladder_within(8, buffer)
                } else {
                    solution.next_ladder(buffer)
                };
                match next {
                    Ok(ladder) => found.extend(ladder.map(|ladder| spell(&solution, ladder))),
                    Err(error) => assert_eq!(error, Error::BufferChanged),
                }
            }
            assert_eq!(found, ladders(dictionary, &query, 99));
        }
    });
}

#[test]
fn an_attempt_refuses_a_dictionary_with_a_word_fewer() {
    let words = all_common(&["card", "cold", "cord", "ward", "warm"]);
    let [mut all, mut fewer] = [&words[..], &words[1..]].map(|words| filled(words, 0));
    let (all, fewer) = (&all.seal(Layout::Compact), &fewer.seal(Layout::Compact));
    let (query, mut attempt) = (&Query::new("cold", "warm"), Attempt::<9>::new());
    attempt.play(all, query, "cord").unwrap();

    assert_eq!(attempt.play(fewer, query, "warm"), Err(Fault::DictionaryChanged));
    assert_eq!(attempt.play_id(fewer, query, WordId::new(3)), Err(Fault::DictionaryChanged));
    assert_eq!(attempt.current(fewer, query), "");
    let (mut search, remaining) = (search_for(all), &attempt.remaining(query));
    for refusal in [
        attempt.current_id(fewer, query).err(),
        attempt.save(fewer, query, &mut [0; 99]).err(),
        search.begin(fewer, remaining).err(),
        search.check(fewer, remaining, &["ward", "warm"]).err(),
    ] {
        assert_eq!(refusal, Some(Error::DictionaryChanged));
    }
    assert_eq!(attempt.current(all, query), "cord");
}
