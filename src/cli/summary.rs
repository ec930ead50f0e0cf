//! The parts of a report that several commands share, as text.

use itertools::Itertools;

use super::console::{BAD, styled};
use crate::harness::search::Report;
use crate::harness::text::{counted, grouped};
use crate::harness::{Counterexample, Coverage};

/// `notes` go between the evidence and the history, and `rerun` is a command.
pub fn counterexample(found: &Counterexample, notes: Vec<String>, rerun: Option<&str>) -> String {
    let headline = format!("{} {}: {}", styled(BAD, "FAIL"), found.problem, found.headline());
    let history =
        found.history() + &rerun.map(|command| format!("\nRerun: {command}")).unwrap_or_default();
    let parts = [headline, found.evidence()].into_iter().chain(found.picture.clone());
    parts.chain(notes).chain([history]).join("\n\n")
}

/// `4,100 cases: 40 fixed, 60 tiny, 4,000 random`.
pub fn cases(report: &Report) -> String {
    let phases = report.phases.iter().map(|(name, cases)| format!("{} {name}", grouped(*cases)));
    format!("{}: {}", counted(report.tally.cases, "case"), phases.format(", "))
}

pub fn exhausted(report: &Report) -> Option<String> {
    let (size, cases) = (report.exhausted.size, report.exhausted.cases);
    (cases > 0)
        .then(|| format!("exhaustive up to size {size}: all {} agree", counted(cases, "pattern")))
}

/// `None` for a problem that declares no edge cases.
pub fn edges(coverage: &[Coverage]) -> Option<String> {
    let uncovered =
        coverage.iter().filter(|edge| !edge.is_covered()).map(|edge| &edge.name).collect_vec();
    let covered =
        format!("{} of {} edge cases covered", coverage.len() - uncovered.len(), coverage.len());
    match uncovered[..] {
        [] => (!coverage.is_empty()).then_some(covered),
        _ => Some(format!(
            "{covered}; {}: {}",
            styled(BAD, "not covered"),
            uncovered.iter().format("; ")
        )),
    }
}

pub fn indented(lines: impl IntoIterator<Item = Option<String>>) -> String {
    lines.into_iter().flatten().map(|line| format!("  {line}")).join("\n")
}
