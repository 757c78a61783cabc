//! Sequences of arena, search and slice calls, each abandoned or interleaved at will, against a model.

#![no_main]

use std::{collections::HashSet, task::Poll};

use arbitrary::{Result, Unstructured};
use word_ladder_core::{
    Arena, CountCell, Dictionary, Error, Generator, Query, Search, Solution, Survey, WordId,
    arena_bytes,
};
use word_ladder_fuzz::Space;
use word_ladder_tests::{
    build::{LAYOUTS, search_for, spell},
    case::Case,
    reference::Ladder,
};

/// What the calls made on a search so far should have led to.
struct Model {
    ladders: Vec<Ladder>,
    walked: usize,
    buffer: [WordId; 130],
    cells: [CountCell<u64>; 130],
}

fn run(bytes: &mut Unstructured) -> Result<()> {
    let (space, capacity) = (Space::new(bytes)?, bytes.int_in_range(0..=3000)?);
    let mut arena = Arena::new(vec![0x5A; capacity]);
    while !bytes.is_empty() {
        let mut case = space.case(bytes, 50)?;
        arena.clear();
        fill(&mut arena, capacity, &mut case);
        for _ in 0..bytes.int_in_range(0..=3)? {
            let _ = arena.advance_seal(*bytes.choose(&LAYOUTS)?, bytes.arbitrary::<u8>()?.into());
            assert_eq!(arena.push(&case.start), Err(Error::Sealed));
        }
        if arena.dictionary().is_none() || bytes.arbitrary()? {
            arena.seal(*bytes.choose(&LAYOUTS)?);
        }
        let dictionary = arena.dictionary().unwrap();
        assert!(dictionary.words().eq(case.listed().into_keys()));
        search(&dictionary, &mut case, space, bytes)?;
    }
    Ok(())
}

/// Pushes the case's words, and leaves in it those that fit.
fn fill(arena: &mut Arena<Vec<u8>>, capacity: usize, case: &mut Case) {
    let (mut letters, mut count) = (HashSet::new(), 0);
    case.words.retain(|(word, is_common)| {
        let (word_len, with_word) = (word.chars().count(), &letters | &word.chars().collect());
        let needed = arena_bytes(count + 1, word_len, with_word.len());
        let pushed = if *is_common { arena.push(word) } else { arena.push_rare(word) };
        assert_eq!(
            pushed.err(),
            (needed > capacity).then_some(Error::ArenaFull { capacity, needed })
        );
        if pushed.is_ok() {
            (letters, count) = (with_word, count + 1);
            let wrong_length = Error::WrongLength { expected: word_len, actual: word_len + 1 };
            assert_eq!(arena.push(&format!("{word}é")), Err(wrong_length));
        }
        pushed.is_ok()
    });
}

fn search(
    dictionary: &Dictionary,
    case: &mut Case,
    space: Space,
    bytes: &mut Unstructured,
) -> Result<()> {
    let (search, mut model) = (&mut search_for(dictionary), None);
    let (mut generator, mut survey) = (Generator::new(2, 0), Survey::new());
    for _ in 0..bytes.int_in_range(0..=60)? {
        let (call, budget) = (bytes.int_in_range(0..=15)?, bytes.int_in_range(0..=20)?);
        match call {
            0 | 1 => {
                (case.start, case.end) = (space.end(bytes)?, space.end(bytes)?);
                model = Some(begin(search, dictionary, case));
            }
            2 => {
                let _ = generator.advance(search, dictionary, budget);
                let _ = survey.advance(search, dictionary, budget);
                model = None;
            }
            _ => match (search.advance(dictionary, budget), &mut model) {
                (Poll::Ready(Ok(mut solution)), Some(model)) => {
                    model.read(&mut solution, call, budget)
                }
                (Poll::Pending, Some(_)) | (Poll::Ready(Err(Error::NoSearch)), None) => {}
                (other, _) => panic!("{other:?}"),
            },
        }
    }
    assert_eq!(survey.run(search, dictionary), Survey::new().run(search, dictionary));
    Ok(())
}

fn begin(search: &mut Search<Vec<u32>>, dictionary: &Dictionary, case: &Case) -> Model {
    let avoided: Vec<_> = case.avoided.iter().filter_map(|word| dictionary.id(word)).collect();
    let query =
        Query::new(&case.start, &case.end).any_end(case.any_end).common_only(case.common_only);
    search.begin(dictionary, &query.avoid(&avoided)).unwrap();
    Model {
        ladders: case.expected_ladders(None),
        walked: 0,
        buffer: [WordId::default(); 130],
        cells: [CountCell::default(); 130],
    }
}

impl Model {
    fn read(&mut self, solution: &mut Solution, call: u8, budget: u32) {
        assert_eq!(
            solution.steps().ok(),
            self.ladders.first().map(|ladder| ladder.len() as u32 - 1)
        );
        let is_link = |link: &[String]| {
            self.ladders.iter().any(|ladder| ladder.windows(2).any(|pair| pair == link))
        };
        match call {
            3 => {
                solution.rewind();
                self.walked = 0;
            }
            4 | 5 => {
                if let Poll::Ready(count) = solution.advance_count(&mut self.cells, budget) {
                    assert_eq!(count, Ok(self.ladders.len() as u64));
                }
            }
            6 => {
                if let Poll::Ready(Some(hint)) = solution.advance_hint(budget) {
                    assert!(
                        self.ladders
                            .iter()
                            .any(|ladder| ladder[1] == *solution.word(hint).unwrap())
                    );
                }
            }
            7 => assert!(
                solution
                    .next_link()
                    .is_none_or(|(from, to)| is_link(&spell(solution, &[from, to])))
            ),
            // A new buffer each time is misuse, which may be refused but must disturb nothing else.
            8 | 9 => _ = solution.advance_ladder_within(6, &mut [WordId::default(); 7], budget),
            _ => {
                if let Poll::Ready(ladder) = solution.advance_ladder(&mut self.buffer, budget) {
                    let ladder = ladder.unwrap().map(|ladder| spell(solution, ladder));
                    assert_eq!(ladder.as_ref(), self.ladders.get(self.walked));
                    self.walked += 1;
                }
            }
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = run(&mut Unstructured::new(bytes));
});
