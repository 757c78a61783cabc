//! The jobs that read a solution, in any order, on buffers that other jobs use too.

use std::task::Poll;

use word_ladder_core::{Error, Solution, WordId};

use super::Call;
use crate::{build::spell, case::Case, reference::Ladder};

const MAX_STEPS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Read {
    Ladder,
    Count,
    Hint,
    Easiest,
    Links,
    Longer,
}

impl Read {
    pub(super) const ALL: [Self; 6] =
        [Self::Ladder, Self::Count, Self::Hint, Self::Easiest, Self::Links, Self::Longer];
}

/// The reference's answers to a query.
pub(super) struct Answers {
    ladders: Vec<Ladder>,
    easiest: Option<Ladder>,
    links: Vec<Ladder>,
    longer: Vec<Ladder>,
}

impl Answers {
    pub(super) fn new(case: &Case) -> Self {
        Self {
            ladders: case.expected_ladders(None),
            easiest: case.expected_easiest(),
            links: case.expected_links(),
            longer: case.expected_ladders(Some(MAX_STEPS as usize)),
        }
    }
}

/// Two buffers, each stamped with the last slice that could write there.
pub(super) struct Buffers {
    ladders: [[WordId; 80]; 2],
    stamps: [u32; 2],
}

impl Default for Buffers {
    fn default() -> Self {
        Self { ladders: [[WordId::default(); 80]; 2], stamps: [0; 2] }
    }
}

/// What has been read from one search.
#[derive(Clone, Default)]
pub(super) struct Reading {
    /// How many ladders each kind of read has given, and the stamp of its last slice.
    given: [usize; Read::ALL.len()],
    stamps: [Option<u32>; Read::ALL.len()],
}

impl Reading {
    pub(super) fn read(
        &mut self,
        read: Read,
        solution: &mut Solution,
        answers: &Answers,
        buffers: &mut Buffers,
        Call { part, budget, .. }: Call,
    ) {
        let par = answers.ladders.first().map(|ladder| ladder.len() as u32 - 1);
        assert_eq!(solution.steps().ok(), par);
        let buffer = &mut buffers.ladders[part];
        let owned = |ladder: Option<&[WordId]>| ladder.map(<[_]>::to_vec);
        let slice = match read {
            Read::Ladder => solution.advance_ladder(buffer, budget).map_ok(owned),
            Read::Easiest => solution.advance_easiest_ladder(buffer, budget).map_ok(owned),
            Read::Longer => Poll::Ready(solution.next_ladder_within(MAX_STEPS, buffer).map(owned)),
            Read::Hint => solution.advance_hint(budget).map(|hint| Ok(hint.map(|id| vec![id]))),
            Read::Count => {
                return assert_eq!(solution.count(&mut [0; 80]), Ok(answers.ladders.len()));
            }
            Read::Links => {
                let mut links = Vec::new();
                solution.for_each_link(|from, to| links.push([from, to]));
                let links = links.iter().map(|link| spell(solution, link));
                return assert_eq!(Vec::from_iter(links), answers.links);
            }
        };
        let kind = read as usize;
        if let Poll::Ready(Err(error)) = slice {
            assert_eq!(error, Error::BufferChanged);
            return assert!(self.stamps[kind].is_some_and(|stamp| stamp != buffers.stamps[part]));
        }
        buffers.stamps[part] = buffers.stamps[0].max(buffers.stamps[1]) + 1;
        self.stamps[kind] = Some(buffers.stamps[part]);

        let Poll::Ready(Ok(found)) = slice else { return };
        let found = found.map(|ids| spell(solution, &ids));
        let easiest = answers.easiest.as_deref();
        let expected = match read {
            Read::Easiest => easiest,
            Read::Hint => easiest.and_then(|ladder| ladder.get(1..2)),
            Read::Longer => answers.longer.get(self.given[kind]).map(Vec::as_slice),
            _ => answers.ladders.get(self.given[kind]).map(Vec::as_slice),
        };
        assert_eq!(found.as_deref(), expected, "{read:?}");
        self.given[kind] += 1;
    }
}
