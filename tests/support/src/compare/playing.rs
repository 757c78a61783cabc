//! Checking a player's moves.

use word_ladder_core::{Fault, Rank, Verdict, WordId, is_one_step};

use crate::{build::search_for, case::Case, reference::Rule};

fn step_fault(rule: Rule, from: &str, to: &str) -> Option<Fault> {
    let (expected, actual) = (from.chars().count(), to.chars().count());
    let (letters, changes) = (expected.abs_diff(actual), Rule::Change.difference(from, to));
    Some(match rule.difference(from, to) {
        _ if letters > 0 && rule == Rule::Change => Fault::WrongLength { expected, actual },
        0 => Fault::NoChange,
        1 => return None,
        _ if letters == 0 => Fault::ManyChanges { changes },
        _ if letters == 1 => Fault::ResizedAndChanged,
        _ if actual > expected => Fault::ManyAdded { letters },
        _ => Fault::ManyRemoved { letters },
    })
}

pub(super) fn expected_fault(case: &Case, from: &str, to: &str, may_end: bool) -> Option<Fault> {
    let is_an_end = to == case.start || to == case.end;
    if let Some(fault) = step_fault(case.rule, from, to) {
        Some(fault)
    } else if !case.listed().contains_key(to) {
        let is_unlisted_end = may_end && case.any_end && to == case.end;
        if is_unlisted_end {
            case.is_too_long().then_some(Fault::TooLong)
        } else {
            Some(Fault::NotAWord)
        }
    } else if is_an_end || case.usable(case.min_rank).contains(&to) {
        None
    } else if case.avoided.iter().any(|avoided| avoided == to) {
        Some(Fault::Avoided)
    } else if case.min_rank == Rank::Common {
        Some(Fault::NotCommon)
    } else {
        Some(Fault::RankTooLow { min_rank: case.min_rank })
    }
}

/// Checks each move from one of `words` to the next on its own.
pub fn single_moves(case: &Case, words: &[String]) {
    case.run(|dictionary, query| {
        for (from, to) in words.iter().zip(words.iter().skip(1)) {
            let id = dictionary.id(to).unwrap_or(WordId::END);
            let expected = expected_fault(case, from, to, true).map_or(Ok(id), Err);
            assert_eq!(query.check_move(dictionary, from, to), expected);
            let is_step = step_fault(case.rule, from, to).is_none();
            assert_eq!(is_one_step(from, to, case.rule == Rule::AddRemove), is_step);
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
        .or((!case.is_end_allowed()).then_some((last, Fault::NotAWord)))
        .or(case.is_too_long().then_some((last, Fault::TooLong)));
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
