//! What a program's runs add up to.

use std::time::Duration;

use super::process::Usage;

#[derive(Clone, Copy, Debug, Default)]
pub struct Measured {
    /// Whether they passed or not, as with `cold_runs`.
    pub warm_runs: u64,
    pub cold_runs: u64,
    /// CPU time, among the cold runs that counted, as are the next two.
    pub slowest: Duration,
    pub peak_memory: u64,
    pub quickest_cold: Option<Duration>,
}

impl Measured {
    /// For a run whose outcome counts, and is not replaced by that of another try.
    pub fn add_usage(&mut self, usage: Usage, warm: bool) {
        if !warm {
            self.quickest_cold = Some(self.quickest_cold.map_or(usage.cpu, |it| it.min(usage.cpu)));
            self.slowest = self.slowest.max(usage.cpu);
            self.peak_memory = self.peak_memory.max(usage.memory);
        }
    }
}
