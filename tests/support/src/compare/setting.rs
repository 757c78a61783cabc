//! Setting puzzles.

use word_ladder_core::{Dictionary, Error, Generator, Rank, Setter, WordId};

use crate::{
    build::{search_for, text, until_ready},
    case::{Case, FORMS},
};

/// Which end of every puzzle, if any, is the case's first word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fixed {
    Neither,
    Start,
    End,
}

impl Fixed {
    pub const ALL: [Self; 3] = [Self::Neither, Self::Start, Self::End];
}

/// What a generator is asked for.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub steps: u32,
    pub seed: u64,
    pub unique: bool,
    pub fixed: Fixed,
}

impl Setting {
    fn generator(self, case: &Case, dictionary: &Dictionary) -> Generator {
        let first = case.words.first().and_then(|(word, _)| dictionary.id(word));
        let generator = Generator::new(self.steps, self.seed);
        match self.fixed {
            Fixed::Neither => generator,
            Fixed::Start => generator.starting_at(first.unwrap_or_default()),
            Fixed::End => generator.ending_at(first.unwrap_or_default()),
        }
        .unique(self.unique)
    }

    /// Every fair puzzle, in order. With no end fixed, each starts with its lesser word.
    fn fair_puzzles(self, case: &Case) -> Vec<[String; 2]> {
        let (listed, reference) = (case.listed(), case.whole_reference());
        let is_first = |word| case.words[0].0 == word;
        let is_everyday = |word| listed[word] == Rank::Everyday;
        let mut puzzles = Vec::new();
        for &start in listed.keys() {
            for (end, par) in reference.distances(start) {
                let has_fit_ends = match self.fixed {
                    Fixed::Neither => start < end && is_everyday(start) && is_everyday(end),
                    Fixed::Start => is_first(start) && is_everyday(end),
                    Fixed::End => is_everyday(start) && is_first(end),
                };
                if has_fit_ends && par > 0 && par == self.steps as usize {
                    let ladders = reference.ladders(start, end, None);
                    let is_fair = ladders.iter().any(|ladder| {
                        ladder[1..par].iter().all(|word| listed[word.as_str()] >= Rank::Common)
                    });
                    if is_fair && (!self.unique || ladders.len() == 1) {
                        puzzles.push([start.to_owned(), end.to_owned()]);
                    }
                }
            }
        }
        puzzles.sort();
        puzzles
    }
}

/// The generator gives each fair puzzle once, however it is sliced or interrupted, and in the same
/// order if it is saved after every puzzle and restored in another layout.
pub fn puzzles(case: &Case, setting: Setting) {
    let other_form = Case { form: FORMS[case.words.len() % FORMS.len()], ..case.clone() };
    let flash = &mut [0; Generator::SAVED_BYTES];
    case.run(|dictionary, query| {
        let search = &mut search_for(dictionary);
        let mut whole = setting.generator(case, dictionary);
        if dictionary.is_empty() && setting.fixed != Fixed::Neither {
            let unknown = Error::UnknownId { id: WordId::default().get(), words: 0 };
            return assert_eq!(whole.next_puzzle(search, dictionary), Err(unknown));
        }
        let (mut sliced, mut puzzles) = (whole.clone(), Vec::new());
        whole.save(dictionary, flash).unwrap();
        while let Some(puzzle) = whole.next_puzzle(search, dictionary).unwrap() {
            assert!(sliced.advance(search, dictionary, 0).is_pending());
            search.begin(dictionary, query).unwrap();
            let again = until_ready(|| sliced.advance(search, dictionary, case.budget));
            assert_eq!((again, puzzle.steps()), (Ok(Some(puzzle)), setting.steps));
            puzzles.push(puzzle);
        }
        assert_eq!(whole.next_puzzle(search, dictionary), Ok(None));

        other_form.run(|dictionary, _| {
            for expected in puzzles.iter().copied().map(Some).chain([None, None]) {
                let mut restored = Generator::restore(dictionary, flash).unwrap();
                assert_eq!(restored.next_puzzle(search, dictionary), Ok(expected));
                restored.save(dictionary, flash).unwrap();
            }
        });

        let mut found = Vec::from_iter(puzzles.iter().map(|puzzle| {
            let (start, end) = (text(dictionary, puzzle.start()), text(dictionary, puzzle.end()));
            if setting.fixed == Fixed::Neither && end < start { [end, start] } else { [start, end] }
        }));
        found.sort();
        assert_eq!(found, setting.fair_puzzles(case));
    });
}

/// With no days of rest, a book goes on until it has each fair puzzle with the detour once.
pub fn book(case: &Case, steps: u32, seed: u64, detour: u32) {
    let mut expected =
        Setting { steps, seed, unique: false, fixed: Fixed::Neither }.fair_puzzles(case);
    expected.retain(|[start, end]| case.rule.difference(start, end) as u32 + detour <= steps);
    case.run(|dictionary, _| {
        let (search, mut book, mut found) = (&mut search_for(dictionary), Vec::new(), Vec::new());
        for day in 0..=expected.len() as u32 {
            let setter = Setter::new(day, steps, seed).rest(0).detour(detour);
            let mut key = vec![WordId::default(); steps as usize + 1];
            let chosen = setter.choose(search, dictionary, &book, &mut key);
            let Some(puzzle) = chosen.unwrap() else { break };
            assert_eq!(puzzle.is_fair(search, dictionary), Ok(true));
            assert_eq!(puzzle.has_key(search, dictionary, &key), Ok(true));
            let mut ends = [puzzle.start(), puzzle.end()].map(|id| text(dictionary, id));
            ends.sort();
            found.push(ends);
            book.push((day, key));
        }
        found.sort();
        assert_eq!(found, expected);
    });
}
