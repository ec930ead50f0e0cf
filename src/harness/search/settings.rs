//! How a search runs, whichever cases it tries.

use std::time::Duration;

use crate::parallel::cores;
use crate::task::Limits;

#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub jobs: usize,
    pub limits: Limits,
    /// Whether to find out which of the known faults the same cases catch.
    pub count_faults: bool,
    /// After this long, the sweep and the random cases that have no time of their own stop.
    pub cap: Option<Duration>,
    /// Whether the timed stages may grow: for several solutions, and for slow large cases.
    pub stretches: bool,
    pub interrupted: &'a (dyn Fn() -> bool + Sync),
    /// Told what is being done, and the number of cases so far.
    pub progress: &'a (dyn Fn(&str, u64) + Sync),
}

impl Settings<'_> {
    /// With a thread for each core.
    pub fn new(limits: Limits) -> Self {
        Self {
            jobs: cores(),
            limits,
            count_faults: false,
            cap: None,
            stretches: false,
            interrupted: &|| false,
            progress: &|_, _| {},
        }
    }
}
