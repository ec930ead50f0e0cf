//! What several commands do alike.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use crate::cli::args;
use crate::cli::console::{as_argument, command_line};
use crate::harness::Counterexample;
use crate::harness::engines::Engine;
use crate::harness::search::{Plan, Quota, Settings};
use crate::report::counterexample::describe;
use crate::report::style::{BAD, styled};
use crate::task::Limits;

/// Random cases for each problem, where our own solvers are all that runs.
const DEFAULT_CASES: u64 = 100_000;
/// With other engines beside it, the exhaustive one gets no more cases than this.
const MAX_TINY_CASES: u64 = 50_000;

impl args::Search {
    /// `time` is this search's share of `--time`.
    pub fn plan<'a>(&self, engine: &'a Option<Engine>, time: Option<Duration>) -> Plan<'a> {
        let cases = if time.is_some() { self.cases } else { self.cases.or(Some(DEFAULT_CASES)) };
        let random = Quota { cases, time };
        let tiny = match engine {
            Some(Engine::Exhaustive) => random,
            _ => Quota::cases(cases.unwrap_or(MAX_TINY_CASES).min(MAX_TINY_CASES)),
        };
        Plan {
            seed: self.seed.unwrap_or_else(|| fastrand::u32(..).into()),
            engines: if engine.is_some() { engine.as_slice() } else { &Engine::ALL },
            tiny,
            random,
            least_random: 0,
        }
    }

    pub fn settings<'a>(&self, limits: Limits) -> Settings<'a> {
        let usual = Settings::new(limits);
        Settings { jobs: self.jobs.map_or(usual.jobs, usize::from), ..usual }
    }
}

/// `notes` go between the evidence and the history, and `rerun` is a command.
pub fn failure(found: &Counterexample, notes: Vec<String>, rerun: Option<&str>) -> String {
    let notes = found.picture.iter().cloned().chain(notes).collect();
    let rerun = rerun.map(|command| format!("\nRerun: {command}")).unwrap_or_default();
    format!("{} {}{rerun}", styled(BAD, "FAIL"), describe(found, notes))
}

/// `None` for a counterexample that is not in a file.
pub fn replay_command(found: &Counterexample, inject: Option<&str>) -> Option<String> {
    let path = found.path()?;
    let mut args = vec!["replay"];
    if let Some(fault) = inject {
        args.extend(["--inject", fault]);
    }
    if path.parent().and_then(Path::file_name).is_none_or(|folder| *folder != *found.problem) {
        args.extend(["--problem", &found.problem]);
    }
    Some(command_line(args.into_iter().map(OsString::from).chain([as_argument(path)])))
}
