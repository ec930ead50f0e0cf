//! Which work is still wanted, once some thread has seen a failure.
//!
//! Batches are numbered. A failure makes later batches pointless, but earlier ones still finish, so
//! that the first failure is the same at any number of threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Each number is that of the first batch that is not wanted.
pub struct Cutoffs {
    everything: AtomicUsize,
    by_solution: Vec<AtomicUsize>,
}

impl Cutoffs {
    /// For each solution, whether it has failed already.
    pub fn new(failed: impl Iterator<Item = bool>) -> Self {
        let cutoff = |failed| AtomicUsize::new(if failed { 0 } else { usize::MAX });
        Self { everything: cutoff(false), by_solution: failed.map(cutoff).collect() }
    }

    pub fn wants(&self, batch: usize) -> bool {
        let some_solution = (0..self.by_solution.len()).any(|index| self.wants_run(index, batch));
        some_solution || (self.by_solution.is_empty() && batch < self.everything.load(Relaxed))
    }

    pub fn wants_run(&self, solution: usize, batch: usize) -> bool {
        batch < self.by_solution[solution].load(Relaxed).min(self.everything.load(Relaxed))
    }

    pub fn stop_everything(&self, from_batch: usize) {
        self.everything.fetch_min(from_batch, Relaxed);
    }

    pub fn stop_solution(&self, solution: usize, from_batch: usize) {
        self.by_solution[solution].fetch_min(from_batch, Relaxed);
    }
}
