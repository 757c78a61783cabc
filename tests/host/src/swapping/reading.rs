//! Slices of the jobs that read a solution, on buffers that other jobs use too.

use std::task::Poll;

use word_ladder_core::{CountCell, Error, Solution, WordId};

use super::Call;
use crate::{build::spell, case::Case, reference::Ladder};

const MAX_STEPS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Read {
    Ladder,
    Count,
    Hint,
    Easiest,
    Link,
    Longer,
    Rewind,
}

impl Read {
    pub(super) const ALL: [Self; 7] = [
        Self::Ladder,
        Self::Count,
        Self::Hint,
        Self::Easiest,
        Self::Link,
        Self::Longer,
        Self::Rewind,
    ];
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

/// Two buffers and two sets of cells. Each pair is stamped with the last slice that could write there.
pub(super) struct Buffers {
    ladders: [[WordId; 80]; 2],
    cells: [[CountCell<u64>; 80]; 2],
    stamps: [u32; 2],
}

impl Default for Buffers {
    fn default() -> Self {
        let (ladders, cells) = ([[WordId::default(); 80]; 2], [[CountCell::default(); 80]; 2]);
        Self { ladders, cells, stamps: [0; 2] }
    }
}

/// What has been read from one search.
#[derive(Clone, Default)]
pub(super) struct Reading {
    /// How many results each kind of read has given, and the stamp of its last slice.
    given: [usize; Read::ALL.len()],
    stamps: [Option<u32>; Read::ALL.len()],
    /// Whether another job may have started it afresh since.
    may_restart: [bool; Read::ALL.len()],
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
            Read::Longer => solution.advance_ladder_within(MAX_STEPS, buffer, budget).map_ok(owned),
            Read::Hint => solution.advance_hint(budget).map(|hint| Ok(hint.map(|id| vec![id]))),
            Read::Link => Poll::Ready(Ok(solution.next_link().map(|(from, to)| vec![from, to]))),
            Read::Count => {
                solution.advance_count(&mut buffers.cells[part], budget).map_ok(|count| {
                    assert_eq!(count, answers.ladders.len() as u64);
                    None
                })
            }
            Read::Rewind => {
                *self = Self::default();
                return solution.rewind();
            }
        };
        let kind = read as usize;
        if let Poll::Ready(Err(error)) = slice {
            assert_eq!(error, Error::BufferChanged);
            return assert!(self.stamps[kind].is_some_and(|stamp| stamp != buffers.stamps[part]));
        }
        buffers.stamps[part] = buffers.stamps[0].max(buffers.stamps[1]) + 1;
        self.stamps[kind] = Some(buffers.stamps[part]);
        for other in [Read::Link, Read::Longer] {
            self.may_restart[other as usize] |= read != other && read != Read::Ladder;
        }

        let Poll::Ready(Ok(found)) = slice else { return };
        let found = found.map(|ids| spell(solution, &ids));
        let easiest = answers.easiest.as_deref();
        let stream = match read {
            Read::Ladder => &answers.ladders,
            Read::Link => &answers.links,
            Read::Longer => &answers.longer,
            Read::Easiest => return assert_eq!(found.as_deref(), easiest),
            Read::Hint => return assert_eq!(found.as_deref(), easiest.and_then(|it| it.get(1..2))),
            Read::Count | Read::Rewind => return,
        };
        if std::mem::take(&mut self.may_restart[kind]) && found.as_ref() == stream.first() {
            self.given[kind] = 0;
        }
        assert_eq!(found.as_ref(), stream.get(self.given[kind]), "{read:?}");
        self.given[kind] += 1;
    }
}
