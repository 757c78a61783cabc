//! How neighbours are handed to whoever asked for them.

/// A visitor, which is told of each neighbour. As a `dyn`, it lets every job share one copy of the
/// look-ups.
pub(crate) type Visit<'v> = &'v mut dyn Visitor;

/// This stands in for `FnMut(u32)`, whose `dyn` would link a second copy of each closure for `FnOnce`.
pub(crate) trait Visitor {
    fn visit(&mut self, id: u32);
}

impl<F: FnMut(u32)> Visitor for F {
    fn visit(&mut self, id: u32) {
        self(id);
    }
}
