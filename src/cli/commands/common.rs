//! What several commands do alike.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use crate::cli::args;
use crate::cli::console::{as_argument, catch_interrupts, command_line};
use crate::cli::registry::{Programs, Registry};
use crate::error::Result;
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
/// By default every program gets the fixed cases, the sweep and this many random cases, unless that
/// takes longer than `CAP`.
const LEAST_RANDOM: u64 = 384;
const CAP: Duration = Duration::from_secs(60);
/// On top of that, it gets as many tiny and random cases as it can do in these times.
const TINY_TIME: Duration = Duration::from_millis(500);
const RANDOM_TIME: Duration = Duration::from_millis(1000);

impl args::References {
    pub fn programs<'a>(&'a self, interrupted: &'a (dyn Fn() -> bool + Sync)) -> Programs<'a> {
        Programs { references: &self.references, warm: true, interrupted }
    }

    /// For a command with no search of its own. Where programs are built, a first Ctrl-C stops that
    /// and cleans up, and a second ends the process.
    pub fn load(&self, registry: &mut Registry, problems: &[String]) -> Result<()> {
        if problems.iter().all(|problem| registry.find(problem).is_some()) {
            return registry.load(problems, self.programs(&|| false));
        }
        registry.load(problems, self.programs(&catch_interrupts(true)?))
    }
}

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
            least_random: cases.unwrap_or(0).min(LEAST_RANDOM),
        }
    }

    /// For a search in which programs run, which may be slow.
    pub fn plan_for_programs<'a>(&self, usual: Plan<'a>) -> Plan<'a> {
        let (tiny, random) = match (self.cases, usual.random.time) {
            (Some(_), None) => (usual.tiny, usual.random),
            (Some(_), Some(time)) => (Quota { time: Some(time / 4), ..usual.tiny }, usual.random),
            (None, Some(time)) => (Quota::time(time / 4), Quota::time(time * 3 / 4)),
            (None, None) => {
                (Quota::time(TINY_TIME), Quota { time: Some(RANDOM_TIME), ..usual.random })
            }
        };
        let least_random = self.cases.unwrap_or(LEAST_RANDOM).min(LEAST_RANDOM);
        Plan { tiny, random, least_random, ..usual }
    }

    /// `--cases` alone promises the same cases on any machine, so it has none.
    pub fn cap_for_programs(&self) -> Option<Duration> {
        (self.cases.is_none() || self.time.is_some()).then_some(CAP)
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
pub fn replay_command(
    registry: &Registry,
    found: &Counterexample,
    inject: Option<&str>,
) -> Option<String> {
    let path = found.path()?;
    let mut args: Vec<OsString> = vec!["replay".into()];
    if let Some(fault) = inject {
        args.extend(["--inject".into(), fault.into()]);
    }
    if let Some(description) = registry.arguments(&found.problem) {
        args.push("--problem".into());
        args.extend(description);
    } else if path.parent().and_then(Path::file_name).is_none_or(|folder| *folder != *found.problem)
    {
        args.extend(["--problem".into(), found.problem.clone().into()]);
    }
    args.push(as_argument(path));
    Some(command_line(args))
}
