//! What concerns a whole dictionary.

use std::collections::{BTreeSet, HashSet};

use word_ladder_core::{Neighbours, Survey, WordId};

use crate::{
    build::{longest, search_for, text},
    case::Case,
};

/// Look-ups, ranks, neighbours, and the words that buttons turn to.
pub fn words(case: &Case) {
    let (listed, reference) = (case.listed(), case.whole_reference());
    case.run(|dictionary, _| {
        let spell = |ids: Neighbours| Vec::from_iter(ids.map(|id| text(dictionary, id)));
        assert_eq!((dictionary.len(), dictionary.is_empty()), (listed.len(), listed.is_empty()));
        assert_eq!(dictionary.word_len(), longest(&case.words));
        assert!(dictionary.words().eq(listed.keys().copied()));
        for (id, (&word, &rank)) in dictionary.ids().zip(&listed) {
            assert_eq!(dictionary.id(word), Some(id));
            assert_eq!(dictionary.rank(id), Some(rank));
            let near = reference.neighbours(word);
            assert_eq!(spell(dictionary.neighbours(id)), near);
            for position in 0..=dictionary.word_len() {
                // Past a word's end, a letter differs from none.
                let differs = |other: &&&str| {
                    let differs_at = |&at: &usize| other.chars().nth(at) != word.chars().nth(at);
                    (0..dictionary.word_len()).filter(differs_at).eq([position])
                };
                let (before, after): (Vec<&str>, Vec<&str>) =
                    near.iter().filter(differs).partition(|&&other| other < word);
                let wheel = Vec::from_iter(
                    [after, before].concat().iter().flat_map(|word| dictionary.id(word)),
                );
                assert_eq!(dictionary.next_at(id, position).as_ref(), wheel.first());
                assert_eq!(dictionary.previous_at(id, position).as_ref(), wheel.last());
            }
        }
        for end in [&case.start, &case.end] {
            assert_eq!(dictionary.id(end).is_some(), listed.contains_key(end.as_str()));
            assert_eq!(spell(dictionary.near(end)), reference.neighbours(end));
        }
        for outside in [WordId::new(listed.len() as u32), WordId::START, WordId::END] {
            assert_eq!((dictionary.word(outside), dictionary.rank(outside)), (None, None));
            assert_eq!(dictionary.neighbours(outside).next(), None);
            assert_eq!(dictionary.next_at(outside, 0).or(dictionary.previous_at(outside, 0)), None);
        }
    });
}

pub fn survey(case: &Case) {
    let (listed, reference) = (case.listed(), case.whole_reference());
    let reach = |word| BTreeSet::from_iter(reference.distances(word).into_keys());
    let sizes: Vec<_> = HashSet::<_>::from_iter(listed.keys().map(|word| reach(word)))
        .iter()
        .map(BTreeSet::len)
        .collect();
    let pairs = listed
        .keys()
        .flat_map(|&a| reference.distances(a).into_iter().map(move |(b, par)| (par, a, b)));
    let hardest = pairs.min_by_key(|&(par, a, b)| (std::cmp::Reverse(par), a, b));
    case.run(|dictionary, _| {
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

        let mut reports = Vec::new();
        let survey = Survey::default().diameter(true);
        assert_eq!(
            survey.run_with_progress(search, dictionary, |done| reports.push(done)),
            Ok(stats)
        );
        assert!(reports.is_sorted() && reports.iter().all(|&done| done <= listed.len()));

        let plain = Survey::new().run(search, dictionary).unwrap();
        assert_eq!((plain.links(), plain.diameter(), plain.hardest()), (stats.links(), None, None));
    });
}
