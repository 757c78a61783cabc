//! Every feature against the reference solver, on seeded random cases.

use std::ops::Range;

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};
use word_ladder_core::Rank::{self, Common, Everyday, Rare, Shunned};
use word_ladder_test_support::{
    build::RANKS,
    case::{Case, FORMS},
    compare::{self, Action, Fixed, Setting},
    reference::{Reference, Rule},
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

/// A word, with fixed letters spread through it to make long heads and tails. Where the rule allows
/// it, some of the letters that vary are left out.
fn word(
    rule: Rule,
    alphabet: &str,
    varying: usize,
    padding: usize,
) -> impl Strategy<Value = String> + Clone + use<> {
    let mut letters = Vec::from_iter(alphabet.chars().map(String::from));
    if rule == Rule::AddRemove {
        letters.extend(vec![String::new(); letters.len().div_ceil(3)]);
    }
    let word = vec(select(letters), varying).prop_map(move |it| it.join(&"a".repeat(padding)));
    word.prop_map(|word| if word.is_empty() { "a".to_owned() } else { word })
}

/// A start or an end, which may have strange letters, or where the rule allows it, up to two more.
fn end(
    rule: Rule,
    alphabet: &str,
    varying: usize,
    padding: usize,
) -> impl Strategy<Value = String> + Clone + use<> {
    let words = [alphabet, &format!("{alphabet}_ÿ")].map(|it| word(rule, it, varying, padding));
    let [usual, strange] = words;
    let added =
        if rule == Rule::AddRemove { &["", "", "", "", "a", "b", "ÿ", "aa"][..] } else { &[""] };
    (prop_oneof![5 => usual, 1 => strange], select(added), any::<Index>()).prop_map(
        |(mut word, added, at)| {
            let places = Vec::from_iter((0..=word.len()).filter(|&at| word.is_char_boundary(at)));
            word.insert_str(*at.get(&places), added);
            word
        },
    )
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
    let paddings = select(&[0, 0, 0, 3, 11][..]);
    let shape = (select(&Rule::ALL[..]), select(spaces), paddings, select(&RANK_MIXES[..]));
    shape.prop_flat_map(move |(rule, (alphabet, varying), padding, ranks)| {
        let (listed, end) =
            (word(rule, alphabet, varying, padding), end(rule, alphabet, varying, padding));
        // An arena does not sort words that come in order.
        let words =
            (vec((listed.clone(), select(ranks)), words.clone()), prop::bool::weighted(0.2));
        let min_rank = prop_oneof![Just(Shunned), select(&RANKS[..])];
        let rules = (prop::bool::weighted(0.7), min_rank, vec(listed, 0..3));
        let spare = prop_oneof![Just(0), 0..24usize, Just(24), Just(200)];
        let means = (select(&FORMS[..]), spare, select(&[0, 1, 2, 7, u32::MAX][..]), 0..8usize);
        (words, end.clone(), end, rules, means).prop_map(
            move |(words, start, end, rules, means)| {
                let (mut words, is_sorted) = words;
                if is_sorted {
                    words.sort();
                }
                let (any_end, min_rank, avoided) = rules;
                let (form, spare, budget, buffer_len) = means;
                Case {
                    rule,
                    words,
                    start,
                    end,
                    any_end,
                    min_rank,
                    avoided,
                    form,
                    spare,
                    budget,
                    buffer_len,
                }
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
    case_among(&MAZES, 10..24).prop_map(|mut case| {
        // Words have more neighbours under the wider rule.
        if case.rule == Rule::AddRemove {
            case.words.truncate(12);
        }
        case
    })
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
        let is_any_length = case.rule == Rule::AddRemove && blanks % 8 == 2;
        patterns.push(word.chars().zip(0..).map(blank).filter(|_| !is_any_length).collect());
    }
    patterns.pop();
    (Case { end: word, ..case }, patterns)
}

/// A walk from the start that mostly moves to a neighbour, and sometimes does anything else.
fn wander(case: &Case, choices: &[(u8, Index)]) -> Vec<String> {
    let reference = Reference::new(case.rule, case.listed().into_keys().chain([&*case.end]));
    let mut ladder = vec![case.start.clone()];
    for (kind, index) in choices {
        let last = &ladder[ladder.len() - 1];
        let near = reference.neighbours(last);
        ladder.push(match kind {
            0 => format!("{last}a"),
            1 => last.chars().skip(1).chain(['a']).collect(),
            2 => case.start.clone(),
            3 if !case.words.is_empty() => index.get(&case.words).0.clone(),
            _ if near.is_empty() || near.contains(&&*case.end) => case.end.clone(),
            _ => (*index.get(&near)).to_owned(),
        });
    }
    ladder
}

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` in the environment override these.
fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        max_shrink_time: 2000,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(80))]

    #[test]
    fn frontiers_of_many_blocks(case in case(), seed: u64) {
        compare::shortest_ladders(&case.crowded(seed));
    }

    #[test]
    fn counts_and_hints_among_crowds(case in case(), seed: u64) {
        let compare = if seed % 2 == 0 { compare::count } else { compare::hint };
        compare(&case.crowded(seed));
    }
}

proptest! {
    #![proptest_config(config(512))]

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

    /// A walk that takes the known word too early wastes enough work to have it pruned.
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
    fn single_moves(case in case(), choices in vec((0..12u8, any::<Index>()), 0..12)) {
        compare::single_moves(&case, &wander(&case, &choices));
    }

    #[test]
    fn games(case in case(), actions in vec(any::<[u8; 2]>().prop_map(Action::from_bytes), 0..40), dropped in 0..3usize) {
        // An update drops some words, and may give the others other ranks.
        let mut updated = case.words.get(dropped..).unwrap_or_default().to_vec();
        let other_ranks = case.words.iter().rev().take(if dropped == 1 { usize::MAX } else { 0 });
        updated.iter_mut().zip(other_ranks).for_each(|((_, rank), (_, other))| *rank = *other);
        compare::game(&case, &actions, &updated);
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
    fn books(case in case_among(&SPACES, 0..16), steps in 1..5u32, seed: u64, detour in select(&[0, 0, 1, 2][..])) {
        compare::book(&case, steps, seed, detour);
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
    fn surveys(case in small_case()) {
        compare::survey(&case);
    }
}
