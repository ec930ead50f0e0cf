//! How a search runs, whichever cases it tries.

use std::time::Duration;

use crate::parallel::cores;
use crate::task::Limits;

#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub jobs: usize,
    pub limits: Limits,
    /// With `None`, it runs all its cases.
    pub time: Option<Duration>,
    /// Whether a run can take any time, so that shrinking needs a deadline. If not, only a count of
    /// attempts ends that, and its result is the same on every machine.
    pub has_slow_runs: bool,
    /// Whether to find out which of the known faults the same cases catch.
    pub count_faults: bool,
    /// Told what is being done, and the number of cases so far.
    pub progress: &'a (dyn Fn(&str, u64) + Sync),
}

impl Settings<'_> {
    /// With a thread for each core.
    pub fn new(limits: Limits) -> Self {
        let (time, progress) = (None, &|_: &str, _| {});
        Self { jobs: cores(), limits, time, has_slow_runs: false, count_faults: false, progress }
    }
}
