//! Something under test: a known fault, somebody's function, or somebody's program.

use std::time::{Duration, Instant};

use super::{Case, Verdict};
use crate::error::Result;
use crate::panics::catch;

pub trait Solution: Sync {
    /// The case is always within the judge's limits.
    fn run(&self, case: &Case, conditions: Conditions) -> Result<Outcome>;

    /// Its text, where that is known.
    fn text(&self) -> String {
        String::new()
    }

    /// After how long a run is stopped, if it ever is.
    fn time_limit(&self) -> Option<Duration> {
        None
    }

    /// What to call its counterexample, if not after the verdict.
    fn name(&self) -> Option<&str> {
        None
    }
}

#[derive(Clone, Copy)]
pub struct Conditions<'a> {
    /// Start afresh, as a judge would. Otherwise the run may be *warm*: made in a process that is
    /// kept loaded between cases.
    pub cold: bool,
    /// Nothing else is running, so a timeout needs no second run to confirm it.
    pub alone: bool,
    /// True once the outcome is no longer wanted.
    pub cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Conditions<'a> {
    pub fn alone(cancelled: &'a dyn Fn() -> bool) -> Self {
        Self { cold: false, alone: true, cancelled }
    }
}

pub struct Outcome {
    pub ending: Ending,
    pub output: String,
    pub stderr: String,
    /// CPU time where that is known, and else time on the clock.
    pub time: Duration,
}

pub enum Ending {
    /// It ended normally. The output of a warm run may pass a case, but never fail one.
    Finished {
        warm: bool,
    },
    /// It crashed, or went past a limit.
    Failed {
        verdict: Verdict,
        reason: String,
        borderline: bool,
    },
    Cancelled,
}

impl Ending {
    pub fn failed(verdict: Verdict, reason: impl Into<String>) -> Self {
        Self::Failed { verdict, reason: reason.into(), borderline: false }
    }
}

/// A solution that lives in this process. A panic stands for a crash.
pub struct Function<F> {
    pub name: Option<&'static str>,
    /// Returns the output, or `None` for a timeout.
    pub solve: F,
}

impl<F: Fn(&Case) -> Option<String> + Sync> Solution for Function<F> {
    fn run(&self, case: &Case, _: Conditions) -> Result<Outcome> {
        let start = Instant::now();
        let (ending, output) = match catch(|| (self.solve)(case)) {
            Ok(Some(output)) => (Ending::Finished { warm: false }, output),
            Ok(None) => {
                let reason = "it takes far more steps than a memo would";
                (Ending::failed(Verdict::TimeLimit, reason), "out of steps".into())
            }
            Err(message) => (Ending::failed(Verdict::RuntimeError, "it panicked"), message),
        };
        Ok(Outcome { ending, output, stderr: String::new(), time: start.elapsed() })
    }

    fn name(&self) -> Option<&str> {
        self.name
    }
}
