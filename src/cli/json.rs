//! The parts of a report that several commands share, as JSON.

use std::fmt::Write;

use serde_json::{Value, json};

use super::console::{Output, Status};
use crate::harness::search::Report;
use crate::harness::{Counterexample, Coverage};

/// An object with `verdict`, `cases` and, on failure, `counterexample`, followed by `more`.
pub fn verdict(
    status: Status,
    cases: u64,
    found: Option<(&Counterexample, Option<&str>)>,
    mut more: Value,
) -> Output {
    let unfailed = if status == Status::Fine { "pass" } else { "uncovered" };
    more["verdict"] = found.map_or(unfailed, |(found, _)| found.failure.verdict.name()).into();
    more["cases"] = cases.into();
    if let Some((found, rerun)) = found {
        more["counterexample"] = counterexample(found, rerun);
    }
    output(&more, status)
}

/// JSON leaves DEL and the C1 controls as they are, and a terminal would act on them.
pub fn output(value: &Value, status: Status) -> Output {
    let mut text = String::new();
    for character in value.to_string().chars() {
        match character.is_control() {
            true => write!(text, "\\u{:04x}", character as u32).expect("a string grows"),
            false => text.push(character),
        }
    }
    Output::new(text, status)
}

pub fn counterexample(found: &Counterexample, rerun: Option<&str>) -> Value {
    let failure = &found.failure;
    json!({
        "problem": found.problem,
        "input": found.input,
        "expected": failure.expected,
        "actual": failure.actual,
        "reason": failure.reason,
        "borderline": failure.borderline,
        "stderr": failure.stderr,
        "solvers": Value::from_iter(failure.solvers.iter().cloned()),
        "size": found.size,
        "minimal": found.minimal.is_some(),
        "path": found.path().map(|path| path.to_string_lossy()),
        "rerun": rerun,
    })
}

pub fn report(report: &Report) -> Value {
    json!({
        "problem": report.problem,
        "cases": report.tally.cases,
        "phases": Value::from_iter(report.phases.iter().copied()),
        "naive_finished": report.tally.naive_finished,
        "nonzero": report.tally.nonzero,
        "with_laws": report.tally.with_laws,
        "exhaustive": { "size": report.exhausted.size, "cases": report.exhausted.cases },
        "edges": edges(&report.coverage),
    })
}

pub fn edges(coverage: &[Coverage]) -> Value {
    let edge = |edge: &Coverage| json!({ "name": edge.name, "hits": edge.hits, "naive_finished": edge.naive_finished, "covered": edge.is_covered() });
    coverage.iter().map(edge).collect()
}
