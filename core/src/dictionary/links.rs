//! What the indexed layout adds to the compact one: the IDs of each word's neighbours.

use super::{layout::Index, numbers::Numbers, view::Dictionary, visit::Visit};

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
    if let Index::Links(links) = dictionary.index()
        && let Some(mut ids) = links.of(id)
    {
        while let Some(id) = ids.take_first() {
            visitor.visit(id);
        }
    }
}
