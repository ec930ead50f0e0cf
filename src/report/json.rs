//! The parts of a JSON report that several commands share. `docs/commands.md` lists the keys.

use std::fmt::Write;

use serde_json::{Map, Value, json};

use super::verdict::Clear;
use crate::error::Skipped;
use crate::harness::Counterexample;
use crate::harness::search::{Coverage, Record};
use crate::task::{Evidence, Task};

/// JSON leaves DEL and the C1 controls as they are, and a terminal would act on them.
pub fn to_text(report: &Value) -> String {
    let mut text = String::new();
    for character in report.to_string().chars() {
        if character.is_control() {
            write!(text, "\\u{:04x}", character as u32).expect("a string grows");
        } else {
            text.push(character);
        }
    }
    text
}

/// The keys of both objects.
pub fn merged(mut one: Value, mut other: Value) -> Value {
    if let (Some(one), Some(other)) = (one.as_object_mut(), other.as_object_mut()) {
        one.append(other);
    }
    one
}

/// `otherwise` is the verdict if there is no counterexample.
pub fn verdict(
    cases: u64,
    found: Option<&Counterexample>,
    rerun: Option<String>,
    otherwise: &Clear,
) -> Value {
    match found {
        Some(it) => {
            json!({ "verdict": it.failure.verdict.name(), "cases": cases, "counterexample": counterexample(it, rerun) })
        }
        None => merged(json!({ "verdict": otherwise.name(), "cases": cases }), otherwise.json()),
    }
}

pub fn counterexample(found: &Counterexample, rerun: Option<String>) -> Value {
    let failure = &found.failure;
    let solvers = failure.solvers.iter().map(|it| (it.solver.clone(), json!(it.said)));
    let mut object = json!({
        "problem": found.problem,
        "input": failure.case.to_string(),
        "expected": failure.expected,
        "actual": failure.actual,
        "reason": super::counterexample::reason(found),
        "borderline": failure.borderline,
        "stderr": failure.stderr,
        "solvers": Map::from_iter(solvers),
        "size": failure.case.size(),
        "minimal": found.minimal.is_some(),
        "shrinking_cut_off": super::counterexample::cut_off(found),
        "path": found.path().map(|path| path.to_string_lossy()),
        "rerun": rerun,
    });
    if let Some(derived) = &failure.derived {
        object["derived_input"] = derived.to_string().into();
    }
    object
}

pub fn record(task: &Task, record: &Record) -> Value {
    let Record { tally, cleared, .. } = record;
    json!({
        "problem": task.name,
        "cases": tally.cases,
        "unanswered": tally.unanswered,
        "notes": super::evidence::remarks(task, record),
        "phases": Map::from_iter(record.phases.iter().map(|it| (it.name.into(), it.cases.into()))),
        "naive_finished": tally.resting_on(Evidence::is_cross_checked),
        "nonzero": tally.nonzero,
        "with_laws": tally.with_laws,
        "exhaustive": { "size": cleared.size, "cases": cleared.cases },
        "edges": edges(&record.coverage),
        "skipped": skipped(&record.skipped),
    })
}

pub fn skipped(files: &[Skipped]) -> Vec<Value> {
    files.iter().map(|it| json!({ "path": it.path.to_string_lossy(), "why": it.why })).collect()
}

pub fn edges(coverage: &[Coverage]) -> Vec<Value> {
    let edge = |edge: &Coverage| {
        json!({
            "name": edge.name,
            "hits": edge.hits.cases,
            "naive_finished": edge.hits.naive_finished,
            "covered": edge.is_covered(),
        })
    };
    coverage.iter().map(edge).collect()
}
