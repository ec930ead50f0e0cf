//! What became of each program that was checked, and what further runs of it tell.

use std::path::PathBuf;

use itertools::Itertools;

use crate::error::{Error, Result};
use crate::harness::Counterexample;
use crate::harness::jobs::rerun;
use crate::harness::schedule::time_for_each;
use crate::harness::search::Record;
use crate::hints::{Hint, Leeway, hint};
use crate::parallel::map_in_parallel;
use crate::runner::sanitizer::{self, Sanitized};
use crate::runner::{Measured, Program, Role, RunLimits, Workshop};
use crate::task::{Deadline, FixedKind, Origin, Solution, Task, Verdict};

pub struct Checked {
    pub limits: RunLimits,
    /// Before any run that was only made to find a cause.
    pub measured: Measured,
    pub counterexample: Option<Counterexample>,
    /// What another run printed for the counterexample, if that was something else.
    pub other_output: Option<String>,
    pub hint: Option<Hint>,
    pub leeway: Option<Leeway>,
    pub sanitized: Option<Sanitized>,
}

impl Checked {
    pub fn new(program: &Program, counterexample: Option<Counterexample>) -> Self {
        let (limits, measured) = (program.limits, *program.measured());
        let (other_output, hint, leeway, sanitized) = Default::default();
        Self { limits, measured, counterexample, other_output, hint, leeway, sanitized }
    }

    /// Whether the checker could not say if its output is right.
    pub fn is_unjudged(&self) -> bool {
        self.counterexample.as_ref().is_some_and(|it| it.failure.verdict == Verdict::CheckerError)
    }

    pub fn look_for_the_cause(
        &mut self,
        task: &Task,
        program: &Program,
        deadline: Deadline,
    ) -> Result<()> {
        let Some(found) = &mut self.counterexample else { return Ok(()) };
        self.other_output = rerun::other_output(program, &found.failure, deadline)?;
        self.hint = hint(task, program, &found.failure, self.other_output.is_none(), deadline)?;
        self.leeway = Leeway::for_failure(task, &found.failure, self.hint.is_some());
        if self.hint.as_ref().is_some_and(Hint::is_about_format) {
            found.picture = None;
        }
        Ok(())
    }

    /// On the counterexample, or else on the fixed cases: the smallest first, so that a finding
    /// comes with the smallest case that shows it.
    pub fn sanitize(
        &mut self,
        program: &Program,
        record: &Record,
        deadline: Deadline,
    ) -> Result<()> {
        use FixedKind::{Edge, Sample, Slow};
        let is_wanted =
            |it: &Origin| matches!(it, Origin::Fixed { kind: Sample | Edge | Slow, .. });
        let cases = match &self.counterexample {
            Some(found) if found.failure.verdict.is_a_limit() => Vec::new(),
            Some(found) => vec![found.failure.case.clone()],
            None => {
                let fixed = record.fixed.iter().filter(|it| is_wanted(&it.origin));
                fixed.map(|it| it.case.clone()).sorted().collect()
            }
        };
        self.sanitized = sanitizer::run(program, &cases, deadline)?;
        // The compiler warns of too many harmless ones to be quoted beside a pass.
        if let Some(sanitized) = self.sanitized.as_mut().filter(|_| self.counterexample.is_some()) {
            sanitized.findings.extend(sanitizer::unset_variable(program));
        }
        Ok(())
    }

    /// For a pass: whether a judge's machine might decide otherwise.
    pub fn is_close_to_time_limit(&self) -> bool {
        self.counterexample.is_none() && self.limits.is_close(self.measured.slowest)
    }
}

/// Several solutions to one problem, whether or not they could be built.
pub struct Roster(Vec<Entrant>);

struct Entrant {
    path: PathBuf,
    built: Result<Program>,
}

/// One of those, after the search.
pub struct Row<'a> {
    pub path: &'a PathBuf,
    pub checked: std::result::Result<Checked, &'a Error>,
}

impl Roster {
    pub fn build(paths: Vec<PathBuf>, task: &Task, workshop: Workshop, jobs: usize) -> Self {
        Self(map_in_parallel(jobs, paths, |path| Entrant {
            built: workshop.build(&path, Role::Solution, &task.setup),
            path,
        }))
    }

    fn programs(&self) -> impl Iterator<Item = &Program> {
        self.0.iter().filter_map(|entrant| entrant.built.as_ref().ok())
    }

    /// Those that were built.
    pub fn solutions(&self) -> Vec<&dyn Solution> {
        self.programs().map(|program| program as _).collect()
    }

    /// `counterexamples` is by solution, or else empty.
    pub fn rows<'a>(&'a self, counterexamples: Vec<Option<Counterexample>>) -> Vec<Row<'a>> {
        let mut counterexamples = counterexamples.into_iter();
        let row = |Entrant { path, built }: &'a Entrant| {
            let checked =
                built.as_ref().map(|it| Checked::new(it, counterexamples.next().flatten()));
            Row { path, checked }
        };
        self.0.iter().map(row).collect()
    }

    pub fn look_for_causes(
        &self,
        task: &Task,
        rows: &mut [Row],
        deadline: Deadline,
        jobs: usize,
    ) -> Result<()> {
        let time =
            time_for_each(deadline, rows.iter().filter_map(Row::counterexample).count(), jobs);
        let each = rows.iter_mut().filter_map(|row| row.checked.as_mut().ok()).zip(self.programs());
        let looked = map_in_parallel(jobs, each.collect_vec(), |(checked, program)| {
            checked.look_for_the_cause(task, program, Deadline::after(time))
        });
        looked.into_iter().collect()
    }
}

impl Row<'_> {
    pub fn counterexample(&self) -> Option<&Counterexample> {
        self.checked.as_ref().ok()?.counterexample.as_ref()
    }
}
