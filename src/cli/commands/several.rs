//! Several solutions to one problem: building them all, and what became of each.

pub mod json;
mod text;

use std::path::PathBuf;
use std::time::Duration;

use crate::error::{Error, Result};
use crate::harness::Counterexample;
use crate::harness::jobs::rerun;
use crate::harness::search::Settings;
use crate::hints::{Hint, hint};
use crate::parallel::map_in_parallel;
use crate::runner::{Measured, Program, Role, Workshop};
use crate::task::{Solution, Task};

/// The verdict of a solution that had not failed yet when the search was interrupted.
pub const UNFINISHED: &str = "unfinished";

pub struct Roster(Vec<(PathBuf, Result<Program>)>);

pub struct Table<'a>(Vec<Row<'a>>);

struct Row<'a> {
    path: &'a PathBuf,
    built: &'a Result<Program>,
    /// Before any run that was only made for a hint.
    measured: Option<Measured>,
    counterexample: Option<Counterexample>,
    hint: Option<Hint>,
}

impl Roster {
    pub fn build(paths: Vec<PathBuf>, task: &Task, workshop: Workshop, jobs: usize) -> Self {
        Self(map_in_parallel(jobs, paths, |path| {
            let program = workshop.build(&path, Role::Solution, &task.setup);
            (path, program)
        }))
    }

    /// Those that were built.
    pub fn solutions(&self) -> Vec<&dyn Solution> {
        self.0.iter().filter_map(|(_, built)| Some(built.as_ref().ok()? as _)).collect()
    }

    /// `counterexamples` has an entry for each of [`solutions`](Self::solutions).
    pub fn table<'a>(&'a self, counterexamples: Vec<Option<Counterexample>>) -> Table<'a> {
        let mut counterexamples = counterexamples.into_iter();
        let row = |(path, built): &'a (_, Result<Program>)| {
            let measured = built.as_ref().ok().map(|program| *program.measured());
            let counterexample = measured.and_then(|_| counterexamples.next()?);
            Row { path, built, measured, counterexample, hint: None }
        };
        Table(self.0.iter().map(row).collect())
    }
}

impl Table<'_> {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn passed(&self) -> usize {
        self.0.iter().filter(|row| row.failure().is_none()).count()
    }

    pub fn counterexamples(&self) -> usize {
        self.0.iter().filter(|row| row.counterexample.is_some()).count()
    }

    /// Drops those that could not be built, and returns each with the reason.
    pub fn take_unbuilt(&mut self) -> Vec<(PathBuf, String)> {
        let unbuilt = self.0.extract_if(.., |row| row.built.is_err());
        unbuilt
            .filter_map(|row| Some((row.path.clone(), row.built.as_ref().err()?.in_a_line())))
            .collect()
    }

    pub fn add_hints(&mut self, task: &Task, settings: &Settings) -> Result<()> {
        let add = |row: &mut Row| {
            let (Ok(program), Some(found)) = (row.built, &row.counterexample) else {
                return Ok(());
            };
            let (failure, interrupted) = (&found.failure, settings.interrupted);
            let is_steady = rerun::other_output(program, failure, interrupted)?.is_none();
            row.hint = hint(task, program, failure, is_steady, interrupted)?;
            Ok(())
        };
        map_in_parallel(settings.jobs, &mut self.0, add).into_iter().collect()
    }
}

impl Row<'_> {
    /// For a pass: the time limit, if a judge's machine might decide otherwise.
    fn close_limit(&self) -> Option<Duration> {
        let limits = self.built.as_ref().ok()?.limits;
        (self.failure().is_none() && limits.is_close(self.measured?.slowest)).then_some(limits.cpu)
    }

    /// The verdict, as it is called in JSON, unless it passed.
    fn failure(&self) -> Option<&'static str> {
        match (self.built, &self.counterexample) {
            (Err(Error::DoesNotBuild { .. }), _) => Some("compile-error"),
            // Its language or its tools are missing here, which is not its fault.
            (Err(_), _) => Some("not-run"),
            (Ok(_), found) => found.as_ref().map(|found| found.failure.verdict.name()),
        }
    }
}
