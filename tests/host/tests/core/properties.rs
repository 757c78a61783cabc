//! Every feature against the reference solver, on seeded random cases.

use std::ops::Range;

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};
use word_ladder_core::Rank::{self, Common, Everyday, Rare, Shunned};
use word_ladder_tests::{
    build::RANKS,
    case::{Case, FORMS},
    compare::{self, Action, Fixed, Setting},
    swapping::{self, Call},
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

/// Spaces in which a word has so few neighbours that every long ladder can be listed.
const MAZES: [(&str, usize); 3] = [("ab", 4), ("ab", 5), ("abz", 3)];

/// The ranks that one list draws from. Between them they need each, both and neither of the bitsets.
const RANK_MIXES: [&[Rank]; 6] = [
    &[Everyday],
    &[Everyday, Everyday, Rare],
    &[Everyday, Common],
    &[Common, Rare, Shunned],
    &[Everyday, Common, Rare, Shunned],
    &[Everyday, Everyday, Everyday, Everyday, Common, Common, Rare, Shunned],
];

fn case_among(
    spaces: &'static [(&str, usize)],
    words: Range<usize>,
) -> impl Strategy<Value = Case> {
    let shape = (select(spaces), select(&[0, 0, 0, 3, 11][..]), select(&RANK_MIXES[..]));
    shape.prop_flat_map(move |((alphabet, varying), padding, ranks)| {
        let listed = word(alphabet, varying, padding);
        let end =
            prop_oneof![5 => listed.clone(), 1 => word(&format!("{alphabet}_ÿ"), varying, padding)];
        let words = vec((listed.clone(), select(ranks)), words.clone());
        let min_rank = prop_oneof![Just(Shunned), select(&RANKS[..])];
        let rules =
            (prop::bool::weighted(0.7), min_rank, prop::bool::weighted(0.25), vec(listed, 0..3));
        let means = (select(&FORMS[..]), select(&[0, 1, 2, 7, u32::MAX][..]), 0..8usize);
        (words, end.clone(), end, rules, means).prop_map(
            |(
                words,
                start,
                end,
                (any_end, min_rank, prefer_common, avoided),
                (form, budget, buffer_len),
            )| Case {
                words,
                start,
                end,
                any_end,
                min_rank,
                prefer_common,
                avoided,
                form,
                budget,
                buffer_len,
            },
        )
    })
}

fn case() -> impl Strategy<Value = Case> {
    case_among(&SPACES, 0..70)
}

/// For the features whose reference takes a wave from every word.
fn small_case() -> impl Strategy<Value = Case> {
    case_among(&SPACES, 0..32)
}

fn maze() -> impl Strategy<Value = Case> {
    case_among(&MAZES, 10..24)
}

/// Patterns cut from a walk, which may repeat words, and the case that ends where the walk does.
fn patterns(case: Case, walk: &[(Index, u64)]) -> (Case, Vec<String>) {
    let (reference, mut word) = (case.whole_reference(), case.start.clone());
    let mut patterns = Vec::new();
    for (index, blanks) in walk {
        let near = reference.neighbours(&word);
        word = if near.is_empty() { word } else { (*index.get(&near)).to_owned() };
        let blank = |(letter, at): (char, u32)| match blanks % 4 {
            0 => letter,
            1 if blanks.rotate_right(at + 2) % 2 == 0 => letter,
            1 => '?',
            _ => '_',
        };
        patterns.push(word.chars().zip(0..).map(blank).collect());
    }
    patterns.pop();
    (Case { end: word, ..case }, patterns)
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
    fn far_longer_ladders(case in maze(), max_steps in 6..12u32) {
        compare::longer_ladders(&case, max_steps);
    }

    #[test]
    fn known_rungs(case in case(), walk in vec(any::<(Index, u64)>(), 1..5)) {
        let (case, patterns) = patterns(case, &walk);
        compare::rungs(&case, &patterns);
    }

    #[test]
    fn many_known_rungs(case in maze(), walk in vec(any::<(Index, u64)>(), 5..13)) {
        let (case, patterns) = patterns(case, &walk);
        compare::rungs(&case, &patterns);
    }

    /// A walk that takes the known word too early wastes enough work to make it a suspect.
    #[test]
    fn one_late_known_rung(case in maze(), walk in vec(any::<Index>(), 8..12), late in 2..4usize) {
        let steps = walk.iter().zip((1..=walk.len()).rev());
        let walk = Vec::from_iter(steps.map(|(&index, left)| (index, if left == late { 0 } else { 3 })));
        let (case, patterns) = patterns(Case { min_rank: Shunned, ..case }, &walk);
        compare::rungs(&case, &patterns);
    }

    #[test]
    fn counts(case in case()) {
        compare::count(&case);
    }

    #[test]
    fn hints_and_easiest_ladders(case in case()) {
        compare::hint(&case);
    }

    #[test]
    fn links(case in case()) {
        compare::links(&case);
    }

    #[test]
    fn attempts_and_saved_games(case in case(), choices in vec((0..12u8, any::<Index>()), 0..12), undone in any::<Index>()) {
        let mut moves: Vec<_> = wander(&case, &choices).into_iter().map(Some).collect();
        moves.insert(undone.index(moves.len()), None);
        // An update drops some words, and gives the others other ranks.
        let ranks = case.words.iter().rev().map(|&(_, rank)| rank);
        let updated = case.words.iter().map(|(word, _)| word.clone()).zip(ranks);
        compare::attempt(&case, &moves, &Vec::from_iter(updated.skip(undone.index(9))));
    }

    #[test]
    fn games(case in case(), actions in vec(any::<[u8; 2]>().prop_map(Action::from_bytes), 0..40), dropped in 0..3usize) {
        compare::game(&case, &actions, case.words.get(dropped..).unwrap_or_default());
    }

    #[test]
    fn whole_ladders(case in case(), choices in vec((0..24u8, any::<Index>()), 0..5)) {
        let ladder = wander(&case, &choices);
        compare::whole_ladder(&case, &ladder);
        compare::whole_ladder(&case, &ladder[1..]);
    }

    #[test]
    fn puzzles(case in small_case(), steps in 0..6u32, seed: u64, unique: bool) {
        for fixed in Fixed::ALL {
            compare::puzzles(&case, Setting { steps, seed, unique, fixed });
        }
    }

    #[test]
    fn swapping_between_slices(
        case in small_case(),
        form in select(&FORMS[..]),
        dropped in 0..2usize,
        calls in vec(any::<[u8; 3]>().prop_map(Call::from_bytes), 0..200),
    ) {
        let words = case.words.iter().skip(dropped).cloned().collect();
        let (start, end) = (case.end.clone(), case.start.clone());
        swapping::run([&case, &Case { words, start, end, form, ..case.clone() }], &calls);
    }

    #[test]
    fn surveys(case in case()) {
        compare::survey(&case);
    }
}
