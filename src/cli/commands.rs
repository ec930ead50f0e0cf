//! One module a command.

pub mod check;
pub mod faults;
pub mod generate;
pub mod replay;
pub mod solve;
pub mod verify;

use std::time::Duration;

use super::args;
use crate::harness::engines::Engine;
use crate::harness::search::{Quota, Settings};

/// Random cases for each problem, where our own solvers are all that runs.
const DEFAULT_CASES: u64 = 100_000;

impl args::Search {
    /// `time` is this search's share of `--time`.
    fn settings<'a>(&self, engine: &'a Option<Engine>, time: Option<Duration>) -> Settings<'a> {
        let cases = self.cases.unwrap_or(if time.is_some() { u64::MAX } else { DEFAULT_CASES });
        let usual = Settings::new(self.seed.unwrap_or_else(|| fastrand::u32(..).into()), cases);
        let quota = Quota { cases, time };
        Settings {
            jobs: self.jobs.map_or(usual.jobs, |jobs| jobs.get().into()),
            engines: if engine.is_some() { engine.as_slice() } else { usual.engines },
            tiny: if *engine == Some(Engine::Exhaustive) { quota } else { usual.tiny },
            random: quota,
            ..usual
        }
    }
}
