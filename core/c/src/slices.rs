//! One C function stands for both the one-call and the sliced form of a job.

use core::task::Poll;

use super::status::{Status, WL_PENDING};

/// Runs one slice, or with a budget of 0 as many as it takes.
pub(super) fn run<T>(budget: u32, mut slice: impl FnMut(u32) -> Poll<T>) -> Result<T, Status> {
    loop {
        match slice(if budget == 0 { u32::MAX } else { budget }) {
            Poll::Ready(result) => return Ok(result),
            Poll::Pending if budget == 0 => {}
            Poll::Pending => return Err(WL_PENDING.into()),
        }
    }
}
