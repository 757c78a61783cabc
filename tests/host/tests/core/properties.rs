//! Every feature against the reference solver, on seeded random cases.

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};
use word_ladder_tests::{
    case::{Case, FORMS},
    compare,
};

/// Letters, and how many of them vary in a word. Each is dense enough to have ladders.
const SPACES: [(&str, usize); 9] = [
    ("a", 2),
    ("abz", 1),
    ("ab", 6),
    ("abz", 4),
    ("acgt", 3),
    ("zyxwv", 3),
    ("aéж😀", 3),
    ("abcdefghi", 2),
    ("abcdefghijklmnopq", 2),
];

/// A word, with fixed letters spread through it to make long heads and tails.
fn word(
    alphabet: &str,
    varying: usize,
    padding: usize,
) -> impl Strategy<Value = String> + Clone + use<> {
    let letters = vec(select(Vec::from_iter(alphabet.chars())), varying);
    let pad = "a".repeat(padding);
    letters
        .prop_map(move |letters| letters.iter().map(char::to_string).collect::<Vec<_>>().join(&pad))
}

fn case() -> impl Strategy<Value = Case> {
    (select(&SPACES[..]), select(&[0, 0, 0, 3, 11][..])).prop_flat_map(|((alphabet, varying), padding)| {
        let listed = word(alphabet, varying, padding);
        let end = prop_oneof![5 => listed.clone(), 1 => word(&format!("{alphabet}_ÿ"), varying, padding)];
        let words = vec((listed.clone(), prop::bool::weighted(0.7)), 0..70);
        let rules = (any::<bool>(), prop::bool::weighted(0.25), vec(listed, 0..3));
        let means = (select(&FORMS[..]), select(&[0, 1, 2, 7, u32::MAX][..]), 0..8usize);
        (words, end.clone(), end, rules, means).prop_map(
            |(words, start, end, (any_end, common_only, avoided), (form, budget, buffer_len))| Case {
                words, start, end, any_end, common_only, avoided, form, budget, buffer_len,
            },
        )
    })
}

/// A walk from the start that mostly moves to a neighbour, and sometimes does anything else.
fn wander(case: &Case, choices: &[(u8, Index)]) -> Vec<String> {
    let reference =
        word_ladder_tests::reference::Reference::new(case.listed().into_keys().chain([&*case.end]));
    let mut ladder = vec![case.start.clone()];
    for (kind, index) in choices {
        let last = &ladder[ladder.len() - 1];
        let near = reference.neighbours(last);
        ladder.push(match kind {
            0 => format!("{last}a"),
            1 => last.chars().skip(1).chain(['a']).collect(),
            2 => case.start.clone(),
            _ if near.is_empty() || near.contains(&&*case.end) => case.end.clone(),
            _ => (*index.get(&near)).to_owned(),
        });
    }
    ladder
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2026),
        max_shrink_time: 2000,
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn words_and_neighbours(case in case()) {
        compare::words(&case);
    }

    #[test]
    fn shortest_ladders(case in case()) {
        compare::shortest_ladders(&case);
    }

    #[test]
    fn longer_ladders(case in case(), max_steps in 0..6u32) {
        compare::longer_ladders(&case, max_steps);
    }

    #[test]
    fn counts(case in case()) {
        compare::count(&case);
    }

    #[test]
    fn hints(case in case()) {
        compare::hint(&case);
    }

    #[test]
    fn links(case in case()) {
        compare::links(&case);
    }

    #[test]
    fn attempts(case in case(), choices in vec((0..12u8, any::<Index>()), 0..12), undone in any::<Index>()) {
        let mut moves: Vec<_> = wander(&case, &choices).into_iter().map(Some).collect();
        moves.insert(undone.index(moves.len()), None);
        compare::attempt(&case, &moves);
    }

    #[test]
    fn whole_ladders(case in case(), choices in vec((0..24u8, any::<Index>()), 0..5)) {
        let ladder = wander(&case, &choices);
        compare::whole_ladder(&case, &ladder);
        compare::whole_ladder(&case, &ladder[1..]);
    }

    #[test]
    fn puzzles(case in case(), steps in 0..6u32, seed: u64, unique: bool) {
        let words = case.words.iter().take(24).cloned().collect();
        compare::puzzles(&Case { words, ..case }, steps, seed, unique);
    }

    #[test]
    fn surveys(case in case()) {
        let words = case.words.iter().take(24).cloned().collect();
        compare::survey(&Case { words, ..case });
    }
}
