//! Each of several solutions, as JSON.

use std::path::PathBuf;

use serde::Serialize;

use super::{Row, Table};
use crate::report::json::Counterexample;
use crate::{harness, hints};

#[derive(Serialize)]
pub struct Solution<'a> {
    path: String,
    verdict: &'static str,
    counterexample: Option<Counterexample<'a>>,
    hint: Option<Hint<'a>>,
    /// The slowest case in seconds, and the peak in bytes.
    time: Option<f64>,
    memory: Option<u64>,
    /// Why it was not built.
    error: Option<&'a str>,
}

#[derive(Serialize)]
pub struct Hint<'a> {
    fault: &'static str,
    description: &'a str,
}

impl<'a> Hint<'a> {
    pub fn new(hint: &'a hints::Hint) -> Self {
        Self { fault: hint.name, description: hint.description() }
    }
}

type Rerun<'r> = &'r dyn Fn(&PathBuf, &harness::Counterexample) -> Option<String>;

impl Table<'_> {
    /// `pass` is the verdict of one that did not fail.
    pub fn json<'a>(&'a self, pass: &'static str, rerun: Rerun) -> Vec<Solution<'a>> {
        let solution = |row: &'a Row| Solution {
            path: row.path.to_string_lossy().into_owned(),
            verdict: row.failure().unwrap_or(pass),
            counterexample: row
                .counterexample
                .as_ref()
                .map(|it| Counterexample::new(it, rerun(row.path, it))),
            hint: row.hint.as_ref().map(Hint::new),
            time: row.measured.map(|it| it.slowest.as_secs_f64()),
            memory: row.measured.map(|it| it.peak_memory),
            error: row.built.as_ref().err().map(|error| error.cause()),
        };
        self.0.iter().map(solution).collect()
    }
}
