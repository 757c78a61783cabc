//! Searches that could wander among millions of ladders must find out soon that none will do. If one
//! does not, its test never ends.

use word_ladder_core::{Dictionary, Error, Layout, Query, Rungs, WordId, rungs_scratch_len};
use word_ladder_test_support::{
    build::{image, search_for},
    lists::{SIX, built_in, every_string},
};

use crate::search::with_words;

/// The lengths of all the ladders that `next` gives.
fn lengths(mut next: impl FnMut(&mut [WordId]) -> Result<Option<&[WordId]>, Error>) -> Vec<usize> {
    let buffer = &mut [WordId::default(); 40];
    std::iter::from_fn(|| next(buffer).unwrap().map(<[_]>::len)).collect()
}

fn with_four_letters(check: impl FnOnce(&Dictionary)) {
    let image = image(&built_in(4), Layout::Indexed);
    let dictionary = Dictionary::open(&image).unwrap();
    assert!(dictionary.near("drys").eq(dictionary.id("days")), "drys is no longer a dead end");
    check(&dictionary);
}

#[test]
fn longer_ladders_leave_a_maze_behind_the_start_alone() {
    with_four_letters(|dictionary| {
        let mut search = search_for(dictionary);
        for (start, end, max_steps) in
            [("days", "drys", 9), ("drys", "days", 9), ("days", "drys", u32::MAX)]
        {
            let mut solution = search.solve(dictionary, &Query::new(start, end)).unwrap();
            let found = lengths(|buffer| solution.next_ladder_within(max_steps, buffer));
            assert_eq!(found, [2]);
        }
    });
}

/// The one ladder passes through `zzaaa`, which is the only way into 511 other words, or out.
#[test]
fn longer_ladders_leave_a_maze_in_mid_ladder_alone() {
    let maze = every_string("abcdefgh", 3).into_iter().map(|tail| format!("zz{tail}"));
    let words = Vec::from_iter(maze.chain(["xyaaa", "zyaaa", "wzaaa", "wvaaa"].map(String::from)));
    with_words(&words, |dictionary| {
        let mut search = search_for(dictionary);
        for max_steps in [12, u32::MAX] {
            let mut solution = search.solve(dictionary, &Query::new("xyaaa", "wvaaa")).unwrap();
            let found = lengths(|buffer| solution.next_ladder_within(max_steps, buffer));
            assert_eq!(found, [5]);
        }
    });
}

/// Twelve open rungs from cold to warm have more ladders than could ever be tried.
#[test]
fn a_pattern_that_cannot_be_met_is_found_out_wherever_it_stands() {
    const RUNGS: usize = 12;
    with_four_letters(|dictionary| {
        let scratch = &mut vec![0; rungs_scratch_len(dictionary.len(), 4, RUNGS)];
        let mut assert_unmet = |start, patterns: &[&str], end| {
            let mut rungs =
                Rungs::new(dictionary, &Query::new(start, end), patterns, scratch).unwrap();
            let found = lengths(|buffer| rungs.next_ladder(buffer));
            assert_eq!(found, [], "{start} {patterns:?} {end}");
        };
        assert_unmet("days", &["____"; RUNGS], "drys");
        for unmet in [
            &["_qq_"][..],
            &["cold"],
            &["warm"],
            &["drys"],
            &["co__", "wa__"],
            &["ward", "____", "ward"],
            &["word", "____", "____", "____", "____", "word"],
        ] {
            for at in 0..=RUNGS - unmet.len() {
                let mut patterns = ["____"; RUNGS];
                patterns[at..at + unmet.len()].copy_from_slice(unmet);
                assert_unmet("cold", &patterns, "warm");
            }
        }
    });
}

#[test]
fn rungs_refuse_a_pattern_of_another_length_and_a_changed_buffer() {
    with_words(&SIX, |dictionary| {
        let (query, scratch) = (Query::new("hit", "cog"), &mut [0; rungs_scratch_len(6, 3, 3)]);
        assert_eq!(
            Rungs::new(dictionary, &query, &["___", "_ø__"], scratch).err(),
            Some(Error::WrongLength { expected: 3, actual: 4 })
        );
        let mut rungs = Rungs::new(dictionary, &query, &["___"; 3], scratch).unwrap();
        let [first, second] = &mut [[WordId::default(); 5]; 2];
        for middle in ["dot", "lot"] {
            assert_eq!(
                rungs.next_ladder(first).unwrap().map(|ladder| ladder[2]),
                dictionary.id(middle)
            );
            assert_eq!(rungs.next_ladder(second), Err(Error::BufferChanged));
        }
    });
}
