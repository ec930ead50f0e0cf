//! A fourth solver under test: a known fault, somebody's function, or somebody's program.

use std::time::Duration;

use itertools::Itertools;

use super::panics::catch;
use super::{Error, Failure, Result, Verdict};
use crate::problem::{Fault, OutOfSteps, Problem};

pub trait Subject<P>: Sync {
    fn run(&self, trial: &Trial<P>) -> Result<Outcome>;

    /// How long shrinking this failure may go on.
    fn patience(&self, _failure: &Failure) -> Duration {
        DEFAULT_PATIENCE
    }

    /// Told once the search is over. From then on, trials come one at a time.
    fn search_ended(&self) {}

    /// What to call its counterexample, if not after the verdict.
    fn name(&self) -> Option<&str> {
        None
    }
}

pub const DEFAULT_PATIENCE: Duration = Duration::from_secs(10);

pub struct Trial<'a, P> {
    /// Always within the judge's limits.
    pub case: &'a P,
    pub expected: &'a str,
    /// Whether this run must be made exactly as a judge would make it.
    pub exact: bool,
    /// True once the outcome is no longer wanted.
    pub cancelled: &'a dyn Fn() -> bool,
}

pub enum Outcome {
    Passed,
    Failed(Box<Failure>),
    Cancelled,
}

/// Compares token by token, so spacing and line ends do not matter.
pub fn same_output(expected: &str, actual: &str) -> bool {
    expected.split_ascii_whitespace().eq(actual.split_ascii_whitespace())
}

pub fn wrong_output(expected: &str, actual: String) -> Failure {
    let [wanted, got] = [expected, &actual].map(|text| text.split_ascii_whitespace().collect_vec());
    let place = wanted.iter().zip(&got).position(|(wanted, got)| wanted != got);
    let reason = match place {
        _ if got.is_empty() => "nothing was printed".into(),
        _ if got.len() != wanted.len() => {
            format!("the number of values printed is {}, not {}", got.len(), wanted.len())
        }
        Some(at) if wanted.len() > 1 => {
            let found = crate::problem::excerpt(got[at]);
            format!("answer {} of {} is {found}, not {}", at + 1, wanted.len(), wanted[at])
        }
        _ => "the output is not the right answer".into(),
    };
    Failure::of_subject(Verdict::WrongAnswer, reason, actual)
}

/// Runs a solver that lives in this process.
pub fn call(
    expected: &str,
    solve: impl FnOnce() -> std::result::Result<String, OutOfSteps>,
) -> Outcome {
    Outcome::Failed(Box::new(match catch(solve) {
        Ok(Ok(actual)) if same_output(expected, &actual) => return Outcome::Passed,
        Ok(Ok(actual)) => wrong_output(expected, actual),
        Ok(Err(OutOfSteps)) => {
            let reason = "it takes far more steps than a memo would";
            Failure::of_subject(Verdict::TimeLimit, reason, OutOfSteps.to_string())
        }
        Err(message) => Failure::of_subject(Verdict::RuntimeError, "it panicked", message),
    }))
}

impl<P: Problem> Subject<P> for Fault<P> {
    fn run(&self, trial: &Trial<P>) -> Result<Outcome> {
        Ok(call(trial.expected, || (self.run)(trial.case)))
    }

    fn name(&self) -> Option<&str> {
        Some(self.name)
    }
}

impl<P: Problem> Fault<P> {
    pub(crate) fn named(name: &str) -> Result<&'static Self> {
        P::FAULTS.iter().find(|fault| fault.name == name).ok_or_else(|| {
            let known = P::FAULTS.iter().map(|fault| fault.name).join(", ");
            Error::Other(format!("{} has no fault {name:?}. Its faults are: {known}", P::NAME))
        })
    }

    pub(crate) fn is_caught_by(&self, case: &P, expected: &str) -> bool {
        matches!(call(expected, || (self.run)(case)), Outcome::Failed(_))
    }
}
