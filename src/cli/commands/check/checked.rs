//! All that `check` has learned of one program.

use itertools::Itertools;

use crate::error::Result;
use crate::harness::jobs::rerun;
use crate::harness::search::{Evidence, Settings};
use crate::harness::{Counterexample, Origin};
use crate::hints::{Hint, hint};
use crate::runner::sanitizer::{self, Sanitized};
use crate::runner::{Measured, Program, RunLimits};
use crate::task::{Case, Failure, FixedKind, Task};

pub struct Checked<'a> {
    pub task: &'a Task,
    pub evidence: Evidence,
    pub counterexample: Option<Counterexample>,
    pub limits: RunLimits,
    pub measured: Measured,
    /// What another run printed for the counterexample, if that was something else.
    pub other_output: Option<String>,
    pub hint: Option<Hint>,
    pub sanitized: Option<Sanitized>,
}

impl<'a> Checked<'a> {
    /// Runs the program some more, for what that tells beyond the verdict.
    pub fn diagnose(
        task: &'a Task,
        program: &Program,
        evidence: Evidence,
        mut counterexample: Option<Counterexample>,
        settings: &Settings,
    ) -> Result<Self> {
        let (measured, interrupted) = (*program.measured(), settings.interrupted);
        let failure = counterexample.as_ref().map(|found| &*found.failure);
        let to_sanitize = cases_to_sanitize(failure, &evidence);
        let other_output =
            failure.map(|it| rerun::other_output(program, it, interrupted)).transpose()?.flatten();
        (settings.progress)("looking for the cause", evidence.tally.cases);
        let hint = failure
            .map(|it| hint(task, program, it, other_output.is_none(), interrupted))
            .transpose()?
            .flatten();
        if let Some(found) =
            counterexample.as_mut().filter(|_| hint.as_ref().is_some_and(Hint::is_about_format))
        {
            found.picture = None;
        }
        (settings.progress)("sanitizers", evidence.tally.cases);
        let (sanitized, limits) =
            (sanitizer::run(program, &to_sanitize, interrupted)?, program.limits);
        Ok(Self { task, evidence, counterexample, limits, measured, other_output, hint, sanitized })
    }

    pub fn is_incomplete(&self) -> bool {
        self.evidence.uncovered().next().is_some()
    }

    /// For a pass: whether a judge's machine might decide otherwise.
    pub fn is_close_to_time_limit(&self) -> bool {
        self.counterexample.is_none() && self.limits.is_close(self.measured.slowest)
    }

    pub fn faults_caught(&self) -> usize {
        self.task.faults.len() - self.evidence.uncaught_faults.len()
    }
}

/// Smallest first, so that a finding comes with the smallest case that shows it.
fn cases_to_sanitize(failure: Option<&Failure>, evidence: &Evidence) -> Vec<Case> {
    if let Some(failure) = failure {
        let has_ended = !failure.verdict.is_a_limit();
        return Vec::from_iter(has_ended.then(|| failure.case.clone()));
    }
    let fixed = evidence.answered.iter().filter(|it| match it.origin {
        Origin::Fixed { kind, .. } => !matches!(kind, FixedKind::Sweep | FixedKind::Supplied),
        _ => false,
    });
    fixed.map(|it| it.case.clone()).sorted().collect()
}
