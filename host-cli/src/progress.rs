//! Shows on a terminal that a slow job is still going.

use std::task::Poll;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A sliced job does this much work between updates.
pub const SLICE: u32 = 50_000;
/// A job that ends sooner shows nothing.
const PATIENCE: Duration = Duration::from_millis(500);

/// A bar that appears once a job proves slow. Dropping it clears its line.
pub struct Progress {
    template: &'static str,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// `template` is in indicatif's syntax.
    pub fn new(template: &'static str) -> Self {
        Self { template, started: Instant::now(), bar: None }
    }

    /// Runs a job's slices to its end.
    pub fn until<T>(&mut self, done: u64, total: u64, mut slice: impl FnMut() -> Poll<T>) -> T {
        loop {
            self.show(done, total);
            if let Poll::Ready(result) = slice() {
                return result;
            }
        }
    }

    pub fn show(&mut self, done: u64, total: u64) {
        if self.started.elapsed() > PATIENCE {
            let bar = self.bar.get_or_insert_with(|| {
                let style = ProgressStyle::with_template(self.template).expect("a valid template");
                let bar = ProgressBar::new(total).with_elapsed(self.started.elapsed());
                bar.with_style(style).with_finish(ProgressFinish::AndClear)
            });
            bar.set_position(done);
        }
    }
}
