//! The report of `check`, as JSON.

use serde::Serialize;

use super::checked::Checked;
use crate::cli::commands::several::json::{Hint, Solution};
use crate::harness::search;
use crate::report::json::{Counterexample, Evidence, Verdict};
use crate::task::Task;

#[derive(Serialize)]
pub struct Report<'a> {
    #[serde(flatten)]
    verdict: Verdict<'a>,
    seed: String,
    problems: [Evidence<'a>; 1],
    cut_short: bool,
    faults_caught: usize,
    time: Time,
    memory: Memory,
    runs: Runs,
    nondeterministic: bool,
    hint: Option<Hint<'a>>,
    warnings: Vec<Warning<'a>>,
    sanitizers: Option<Sanitizers>,
}

/// In seconds.
#[derive(Serialize)]
struct Time {
    slowest: f64,
    limit: f64,
    close: bool,
}

/// In bytes.
#[derive(Serialize)]
struct Memory {
    peak: u64,
    limit: u64,
    stack: u64,
}

/// In cases.
#[derive(Serialize)]
struct Sanitizers {
    finished: usize,
    wanted: usize,
}

#[derive(Serialize)]
struct Runs {
    warm: u64,
    cold: u64,
}

#[derive(Serialize)]
struct Warning<'a> {
    message: &'a str,
    line: Option<usize>,
    input: &'a str,
}

impl<'a> Report<'a> {
    pub fn new(checked: &'a Checked, seed: u64, rerun: Option<String>) -> Self {
        let Checked { task, evidence, limits, measured, .. } = checked;
        let found = checked.counterexample.as_ref().map(|found| Counterexample::new(found, rerun));
        let findings = checked.sanitized.iter().flat_map(|sanitized| &sanitized.findings);
        Self {
            verdict: Verdict::new(evidence.tally.cases, found, checked.is_incomplete()),
            seed: seed.to_string(),
            problems: [Evidence::new(task, evidence)],
            cut_short: evidence.cut_short,
            faults_caught: checked.faults_caught(),
            time: Time {
                slowest: measured.slowest.as_secs_f64(),
                limit: limits.cpu.as_secs_f64(),
                close: checked.is_close_to_time_limit(),
            },
            memory: Memory {
                peak: measured.peak_memory,
                limit: limits.memory,
                stack: limits.stack,
            },
            runs: Runs { warm: measured.warm_runs, cold: measured.cold_runs },
            nondeterministic: checked.other_output.is_some(),
            hint: checked.hint.as_ref().map(Hint::new),
            warnings: findings
                .map(|it| Warning { message: &it.message, line: it.line, input: &it.input })
                .collect(),
            sanitizers: (checked.sanitized.as_ref())
                .map(|it| Sanitizers { finished: it.finished, wanted: it.wanted }),
        }
    }
}

#[derive(Serialize)]
pub struct Several<'a> {
    verdict: &'static str,
    cases: u64,
    seed: String,
    problems: [Evidence<'a>; 1],
    cut_short: bool,
    solutions: Vec<Solution<'a>>,
}

impl<'a> Several<'a> {
    pub fn new(
        task: &'a Task,
        evidence: &'a search::Evidence,
        seed: u64,
        solutions: Vec<Solution<'a>>,
        any_failed: bool,
    ) -> Self {
        let verdict = match evidence.uncovered().next() {
            _ if any_failed => "fail",
            Some(_) => "uncovered",
            None => "pass",
        };
        let (cases, cut_short) = (evidence.tally.cases, evidence.cut_short);
        Self {
            verdict,
            cases,
            seed: seed.to_string(),
            problems: [Evidence::new(task, evidence)],
            cut_short,
            solutions,
        }
    }
}
