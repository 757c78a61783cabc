//! What can be read from a solved query.

use std::{fmt::Debug, task::Poll};

use word_ladder_core::{Error, NoLadder, Rungs, Solution, WordId, rungs_scratch_len};

use crate::{
    build::{ladders, search_for, spell, spell_rungs, until_ready},
    case::Case,
    reference::Ladder,
};

/// Solves the case in slices. Each call of `read` is one more slice, on a view got afresh.
fn read_in_slices<T>(case: &Case, mut read: impl FnMut(&mut Solution) -> Poll<T>) -> T {
    let mut result = None;
    case.run(|dictionary, query| {
        let mut search = search_for(dictionary);
        search.begin(dictionary, query).unwrap();
        result = Some(until_ready(|| match search.advance(dictionary, case.budget) {
            Poll::Ready(solution) => read(&mut solution.unwrap()),
            Poll::Pending => Poll::Pending,
        }));
    });
    result.unwrap()
}

/// Reads a solution that was found in slices, and one that was found in one call and so perhaps by a
/// short cut. Both must give the same.
fn read_at_once<T: PartialEq + Debug>(case: &Case, read: impl Fn(&mut Solution) -> T) -> T {
    let result = read_in_slices(case, |solution| Poll::Ready(read(solution)));
    case.run(|dictionary, query| {
        assert_eq!(read(&mut search_for(dictionary).solve(dictionary, query).unwrap()), result);
    });
    result
}

/// Gives the buffer the length that `error` asks for.
fn grow(buffer: &mut Vec<WordId>, error: Error) {
    let Error::BufferTooSmall { capacity, needed } = error else { panic!("{error}") };
    assert!(capacity == buffer.len() && needed > capacity);
    *buffer = vec![WordId::default(); needed];
}

/// Collects ladders in slices, with a buffer that grows only as errors ask.
fn collect(
    case: &Case,
    next: impl for<'b> Fn(&mut Solution, &'b mut [WordId]) -> Poll<Result<Option<&'b [WordId]>, Error>>,
) -> Vec<Ladder> {
    let (mut buffer, mut found) = (vec![WordId::default(); case.buffer_len], Vec::new());
    read_in_slices(case, |solution| {
        match std::task::ready!(next(solution, &mut buffer)) {
            Ok(Some(ladder)) => found.push(spell(solution, ladder)),
            Ok(None) => return Poll::Ready(()),
            Err(error) => grow(&mut buffer, error),
        }
        Poll::Pending
    });
    found
}

pub fn shortest_ladders(case: &Case) {
    let expected = case.expected_ladders(None);
    case.run(|dictionary, query| assert_eq!(ladders(dictionary, query, usize::MAX), expected));
    assert_eq!(
        collect(case, |solution, buffer| solution.advance_ladder(buffer, case.budget)),
        expected
    );

    let is_isolated = |word| case.reference().neighbours(word).is_empty();
    let steps = match expected.first() {
        Some(ladder) => Ok(ladder.len() as u32 - 1),
        None if case.is_too_long() => Err(NoLadder::TooLong),
        None if !case.is_end_allowed() => Err(NoLadder::EndNotListed),
        None if is_isolated(&case.start) => Err(NoLadder::StartIsolated),
        None if is_isolated(&case.end) => Err(NoLadder::EndIsolated),
        None => Err(NoLadder::NotConnected),
    };
    assert_eq!(read_at_once(case, |solution| solution.steps()), steps);
}

pub fn longer_ladders(case: &Case, max_steps: u32) {
    let found = collect(case, |solution, buffer| {
        Poll::Ready(solution.next_ladder_within(max_steps, buffer))
    });
    assert_eq!(found, case.expected_ladders(Some(max_steps as usize)));

    // Spreading the levels must leave the shortest ladders as they were.
    case.run(|dictionary, query| {
        let mut search = search_for(dictionary);
        let mut solution = search.solve(dictionary, query).unwrap();
        let buffer = &mut vec![WordId::default(); dictionary.len() + 2];
        let first = solution.next_ladder_within(max_steps, buffer).unwrap();
        assert_eq!(first.map(|ladder| spell(&solution, ladder)).as_ref(), found.first());
        let next = || solution.next_ladder(buffer).unwrap().map(|ladder| spell(&solution, ladder));
        assert_eq!(Vec::from_iter(std::iter::from_fn(next)), case.expected_ladders(None));
    });
}

pub fn count(case: &Case) {
    let count =
        read_at_once(case, |solution| match solution.count(&mut vec![7_u64; case.buffer_len]) {
            Err(Error::BufferTooSmall { capacity, needed }) => {
                assert!(capacity == case.buffer_len && needed > capacity);
                assert!(solution.count(&mut vec![7_u64; needed - 1]).is_err());
                solution.count(&mut vec![7; needed])
            }
            count => count,
        });
    assert_eq!(count, Ok(case.expected_ladders(None).len() as u64));
}

/// The hint, and the easiest ladder.
pub fn hint(case: &Case) {
    let expected = case.expected_easiest();
    let hint = read_in_slices(case, |solution| {
        let hint = std::task::ready!(solution.advance_hint(case.budget));
        assert_eq!(solution.hint(), hint);
        Poll::Ready(hint.map(|id| solution.word(id).unwrap().to_string()))
    });
    let spell_hint = |solution: &mut Solution| solution.hint().and_then(|id| solution.word(id));
    assert_eq!(read_at_once(case, spell_hint).as_deref(), hint.as_deref());
    assert_eq!(hint.as_ref(), expected.as_ref().and_then(|ladder| ladder.get(1)));

    let mut buffer = vec![WordId::default(); case.buffer_len];
    let easiest = read_in_slices(case, |solution| {
        match std::task::ready!(solution.advance_easiest_ladder(&mut buffer, case.budget)) {
            Ok(ladder) => {
                let ladder = ladder.map(<[_]>::to_vec);
                assert_eq!(solution.easiest_ladder(&mut buffer), Ok(ladder.as_deref()));
                Poll::Ready(ladder.map(|ladder| spell(solution, &ladder)))
            }
            Err(error) => {
                grow(&mut buffer, error);
                Poll::Pending
            }
        }
    });
    assert_eq!(easiest, expected);
}

pub fn rungs(case: &Case, patterns: &[String]) {
    let patterns = Vec::from_iter(patterns.iter().map(String::as_str));
    case.run(|dictionary, query| {
        let needed = rungs_scratch_len(dictionary.len(), case.end_len(), patterns.len());
        let scratch = &mut vec![0xA5A5_A5A5; needed];
        assert_eq!(
            Rungs::new(dictionary, query, &patterns, &mut scratch[1..]).err(),
            Some(Error::ScratchTooSmall { capacity: needed - 1, needed })
        );
        let mut rungs = Rungs::new(dictionary, query, &patterns, scratch).unwrap();
        let (mut buffer, mut found) = (vec![WordId::default(); case.buffer_len], Vec::new());
        loop {
            match rungs.next_ladder(&mut buffer) {
                Ok(Some(ladder)) => found.push(spell_rungs(&rungs, ladder)),
                Ok(None) => break,
                Err(error) => grow(&mut buffer, error),
            }
        }
        assert_eq!(found, case.expected_rungs(&patterns));
        assert_eq!(rungs.next_ladder(&mut buffer), Ok(None));
    });
}

pub fn links(case: &Case) {
    let found = read_at_once(case, |solution| {
        let mut links = Vec::new();
        solution.for_each_link(|from, to| links.push([from, to]));
        Vec::from_iter(links.iter().map(|link| spell(solution, link)))
    });
    assert_eq!(found, case.expected_links());
}
