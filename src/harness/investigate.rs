//! A search, with whatever it finds made ready for a person.

use std::path::Path;

use super::conclude::Concluder;
use super::search::{Evidence, Searched, Settings, Stage, search};
use super::share::share;
use super::{Counterexample, Origin};
use crate::error::{Error, Result};
use crate::task::{Culprit, Solution, Task};

#[derive(Debug, Default)]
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
    let concluder =
        Concluder { task, solutions, settings, regressions, cases: evidence.tally.cases };
    let mut oracle_failure = oracle_failure.map(|found| concluder.one(found, None)).transpose()?;
    let mut counterexamples = concluder.all(failures)?;
    if solutions.len() > 1 && oracle_failure.is_none() {
        share(&concluder, &mut counterexamples)?;
    }
    for counterexample in &mut counterexamples {
        // A closer look at the shrunk case may have shown that the answer was wrong.
        let turned = counterexample.take_if(|found| found.failure.culprit != Culprit::Solution);
        oracle_failure = oracle_failure.or(turned);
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
