//! Checking a player's moves.

use word_ladder_core::{Attempt, Fault, Verdict};

use crate::{build::search_for, case::Case};

fn expected_fault(case: &Case, from: &str, to: &str, may_end: bool) -> Option<Fault> {
    let (expected, actual) = (from.chars().count(), to.chars().count());
    let changes = from.chars().zip(to.chars()).filter(|(a, b)| a != b).count();
    let is_an_end = to == case.start || to == case.end;
    if expected != actual {
        Some(Fault::WrongLength { expected, actual })
    } else if changes == 0 {
        Some(Fault::NoChange)
    } else if changes > 1 {
        Some(Fault::ManyChanges { changes })
    } else if !case.listed().contains_key(to) {
        (!(may_end && case.any_end && to == case.end)).then_some(Fault::NotAWord)
    } else if is_an_end || case.may_pass_through(to) {
        None
    } else if case.avoided.iter().any(|avoided| avoided == to) {
        Some(Fault::Avoided)
    } else {
        Some(Fault::NotCommon)
    }
}

/// Plays `moves`, in which `None` is an undo.
pub fn attempt(case: &Case, moves: &[Option<String>]) {
    const CAPACITY: usize = 4;
    case.run(|dictionary, query| {
        let (mut attempt, mut ladder) = (Attempt::<CAPACITY>::new(), vec![case.start.as_str()]);
        for word in moves {
            let current = ladder[ladder.len() - 1];
            if let Some(word) = word {
                let fault = (current == case.end).then_some(Fault::Finished);
                let fault = fault.or(expected_fault(case, current, word, true));
                let fault = fault
                    .or((ladder.len() > CAPACITY)
                        .then_some(Fault::TooManyMoves { capacity: CAPACITY }));
                let played = attempt.play(dictionary, query, word);
                assert_eq!(played.err(), fault);
                if let Ok(id) = played {
                    assert_eq!(attempt.moves().last(), Some(&id));
                    ladder.push(word);
                }
            } else {
                assert_eq!(attempt.undo().is_some(), ladder.len() > 1);
                ladder.truncate((ladder.len() - 1).max(1));
            }
            assert_eq!(attempt.current(dictionary, query), ladder[ladder.len() - 1]);
            assert_eq!(attempt.steps() as usize, ladder.len() - 1);
            assert_eq!(
                attempt.is_finished(dictionary, query),
                ladder[ladder.len() - 1] == case.end
            );
        }
    });
}

pub fn whole_ladder(case: &Case, ladder: &[String]) {
    let last = ladder.len().saturating_sub(1);
    let mut moves = ladder.windows(2).zip(1..);
    let fault = (ladder.first() != Some(&case.start))
        .then_some((0, Fault::WrongStart))
        .or_else(|| {
            moves.find_map(|(pair, at)| {
                Some((at, expected_fault(case, &pair[0], &pair[1], at == last)?))
            })
        })
        .or((ladder.last() != Some(&case.end)).then_some((last, Fault::WrongEnd)))
        .or((!case.is_end_allowed()).then_some((last, Fault::NotAWord)));
    case.run(|dictionary, query| {
        match search_for(dictionary).check(dictionary, query, ladder).unwrap() {
            Verdict::Invalid { index, fault: found, .. } => assert_eq!(Some((index, found)), fault),
            Verdict::Valid { steps, par, .. } => {
                assert_eq!((fault, steps as usize), (None, last));
                assert_eq!(par as usize, case.expected_ladders(None)[0].len() - 1);
            }
        }
    });
}
