//! A described problem from Rust: functions from input text to output text, tested against each other.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use arbitrary::Unstructured;
use proptest::strategy::Strategy;

use super::fuzz::cross_check;
use super::strategy::CaseStrategy;
use super::test::Options;
use crate::described::{Description, Helpers, Reference};
use crate::error::Result;
use crate::harness::search::Settings;
use crate::report::grounds;
use crate::task::engines::arbitrary::decode;
use crate::task::{Case, Deadline, Evidence, Function, Grounds, Limits, Printed, Task};

/// Each case's text is built and parsed again by every solver, so fewer run than for a `Problem`.
const DEFAULT_CASES: u64 = 2000;

type Solve = Arc<dyn Fn(&str) -> String + Send + Sync>;

/// A problem's description, with any number of solvers for it.
///
/// Each solver is only given cases up to the size where it gets slow, so a brute force needs no
/// limit. The programs that the description names are not used.
///
/// ```
/// let description = "input:\n  n\n  a[n]\nwhere:\n  1 <= n <= 50\n  |a| <= 1e9";
/// let numbers = |text: &str| Vec::from_iter(text.split_whitespace().skip(1).flat_map(str::parse::<i64>));
/// dpcheck::Described::new("largest", description)
///     .solver("scan", move |text| numbers(text).into_iter().max().unwrap())
///     .solver("fold", move |text| numbers(text).into_iter().fold(i64::MIN, i64::max))
///     .verify();
/// ```
#[must_use = "nothing runs until `verify`, `strategy` or `fuzz` is called"]
pub struct Described {
    path: PathBuf,
    /// `None` if it is in the file.
    text: Option<String>,
    solvers: Vec<(String, Solve)>,
    options: Options,
    task: OnceLock<Task>,
}

impl Described {
    /// `name` is that of the folder of its saved cases.
    pub fn new(name: &str, description: &str) -> Self {
        Self { text: Some(description.into()), ..Self::load(format!("{name}.problem")) }
    }

    /// The description in this file, with its samples.
    pub fn load(path: impl Into<PathBuf>) -> Self {
        let options = Options::new(DEFAULT_CASES);
        Self { path: path.into(), text: None, solvers: Vec::new(), options, task: OnceLock::new() }
    }

    /// Adds a solver. It gets an input in the judge's format, and returns what it would print.
    pub fn solver<T: Printed>(
        mut self,
        name: &str,
        solve: impl Fn(&str) -> T + Send + Sync + 'static,
    ) -> Self {
        self.solvers.push((name.into(), Arc::new(move |input| solve(input).printed())));
        Self { task: OnceLock::new(), ..self }
    }

    /// Uses this seed, and not `DPCHECK_SEED` or 0.
    pub fn seed(mut self, seed: u64) -> Self {
        self.options.seed = seed;
        self
    }

    /// Runs this many random cases, and not 2,000.
    pub fn cases(mut self, cases: u64) -> Self {
        self.options.cases = cases;
        self
    }

    /// Keeps saved cases in this folder, not in `regressions`.
    pub fn regressions(mut self, folder: impl Into<PathBuf>) -> Self {
        self.options.regressions = folder.into();
        self
    }

    /// Cross-checks the solvers. A failure is shrunk and saved.
    ///
    /// # Panics
    ///
    /// On a counterexample, on a mistake in the description, or if what was compared does not
    /// support a pass.
    #[track_caller]
    pub fn verify(&self) {
        let settings = Settings { has_slow_runs: true, ..Settings::new(Limits::Solver) };
        let record = self.options.run(self.task(), &settings, &[]);
        let cases = record.tally.resting_on(Evidence::is_cross_checked);
        if let Grounds::Insufficient(why) = self.task().grounds_of_a_cross_check(cases, false) {
            panic!(
                "INCONCLUSIVE {}: {}\n{}",
                self.task().name,
                grounds::cause(&why),
                grounds::mend(&why)
            );
        }
    }

    /// A proptest strategy for valid inputs, which stay valid as they shrink.
    ///
    /// # Panics
    ///
    /// On a mistake in the description.
    #[track_caller]
    pub fn strategy(&self) -> impl Strategy<Value = String> + Clone + use<> {
        CaseStrategy { space: self.task().space.clone(), limits: Limits::Solver }
            .prop_map(|case| case.to_string())
    }

    /// The body of a fuzz target: decodes a case from the bytes, and cross-checks the solvers.
    ///
    /// # Panics
    ///
    /// On a finding, with the input.
    pub fn fuzz(&self, bytes: &[u8]) {
        let task = self.task();
        if let Some(crash) =
            task.oracle.prepare(Deadline::NEVER).unwrap_or_else(|it| panic!("{it}"))
        {
            cross_check(task, crash.case, None, false);
        }
        let case = decode(&*task.space, &mut Unstructured::new(bytes), Limits::Solver);
        cross_check(task, case, None, false);
    }

    /// Reads an input as people save it, and returns it as a judge writes it.
    ///
    /// # Errors
    ///
    /// What is wrong with the description or with the input.
    pub fn validate(&self, mut input: &[u8]) -> std::result::Result<String, String> {
        let task = self.try_task().map_err(|error| error.to_string())?;
        task.space.read(&mut input).map(|case| case.to_string()).map_err(|error| error.to_string())
    }

    #[track_caller]
    fn task(&self) -> &Task {
        match self.try_task() {
            Ok(task) => task,
            Err(error) => panic!("{error}"),
        }
    }

    fn try_task(&self) -> Result<&Task> {
        if let Some(task) = self.task.get() {
            return Ok(task);
        }
        let task = description(&self.path, self.text.as_deref())?.into_task(|description, _| {
            // Without them, invalid cases would be tried, and right answers rejected.
            let settings = &description.settings;
            if let Some(program) = settings.validators.iter().chain(&settings.checker).next() {
                let message = "programs cannot be run from Rust";
                return Err(description.mistake(program.span, message, "use the command line"));
            }
            let references = self.solvers.iter().map(reference).collect();
            Ok(Helpers { references, ..Helpers::default() })
        })?;
        Ok(self.task.get_or_init(|| task))
    }
}

fn description(path: &Path, text: Option<&str>) -> Result<Description> {
    text.map_or_else(|| Description::load(path), |text| Description::parse(path, text))
}

fn reference((name, solve): &(String, Solve)) -> Reference {
    let solve = solve.clone();
    let solve = move |case: &Case| Some(solve(&case.to_string()));
    Reference::new(name.clone(), Box::new(Function { name: None, solve }))
}
