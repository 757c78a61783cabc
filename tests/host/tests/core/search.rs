//! The rules for the ends, misuse, and lists with known answers.

use std::task::Poll;

use word_ladder_core::{
    Attempt, CountCell, Dictionary, Error, Generator, Layout, NoLadder, Query, Search, Survey,
    WordId, scratch_len,
};
use word_ladder_tests::{
    build::{LAYOUTS, all_common, filled, image, ladders, search_for, spell},
    lists::{SIX, built_in, chain, every_string, forks},
    reference::Reference,
};

const BOTH: [[&str; 5]; 2] =
    [["hit", "hot", "dot", "dog", "cog"], ["hit", "hot", "lot", "log", "cog"]];
const HIT_COG: Query = Query::new("hit", "cog");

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
fn a_refused_call_spoils_nothing() {
    with_words(&SIX, |dictionary| {
        let needed = scratch_len(6, 3);
        let mut short = Search::new(vec![0; needed - 1]);
        assert_eq!(
            short.begin(dictionary, &HIT_COG),
            Err(Error::ScratchTooSmall { capacity: needed - 1, needed })
        );

        let mut search = search_for(dictionary);
        search.begin(dictionary, &HIT_COG).unwrap();
        for (start, end, actual) in [("", "cog", 0), ("hit", "cogs", 4), ("hits", "cogs", 4)] {
            assert_eq!(
                search.begin(dictionary, &Query::new(start, end)),
                Err(Error::WrongLength { expected: 3, actual })
            );
        }
        let (last, beyond) = (WordId::new(5), [WordId::new(6)]);
        for query in [
            Query::between(beyond[0], last),
            Query::between(last, beyond[0]),
            HIT_COG.avoid(&beyond),
        ] {
            assert_eq!(search.begin(dictionary, &query), Err(Error::UnknownId { id: 6, words: 6 }));
        }
        let Poll::Ready(Ok(mut solution)) = search.advance(dictionary, 99) else {
            panic!("unfinished")
        };
        let buffer = &mut [WordId::default(); 5];
        for expected in BOTH {
            assert_eq!(
                solution.next_ladder(&mut buffer[..4]),
                Err(Error::BufferTooSmall { capacity: 4, needed: 5 })
            );
            let ladder = solution.next_ladder(buffer).unwrap().unwrap();
            assert_eq!(spell(&solution, ladder), expected);
            assert_eq!(
                solution.next_ladder(&mut [WordId::default(); 5]),
                Err(Error::BufferChanged)
            );
        }
        assert_eq!(
            (solution.next_ladder(buffer).map(|it| it.is_none()), solution.next_ladder(buffer)),
            (Ok(true), Ok(None))
        );

        let first_link = solution.next_link();
        solution.rewind();
        assert_eq!(solution.next_link(), first_link);
        let ladder = solution.next_ladder(buffer).unwrap().unwrap();
        assert_eq!(spell(&solution, ladder), BOTH[0]);
    });
}

#[test]
fn a_search_knows_when_it_is_not_the_one_begun() {
    let [mut six, mut other] = [SIX, ["hot", "dot", "dog", "lot", "log", "cot"]]
        .map(|words| filled(&all_common(&words), 0));
    let (six, other) = (six.seal(Layout::Compact), other.seal(Layout::Compact));
    let mut search = search_for(&six);
    assert_eq!(search.advance(&six, 99).map_ok(drop), Poll::Ready(Err(Error::NoSearch)));
    search.begin(&six, &HIT_COG).unwrap();
    assert!(!search.is_finished());
    assert_eq!(search.advance(&other, 99).map_ok(drop), Poll::Ready(Err(Error::DictionaryChanged)));
    assert_eq!(search.advance(&six, 99).map_ok(drop), Poll::Ready(Ok(())));
    assert!(search.is_finished());
    Survey::new().run(&mut search, &six).unwrap();
    assert!(!search.is_finished());
    assert_eq!(search.advance(&six, 99).map_ok(drop), Poll::Ready(Err(Error::NoSearch)));
}

