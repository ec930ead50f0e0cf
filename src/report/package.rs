//! The report of `verify` on a package: its accepted submissions, and the hunt for its wrong ones.

use itertools::Itertools;
use serde_json::json;

use super::verdict::Clear;
use super::{Context, Report, Standing, evidence, json, table, verify};
use crate::diagnosis::Row;
use crate::harness::Counterexample;
use crate::harness::search::Record;
use crate::task::Task;
use crate::text::counted;

pub struct Hunt<'a> {
    pub task: &'a Task,
    /// Of the accepted submissions alone.
    pub record: &'a Record,
    /// Their failures.
    pub disputes: &'a [Counterexample],
    /// The wrong submissions.
    pub rows: &'a [Row<'a>],
    /// It has not if no accepted submission was left to trust.
    pub has_run: bool,
    pub is_interrupted: bool,
}

impl Hunt<'_> {
    pub fn report(&self, context: &Context) -> Report {
        let Self { task, record, disputes, rows, has_run, is_interrupted } = *self;
        let uncaught = match has_run {
            _ if is_interrupted => table::UNFINISHED,
            true => "not-caught",
            false => "not-run",
        };
        let (rerun, clear) =
            (|found| (context.rerun)(found, None), Clear::new(record, task.grounds(false)));
        let json = json::merged(
            json::verdict(
                record.tally.cases,
                disputes.first(),
                disputes.first().and_then(rerun),
                &clear,
            ),
            json!({
                "seed": context.seed.map(|seed| seed.to_string()),
                "problems": [json::record(task, record)],
                "failures": disputes.iter().map(|it| json::counterexample(it, rerun(it))).collect_vec(),
                "solutions": table::json(rows, uncaught, context),
                "skipped": json::skipped(&record.skipped),
            }),
        );

        let mut parts = Vec::from_iter(has_run.then(|| table::text(rows, uncaught)));
        parts.push(verify::totals(task, record, context.is_verbose));
        parts.extend(
            disputes.iter().map(|it| Context { seed: None, ..*context }.failure(it, Vec::new())),
        );
        let wrong = counted(rows.len() as u64, "wrong submission");
        let caught = match has_run || rows.is_empty() {
            true => {
                let judged =
                    rows.iter().flat_map(|row| &row.checked).filter(|it| !it.is_unjudged());
                format!("{} of {wrong} caught", judged.flat_map(|it| &it.counterexample).count())
            }
            false => format!("{wrong} not tried"),
        };
        let (standing, claim) = match disputes {
            [] if is_interrupted => (Standing::Interrupted, "Interrupted".into()),
            [] if let Some(cause) = clear.cause() => {
                (clear.standing(), format!("{} {cause}", clear.label()))
            }
            [] => (Standing::Passed, Standing::Passed.label() + " no accepted submission failed"),
            _ => (Standing::Failed, Standing::Failed.label() + " an accepted submission failed"),
        };
        let mend = clear.mend().filter(|_| standing == Standing::Inconclusive);
        parts.push(evidence::under(
            &context.with_seed(&format!("{claim}; {caught}")),
            mend.as_slice(),
        ));
        Report { standing, text: parts.join("\n\n"), json }
    }
}
