//! The parts of a JSON report that several commands share. `docs/commands.md` lists the keys.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde::Serialize;

use crate::error;
use crate::harness::{self, search};
use crate::task::Task;

/// JSON leaves DEL and the C1 controls as they are, and a terminal would act on them.
pub fn to_text(report: &impl Serialize) -> String {
    let mut text = String::new();
    for character in serde_json::to_string(report).expect("every key is a string").chars() {
        if character.is_control() {
            write!(text, "\\u{:04x}", character as u32).expect("a string grows");
        } else {
            text.push(character);
        }
    }
    text
}

#[derive(Serialize)]
pub struct Verdict<'a> {
    verdict: &'static str,
    cases: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    counterexample: Option<Counterexample<'a>>,
}

impl<'a> Verdict<'a> {
    pub fn new(cases: u64, counterexample: Option<Counterexample<'a>>, uncovered: bool) -> Self {
        let verdict = match &counterexample {
            Some(found) => found.verdict,
            None if uncovered => "uncovered",
            None => "pass",
        };
        Self { verdict, cases, counterexample }
    }
}

#[derive(Clone, Serialize)]
pub struct Counterexample<'a> {
    #[serde(skip)]
    verdict: &'static str,
    problem: &'a str,
    input: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    derived_input: Option<String>,
    expected: &'a str,
    actual: &'a str,
    reason: &'a str,
    borderline: bool,
    stderr: &'a str,
    solvers: BTreeMap<&'a str, &'a str>,
    size: usize,
    minimal: bool,
    path: Option<String>,
    rerun: Option<String>,
}

impl<'a> Counterexample<'a> {
    pub fn new(found: &'a harness::Counterexample, rerun: Option<String>) -> Self {
        let failure = &found.failure;
        Self {
            verdict: failure.verdict.name(),
            problem: &found.problem,
            input: failure.case.to_string(),
            derived_input: failure.derived.as_ref().map(ToString::to_string),
            expected: &failure.expected,
            actual: &failure.actual,
            reason: &failure.reason,
            borderline: failure.borderline,
            stderr: &failure.stderr,
            solvers: failure.solvers.iter().map(|it| (&*it.solver, &*it.said)).collect(),
            size: failure.case.size(),
            minimal: found.minimal.is_some(),
            path: found.path().map(|path| path.to_string_lossy().into_owned()),
            rerun,
        }
    }
}

#[derive(Serialize)]
pub struct Evidence<'a> {
    problem: &'a str,
    cases: u64,
    unanswered: u64,
    notes: Vec<String>,
    phases: BTreeMap<&'a str, u64>,
    naive_finished: u64,
    nonzero: u64,
    with_laws: u64,
    exhaustive: Exhaustive,
    edges: Vec<Edge<'a>>,
    skipped: Vec<Skipped<'a>>,
}

#[derive(Serialize)]
pub struct Skipped<'a> {
    path: String,
    why: &'a str,
}

impl<'a> Skipped<'a> {
    pub fn new(file: &'a error::Skipped) -> Self {
        Self { path: file.path.to_string_lossy().into_owned(), why: &file.why }
    }
}

#[derive(Serialize)]
struct Exhaustive {
    size: usize,
    cases: u64,
}

impl<'a> Evidence<'a> {
    pub fn new(task: &'a Task, evidence: &'a search::Evidence) -> Self {
        let search::Evidence { tally, cleared, .. } = evidence;
        Self {
            problem: &task.name,
            cases: tally.cases,
            unanswered: tally.unanswered,
            notes: super::evidence::remarks(task),
            phases: evidence.stages.iter().map(|stage| (stage.name, stage.cases)).collect(),
            naive_finished: tally.naive_finished,
            nonzero: tally.nonzero,
            with_laws: tally.with_laws,
            exhaustive: Exhaustive { size: cleared.size, cases: cleared.cases },
            edges: evidence.coverage.iter().map(Edge::new).collect(),
            skipped: evidence.skipped.iter().map(Skipped::new).collect(),
        }
    }
}

#[derive(Serialize)]
pub struct Edge<'a> {
    name: &'a str,
    hits: u64,
    naive_finished: u64,
    covered: bool,
}

impl<'a> Edge<'a> {
    pub fn new(edge: &'a search::Coverage) -> Self {
        Self {
            name: &edge.name,
            hits: edge.hits.cases,
            naive_finished: edge.hits.naive_finished,
            covered: edge.is_covered(),
        }
    }
}
