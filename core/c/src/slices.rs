//! One C function stands for both the one-call and the sliced form of a job.

use core::task::Poll;

use super::status::{Status, WL_PENDING};

pub const WL_NO_LIMIT: u32 = 0xFFFFFFFF;

/// Runs one slice, or with no limit as many as it takes.
pub(super) fn run<T>(budget: u32, mut slice: impl FnMut(u32) -> Poll<T>) -> Result<T, Status> {
    loop {
        match slice(budget) {
            Poll::Ready(result) => return Ok(result),
            Poll::Pending if budget == WL_NO_LIMIT => {}
            Poll::Pending => return Err(WL_PENDING.into()),
        }
    }
}
