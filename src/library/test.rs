//! The search, as something to call from a `#[test]`.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::{env, fmt, thread};

use itertools::Itertools;

use super::injected::INJECTED;
use crate::coded::{self, Problem, to_case};
use crate::harness::search::{Record, Settings};
use crate::harness::store::SavedCases;
use crate::harness::{Counterexample, investigate};
use crate::report::counterexample::describe;
use crate::report::evidence;
use crate::task::engines::Engine;
use crate::task::{
    Allotment, Batch, Case, Function, Limits, Origin, Phase, Plan, Printed, Solution, Task, Trial,
};
use crate::text::quoted;

const DEFAULT_CASES: u64 = 10_000;

/// Cross-checks a problem's three solvers. Short for `Test::<P>::new().verify()`.
#[track_caller]
pub fn verify<P: Problem>() {
    Test::<P>::new().verify();
}

/// Tests your own solution to a problem. Short for `Test::<P>::new().check(solve)`.
///
/// ```should_panic
/// use dpcheck::problems::StoneBridges;
///
/// # let folder = tempfile::tempdir().unwrap();
/// # std::env::set_current_dir(&folder).unwrap();
/// dpcheck::check(|case: &StoneBridges| case.scroll().len());
/// ```
#[track_caller]
pub fn check<P: Problem, T: Printed>(solve: impl Fn(&P) -> T + Sync) {
    Test::new().check(solve);
}

/// A search to run from a `#[test]`: saved cases, fixed cases, tiny cases, then random ones.
///
/// A failure is shrunk and saved, and then the test panics with the report. A pass shows that no
/// case that was tried fails, and nothing more.
#[derive(Clone, Debug)]
#[must_use = "nothing runs until `verify` or `check` is called"]
pub struct Test<P> {
    options: Options,
    problem: PhantomData<P>,
}

#[derive(Clone, Debug)]
pub(super) struct Options {
    pub seed: u64,
    pub cases: u64,
    engines: Vec<Engine>,
    pub regressions: PathBuf,
}

impl<P: Problem> Default for Test<P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Problem> Test<P> {
    /// 10,000 random cases from all engines. The seed is `DPCHECK_SEED`, or else 0.
    pub fn new() -> Self {
        Self { options: Options::new(DEFAULT_CASES), problem: PhantomData }
    }

    /// Uses this seed.
    pub fn seed(mut self, seed: u64) -> Self {
        self.options.seed = seed;
        self
    }

    /// Runs this many random cases, and at most as many from the exhaustive engine.
    pub fn cases(mut self, cases: u64) -> Self {
        self.options.cases = cases;
        self
    }

    /// Uses only this engine.
    pub fn engine(mut self, engine: Engine) -> Self {
        self.options.engines = vec![engine];
        self
    }

    /// Keeps saved cases in this folder, not in `regressions`.
    pub fn regressions(mut self, folder: impl Into<PathBuf>) -> Self {
        self.options.regressions = folder.into();
        self
    }

    /// Cross-checks the three solvers.
    ///
    /// # Panics
    ///
    /// On a counterexample, an edge case left uncovered, or a damaged saved case.
    #[track_caller]
    pub fn verify(self) {
        self.options.run(&coded::task::<P>(), &Settings::new(Limits::Solver), &[]);
    }

    /// Holds `solve` to the three solvers' answers, on cases within the judge's limits. It runs in
    /// this process with no time limit, on cases up to full size.
    ///
    /// # Panics
    ///
    /// As [`verify`](Self::verify) does.
    #[track_caller]
    pub fn check<T: Printed>(self, solve: impl Fn(&P) -> T + Sync) {
        let solve = |case: &Case| Some(solve(case.value()).printed());
        let (settings, function) = (Settings::new(Limits::Judge), Function { name: None, solve });
        self.options.run(&coded::task::<P>(), &settings, &[&function]);
    }

    /// For a case on which a property test of your own has failed: cross-checks it, with the laws
    /// and any fault that `DPCHECK_INJECT` names. What fails is shrunk and saved.
    pub fn investigate(self, case: P) -> Option<Finding> {
        let task = &coded::task::<P>();
        let fault = INJECTED.as_deref().and_then(|name| task.fault(name));
        let solution = fault.map(|fault| &*fault.solution as &dyn Solution);
        let batch = Batch::one(Origin::OwnTest, Trial::thorough(to_case(case), None));
        let (phases, settings) =
            (vec![Phase::new("own", Allotment::Unlimited, [batch])], Settings::new(Limits::Solver));
        let (saved, regressions) = (SavedCases::default(), Some(&*self.options.regressions));
        let report =
            investigate(task, solution.as_slice(), saved, phases, &settings, regressions).ok()?;
        report.oracle_failure.or(report.counterexamples.into_iter().flatten().next()).map(Finding)
    }
}

/// A failure that was shrunk and saved. It displays as its report.
#[derive(Debug)]
pub struct Finding(Counterexample);

impl Finding {
    /// The saved case, unless it could not be written.
    pub fn path(&self) -> Option<&Path> {
        self.0.path()
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&describe(&self.0, Vec::new()))
    }
}

impl Options {
    pub fn new(cases: u64) -> Self {
        let seed =
            env::var("DPCHECK_SEED").map(|seed| seed.parse().expect("DPCHECK_SEED is a number"));
        Self {
            seed: seed.unwrap_or(0),
            cases,
            engines: Engine::ALL.into(),
            regressions: "regressions".into(),
        }
    }

    /// Panics unless the search passes.
    #[track_caller]
    pub fn run(&self, task: &Task, settings: &Settings, solutions: &[&dyn Solution]) -> Record {
        let plan = Plan {
            engines: &self.engines,
            ..Plan::new(self.seed, settings.limits, Some(self.cases))
        };
        let report = SavedCases::load(task, &self.regressions).and_then(|saved| {
            let phases = task.space.phases(plan);
            investigate(task, solutions, saved, phases, settings, Some(&self.regressions))
        });
        let report = match report {
            Ok(report) => report,
            Err(error) => panic!("{error}"),
        };
        if let Some(counterexample) = report.first_counterexample() {
            let mut notes = Vec::new();
            if report.oracle_failure.is_some() && !solutions.is_empty() {
                notes.push("The problem's own solvers are at fault, not the function.".into());
            }
            // The test runner names each thread after its test, and saved cases run first.
            let test = thread::current().name().filter(|&name| name != "main").map(quoted);
            let only = test.map_or_default(|test| format!(" -- --exact {test}"));
            let description = describe(counterexample, notes);
            panic!("{description}\nSeed {}. Replay: cargo test{only}\n", self.seed);
        }
        evidence::skipped(&report.record.skipped).for_each(|line| eprintln!("{line}"));
        let uncovered = report.record.uncovered().join(", ");
        assert!(uncovered.is_empty(), "{}: edge cases left uncovered: {uncovered}", task.name);
        report.record
    }
}
