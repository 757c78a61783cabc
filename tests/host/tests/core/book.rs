//! Choosing and judging the days of a book, against the reference solver.

use std::collections::{BTreeMap, BTreeSet};

use word_ladder_core::{Arena, Dictionary, Error, Layout, Puzzle, Rank, Setter, WordId};
use word_ladder_test_support::{
    build::{RANKS, image, search_for, text},
    lists::every_string,
    reference::{Ladder, Reference, Rule, easiest},
};

struct List {
    ranks: BTreeMap<String, Rank>,
    reference: Reference,
    image: Vec<u8>,
}

impl List {
    /// Half of the words are everyday.
    fn random(seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let rank = |word| (random.u8(..3) == 0).then(|| (word, RANKS[random.usize(..6).min(3)]));
        let words: Vec<_> = every_string("abcd", 3).into_iter().filter_map(rank).collect();
        let reference = Reference::new(Rule::Change, words.iter().map(|(word, _)| word.as_str()));
        Self {
            image: image(&words, Layout::Compact),
            reference,
            ranks: words.into_iter().collect(),
        }
    }

    /// Every shortest ladder of each pair that has one.
    fn ladders(&self) -> impl Iterator<Item = Vec<Ladder>> {
        let pairs =
            self.ranks.keys().flat_map(|start| self.ranks.keys().map(move |end| (start, end)));
        let ladders = pairs.map(|(start, end)| self.reference.ladders(start, end, None));
        ladders.filter(|ladders| ladders.first().is_some_and(|ladder| ladder.len() > 1))
    }

    /// The worst rank between the ends, where everyday counts as common.
    fn worst(&self, ladder: &Ladder) -> Rank {
        ladder[1..ladder.len() - 1]
            .iter()
            .map(|word| self.ranks[word])
            .fold(Rank::Common, Rank::min)
    }

    fn is_fair(&self, ladders: &[Ladder]) -> bool {
        ends(&ladders[0]).iter().all(|&end| self.ranks[end] == Rank::Everyday)
            && ladders.iter().any(|ladder| self.worst(ladder) == Rank::Common)
    }
}

fn ends(ladder: &Ladder) -> BTreeSet<&String> {
    [&ladder[0], &ladder[ladder.len() - 1]].into()
}

fn ids(dictionary: &Dictionary, ladder: &Ladder) -> Vec<WordId> {
    ladder.iter().map(|word| dictionary.id(word).unwrap()).collect()
}

#[test]
fn puzzles_and_keys_are_judged_as_the_reference_does() {
    let mut verdicts = BTreeSet::new();
    for list in (0..10).map(List::random) {
        let dictionary = &Dictionary::open(&list.image).unwrap();
        let search = &mut search_for(dictionary);
        for ladders in list.ladders() {
            let (first, best) = (&ladders[0], ladders.iter().map(|key| list.worst(key)).max());
            let (key, par) = (ids(dictionary, first), first.len() - 1);
            for ladder in list.reference.ladders(&first[0], &first[par], Some(par + 1)) {
                let puzzle = Puzzle::new(key[0], key[par], ladder.len() as u32 - 1);
                let is_shortest = ladder.len() == first.len();
                let is_fair = is_shortest && list.is_fair(&ladders);
                let is_key = is_shortest && Some(list.worst(&ladder)) == best;
                assert_eq!(puzzle.is_fair(search, dictionary), Ok(is_fair), "{ladder:?}");
                let mut ladder = ids(dictionary, &ladder);
                assert_eq!(puzzle.has_key(search, dictionary, &ladder), Ok(is_key), "{ladder:?}");
                ladder[1] = ladder[0];
                assert_eq!(puzzle.has_key(search, dictionary, &ladder), Ok(false));
                verdicts.insert((is_fair, is_key));
            }
        }
    }
    assert_eq!(verdicts.len(), 4);
}