#[test]
fn arenas_that_differ_in_any_one_word_are_told_apart() {
    let words = every_string("abcd", 4);
    let without = |at| filled(&all_common(&[&words[..at], &words[at + 1..]].concat()), 0);
    let mut search = Search::new([0; scratch_len(256, 4)]);
    for at in 1..words.len() {
        search.begin(&without(at - 1).seal(Layout::Compact), &Query::new("abcd", "dcba")).unwrap();
        let advanced = search.advance(&without(at).seal(Layout::Compact), 1).map_ok(drop);
        assert_eq!(advanced, Poll::Ready(Err(Error::DictionaryChanged)), "{at}");
    }
}

#[test]
fn a_generator_and_a_survey_keep_to_their_dictionary() {
    let [mut six, mut five] = [&SIX[..], &SIX[..5]].map(|words| filled(&all_common(words), 0));
    let (six, five) = (six.seal(Layout::Compact), five.seal(Layout::Compact));
    let search = &mut search_for(&six);
    let (mut generator, mut survey) = (Generator::new(3, 0), Survey::new().diameter(true));
    assert!(generator.advance(search, &six, 3).is_pending());
    assert!(survey.advance(search, &six, 20).is_pending());
    assert_eq!(generator.next_puzzle(search, &five), Err(Error::DictionaryChanged));
    assert_eq!(survey.run(search, &five), Err(Error::DictionaryChanged));
    assert_eq!(survey.run(search, &six).unwrap().diameter(), Some(3));
    let puzzle = generator.next_puzzle(search, &six).unwrap().unwrap();
    assert_eq!(search.solve(&six, &puzzle.query()).unwrap().steps(), Ok(3));
}

#[test]
fn what_remains_of_an_attempt_keeps_the_rules() {
    with_words(&SIX, |dictionary| {
        let avoided = [dictionary.id("dog").unwrap()];
        let query = Query::new("hit", "bog").any_end(true).avoid(&avoided);
        let mut attempt = Attempt::<5>::new();
        let ladder = ["hit", "hot", "lot", "log", "bog"];
        for at in 1..ladder.len() {
            attempt.play(dictionary, &query, ladder[at]).unwrap();
            assert_eq!(ladders(dictionary, &attempt.remaining(&query), 9), [&ladder[at..]]);
        }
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
        assert_eq!(solution.count(&mut [CountCell::new(0u32); 3]), Err(Error::CountOverflow));
        assert_eq!(solution.count(&mut [CountCell::new(7u64); 3]), Ok(1 << 60));
        assert_eq!(
            solution.count(&mut [CountCell::new(0u64); 2]),
            Err(Error::BufferTooSmall { capacity: 2, needed: 3 })
        );
        assert!(solution.advance_count(&mut [CountCell::new(0u64); 3], 5).is_pending());
        assert_eq!(
            solution.advance_count(&mut [CountCell::new(0u64); 4], 5),
            Poll::Ready(Err(Error::BufferChanged))
        );
        assert_eq!(std::iter::from_fn(|| solution.next_link()).take(999).count(), 240);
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

/// A batch lines up 24 links at a time, and these words have 28.
#[test]
fn words_with_very_many_links_lose_none() {
    with_words(&every_string("abcdefgh", 4), |dictionary| {
        for (start, end) in [("aaaa", "hhhh"), ("hhhh", "aaaa"), ("ahah", "haha")] {
            assert_eq!(ladders(dictionary, &Query::new(start, end), 99).len(), 4 * 3 * 2);
        }
    });
}

/// Levels here are large enough to be merged in batches.
#[test]
fn real_words_agree_with_the_reference() {
    let words: Vec<_> =
        built_in(4).into_iter().filter(|(_, is_common)| *is_common).map(|(word, _)| word).collect();
    let reference = Reference::new(words.iter().copied());
    let mut random = fastrand::Rng::with_seed(4);
    let pairs: Vec<_> =
        (0..25).map(|_| [(); 2].map(|()| words[random.usize(..words.len())])).collect();
    let expected: Vec<_> =
        pairs.iter().map(|[start, end]| reference.ladders(start, end, None)).collect();
    with_words(&words, |dictionary| {
        for ([start, end], expected) in pairs.iter().zip(&expected) {
            assert_eq!(&ladders(dictionary, &Query::new(start, end), 9999), expected);
        }
    });
}
