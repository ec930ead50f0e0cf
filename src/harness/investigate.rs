//! A search, with whatever it finds made ready for a person.

use std::iter;
use std::path::Path;

use super::examine::Examiner;
use super::search::{Evidence, Searched, Settings, Stage, search};
use super::{Counterexample, Found, Origin, conclude};
use crate::error::{Error, Result};
use crate::task::{Culprit, Solution, Task};

#[derive(Debug)]
pub struct Report {
    pub evidence: Evidence,
    /// If there is one, the search was cut short, and a solution that did not fail has not passed.
    pub oracle_failure: Option<Counterexample>,
    /// By solution.
    pub counterexamples: Vec<Option<Counterexample>>,
}

impl Report {
    pub fn first_counterexample(&self) -> Option<&Counterexample> {
        self.oracle_failure.iter().chain(self.counterexamples.iter().flatten()).next()
    }
}

/// Failures are shrunk and saved under `regressions`. Without it they are reported as they are.
pub fn investigate(
    task: &Task,
    solutions: &[&dyn Solution],
    stages: Vec<Stage>,
    settings: &Settings,
    regressions: Option<&Path>,
) -> Result<Report> {
    let Searched { evidence, oracle_failure, failures } =
        search(task, solutions, stages, settings)?;
    let conclude = |found: Found, solution| {
        let Some(regressions) = regressions else { return conclude::as_found(task, found) };
        (settings.progress)("shrinking", evidence.tally.cases);
        let examiner = Examiner { task, limits: settings.limits };
        conclude::shrink_and_save(found, examiner, solution, regressions, settings.interrupted)
    };
    let mut oracle_failure = oracle_failure.map(|found| conclude(found, None)).transpose()?;
    let mut counterexamples = Vec::new();
    for (found, &solution) in iter::zip(failures, solutions) {
        let mut counterexample = found.map(|found| conclude(found, Some(solution))).transpose()?;
        // A closer look at the shrunk case may have shown that the answer was wrong.
        let turned = counterexample.take_if(|found| found.failure.culprit != Culprit::Solution);
        oracle_failure = oracle_failure.or(turned);
        counterexamples.push(counterexample);
    }

    let report = Report { evidence, oracle_failure, counterexamples };
    if let Some(Counterexample { origin: Origin::Saved(path), failure, .. }) =
        &report.oracle_failure
        && failure.culprit == Culprit::GivenAnswer
        && !solutions.is_empty()
    {
        let cause = "is not the answer that the solvers agree on";
        return Err(Error::at(&super::store::answer_path(path), cause));
    }
    let tally = &report.evidence.tally;
    let checked = if solutions.is_empty() { tally.cases } else { tally.with_solutions };
    if checked == 0 && report.first_counterexample().is_none() && !(settings.interrupted)() {
        let name = &task.name;
        return Err(Error::Other(format!(
            "no {name} case was within the limits, so nothing was checked"
        )));
    }
    Ok(report)
}
