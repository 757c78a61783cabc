//! A search's scratch, as a job that has no query uses it: a generator, or a survey.

use crate::bfs::{Graph, Marks, Wave};

/// Says whose work the marks hold. A job builds it from all that settles them: its
/// settings and how far it has come. So two jobs with equal owners may share their marks, and no
/// job can be misled by another's, whichever search it is resumed on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Owner {
    Nobody,
    Generator([u32; 6]),
    Survey([u32; 4]),
}

/// What stays in the search between slices.
#[derive(Clone)]
pub(super) struct Kept {
    owner: Owner,
    wave: Wave,
    counts: [u32; 2],
}

impl Kept {
    pub(super) fn new() -> Self {
        Self { owner: Owner::Nobody, wave: Wave::new(0), counts: [0; 2] }
    }

    pub(super) fn workspace<'a>(&'a mut self, graph: Graph<'a>, marks: Marks<'a>) -> Workspace<'a> {
        Workspace {
            graph,
            marks,
            wave: &mut self.wave,
            counts: &mut self.counts,
            owner: &mut self.owner,
        }
    }
}

pub(crate) struct Workspace<'a> {
    pub(crate) graph: Graph<'a>,
    pub(crate) marks: Marks<'a>,
    pub(crate) wave: &'a mut Wave,
    /// For the job to count words on the wave's two frontiers.
    pub(crate) counts: &'a mut [u32; 2],
    owner: &'a mut Owner,
}

impl Workspace<'_> {
    pub(crate) fn belongs_to(&self, owner: Owner) -> bool {
        *self.owner == owner
    }

    pub(crate) fn set_owner(&mut self, owner: Owner) {
        *self.owner = owner;
    }
}
