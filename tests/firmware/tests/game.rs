//! The game features, and the puzzles that the host's tests pin too.

#![no_std]
#![no_main]

#[path = "../../fixtures/pinned_puzzles.rs"]
mod pinned;

use defmt::unwrap;
use word_ladder_core::{
    Arena, Attempt, CountCell, Dictionary, Error, Fault, Generator, Layout, Query, Search, Survey,
    Verdict, WordId, daily_seed, scratch_len,
};
use word_ladder_firmware_tests::until_ready;

const HIT_COG: Query = Query::new("hit", "cog");

/// The six words between `hit` and `cog`, of which `dog` is rare.
fn with_six_words(check: impl FnOnce(&Dictionary, &mut Search<[u32; scratch_len(6, 3)]>)) {
    let mut arena = Arena::new([0; 100]);
    ["hot", "dot", "lot", "log", "cog"].iter().for_each(|word| unwrap!(arena.push(word)));
    unwrap!(arena.push_rare("dog"));
    check(&arena.seal(Layout::Compact), &mut Search::new([0; scratch_len(6, 3)]));
}

#[defmt_test::tests]
mod tests {
    use defmt::{assert, assert_eq};

    use super::*;

    #[test]
    fn puzzles_are_the_pinned_ones() {
        let search = &mut Search::new([0; scratch_len(1000, 3)]);
        for image in pinned::IMAGES {
            let dictionary = unwrap!(Dictionary::open_verified(image));
            for (steps, seed, unique, skip, ends) in pinned::PUZZLES {
                let mut generator = Generator::new(steps, seed).unique(unique);
                let next = || unwrap!(until_ready(|| generator.advance(search, &dictionary, 20)));
                let puzzle = unwrap!(core::iter::from_fn(next).nth(skip));
                assert_eq!(
                    [Some(puzzle.start()), Some(puzzle.end())],
                    ends.map(|end| dictionary.id(end))
                );
            }
        }
        assert_eq!(daily_seed(2027, 1, 1), Some(20_270_101));
        with_six_words(|dictionary, search| {
            assert_eq!(Generator::new(4, 0).next_puzzle(search, dictionary), Ok(None))
        });
    }

    #[test]
    fn a_count_reports_overflow() {
        let mut arena = Arena::new([0; 1000]);
        for number in 0..64 {
            let letters: [u8; 6] = core::array::from_fn(|bit| b'a' + (number >> bit & 1));
            unwrap!(arena.push(unwrap!(core::str::from_utf8(&letters).ok())));
        }
        let (dictionary, mut search) =
            (arena.seal(Layout::Compact), Search::new([0; scratch_len(64, 6)]));
        let mut solution = unwrap!(search.solve(&dictionary, &Query::new("aaaaaa", "bbbbbb")));
        assert_eq!(solution.count(&mut [CountCell::new(0u8); 35]), Err(Error::CountOverflow));
        assert_eq!(solution.count(&mut [CountCell::new(0u64); 35]), Ok(720));
        assert_eq!(
            solution.count(&mut [CountCell::new(0u16); 9]),
            Err(Error::BufferTooSmall { capacity: 9, needed: 35 })
        );
    }

    #[test]
    fn hints_look_ahead_and_filters_apply() {
        with_six_words(|dictionary, search| {
            assert_eq!(
                unwrap!(search.solve(dictionary, &Query::new("hot", "cog"))).hint(),
                dictionary.id("lot")
            );
            let avoided = [unwrap!(dictionary.id("lot"))];
            for (query, links) in [
                (HIT_COG, 7),
                (HIT_COG.common_only(true), 4),
                (HIT_COG.common_only(true).avoid(&avoided), 0),
            ] {
                let mut solution = unwrap!(search.solve(dictionary, &query));
                assert_eq!(core::iter::from_fn(|| solution.next_link()).count(), links);
            }
        });
    }

    #[test]
    fn longer_ladders_come_shortest_first() {
        with_six_words(|dictionary, search| {
            let (mut solution, buffer) =
                (unwrap!(search.solve(dictionary, &HIT_COG)), &mut [WordId::default(); 8]);
            let next =
                || unwrap!(solution.next_ladder_within(7, buffer)).map(|ladder| ladder.len() - 1);
            assert!(core::iter::from_fn(next).eq([4, 4, 5, 5, 5, 5, 6, 6]));
        });
    }

    #[test]
    fn moves_and_ladders_are_checked() {
        with_six_words(|dictionary, search| {
            let mut attempt = Attempt::<2>::new();
            for (word, fault) in [
                ("hits", Some(Fault::WrongLength { expected: 3, actual: 4 })),
                ("hit", Some(Fault::NoChange)),
                ("dot", Some(Fault::ManyChanges { changes: 2 })),
                ("hat", Some(Fault::NotAWord)),
                ("hot", None),
                ("dot", None),
                ("dog", Some(Fault::TooManyMoves { capacity: 2 })),
            ] {
                assert_eq!(attempt.play(dictionary, &HIT_COG, word).err(), fault);
            }
            assert_eq!((attempt.undo(), attempt.steps()), (dictionary.id("dot"), 1));
            let verdict =
                search.check(dictionary, &HIT_COG, &["hit", "hot", "dot", "lot", "log", "cog"]);
            assert!(matches!(verdict, Ok(Verdict::Valid { steps: 5, par: 4, .. })));
        });
    }

    #[test]
    fn a_survey_measures_the_graph() {
        with_six_words(|dictionary, search| {
            let stats = unwrap!(Survey::new().diameter(true).run(search, dictionary));
            assert_eq!((stats.links(), stats.components(), stats.diameter()), (8, 1, Some(3)));
        });
    }
}
