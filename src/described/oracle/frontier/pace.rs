//! What counts as slow for one reference.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::task::Case;

/// A run is slow if it takes this much longer than the quickest, plus this much for each value.
pub const SLOW: Duration = Duration::from_millis(40);
const SLOW_PER_VALUE: Duration = Duration::from_micros(1);
const QUICKEST_AT_FIRST: Duration = Duration::from_secs(1);

pub struct Pace {
    quickest_micros: AtomicU64,
}

impl Pace {
    pub fn new() -> Self {
        Self { quickest_micros: (QUICKEST_AT_FIRST.as_micros() as u64).into() }
    }

    pub fn note(&self, time: Duration) {
        self.quickest_micros.fetch_min(time.as_micros() as u64, Relaxed);
    }

    pub fn quickest(&self) -> Duration {
        Duration::from_micros(self.quickest_micros.load(Relaxed))
    }

    pub fn slow_for(&self, case: &Case) -> Duration {
        self.quickest() + SLOW + SLOW_PER_VALUE * case.size() as u32
    }
}
