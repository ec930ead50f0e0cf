//! A search, with whatever it finds made ready for a person.

use std::path::Path;

use super::Counterexample;
use super::conclude::Concluder;
use super::search::{Record, Searched, Settings, search};
use super::share::share;
use super::store::{self, SavedCases};
use crate::error::{Error, Result, bail};
use crate::task::{Culprit, Deadline, Grounds, Origin, Phase, Solution, Task, is_interrupted};

pub struct Investigation {
    pub record: Record,
    /// If there is one, the search was cut short, and a solution that did not fail has not passed.
    pub oracle_failure: Option<Counterexample>,
    /// By solution.
    pub counterexamples: Vec<Option<Counterexample>>,
    /// For looking into their causes.
    pub follow_up: Deadline,
}

impl Investigation {
    /// Of no solution at all.
    pub fn empty() -> Self {
        let (record, oracle_failure, counterexamples) = Default::default();
        Self { record, oracle_failure, counterexamples, follow_up: Deadline::NEVER }
    }

    pub fn first_counterexample(&self) -> Option<&Counterexample> {
        self.oracle_failure.iter().chain(self.counterexamples.iter().flatten()).next()
    }
}

/// Tries the `saved` cases, and then the phases. Failures are shrunk and saved under `regressions`.
/// Without it they are reported as they are.
pub fn investigate(
    task: &Task,
    solutions: &[&dyn Solution],
    saved: SavedCases,
    mut phases: Vec<Phase>,
    settings: &Settings,
    regressions: Option<&Path>,
) -> Result<Investigation> {
    let is_a_search = !phases.is_empty();
    phases.insert(0, saved.phase());
    let Searched { mut record, oracle_failure, failures, follow_up } =
        search(task, solutions, phases, settings)?;
    record.skipped.splice(0..0, task.skipped.iter().cloned().chain(saved.skipped));
    let (deadline, cases) = (follow_up.share(super::schedule::SHRINKING_SHARE), record.tally.cases);
    let concluder = Concluder { task, solutions, settings, regressions, deadline, cases };
    let mut oracle_failure =
        oracle_failure.map(|found| concluder.one(found, None, deadline)).transpose()?;
    let mut counterexamples = concluder.all(failures)?;
    if solutions.len() > 1 && oracle_failure.is_none() {
        share(&concluder, &mut counterexamples)?;
    }
    for counterexample in &mut counterexamples {
        // A closer look at the shrunk case may have shown that the answer was wrong.
        let turned = counterexample.take_if(|found| found.failure.culprit != Culprit::Solution);
        oracle_failure = oracle_failure.or(turned);
    }

    if let Some(Counterexample { origin: Origin::Saved(path), failure, .. }) = &oracle_failure
        && failure.culprit == Culprit::GivenAnswer
        && !solutions.is_empty()
    {
        let cause = match task.is_editable {
            true => &failure.reason,
            false => "is not the answer that the solvers agree on",
        };
        return Err(Error::at(&store::answer_path(path), cause));
    }
    let checked = if solutions.is_empty() { cases } else { record.tally.with_solutions };
    let investigation = Investigation { record, oracle_failure, counterexamples, follow_up };
    // A search that fell short can say why.
    let is_explained = || is_a_search && matches!(task.grounds(false), Grounds::Insufficient(_));
    if checked == 0
        && !is_explained()
        && investigation.first_counterexample().is_none()
        && !is_interrupted()
    {
        let name = &task.name;
        bail!("no {name} case was within the limits, so nothing was checked");
    }
    Ok(investigation)
}