#[test]
fn a_day_is_left_open_only_if_no_puzzle_would_do() {
    let (mut filled, mut open) = (0, 0);
    for seed in 0..40 {
        let (list, steps, rest, detour) = (List::random(seed), 2 + seed % 3, seed % 5, seed % 2);
        let dictionary = &Dictionary::open(&list.image).unwrap();
        let (search, buffer) = (&mut search_for(dictionary), &mut [WordId::default(); 5]);
        let fair =
            list.ladders().filter(|all| all[0].len() == steps as usize + 1 && list.is_fair(all));
        let keys: Vec<_> =
            fair.filter_map(|all| easiest(&all, |word| Some(list.ranks[word]))).collect();
        let mut book: Vec<(u32, Ladder)> = Vec::new();
        // Out of order, so that a day has others after it too.
        for day in (0..12).map(|day| day * 5 % 12) {
            let would_do = |key: &&Ladder| {
                let changes =
                    key[0].chars().zip(key[steps as usize].chars()).filter(|(a, b)| a != b);
                let runs = |key: &Ladder| -> BTreeSet<_> {
                    key.windows(3)
                        .map(|run| {
                            (run[1].clone(), BTreeSet::from([run[0].clone(), run[2].clone()]))
                        })
                        .collect()
                };
                let is_unlike = |(other_day, other): &(u32, Ladder)| {
                    ends(key) != ends(other)
                        && (u64::from(other_day.abs_diff(day)) > rest
                            || ends(key).is_disjoint(&ends(other))
                                && runs(key).is_disjoint(&runs(other)))
                };
                changes.count() as u64 + detour <= steps && book.iter().all(is_unlike)
            };
            let expected: Vec<_> = keys.iter().filter(would_do).collect();

            let others: Vec<_> =
                book.iter().map(|(day, key)| (*day, ids(dictionary, key))).collect();
            let setter =
                Setter::new(day, steps as u32, seed).rest(rest as u32).detour(detour as u32);
            let chosen = setter.choose(search, dictionary, &others, buffer);
            if chosen.unwrap().is_some() {
                let key = Vec::from_iter(
                    buffer[..=steps as usize].iter().map(|&id| text(dictionary, id)),
                );
                assert!(expected.contains(&&key), "seed {seed}: {key:?} in {book:?}");
                book.push((day, key));
                filled += 1;
            } else {
                assert!(expected.is_empty(), "seed {seed}: {expected:?}");
                open += 1;
            }
        }
    }
    assert!(filled > 50 && open > 50, "{filled} {open}");
}

#[test]
fn a_key_of_everyday_words_is_preferred() {
    let words = ["aaa", "aab", "abb", "xxx", "xxy", "xyy", "mmm", "mmn", "mnn"];
    let ranked = words.map(|word| {
        (word, if ["aab", "xxy"].contains(&word) { Rank::Common } else { Rank::Everyday })
    });
    let image = image(&ranked, Layout::Compact);
    let dictionary = &Dictionary::open(&image).unwrap();
    let (search, book): (_, [(u32, [WordId; 0]); 0]) = (&mut search_for(dictionary), []);
    for seed in 0..20 {
        let mut key = [WordId::default(); 3];
        Setter::new(0, 2, seed).choose(search, dictionary, &book, &mut key).unwrap();
        assert_eq!(text(dictionary, key[1]), "mmn");
        let short = Setter::new(0, 2, seed).choose(search, dictionary, &book, &mut key[..2]);
        assert!(matches!(short, Err(Error::BufferTooSmall { .. })));
    }
}

#[test]
fn a_detour_is_over_the_edit_distance_if_a_step_may_add_a_letter() {
    // Each list is one ladder, whose ends are two edits apart.
    for words in [
        &["at", "cat", "chat"][..],
        &["at", "it", "bit", "bid", "bad"],
        &["abc", "xbc", "xyc", "xyd", "yd", "bd"],
    ] {
        let mut arena = Arena::new([0; 500]);
        arena.allow_add_remove(4).unwrap();
        arena.push_all(words).unwrap();
        let dictionary = &arena.seal(Layout::Compact);
        let (steps, book) = (words.len() as u32 - 1, [(0, [WordId::START; 2])]);
        let [fits, exceeds] = [steps - 2, steps - 1].map(|detour| {
            let (search, key) = (&mut search_for(dictionary), &mut [WordId::default(); 7]);
            Setter::new(0, steps, 1).detour(detour).choose(search, dictionary, &book, key).unwrap()
        });
        assert!(fits.is_some() && exceeds.is_none(), "{words:?}");
    }
}
