//! A job that is resumed with another search, buffer or dictionary gives the right result or an
//! error. These are the plain cases; `properties.rs` mixes them at random.

use std::task::Poll;

use word_ladder_core::{Dictionary, Error, Generator, Layout, Query, Rank, WordId};
use word_ladder_test_support::{
    build::{RANKS, filled, image, ladders, search_for, spell},
    lists::{SIX, forks},
};

use crate::{
    images::THREE_LETTERS,
    search::{HIT_COG, with_words},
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
