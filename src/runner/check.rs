//! `dpcheck check` from start to end: build, search, and learn what can be learned of a failure.

use std::path::Path;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::build::Target;
use super::limits::{Overrides, RunLimits};
use super::program::{Measured, Program};
use super::sanitizer::{self, Sanitized};
use crate::harness::search::{Report, Settings, search};
use crate::harness::subject::{Outcome, Subject, Trial, same_output};
use crate::harness::{Counterexample, Culprit, Result, Verdict, hint};
use crate::problem::{self, Problem};

/// How often, and for how long at most, a failing case is run again to see if its output changes.
const RERUNS: (usize, Duration) = (8, Duration::from_millis(400));

pub struct Request<'a> {
    pub target: Target<'a>,
    pub overrides: Overrides,
    pub warm: bool,
}

pub struct Checked {
    pub report: Report,
    pub limits: RunLimits,
    pub measured: Measured,
    /// What another run printed for the counterexample, if that was something else.
    pub other_output: Option<String>,
    /// The name and the description of the known fault that the program behaves like.
    pub hint: Option<(&'static str, &'static str)>,
    pub sanitized: Option<Sanitized>,
}

pub fn check<P: Problem>(request: &Request, settings: &Settings) -> Result<Checked> {
    let language = request.target.language()?;
    let limits = RunLimits::new::<P>(language.allowance, request.overrides);
    let scratch = tempfile::Builder::new().prefix("dpcheck-").tempdir()?;
    let scratch: &Path = &std::path::absolute(scratch.path())?;
    (settings.progress)("building", 0);
    let built = request.target.build(scratch, limits, settings.interrupted)?;
    let program = Program::new(&built, limits, scratch, request.warm)?;
    let report = search::<P>(settings, Some(&program))?;
    let measured = program.measured();

    let interrupted = settings.interrupted;
    let (mut other_output, mut hint, mut inputs) = (None, None, Vec::new());
    match &report.counterexample {
        Some(found) if is_about_output(found) => {
            other_output = rerun::<P>(&program, found, interrupted)?;
            if other_output.is_none() && found.failure.verdict == Verdict::WrongAnswer {
                hint = hint::hint::<P>(&program, found, interrupted)?
                    .map(|fault| (fault.name, fault.description));
            }
            inputs.push(found.input.clone());
        }
        None if !language.sanitizers.is_empty() && settings.only.is_none() => {
            inputs = edge_inputs::<P>()
        }
        _ => {}
    }
    (settings.progress)("sanitizers", report.tally.cases);
    let sanitized = sanitizer::run(&built, limits, scratch, inputs, interrupted)?;
    Ok(Checked { report, limits, measured, other_output, hint, sanitized })
}

fn is_about_output(Counterexample { failure, .. }: &Counterexample) -> bool {
    failure.culprit == Culprit::Subject
        && matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
}

fn rerun<P: Problem>(
    program: &Program,
    found: &Counterexample,
    cancelled: &dyn Fn() -> bool,
) -> Result<Option<String>> {
    let Ok(case) = problem::parse::<P>(found.input.as_bytes()) else { return Ok(None) };
    let (first, start) = (&found.failure, Instant::now());
    for _ in (0..RERUNS.0).take_while(|&done| done == 0 || start.elapsed() < RERUNS.1) {
        match program.run(&Trial {
            case: &case,
            expected: &first.expected,
            exact: true,
            cancelled,
        })? {
            Outcome::Passed => return Ok(Some(first.expected.clone())),
            Outcome::Failed(again) if !same_output(&again.actual, &first.actual) => {
                return Ok(Some(again.actual));
            }
            Outcome::Failed(_) | Outcome::Cancelled => {}
        }
    }
    Ok(None)
}

/// Smallest first, so that a finding comes with the smallest of them.
fn edge_inputs<P: Problem>() -> Vec<String> {
    let cases = P::edge_cases().into_iter().chain(P::slow_cases()).map(|(_, case)| case);
    let allowed = cases.filter(|case| case.within_judge_limits(&case.table()));
    allowed.sorted_by_key(P::size).map(|case| case.to_string()).collect()
}
