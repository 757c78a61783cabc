//! The allowance of work that bounds one slice of a long job.

use core::task::Poll;

/// The units of work that a slice has left.
pub(crate) struct Budget(u32);

impl Budget {
    /// A budget of zero counts as one, so that a loop of slices always ends.
    pub(crate) fn new(units: u32) -> Self {
        Self(units.max(1))
    }

    /// Takes one unit. `Pending` means that none was left, which suits [`core::task::ready!`].
    pub(crate) fn spend(&mut self) -> Poll<()> {
        if self.0 == 0 {
            return Poll::Pending;
        }
        self.0 -= 1;
        Poll::Ready(())
    }
}

/// Runs a sliced job to its end. The one-call form of every such job is this loop.
pub(crate) fn finish<T>(mut slice: impl FnMut(u32) -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(result) = slice(u32::MAX) {
            return result;
        }
    }
}
