//! Calls that a search or a generator must refuse.

use std::task::Poll;

use word_ladder_core::{
    Error, Game, Generator, Layout, Puzzle, Query, Rank, Search, Survey, WordId, scratch_len,
};
use word_ladder_test_support::{
    build::{all_common, filled, search_for, spell},
    lists::{SIX, every_string},
};

use crate::search::{BOTH, HIT_COG, with_words};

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
            let fresh = &mut [WordId::default(); 5];
            assert!(
                expected == BOTH[1] || solution.next_ladder(fresh) == Err(Error::BufferChanged)
            );
        }
        assert_eq!(solution.next_ladder(buffer), Ok(None));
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
fn a_generator_keeps_to_its_dictionary() {
    let [mut six, mut five] = [&SIX[..], &SIX[..5]].map(|words| filled(&all_common(words), 0));
    let (six, five) = (six.seal(Layout::Compact), five.seal(Layout::Compact));
    let search = &mut search_for(&six);
    let mut generator = Generator::new(3, 0);
    assert!(generator.advance(search, &six, 3).is_pending());
    assert_eq!(generator.next_puzzle(search, &five), Err(Error::DictionaryChanged));
    let puzzle = generator.next_puzzle(search, &six).unwrap().unwrap();
    assert_eq!(search.solve(&six, &puzzle.query()).unwrap().steps(), Ok(3));
}

/// An array that two searches both use, as two handles in C can.
struct Shared(*mut [u32]);

impl AsMut<[u32]> for Shared {
    fn as_mut(&mut self) -> &mut [u32] {
        // SAFETY: the array outlives the test's searches, and no two calls overlap.
        unsafe { &mut *self.0 }
    }
}

#[test]
fn jobs_that_share_a_scratch_give_the_right_answer_or_an_error() {
    with_words(&SIX, |dictionary| {
        let array: *mut [u32] = &mut [0; scratch_len(6, 3)];
        let (mut search, mut game) =
            (Search::new(Shared(array)), Game::<_, 9>::new(dictionary, Shared(array)));
        let [hot, cog] = ["hot", "cog"].map(|word| dictionary.id(word).unwrap());
        for slices in 1..20 {
            game.start(Puzzle::new(hot, cog, 3), Rank::Rare).unwrap();
            let is_known = (0..slices).any(|_| game.advance_hint(1).is_ready());
            assert_eq!(search.solve(dictionary, &Query::new("cog", "lot")).unwrap().steps(), Ok(2));
            assert_eq!(game.hint(), dictionary.id("dot"));
            let expected = if is_known { Ok(()) } else { Err(Error::Interrupted) };
            assert_eq!(search.advance(dictionary, 1).map_ok(drop), Poll::Ready(expected));
        }
    });
}
