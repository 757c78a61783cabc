//! Shows on a terminal that a slow job is still going.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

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
