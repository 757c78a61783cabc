//! The game features, and the puzzles that the host's tests pin too.

#![no_std]
#![no_main]

#[path = "../../fixtures/pinned_puzzles.rs"]
mod pinned;

use defmt::unwrap;
use word_ladder_core::{
    Arena, Dictionary, Error, Fault, Game, Generator, Layout, Puzzle, Query, Rank, Rungs,
    SavedGame, Search, Survey, Verdict, WordId, game_record_bytes, rungs_scratch_len, scratch_len,
};
use word_ladder_firmware_tests::until_ready;

const HIT_COG: Query = Query::new("hit", "cog");

type SmallSearch = Search<[u32; scratch_len(7, 3)]>;

fn with_words(words: &[(&str, Rank)], check: impl FnOnce(&Dictionary, &mut SmallSearch)) {
    let mut arena = Arena::new([0; 128]);
    words.iter().for_each(|&(word, rank)| unwrap!(arena.push_ranked(word, rank)));
    check(&arena.seal(Layout::Guided), &mut Search::new([0; _]));
}

/// A game from `hot` to `cog` with room for three moves, as it is after a reset.
fn after_reset<'d>(
    dictionary: &'d Dictionary,
    flash: &[u8],
) -> Game<'d, [u32; scratch_len(7, 3)], 3> {
    let mut game = Game::new(dictionary, [0xA5A5_A5A5; _]);
    if game.resume(flash, None).is_err() {
        let [hot, cog] = ["hot", "cog"].map(|word| unwrap!(dictionary.id(word)));
        unwrap!(game.start(Puzzle::new(hot, cog, 3), Rank::Rare));
    }
    game
}

const ERASED: [u8; game_record_bytes(3, 3)] = [0xFF; _];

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
        assert_eq!(solution.count(&mut [0u8; 35]), Err(Error::CountOverflow));
        assert_eq!(solution.count(&mut [0u64; 35]), Ok(720));
        assert_eq!(
            solution.count(&mut [0u16; 9]),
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
                (HIT_COG.min_rank(Rank::Common), 4),
                (HIT_COG.min_rank(Rank::Common).avoid(&avoided), 0),
            ] {
                let mut found = 0;
                unwrap!(search.solve(dictionary, &query)).for_each_link(|_, _| found += 1);
                assert_eq!(found, links);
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
                assert_eq!(solution.count(&mut [0u8; 8]), Ok(count));
            }
            let query = Query::new("hot", "cog").min_rank(Rank::Rare);
            let refusal = query.check_move(dictionary, "hot", "hog");
            assert!(matches!(refusal, Err(Fault::RankTooLow { .. })));
        });
    }

    #[test]
    fn hints_and_keys_keep_to_the_best_ranks() {
        with_words(&FOUR_RANKS, |dictionary, search| {
            let query = Query::new("hot", "cog");
            assert_eq!(unwrap!(search.solve(dictionary, &query)).hint(), dictionary.id("hog"));
            for query in [query.min_rank(Rank::Common), query.min_rank(Rank::Rare)] {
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

            let mut game = after_reset(dictionary, &ERASED);
            for position in [0, 2, 0] {
                while game.position() != position {
                    game.move_right();
                }
                game.turn_up();
                unwrap!(game.confirm());
            }
            assert!(game.moves() == [lot, log, cog] && game.is_finished());
        });
    }

    #[test]
    fn a_hint_is_counted_once_across_a_reset() {
        with_six_words(|dictionary, _| {
            let mut flash = ERASED;
            for _ in 0..3 {
                let mut game = after_reset(dictionary, &flash);
                assert_eq!((game.hint(), game.hints()), (dictionary.id("lot"), 1));
                unwrap!(game.save(&mut flash));
            }
        });
    }

    #[test]
    fn a_save_that_does_not_fit_leaves_the_last_one_to_resume() {
        with_six_words(|dictionary, _| {
            let (mut game, mut flash) = (after_reset(dictionary, &ERASED), ERASED);
            unwrap!(game.play("lot"));
            let len = unwrap!(game.save(&mut flash)).len();
            unwrap!(game.play("log"));
            assert!(matches!(game.save(&mut flash[..len]), Err(Error::BufferTooSmall { .. })));
            assert_eq!(Some(after_reset(dictionary, &flash).current()), dictionary.id("lot"));
        });
    }

    #[test]
    fn a_saved_game_outlasts_an_update_of_its_words_but_not_a_cut() {
        let (mut flash, mut len) = (ERASED, 0);
        with_six_words(|dictionary, _| {
            let mut game = after_reset(dictionary, &flash);
            for _ in 0..2 {
                game.hint();
                unwrap!(game.confirm());
            }
            len = unwrap!(game.save(&mut flash)).len();
        });
        let ends = [("hot", Rank::Everyday), ("cog", Rank::Everyday)];
        for (changed, current) in [("log", "log"), ("dog", "lot")] {
            let words = [ends[0], ends[1], ("lot", Rank::Shunned), (changed, Rank::Everyday)];
            with_words(&words, |dictionary, _| {
                let game = after_reset(dictionary, &flash);
                assert_eq!((Some(game.current()), game.hints()), (dictionary.id(current), 2));
            });
        }
        for cut in 0..len {
            let mut torn = flash;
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
            for (word, fault) in [
                ("hits", Some(Fault::WrongLength { expected: 3, actual: 4 })),
                ("hit", Some(Fault::NoChange)),
                ("dot", Some(Fault::ManyChanges { changes: 2 })),
                ("hat", Some(Fault::NotAWord)),
                ("hot", None),
            ] {
                assert_eq!(HIT_COG.check_move(dictionary, "hit", word).err(), fault);
            }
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
