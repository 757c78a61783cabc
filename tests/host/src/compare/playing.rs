//! Checking a player's moves.

use word_ladder_core::{Attempt, Dictionary, Fault, Query, Rank, SavedGame, Verdict, WordId};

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

fn expected_fault(case: &Case, from: &str, to: &str, may_end: bool) -> Option<Fault> {
    let is_an_end = to == case.start || to == case.end;
    if let Some(fault) = step_fault(case.rule, from, to) {
        Some(fault)
    } else if !case.listed().contains_key(to) {
        (!(may_end && case.any_end && to == case.end)).then_some(Fault::NotAWord)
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

pub(super) const CAPACITY: usize = 4;

/// Plays `word` on a model of an attempt: its ladder from the start.
pub(super) fn play<'a>(case: &Case, ladder: &mut Vec<&'a str>, word: &'a str) -> Option<Fault> {
    let current = ladder[ladder.len() - 1];
    let fault = (current == case.end)
        .then_some(Fault::Finished)
        .or(expected_fault(case, current, word, true))
        .or((ladder.len() > CAPACITY).then_some(Fault::TooManyMoves { capacity: CAPACITY }));
    ladder.extend(fault.is_none().then_some(word));
    fault
}

fn assert_stands(
    attempt: &Attempt<CAPACITY>,
    ladder: &[&str],
    case: &Case,
    dictionary: &Dictionary,
    query: &Query,
) {
    let (steps, current) = (ladder.len() - 1, ladder[ladder.len() - 1]);
    let unlisted = if steps == 0 { WordId::START } else { WordId::END };
    assert_eq!(attempt.current(dictionary, query), current);
    assert_eq!(
        attempt.current_id(dictionary, query),
        Ok(dictionary.id(current).unwrap_or(unlisted))
    );
    assert_eq!(attempt.steps() as usize, steps);
    assert_eq!(attempt.is_finished(dictionary, query), current == case.end);
}

/// Plays `moves`, in which `None` is an undo. Then saves the game, and restores it both on its own
/// words and on the `updated` ones.
pub fn attempt(case: &Case, moves: &[Option<String>], updated: &[(String, Rank)]) {
    let (mut ladder, mut flash) = (vec![case.start.as_str()], [0xFF; 2000]);
    case.run(|dictionary, query| {
        let mut attempt = Attempt::<CAPACITY>::new();
        for (turn, word) in moves.iter().enumerate() {
            if let Some(word) = word {
                let played = match dictionary.id(word) {
                    Some(id) if turn % 2 == 1 => attempt.play_id(dictionary, query, id),
                    _ => attempt.play(dictionary, query, word),
                };
                assert_eq!(played.err(), play(case, &mut ladder, word));
                assert!(played.is_err() || attempt.moves().last() == played.ok().as_ref());
            } else {
                assert_eq!(attempt.undo().is_some(), ladder.len() > 1);
                ladder.truncate((ladder.len() - 1).max(1));
            }
            let beyond = WordId::new(dictionary.len() as u32);
            assert_eq!(attempt.play_id(dictionary, query, beyond), Err(Fault::NotAWord));
            assert_stands(&attempt, &ladder, case, dictionary, query);
        }
        let len = attempt.save(dictionary, query, &mut flash).unwrap().len();
        let separators = if case.rule == Rule::AddRemove { ladder.len() + 1 } else { 0 };
        assert_eq!(len, 14 + ladder.concat().len() + case.end.len() + separators);
    });

    let saved = SavedGame::open(&flash).unwrap();
    assert_eq!((saved.start(), saved.end()), (&*case.start, &*case.end));
    assert!(saved.moves().eq(ladder[1..].iter().copied()));
    for words in [&case.words, updated] {
        let case = &Case { words: words.to_vec(), ..case.clone() };
        let mut kept = vec![ladder[0]];
        let fault = ladder[1..].iter().find_map(|word| play(case, &mut kept, word));
        case.run(|dictionary, own_query| {
            let avoided = case.avoided_ids(dictionary);
            let mut attempt = Attempt::new();
            for query in [&saved.query().avoid(&avoided), own_query] {
                assert_eq!(attempt.restore(dictionary, query, &saved).err(), fault);
                assert_stands(&attempt, &kept, case, dictionary, query);
            }
        });
    }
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
                // Par is for what the player may use, whatever hints prefer.
                let case = Case { prefer_common: false, ..case.clone() };
                let shortest = || case.expected_ladders(None)[0].len() - 1;
                // An end that is too long to search from can only be a step from the other.
                assert_eq!(par as usize, if case.is_too_long() { last } else { shortest() });
            }
        }
    });
}
