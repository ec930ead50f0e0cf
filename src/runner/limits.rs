//! How much time, memory and output a program gets.

use std::time::Duration;

use crate::problem::Problem;

pub const MIB: u64 = 1 << 20;

/// What the judge grants a language: for each limit, a factor and then seconds or MiB on top.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub time: (u32, u64),
    pub memory: (u64, u64),
}

impl Allowance {
    pub const NONE: Self = Self { time: (1, 0), memory: (1, 0) };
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
    pub fn new<P: Problem>(Allowance { time, memory }: Allowance, overrides: Overrides) -> Self {
        Self {
            cpu: overrides.time.unwrap_or(P::TIME_LIMIT * time.0 + Duration::from_secs(time.1)),
            memory: overrides.memory_mb.unwrap_or(P::MEMORY_LIMIT_MB * memory.0 + memory.1) * MIB,
            output: overrides.output_mb * MIB,
        }
    }
}
