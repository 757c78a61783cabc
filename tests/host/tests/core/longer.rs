//! Where the walk of longer ladders ends.

use word_ladder_core::{Query, WordId};
use word_ladder_test_support::{build::search_for, lists::chain};

use crate::search::with_words;

/// A buffer for 15 steps shows that the walk gives up long before it has tried every length.
#[test]
fn longer_ladders_stop_when_there_can_be_no_more() {
    let mut words = chain(10);
    words.extend(chain(99).split_off(50));
    with_words(&words, |dictionary| {
        let (mut search, buffer) = (search_for(dictionary), &mut [WordId::default(); 16]);
        for (start, max_steps) in [(0, u32::MAX), (0, 10), (3, u32::MAX)] {
            let query = Query::new(&words[start], &words[10]);
            let mut solution = search.solve(dictionary, &query).unwrap();
            let first = solution.next_ladder_within(max_steps, buffer).unwrap();
            assert_eq!(first.map(<[_]>::len), Some(11 - start));
            assert_eq!(solution.next_ladder_within(max_steps, buffer), Ok(None));
        }
    });
}

#[test]
fn a_ladder_between_unlisted_ends_may_use_every_word() {
    with_words(&["b", "c"], |dictionary| {
        let (mut search, buffer) = (search_for(dictionary), &mut [WordId::default(); 4]);
        let mut solution = search.solve(dictionary, &Query::new("a", "d").any_end(true)).unwrap();
        let next = || solution.next_ladder_within(u32::MAX, buffer).unwrap().map(<[_]>::len);
        assert!(std::iter::from_fn(next).eq([2, 3, 3, 4, 4]));
    });
}
