//! The report of `gen`: what the tests that it wrote cover.

use std::path::Path;

use itertools::Itertools;
use serde_json::json;

use super::verdict::Clear;
use super::{Report, evidence, json};
use crate::harness::jobs::test_set::TestSet;
use crate::task::{Basis, Evidence, Task};
use crate::text::{counted, quoted};

pub struct Written<'a> {
    pub task: &'a Task,
    pub set: &'a TestSet,
    pub folder: &'a Path,
    pub seed: u64,
    pub is_package: bool,
    pub includes_saved_cases: bool,
}

impl Written<'_> {
    pub fn report(&self) -> Report {
        let Self { task, set: TestSet { tests, record }, folder, seed, .. } = *self;
        let (uncaught, known) = (&record.uncaught_faults, task.faults.len());
        let caught = known - uncaught.len();
        let mut lines = match task.oracle.basis() {
            Basis::Solvers { .. } => {
                let naive = record.tally.resting_on(Evidence::is_cross_checked);
                vec![format!(
                    "memo and table agree on every answer, and the naive solver on {naive}"
                )]
            }
            Basis::References(comparison) => {
                let left_out = counted(record.tally.unanswered, "case");
                let unreached =
                    evidence::unreached(&comparison).map(|it| format!("no test reaches {it}"));
                [format!("left out, as they had no trusted answer: {left_out}")]
                    .into_iter()
                    .chain(unreached)
                    .collect()
            }
        };
        lines.extend(evidence::edges(record));
        if known > 0 {
            lines.push(format!("{caught} of {known} known faults caught"));
        }
        if caught < known {
            lines.push(format!("not caught: {}", uncaught.join(", ")));
        }
        if self.includes_saved_cases {
            let saved = tests.iter().filter(|test| test.is_saved).count();
            lines.push(format!("{saved} of them are saved counterexamples"));
        }
        if self.is_package && task.checker.package_flags().is_none() {
            lines.push(
                "the package still needs an output validator, in place of the checker".into(),
            );
        }
        lines.extend(evidence::skipped(&record.skipped));
        let (count, folder) = (counted(tests.len() as u64, "test"), quoted(folder));
        let clear = match task.grounds(false) {
            _ if caught < known => Clear::Uncovered,
            grounds => Clear::new(record, grounds),
        };
        let mut text = evidence::under(
            &format!("Wrote {count} to {folder}, smallest first, from seed {seed}"),
            &lines,
        );
        if let Some(cause) = clear.cause() {
            let headline = format!("\n\n{} these tests show little: {cause}", clear.label());
            text += &evidence::under(&headline, clear.mend().as_slice());
        }
        let json = json!({
            "verdict": clear.name(),
            "seed": seed.to_string(),
            "cases": tests.len(),
            "names": tests.iter().map(|test| &test.name).collect_vec(),
            "edges": json::edges(&record.coverage),
            "skipped": json::skipped(&record.skipped),
            "faults": { "caught": caught, "known": known },
        });
        Report { standing: clear.standing(), text, json: json::merged(json, clear.json()) }
    }
}
