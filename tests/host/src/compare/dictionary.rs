//! What concerns a whole dictionary.

use std::collections::{BTreeSet, HashSet};

use word_ladder_core::{Dictionary, Generator, Neighbours, Query, Survey, WordId};

use crate::{
    build::{search_for, until_ready},
    case::Case,
    reference::Reference,
};

fn text(dictionary: &Dictionary, id: WordId) -> String {
    dictionary.word(id).unwrap().to_string()
}

/// Look-ups, common bits and neighbours.
pub fn words(case: &Case) {
    let listed = case.listed();
    let reference = Reference::new(listed.keys().copied());
    case.run(|dictionary, _| {
        let spell = |ids: Neighbours| Vec::from_iter(ids.map(|id| text(dictionary, id)));
        assert_eq!((dictionary.len(), dictionary.is_empty()), (listed.len(), listed.is_empty()));
        assert!(dictionary.words().eq(listed.keys().copied()));
        for (id, (&word, &is_common)) in dictionary.ids().zip(&listed) {
            assert_eq!(dictionary.id(word), Some(id));
            assert_eq!(dictionary.is_common(id), is_common);
            assert_eq!(spell(dictionary.neighbours(id)), reference.neighbours(word));
        }
        for end in [&case.start, &case.end] {
            assert_eq!(dictionary.id(end).is_some(), listed.contains_key(end.as_str()));
            assert_eq!(spell(dictionary.near(end)), reference.neighbours(end));
        }
        for outside in [WordId::new(listed.len() as u32), WordId::START, WordId::END] {
            assert_eq!(dictionary.word(outside), None);
            assert_eq!(dictionary.neighbours(outside).next(), None);
            assert!(!dictionary.is_common(outside));
        }
    });
}

/// The generator gives each fair puzzle once, however it is sliced or interrupted.
pub fn puzzles(case: &Case, steps: u32, seed: u64, unique: bool) {
    let listed = case.listed();
    let reference = Reference::new(listed.keys().copied());
    let mut expected = Vec::new();
    for &start in listed.keys() {
        for (end, par) in reference.distances(start) {
            if start < end && par == steps as usize {
                let ladders = reference.ladders(start, end, None);
                let is_fair =
                    ladders.iter().any(|ladder| ladder.iter().all(|word| listed[word.as_str()]));
                if is_fair && (!unique || ladders.len() == 1) {
                    expected.push([start.to_owned(), end.to_owned()]);
                }
            }
        }
    }
    expected.sort();
    case.run(|dictionary, query| {
        let search = &mut search_for(dictionary);
        let (mut whole, mut sliced) = (
            Generator::new(steps, seed).unique(unique),
            Generator::new(steps, seed).unique(unique),
        );
        let mut found = Vec::new();
        while let Some(puzzle) = whole.next_puzzle(search, dictionary).unwrap() {
            let _ = sliced
                .advance(search, dictionary, 0)
                .map(|early| panic!("{early:?} without a wave"));
            interrupt(search, dictionary, query);
            assert_eq!(
                until_ready(|| sliced.advance(search, dictionary, case.budget)),
                Ok(Some(puzzle))
            );
            assert_eq!(puzzle.steps(), steps);
            let mut ends = [text(dictionary, puzzle.start()), text(dictionary, puzzle.end())];
            ends.sort();
            found.push(ends);
        }
        assert_eq!(whole.next_puzzle(search, dictionary), Ok(None));
        found.sort();
        assert_eq!(found, expected);
    });
}

fn interrupt(
    search: &mut word_ladder_core::Search<Vec<u32>>,
    dictionary: &Dictionary,
    query: &Query,
) {
    let _ = search.solve(dictionary, query).unwrap();
}

pub fn survey(case: &Case) {
    let listed = case.listed();
    let reference = Reference::new(listed.keys().copied());
    let reach = |word| BTreeSet::from_iter(reference.distances(word).into_keys());
    let sizes: Vec<_> = HashSet::<_>::from_iter(listed.keys().map(|word| reach(word)))
        .iter()
        .map(BTreeSet::len)
        .collect();
    let pairs = listed
        .keys()
        .flat_map(|&a| reference.distances(a).into_iter().map(move |(b, par)| (par, a, b)));
    let hardest = pairs.min_by_key(|&(par, a, b)| (std::cmp::Reverse(par), a, b));
    case.run(|dictionary, query| {
        let search = &mut search_for(dictionary);
        let stats = Survey::new().diameter(true).run(search, dictionary).unwrap();
        let degrees = listed.keys().map(|word| reference.neighbours(word).len());
        assert_eq!(stats.links() as usize, degrees.sum::<usize>() / 2);
        assert_eq!(stats.components() as usize, sizes.len());
        assert_eq!(stats.largest_component() as usize, sizes.iter().copied().max().unwrap_or(0));
        assert_eq!(stats.isolated() as usize, sizes.iter().filter(|&&size| size == 1).count());
        assert_eq!(stats.diameter(), Some(hardest.map_or(0, |(par, ..)| par as u32)));
        let pair = stats.hardest().map(|(a, b)| [text(dictionary, a), text(dictionary, b)]);
        assert_eq!(pair, hardest.map(|(_, a, b)| [a.to_owned(), b.to_owned()]));

        let mut sliced = Survey::default().diameter(true);
        for slices in [3, 4 * listed.len() as u32] {
            let _ = sliced.advance(search, dictionary, slices);
            interrupt(search, dictionary, query);
        }
        assert_eq!(until_ready(|| sliced.advance(search, dictionary, case.budget)), Ok(stats));
        assert_eq!(sliced.words_measured(), listed.len());

        let plain = Survey::new().run(search, dictionary).unwrap();
        assert_eq!((plain.links(), plain.diameter(), plain.hardest()), (stats.links(), None, None));
    });
}
