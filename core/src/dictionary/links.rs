//! What the indexed layout adds to the compact one: the IDs of each word's neighbours.

use super::{numbers::Numbers, shape::Shape};

#[derive(Clone, Copy)]
pub(crate) struct Links<'a> {
    offsets: &'a [u8],
    targets: &'a [u8],
}

impl<'a> Links<'a> {
    pub(crate) const fn new(offsets: &'a [u8], targets: &'a [u8]) -> Self {
        Self { offsets, targets }
    }

    /// For each word, where its neighbours start among the targets; then their total.
    #[inline(always)]
    pub(crate) fn offsets(&self, shape: &Shape) -> Numbers<'a> {
        let is_wide = self.offsets.len() > 2 * (shape.words as usize + 1);
        Numbers::new(self.offsets, if is_wide { 4 } else { 2 })
    }

    #[inline(always)]
    pub(crate) fn targets(&self, shape: &Shape) -> Numbers<'a> {
        Numbers::new(self.targets, shape.id_width())
    }

    /// A word's neighbours, in ascending order. `None` if there is no such word.
    #[inline(always)]
    pub(crate) fn of(&self, shape: &Shape, id: u32) -> Option<Numbers<'a>> {
        self.targets(shape).slice(self.offsets(shape).span(id)?)
    }
}
