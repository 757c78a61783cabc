//! The indexed layout, which stores the IDs of each word's neighbours.

use super::visit::Visit;
use crate::packed::numbers::Numbers;

#[derive(Clone, Copy)]
pub(crate) struct Links<'a> {
    /// For each word, where its neighbours start among the targets, and then the number of targets.
    pub(crate) offsets: Numbers<'a>,
    /// The neighbours of each word in turn, in ascending order.
    pub(crate) targets: Numbers<'a>,
}

impl<'a> Links<'a> {
    /// A word's neighbours as they are stored, if their IDs have 16 bits.
    #[inline]
    pub(crate) fn narrow(&self, id: u32) -> Option<&'a [[u8; 2]]> {
        let Numbers::Narrow(targets) = self.targets else { return None };
        targets.get(self.offsets.span(id)?)
    }

    pub(super) fn neighbours(&self, id: u32, visitor: Visit) {
        for index in self.offsets.span(id).unwrap_or_default() {
            let Some(neighbour) = self.targets.get(index) else { return };
            visitor.visit(neighbour);
        }
    }
}
