//! The game features, and the puzzles that the host's tests pin too.

#![no_std]
#![no_main]

#[path = "../../fixtures/pinned_puzzles.rs"]
mod pinned;

use defmt::unwrap;
use word_ladder_core::{
    Arena, Attempt, CountCell, Dictionary, Error, Fault, Generator, Layout, Query, Rank, Rungs,
    SavedGame, Search, Survey, Verdict, WordId, daily_seed, rungs_scratch_len, scratch_len,
};
use word_ladder_firmware_tests::until_ready;

const HIT_COG: Query = Query::new("hit", "cog");

type SmallSearch = Search<[u32; scratch_len(7, 3)]>;

fn with_words(words: &[(&str, Rank)], check: impl FnOnce(&Dictionary, &mut SmallSearch)) {
    let mut arena = Arena::new([0; 128]);
    words.iter().for_each(|&(word, rank)| unwrap!(arena.push_ranked(word, rank)));
    check(&arena.seal(Layout::Guided), &mut Search::new([0; _]));
}

/// The six words between `hit` and `cog`, of which `dog` is rare.
fn with_six_words(check: impl FnOnce(&Dictionary, &mut SmallSearch)) {
    let rank = |word| if word == "dog" { Rank::Rare } else { Rank::Everyday };
    with_words(&["hot", "dot", "dog", "lot", "log", "cog"].map(|word| (word, rank(word))), check);
}

/// From `hot` to `cog`, the shortest ladder has a shunned word, and the next by the alphabet a rare one.
const FOUR_RANKS: [(&str, Rank); 7] = [
    ("hot", Rank::Everyday),
    ("hog", Rank::Shunned),
    ("dot", Rank::Everyday),
    ("dog", Rank::Rare),
    ("lot", Rank::Common),
    ("log", Rank::Everyday),
    ("cog", Rank::Everyday),
];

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
    fn a_least_rank_limits_ladders_and_moves() {
        with_words(&FOUR_RANKS, |dictionary, search| {
            for (word, rank) in FOUR_RANKS {
                assert_eq!(dictionary.rank(unwrap!(dictionary.id(word))), Some(rank));
            }
            for (rank, steps, count) in [
                (Rank::Shunned, Some(2), 1),
                (Rank::Rare, Some(3), 2),
                (Rank::Common, Some(3), 1),
                (Rank::Everyday, None, 0),
            ] {
                let query = Query::new("hot", "cog").min_rank(rank);
                let mut solution = unwrap!(search.solve(dictionary, &query));
                assert_eq!(solution.steps().ok(), steps);
                assert_eq!(solution.count(&mut [CountCell::new(0u8); 8]), Ok(count));
            }
            let query = Query::new("hot", "cog").min_rank(Rank::Rare);
            let refusal = Attempt::<2>::new().play(dictionary, &query, "hog");
            assert!(matches!(refusal, Err(Fault::RankTooLow { .. })));
        });
    }

    #[test]
    fn hints_and_keys_keep_to_the_best_ranks() {
        with_words(&FOUR_RANKS, |dictionary, search| {
            let query = Query::new("hot", "cog");
            assert_eq!(unwrap!(search.solve(dictionary, &query)).hint(), dictionary.id("hog"));
            for query in [query.prefer_common(true), query.min_rank(Rank::Rare)] {
                let mut solution = unwrap!(search.solve(dictionary, &query));
                assert_eq!(solution.hint(), dictionary.id("lot"));
                let key = &mut [WordId::default(); 4];
                unwrap!(until_ready(|| solution.advance_easiest_ladder(key, 1).map_ok(drop)));
                assert!(solution.words(key).eq(["hot", "lot", "log", "cog"]));
            }
        });
    }

    #[test]
    fn known_rungs_are_filled_in() {
        with_six_words(|dictionary, _| {
            let (scratch, buffer) =
                (&mut [0; rungs_scratch_len(6, 3, 4)], &mut [WordId::default(); 6]);
            let patterns = ["___", "d??", "___", "l__"];
            let mut rungs = unwrap!(Rungs::new(dictionary, &HIT_COG, &patterns, scratch));
            for middle in ["dog", "lot"] {
                let ladder = unwrap!(unwrap!(rungs.next_ladder(buffer)));
                let words = ladder.iter().filter_map(|&id| rungs.word(id));
                assert!(words.eq(["hit", "hot", "dot", middle, "log", "cog"]));
            }
            assert_eq!(rungs.next_ladder(buffer), Ok(None));
        });
    }

    #[test]
    fn buttons_cycle_through_words_and_play_them() {
        with_six_words(|dictionary, _| {
            let [dot, hot, lot, log, cog] =
                ["dot", "hot", "lot", "log", "cog"].map(|word| unwrap!(dictionary.id(word)));
            assert_eq!(
                [dot, hot, lot].map(|id| dictionary.next_at(id, 0)),
                [hot, lot, dot].map(Some)
            );
            assert_eq!(dictionary.previous_at(dot, 0), Some(lot));
            assert_eq!(dictionary.next_at(hot, 1), None);

            let (query, mut attempt) = (Query::between(hot, cog), Attempt::<3>::new());
            let refusal = attempt.play_id(dictionary, &query, log);
            assert_eq!(refusal, Err(Fault::ManyChanges { changes: 2 }));
            for position in [0, 2, 0] {
                let here = unwrap!(attempt.current_id(dictionary, &query));
                let next = unwrap!(dictionary.next_at(here, position));
                unwrap!(attempt.play_id(dictionary, &query, next));
            }
            assert!(attempt.moves() == [lot, log, cog] && attempt.is_finished(dictionary, &query));
        });
    }

    #[test]
    fn a_saved_game_outlasts_its_dictionary_but_not_a_cut() {
        let (query, mut attempt, mut record) =
            (Query::new("hot", "cog"), Attempt::<4>::new(), [0; 26]);
        with_six_words(|dictionary, _| {
            ["lot", "log"]
                .iter()
                .for_each(|word| _ = unwrap!(attempt.play(dictionary, &query, word)));
            assert_eq!(unwrap!(attempt.save(dictionary, &query, &mut record)).len(), 26);
        });
        let saved = unwrap!(SavedGame::open(&record));
        with_words(&FOUR_RANKS, |dictionary, _| {
            assert_eq!(attempt.play(dictionary, &query, "cog"), Err(Fault::DictionaryChanged));
            unwrap!(attempt.restore(dictionary, &saved.query(), &saved));
            assert_eq!(attempt.current(dictionary, &query), "log");
        });
        with_words(&["hot", "lot", "cog"].map(|word| (word, Rank::Everyday)), |dictionary, _| {
            assert_eq!(attempt.restore(dictionary, &saved.query(), &saved), Err(Fault::NotAWord));
            assert_eq!(saved.moves().nth(attempt.moves().len()), Some("log"));
        });
        for cut in 0..record.len() {
            let mut torn = record;
            torn[cut..].fill(0xFF);
            assert!(SavedGame::open(&torn).is_err());
        }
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
