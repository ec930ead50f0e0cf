//! How much time, memory and output a program gets.

use std::time::Duration;

use nix::sys::resource::{Resource, getrlimit};

use crate::task::Setup;

pub const MIB: u64 = 1 << 20;

/// This machine is not the judge's. Under a default limit, a time within this share of it, on either
/// side, passes as close.
const DOUBT: f64 = 0.25;
/// A run that ends within this share of the limit past what passes is borderline, and gets more tries.
const BORDERLINE: f64 = 0.2;
const OUTPUT_MB: u64 = 32;
/// Node.js is told that it has 64 MiB.
const MIN_STACK: u64 = 80 * MIB;
/// Each thread asks for as much, and the kernel refuses one mapping that exceeds the machine's memory.
const MAX_STACK: u64 = 4096 * MIB;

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
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub time: Option<Duration>,
    pub memory_mb: Option<u64>,
    pub output_mb: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub struct RunLimits {
    pub cpu: Duration,
    /// The most CPU time that passes.
    pub passing_cpu: Duration,
    /// All the memory up to 4 GiB, unless a hard limit on this machine allows less.
    pub stack: u64,
    /// In bytes, as are `stack` and `output`.
    pub memory: u64,
    /// For stdout and for stderr, each.
    pub output: u64,
}

impl RunLimits {
    pub fn new(base: &Setup, allowance: Allowance, overrides: Overrides) -> Self {
        let time = base.time * allowance.time_factor + Duration::from_secs(allowance.extra_seconds);
        let memory_mb = base.memory_mb * allowance.memory_factor + allowance.extra_mb;
        let memory = overrides.memory_mb.unwrap_or(memory_mb) * MIB;
        let stack_ceiling = getrlimit(Resource::RLIMIT_STACK).map_or(u64::MAX, |(_, hard)| hard);
        Self {
            cpu: overrides.time.unwrap_or(time),
            passing_cpu: overrides.time.unwrap_or(time.mul_f64(1.0 + DOUBT)),
            stack: memory.clamp(MIN_STACK, MAX_STACK).min(stack_ceiling),
            memory,
            output: overrides.output_mb.unwrap_or(OUTPUT_MB) * MIB,
        }
    }

    /// Enough to tell a clear timeout from a borderline one.
    pub fn longest_run(self) -> Duration {
        let margin = if self.passing_cpu > self.cpu { BORDERLINE / 2.0 } else { BORDERLINE };
        self.passing_cpu + self.cpu.mul_f64(margin)
    }

    /// Whether a hard limit on this machine leaves less stack than a judge would give.
    pub fn is_short_of_stack(self) -> bool {
        self.stack < self.memory.min(MAX_STACK)
    }

    pub fn is_close(self, time: Duration) -> bool {
        time > self.cpu.mul_f64(1.0 - DOUBT)
    }
}
