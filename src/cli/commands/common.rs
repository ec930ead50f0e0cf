//! What several commands do alike.

use std::ffi::OsString;
use std::path::Path;

use crate::cli::args;
use crate::cli::console::{as_argument, catch_interrupts, command_line};
use crate::cli::registry::{Programs, Registry, description_named};
use crate::error::Result;
use crate::harness::Counterexample;
use crate::harness::schedule::DEFAULT_TIME;
use crate::harness::search::Settings;
use crate::task::engines::Engine;
use crate::task::{Limits, Plan};

/// Random cases for each problem, where our own solvers are all that runs.
const DEFAULT_CASES: u64 = 100_000;

impl args::Programs {
    pub fn building(&self) -> Programs<'_> {
        Programs { options: self, has_one_solution: false, solutions: &[], warm: true }
    }

    /// For a command with no search of its own. Only programs leave anything to clean up.
    pub fn load(&self, registry: &mut Registry, problems: &[String]) -> Result<()> {
        if problems.iter().any(|problem| registry.find(problem).is_none()) {
            catch_interrupts()?;
        }
        registry.load(problems, self.building())
    }
}

impl args::Search {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u32(..).into())
    }

    /// Unless the user says how much to try, programs get a time, and our own solvers a count.
    pub fn plan<'a>(&self, seed: u64, engine: &'a Option<Engine>, settings: &Settings) -> Plan<'a> {
        let cases = self.cases.or(settings.time.is_none().then_some(DEFAULT_CASES));
        let engines = if engine.is_some() { engine.as_slice() } else { &Engine::ALL };
        Plan {
            engines,
            is_time_chosen: self.time.is_some(),
            ..Plan::new(seed, settings.limits, cases)
        }
    }

    pub fn settings<'a>(&self, limits: Limits, has_slow_runs: bool) -> Settings<'a> {
        let usual = Settings::new(limits);
        // `--cases` alone promises the same cases on any machine, so it has no deadline.
        let time = self.time.or((has_slow_runs && self.cases.is_none()).then_some(DEFAULT_TIME));
        Settings { jobs: self.jobs.map_or(usual.jobs, usize::from), time, has_slow_runs, ..usual }
    }
}

fn is_in_its_own_folder(found: &Counterexample) -> bool {
    let folder = found.path().and_then(Path::parent).and_then(Path::file_name);
    folder.is_some_and(|folder| *folder == *found.problem)
}

pub fn explain_command(registry: &Registry, found: &Counterexample) -> Option<String> {
    let problem = match registry.arguments(&found.problem) {
        _ if !is_in_its_own_folder(found) => {
            registry.arguments(&found.problem).unwrap_or(vec![found.problem.clone().into()])
        }
        // The answer is saved beside the case, so no reference is needed.
        Some(arguments)
            if description_named(&found.problem).is_none_or(|it| arguments[0] != *it) =>
        {
            arguments
        }
        _ => Vec::new(),
    };
    let path = as_argument(found.path()?);
    Some(command_line(["explain".into()].into_iter().chain(problem).chain([path])))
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
    } else if !is_in_its_own_folder(found) {
        args.extend(["--problem".into(), found.problem.clone().into()]);
    }
    args.push(as_argument(path));
    Some(command_line(args))
}
