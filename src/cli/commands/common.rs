//! What several commands do alike.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use crate::cli::args;
use crate::cli::console::{as_argument, catch_interrupts, command_line};
use crate::cli::registry::{Programs, Registry, description_named};
use crate::error::Result;
use crate::harness::Counterexample;
use crate::harness::search::{Plan, Quota, Settings};
use crate::report::counterexample::{Surroundings, report};
use crate::report::style::{BAD, styled};
use crate::task::engines::Engine;
use crate::task::{Limits, Task};

/// Random cases for each problem, where our own solvers are all that runs.
const DEFAULT_CASES: u64 = 100_000;
/// With other engines beside it, the exhaustive one gets no more cases than this.
const MAX_TINY_CASES: u64 = 50_000;
/// By default every program gets the fixed cases, the sweep and this many random cases, unless that
/// takes longer than `CAP`.
const LEAST_RANDOM: u64 = 384;
const CAP: Duration = Duration::from_mins(1);
/// On top of that, it gets as many tiny, large and random cases as it can do in these times. A
/// built-in problem has fixed cases that were made for it, so it needs far less.
const BUILT_IN_TIMES: Seconds = Seconds { tiny: 0.5, sketches: 0.0, large: 0.0, random: 1.0 };
const DESCRIBED_TIMES: Seconds = Seconds { tiny: 0.4, sketches: 1.0, large: 1.6, random: 5.6 };
/// With `--cases`, a described problem gets one sketch, and one large case, for so many.
const CASES_PER_SKETCH: u64 = 20;
const CASES_PER_LARGE: u64 = 500;

struct Seconds {
    tiny: f64,
    sketches: f64,
    large: f64,
    random: f64,
}

impl args::Programs {
    pub fn building(&self) -> Programs<'_> {
        Programs { options: self, has_one_solution: false, warm: true }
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
            sketches: Quota::cases(0),
            large: Quota::cases(0),
            least_random: cases.unwrap_or(0).min(LEAST_RANDOM),
        }
    }

    /// For a search in which programs run, which may be slow.
    pub fn plan_for_programs<'a>(&self, usual: Plan<'a>, task: &Task) -> Plan<'a> {
        let is_described = task.oracle.references().is_some();
        let Seconds { tiny, sketches, large, random } =
            if is_described { DESCRIBED_TIMES } else { BUILT_IN_TIMES };
        let scale = match (self.cases, usual.random.time) {
            (_, Some(time)) => Some(time.as_secs_f64() / (tiny + sketches + large + random)),
            (Some(_), None) => None,
            (None, None) => Some(1.0),
        };
        let quota = |seconds: f64, cases: Option<u64>| Quota {
            cases: cases.filter(|_| self.cases.is_some()),
            time: scale.map(|scale| Duration::from_secs_f64(scale * seconds)),
        };
        let if_described = |seconds, one_for: u64| match is_described {
            true => quota(seconds, self.cases.map(|cases| cases / one_for)),
            false => Quota::cases(0),
        };
        Plan {
            tiny: quota(tiny, usual.tiny.cases),
            sketches: if_described(sketches, CASES_PER_SKETCH),
            large: if_described(large, CASES_PER_LARGE),
            random: quota(random, usual.random.cases),
            least_random: self.cases.unwrap_or(LEAST_RANDOM).min(LEAST_RANDOM),
            ..usual
        }
    }

    pub fn settings_for_programs<'a>(&self, limits: Limits, task: &Task) -> Settings<'a> {
        // `--cases` alone promises the same cases on any machine, so it has no cap.
        let cap = (self.cases.is_none() || self.time.is_some()).then_some(CAP);
        // A built-in problem's known faults are all met by cases that have no deadline.
        let stretches = self.time.is_none() && task.oracle.references().is_some();
        Settings { cap, stretches, ..self.settings(limits) }
    }

    pub fn settings<'a>(&self, limits: Limits) -> Settings<'a> {
        let usual = Settings::new(limits);
        Settings { jobs: self.jobs.map_or(usual.jobs, usize::from), ..usual }
    }
}

/// A failure, with `notes` after the evidence, and at the end how to look further.
pub struct Failed<'a> {
    pub registry: &'a Registry,
    pub found: &'a Counterexample,
    pub notes: Vec<String>,
    pub seed: Option<u64>,
    pub rerun: Option<String>,
}

impl Failed<'_> {
    pub fn text(self, is_verbose: bool) -> String {
        let explain =
            explain_command(self.registry, self.found).map(|it| format!("To see more: {it}"));
        let commands =
            explain.into_iter().chain(self.rerun.map(|it| format!("Rerun: {it}"))).collect();
        let (label, notes, seed) = (styled(BAD, "FAIL") + " ", self.notes, self.seed);
        report(
            self.found,
            &Surroundings { label, notes, seed, commands, is_verbose, is_drawn: true },
        )
    }
}

fn is_in_its_own_folder(found: &Counterexample) -> bool {
    let folder = found.path().and_then(Path::parent).and_then(Path::file_name);
    folder.is_some_and(|folder| *folder == *found.problem)
}

fn explain_command(registry: &Registry, found: &Counterexample) -> Option<String> {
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
