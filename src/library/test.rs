//! The search, as something to call from a `#[test]`.

use std::marker::PhantomData;
use std::path::PathBuf;
use std::{env, thread};

use itertools::Itertools;

use super::Result;
use super::engines::Engine;
use super::search::{Quota, Settings, search};
use super::subject::{Outcome, Subject, Trial, call};
use super::text::quoted;
use crate::problem::{Limits, Printed, Problem};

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
    seed: u64,
    cases: u64,
    engines: Vec<Engine>,
    regressions: PathBuf,
    problem: PhantomData<P>,
}

impl<P: Problem> Default for Test<P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Problem> Test<P> {
    /// 10,000 random cases from all engines. The seed is `DPCHECK_SEED`, or else 0.
    pub fn new() -> Self {
        let seed =
            env::var("DPCHECK_SEED").map(|seed| seed.parse().expect("DPCHECK_SEED is a number"));
        let (engines, regressions) = (Engine::ALL.into(), "regressions".into());
        Self { seed: seed.unwrap_or(0), cases: 10_000, engines, regressions, problem: PhantomData }
    }

    /// Uses this seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Runs this many random cases, and at most as many from the exhaustive engine.
    pub fn cases(self, cases: u64) -> Self {
        Self { cases, ..self }
    }

    /// Uses only this engine.
    pub fn engine(self, engine: Engine) -> Self {
        Self { engines: vec![engine], ..self }
    }

    /// Keeps saved cases in this folder, not in `regressions`.
    pub fn regressions(self, folder: impl Into<PathBuf>) -> Self {
        Self { regressions: folder.into(), ..self }
    }

    /// Cross-checks the three solvers.
    ///
    /// # Panics
    ///
    /// On a counterexample, an edge case left uncovered, or a damaged saved case.
    #[track_caller]
    pub fn verify(self) {
        self.run(Limits::Solver, None);
    }

    /// Holds `solve` to the three solvers' answers, on cases within the judge's limits. It runs in
    /// this process with no time limit, on cases up to full size.
    ///
    /// # Panics
    ///
    /// As [`verify`](Self::verify) does.
    #[track_caller]
    pub fn check<T: Printed>(self, solve: impl Fn(&P) -> T + Sync) {
        self.run(Limits::Judge, Some(&Function(|case: &P| solve(case).printed())));
    }

    #[track_caller]
    fn run(self, limits: Limits, subject: Option<&dyn Subject<P>>) {
        let settings = Settings {
            limits,
            engines: &self.engines,
            tiny: Quota::cases(self.cases),
            regressions: Some(&self.regressions),
            ..Settings::new(self.seed, self.cases)
        };
        let report = match search(&settings, subject) {
            Ok(report) => report,
            Err(error) => panic!("{error}"),
        };
        if let Some(counterexample) = &report.counterexample {
            // The test runner names each thread after its test, and saved cases run first.
            let test = thread::current().name().filter(|&name| name != "main").map(quoted);
            let only = test.map(|test| format!(" -- --exact {test}")).unwrap_or_default();
            panic!("{counterexample}\nSeed {}. Replay: cargo test{only}\n", self.seed);
        }
        let uncovered = report.uncovered().join(", ");
        assert!(uncovered.is_empty(), "{}: edge cases left uncovered: {uncovered}", P::NAME);
    }
}

struct Function<F>(F);

impl<P, F: Fn(&P) -> String + Sync> Subject<P> for Function<F> {
    fn run(&self, trial: &Trial<P>) -> Result<Outcome> {
        Ok(call(trial.expected, || Ok(self.0(trial.case))))
    }
}
