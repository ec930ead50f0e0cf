//! All that `check` has learned of one program.

use itertools::Itertools;

use crate::error::Result;
use crate::harness::jobs::rerun;
use crate::harness::search::{Evidence, Settings};
use crate::harness::{Counterexample, Origin};
use crate::hints::{Hint, hint};
use crate::runner::sanitizer::{self, Sanitized};
use crate::runner::{Measured, Program, RunLimits};
use crate::task::{FixedKind, Task, Verdict};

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
        let (mut other_output, mut to_sanitize) = (None, Vec::new());
        let failure = counterexample.as_ref().map(|found| &*found.failure);
        match failure {
            Some(failure)
                if matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) =>
            {
                other_output = rerun::other_output(program, failure, interrupted)?;
                to_sanitize.push(failure.case.clone());
            }
            Some(_) => {}
            None => {
                // Smallest first, so that a finding comes with the smallest case that shows it.
                let fixed = evidence.answered.iter().filter(|it| {
                    matches!(it.origin, Origin::Fixed { kind, .. } if !matches!(kind, FixedKind::Sweep | FixedKind::Supplied))
                });
                to_sanitize.extend(fixed.map(|it| it.case.clone()).sorted());
            }
        }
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
