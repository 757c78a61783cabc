//! The rules for the ends, and lists with known answers.

use std::task::Poll;

use word_ladder_core::{Dictionary, Error, NoLadder, Query, WordId};
use word_ladder_test_support::{
    build::{LAYOUTS, all_common, image, ladders, search_for, spell},
    lists::{SIX, chain, every_string, forks},
};

pub const BOTH: [[&str; 5]; 2] =
    [["hit", "hot", "dot", "dog", "cog"], ["hit", "hot", "lot", "log", "cog"]];
pub const HIT_COG: Query = Query::new("hit", "cog");

pub fn with_words<W: AsRef<str>>(words: &[W], check: impl Fn(&Dictionary)) {
    for layout in LAYOUTS {
        check(&Dictionary::open(&image(&all_common(words), layout)).unwrap());
    }
}

#[test]
fn the_end_must_be_listed_unless_any_is_allowed() {
    with_words(&SIX, |dictionary| {
        assert_eq!(ladders(dictionary, &HIT_COG, 9), BOTH);
        assert_eq!(ladders(dictionary, &HIT_COG.any_end(true), 9), BOTH);
    });
    with_words(&SIX[..5], |dictionary| {
        assert_eq!(
            search_for(dictionary).solve(dictionary, &HIT_COG).unwrap().steps(),
            Err(NoLadder::EndNotListed)
        );
        assert!(ladders(dictionary, &HIT_COG, 9).is_empty());
        assert_eq!(ladders(dictionary, &HIT_COG.any_end(true), 9), BOTH);
    });
}

#[test]
fn unlisted_ends_have_ids_of_their_own() {
    with_words(&["hot"], |dictionary| {
        let mut search = search_for(dictionary);
        let mut solution =
            search.solve(dictionary, &Query::new("hit", "høt").any_end(true)).unwrap();
        let buffer = &mut [WordId::default(); 2];
        assert_eq!(
            solution
                .next_ladder(buffer)
                .unwrap()
                .unwrap()
                .iter()
                .map(|id| id.get())
                .collect::<Vec<_>>(),
            [u32::MAX - 1, u32::MAX]
        );
        assert_eq!(spell(&solution, buffer), ["hit", "høt"]);
    });
}

#[test]
fn without_words_the_ends_set_the_length() {
    with_words::<&str>(&[], |dictionary| {
        let (long, longer) = ("a".repeat(64), "a".repeat(65));
        assert_eq!(ladders(dictionary, &Query::new(&long, &long).any_end(true), 9), [[&*long]]);
        let mut search = search_for(dictionary);
        assert_eq!(search.begin(dictionary, &Query::new("", "")), Err(Error::EmptyWord));
        assert_eq!(
            search.begin(dictionary, &Query::new("a", "ab")),
            Err(Error::WrongLength { expected: 1, actual: 2 })
        );
        assert_eq!(
            search.begin(dictionary, &Query::new(&longer, &longer)),
            Err(Error::WordTooLong { limit: 64, needed: 65 })
        );
    });
}

#[test]
fn two_to_the_sixty_ladders_stream_and_count() {
    let words = forks(60);
    let query = Query::new(&words[0], &words[180]);
    with_words(&words, |dictionary| {
        let first = ladders(dictionary, &query, 200);
        assert!(first.len() == 200 && first.is_sorted_by(|a, b| a < b));
        assert!(first.iter().all(|ladder| ladder.len() == 121));

        let mut search = search_for(dictionary);
        let mut solution = search.solve(dictionary, &query).unwrap();
        assert_eq!(solution.count(&mut [0u32; 3]), Err(Error::CountOverflow));
        assert_eq!(solution.count(&mut [7u64; 3]), Ok(1 << 60));
        assert_eq!(
            solution.count(&mut [0u64; 2]),
            Err(Error::BufferTooSmall { capacity: 2, needed: 3 })
        );
        let mut links = 0;
        solution.for_each_link(|_, _| links += 1);
        assert_eq!(links, 240);
    });
}

#[test]
fn a_fork_far_from_the_end_is_still_found() {
    let mut words = chain(50);
    words.push(forks(1).swap_remove(2));
    with_words(&words, |dictionary| {
        assert_eq!(ladders(dictionary, &Query::new(&words[0], &words[50]), 9).len(), 2)
    });
}

/// The short cut lines up 24 links at a time, and these words have 28.
#[test]
fn words_with_very_many_links_lose_none() {
    with_words(&every_string("abcdefgh", 4), |dictionary| {
        for (start, end) in [("aaaa", "hhhh"), ("hhhh", "aaaa"), ("ahah", "haha")] {
            assert_eq!(ladders(dictionary, &Query::new(start, end), 99).len(), 4 * 3 * 2);
        }
    });
}

#[test]
fn an_end_is_isolated_however_many_of_its_neighbours_are_ruled_out() {
    with_words(&["aaa", "aab", "aba", "baa", "ccc", "ccd"], |dictionary| {
        let avoided = ["aab", "aba", "baa"].map(|word| dictionary.id(word).unwrap());
        let mut search = search_for(dictionary);
        for (start, end, reason) in
            [("aaa", "ccc", NoLadder::StartIsolated), ("ccc", "aaa", NoLadder::EndIsolated)]
        {
            search.begin(dictionary, &Query::new(start, end).avoid(&avoided)).unwrap();
            let steps = search.advance(dictionary, 100).map(|solution| solution.unwrap().steps());
            assert_eq!(steps, Poll::Ready(Err(reason)));
        }
    });
}
