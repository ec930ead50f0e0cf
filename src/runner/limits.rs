//! How much time, memory and output a program gets.

use std::time::Duration;

use crate::task::Resources;

pub const MIB: u64 = 1 << 20;

/// What the judge grants a language, beyond what C++ gets.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub time_factor: u32,
    pub extra_seconds: u64,
    pub memory_factor: u64,
    pub extra_mb: u64,
}

impl Allowance {
    pub const NONE: Self = Self { time_factor: 1, extra_seconds: 0, memory_factor: 1, extra_mb: 0 };
}

/// Limits that the user set. They get no allowance.
#[derive(Clone, Copy, Debug)]
pub struct Overrides {
    pub time: Option<Duration>,
    pub memory_mb: Option<u64>,
    pub output_mb: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct RunLimits {
    pub cpu: Duration,
    /// In bytes, as is `output`.
    pub memory: u64,
    /// For stdout and for stderr, each.
    pub output: u64,
}

impl RunLimits {
    pub fn new(base: Resources, allowance: Allowance, overrides: Overrides) -> Self {
        let time = base.time * allowance.time_factor + Duration::from_secs(allowance.extra_seconds);
        let memory_mb = base.memory_mb * allowance.memory_factor + allowance.extra_mb;
        Self {
            cpu: overrides.time.unwrap_or(time),
            memory: overrides.memory_mb.unwrap_or(memory_mb) * MIB,
            output: overrides.output_mb * MIB,
        }
    }
}
