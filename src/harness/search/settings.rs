//! What a search is asked to do, and what it reports.

use std::path::Path;
use std::thread;
use std::time::Duration;

use crate::harness::engines::Engine;
use crate::harness::{Counterexample, Coverage, Tally};
use crate::problem::Limits;

/// A phase ends at whichever of these comes first.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub cases: u64,
    pub time: Option<Duration>,
}

impl Quota {
    pub fn cases(cases: u64) -> Self {
        Self { cases, time: None }
    }

    pub fn time(time: Duration) -> Self {
        Self { cases: u64::MAX, time: Some(time) }
    }
}

#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub seed: u64,
    pub jobs: usize,
    pub limits: Limits,
    pub engines: &'a [Engine],
    /// For the exhaustive engine, which takes only whole sizes.
    pub tiny: Quota,
    /// For the other engines together.
    pub random: Quota,
    /// Whether the samples and the problem's edge and slow cases run. Without them, the search
    /// measures the engines and the shrinker's own passes alone.
    pub fixed: bool,
    pub shrink: bool,
    /// A saved case to run in place of all others.
    pub only: Option<&'a Path>,
    /// Where saved cases are read from and written to.
    pub regressions: Option<&'a Path>,
    /// Whether to find out how many of the known faults the same cases catch.
    pub count_faults: bool,
    pub interrupted: &'a (dyn Fn() -> bool + Sync),
    /// Told the phase and the number of cases so far.
    pub progress: &'a (dyn Fn(&str, u64) + Sync),
}

impl Settings<'_> {
    /// With other engines beside it, the exhaustive one gets no more cases than this.
    pub const TINY_CASES: u64 = 50_000;

    pub fn new(seed: u64, cases: u64) -> Self {
        Self {
            seed,
            jobs: thread::available_parallelism().map_or(1, usize::from),
            limits: Limits::Solver,
            engines: &Engine::ALL,
            tiny: Quota::cases(cases.min(Self::TINY_CASES)),
            random: Quota::cases(cases),
            fixed: true,
            shrink: true,
            only: None,
            regressions: None,
            count_faults: false,
            interrupted: &|| false,
            progress: &|_, _| {},
        }
    }
}

/// Every case of up to this size has passed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cleared {
    pub size: usize,
    pub cases: u64,
}

#[derive(Debug)]
pub struct Report {
    pub problem: &'static str,
    pub tally: Tally,
    /// The cases of each phase that had any.
    pub phases: Vec<(&'static str, u64)>,
    pub exhausted: Cleared,
    pub coverage: Vec<Coverage>,
    pub laws: usize,
    /// How many known faults these cases catch, out of how many.
    pub faults: (usize, usize),
    pub counterexample: Option<Counterexample>,
}

impl Report {
    pub fn uncovered(&self) -> impl Iterator<Item = &str> {
        self.coverage.iter().filter(|edge| !edge.is_covered()).map(|edge| edge.name.as_str())
    }
}
