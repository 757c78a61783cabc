//! What can be read from a solved query.

use std::{collections::BTreeSet, task::Poll};

use word_ladder_core::{CountCell, Error, NoLadder, Solution, WordId};

use crate::{
    build::{ladders, search_for, spell, until_ready},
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
            Err(Error::BufferTooSmall { capacity, needed }) => {
                assert!(capacity == buffer.len() && needed > capacity);
                buffer = vec![WordId::default(); needed];
            }
            Err(error) => panic!("{error}"),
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
        None if !case.is_end_allowed() => Err(NoLadder::EndNotListed),
        None if is_isolated(&case.start) => Err(NoLadder::StartIsolated),
        None if is_isolated(&case.end) => Err(NoLadder::EndIsolated),
        None => Err(NoLadder::NotConnected),
    };
    assert_eq!(read_in_slices(case, |solution| Poll::Ready(solution.steps())), steps);
}

pub fn longer_ladders(case: &Case, max_steps: u32) {
    let found = collect(case, |solution, buffer| {
        solution.advance_ladder_within(max_steps, buffer, case.budget)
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
    let expected = case.expected_ladders(None);
    let mut cells = vec![CountCell::<u64>::default(); case.buffer_len];
    let count = read_in_slices(case, |solution| {
        match std::task::ready!(solution.advance_count(&mut cells, case.budget)) {
            Err(Error::BufferTooSmall { capacity, needed }) => {
                assert!(capacity == case.buffer_len && needed > capacity);
                assert!(
                    solution.count(&mut vec![CountCell::<u64>::default(); needed - 1]).is_err()
                );
                cells = vec![CountCell::default(); needed];
                Poll::Pending
            }
            count => Poll::Ready(count.unwrap()),
        }
    });
    assert_eq!(count, expected.len() as u64);
}

pub fn hint(case: &Case) {
    let (ladders, listed) = (case.expected_ladders(None), case.listed());
    let is_common = |word: &String| listed.get(word.as_str()) == Some(&true);
    let with_moves = || ladders.iter().filter(|ladder| ladder.len() > 1);
    let all_common = with_moves().find(|ladder| ladder[1..ladder.len() - 1].iter().all(is_common));
    let first_common = with_moves().find(|ladder| is_common(&ladder[1]));
    let expected =
        all_common.or(first_common).or(with_moves().next()).map(|ladder| ladder[1].clone());
    let hint = read_in_slices(case, |solution| {
        let hint = std::task::ready!(solution.advance_hint(case.budget));
        assert_eq!(solution.hint(), hint);
        Poll::Ready(hint.map(|id| solution.word(id).unwrap().to_string()))
    });
    assert_eq!(hint, expected);
}

pub fn links(case: &Case) {
    let ladders = case.expected_ladders(None);
    let numbered = ladders.iter().flat_map(|ladder| ladder.windows(2).enumerate());
    let expected: Vec<_> =
        BTreeSet::from_iter(numbered).into_iter().map(|(_, link)| link).collect();
    let mut found = Vec::new();
    read_in_slices(case, |solution| {
        let Some((from, to)) = solution.next_link() else { return Poll::Ready(()) };
        found.push(spell(solution, &[from, to]));
        Poll::Pending
    });
    assert_eq!(found, expected);
}
