//! What the indexed layout adds to the compact one: the IDs of each word's neighbours.

use super::{
    layout::Index,
    numbers::{self, Numbers},
    view::Dictionary,
    visit::Visit,
};
use crate::tuning::FOR_SPEED;

#[derive(Clone, Copy)]
pub(crate) struct Links<'a> {
    /// For each word, where its neighbours start among the targets; then their total.
    pub(crate) offsets: Numbers<'a>,
    pub(crate) targets: Numbers<'a>,
}

impl<'a> Links<'a> {
    /// A word's neighbours, in ascending order. `None` if there is no such word.
    #[inline]
    pub(crate) fn of(&self, id: u32) -> Option<Numbers<'a>> {
        self.targets.slice(self.offsets.span(id)?)
    }
}

pub(super) fn neighbours(dictionary: &Dictionary, id: u32, visitor: Visit) {
    if let Some(ids) = dictionary.narrow_links(id) {
        ids.iter().for_each(|id| visitor.visit(numbers::narrow(id)));
    } else if let Index::Links(Links { offsets, targets }) = dictionary.index() {
        let start = |id: u32| offsets.get(id as usize).unwrap_or(0) as usize;
        let span = start(id)..start(id.wrapping_add(1));
        span.map_while(|at| targets.get(at)).for_each(|id| visitor.visit(id));
    }
}

/// `None` unless both the IDs and the offsets have 16 bits, or a host reads them.
#[inline]
pub(super) fn narrow<'a>(dictionary: &Dictionary<'a>, id: u32) -> Option<&'a [[u8; 2]]> {
    match dictionary.index() {
        Index::Links(Links { offsets, targets: Numbers::Narrow(targets) })
            if FOR_SPEED || matches!(offsets, Numbers::Narrow(_)) =>
        {
            targets.get(offsets.span(id)?)
        }
        _ => None,
    }
}
