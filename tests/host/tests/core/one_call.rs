//! The usual job in one call.

use word_ladder_core::{Error, arena_bytes, collect_ladders, find_ladders};
use word_ladder_test_support::lists::{SIX, built_in, chain, every_string};

use crate::search::{BOTH, with_words};

fn found<const KIB: usize>(
    start: &str,
    end: &str,
    words: &[impl AsRef<str>],
) -> Result<Vec<String>, Error> {
    let mut found = Vec::new();
    find_ladders::<KIB>(start, end, words, |ladder| found.push(ladder.to_string()))?;
    Ok(found)
}

#[test]
fn words_or_an_image_give_every_ladder_as_text() {
    assert_eq!(found::<1>("hit", "cog", &SIX).unwrap(), BOTH.map(|ladder| ladder.join(" ")));
    assert_eq!(found::<1>("año", "ajo", &["ajo", "ajos", ""]).unwrap(), ["año ajo"]);
    with_words(&SIX, |dictionary| {
        let (mut scratch, mut found) = (vec![0; dictionary.scratch_len()], Vec::new());
        dictionary
            .find_ladders("hit", "cog", &mut scratch, |ladder| {
                found.push(Vec::from_iter(ladder.words()))
            })
            .unwrap();
        assert_eq!(found, BOTH);
    });
}

#[test]
fn no_ladder_is_no_call_and_bad_input_is_an_error() {
    assert_eq!(found::<1>("hit", "cat", &SIX), Ok(vec![]));
    assert_eq!(found::<1>("hits", "cogs", &SIX), Ok(vec![]));
    assert_eq!(found::<1>("hit", "cogs", &SIX), Err(Error::WrongLength { expected: 3, actual: 4 }));
    assert_eq!(found::<1>("", "", &SIX), Err(Error::EmptyWord));
}

#[test]
fn the_room_runs_out_only_for_the_words_or_for_a_very_long_ladder() {
    let words = every_string("abcdefghijklmnopqrstuvwxyz", 2);
    let first_error = (2..words.len()).find_map(|len| found::<1>("aa", "ab", &words[..len]).err());
    assert!(
        matches!(first_error, Some(Error::ArenaFull { capacity: 1024, .. })),
        "{first_error:?}"
    );

    let words = chain(129);
    assert_eq!(found::<8>(&words[0], &words[127], &words).unwrap(), [words[..128].join(" ")]);
    let too_long = Error::LadderTooLong { limit: 128, needed: 129 };
    assert_eq!(found::<8>(&words[0], &words[128], &words), Err(too_long));
}

#[test]
fn the_scratch_is_enough_for_any_words_that_fit() {
    fn assert_enough<const KIB: usize>() {
        for len in 1..=64 {
            let tails = every_string("abcdefghijklmnopqrstuvwxyz", len.min(3));
            let words = Vec::from_iter(tails.iter().map(|tail| format!("{tail:a>len$}")));
            let with = |count: usize| found::<KIB>(&words[0], &words[1], &words[..count]);
            let fitting = Vec::from_iter(0..words.len())
                .partition_point(|&count| !matches!(with(count), Err(Error::ArenaFull { .. })));
            for count in [2, fitting - 1] {
                assert_eq!(with(count), Ok(vec![words[..2].join(" ")]), "{count} of {len} letters");
            }
        }
    }
    assert_enough::<1>();
    assert_enough::<3>();
    assert_enough::<4>();
}

#[test]
fn a_full_arena_is_told_what_the_whole_list_needs() {
    let words = Vec::from_iter((3..=5).flat_map(built_in).map(|(word, _)| word));
    let fours = built_in(4).len();
    let full = Error::ArenaFull { capacity: 1024, needed: arena_bytes(fours, 4, 26) };
    assert_eq!(found::<1>("cold", "warm", &words), Err(full));
}

#[test]
fn collecting_has_the_same_rules_and_no_size_to_guess() {
    assert_eq!(collect_ladders("hit", "cog", SIX).unwrap(), BOTH);
    assert_eq!(collect_ladders("año", "ajo", ["ajo", "ajos", ""]).unwrap(), [["año", "ajo"]]);
    // Two letters in three bytes are passed over, whether they come first or later.
    assert_eq!(collect_ladders("aja", "ajo", ["ñu", "ajo", "ña"]).unwrap(), [["aja", "ajo"]]);
    assert_eq!(collect_ladders("hit", "cat", SIX), Ok(vec![]));
    assert_eq!(
        collect_ladders("hit", "cogs", SIX),
        Err(Error::WrongLength { expected: 3, actual: 4 })
    );
    assert_eq!(collect_ladders("", "", SIX), Err(Error::EmptyWord));

    let words = chain(20_000);
    assert!(
        collect_ladders(&words[0], &words[20_000], words.iter().rev()).unwrap() == [&words[..]]
    );
}
