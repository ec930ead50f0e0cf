//! The report of `verify`: what the solvers or the references were seen to agree on.

use std::time::Duration;

use itertools::Itertools;
use serde_json::json;

use super::style::{BOLD, styled};
use super::verdict::Clear;
use super::{Context, Report, Standing, edges, evidence, json};
use crate::harness::Investigation;
use crate::harness::search::Record;
use crate::task::{Basis, Evidence, Task};
use crate::text::{counted, escaped, grouped};

pub struct Verified<'a> {
    pub task: &'a Task,
    pub investigation: Investigation,
}

/// `inject` is the name of a known fault that was swapped in.
pub fn report(all: &[Verified], inject: Option<&str>, time: Duration, context: &Context) -> Report {
    let records = || all.iter().map(|it| (it.task, &it.investigation.record));
    let cases = records().map(|(_, record)| record.tally.cases).sum();
    let found = all.iter().find_map(|it| it.investigation.first_counterexample());
    let clear = |(task, record): (&Task, &Record)| {
        let cases = record.tally.resting_on(Evidence::is_cross_checked);
        Clear::new(record, task.grounds_of_a_cross_check(cases, record.cut_short))
    };
    let worst = records().map(clear).min_by_key(|it| match it {
        Clear::Uncovered => 0,
        Clear::Inconclusive(_) => 1,
        Clear::Pass | Clear::NoCrash => 2,
    });
    let clear = worst.unwrap_or(Clear::Pass);
    let standing = if found.is_some() { Standing::Failed } else { clear.standing() };

    let rerun = found.and_then(|found| (context.rerun)(found, None));
    let problems = records().map(|(task, record)| json::record(task, record)).collect_vec();
    let json = json::merged(
        json::verdict(cases, found, rerun, &clear),
        json!({ "seed": context.seed.map(|seed| seed.to_string()), "problems": problems }),
    );
    if let Some(found) = found {
        return Report { standing, text: context.failure(found, Vec::new()), json };
    }

    let with_edges = records().filter(|(_, it)| context.is_verbose && !it.coverage.is_empty());
    let mut parts =
        with_edges.map(|(task, it)| edges::table(&task.name, &it.coverage)).collect_vec();
    parts.extend(records().map(|(task, record)| totals(task, record, context.is_verbose)));
    let claim = match inject {
        _ if matches!(clear, Clear::Uncovered) => "an edge case was left uncovered: ".into(),
        _ if let Some(cause) = clear.cause() => format!("{cause}: "),
        Some(fault) => format!("the injected fault {fault} was not caught: "),
        None => String::new(),
    };
    let footer = format!("{} in {:.1} s", counted(cases, "case"), time.as_secs_f64());
    let headline = format!("{} {claim}{}", standing.label(), context.with_seed(&footer));
    parts.push(evidence::under(&headline, clear.mend().as_slice()));
    Report { standing, text: parts.join("\n\n"), json }
}

pub fn totals(task: &Task, record: &Record, is_verbose: bool) -> String {
    let (tally, mut lines) = (&record.tally, vec![evidence::cases(record, is_verbose)]);
    let agreed = grouped(tally.resting_on(Evidence::is_cross_checked));
    let mut remarks = evidence::remarks(task, record);
    match task.oracle.basis() {
        Basis::References(comparison) if comparison.references.len() == 1 => {
            lines.push(format!(
                "there is one reference, so only the answers that came with cases were checked: {agreed}"
            ));
            remarks.clear();
        }
        Basis::References(_) => lines.push(format!("at least two references agree on {agreed}")),
        Basis::Solvers { laws } => {
            let nonzero = (tally.nonzero < tally.cases).then(|| grouped(tally.nonzero));
            let nonzero =
                nonzero.map_or_default(|it| format!("; {it} have an answer other than 0"));
            lines.push(format!("all three solvers agree on {agreed}{nonzero}"));
            if let others @ 1.. = tally.resting_on(|it| it == Evidence::QuickSolvers) {
                let others = grouped(others);
                lines.push(format!(
                    "naive ran out of steps on {others}, where memo and table agree"
                ));
            }
            if laws > 0 {
                let (laws, cases) = (counted(laws as u64, "law"), counted(tally.with_laws, "case"));
                remarks.push(format!("{laws} held on {cases}"));
            }
        }
    }
    lines.extend(evidence::cleared(task, record).into_iter().chain(remarks));
    let listed =
        if is_verbose { String::new() } else { format!(": {}", edges::list(&record.coverage)) };
    lines.extend(evidence::edges(record).map(|line| line + &listed));
    lines.extend(evidence::skipped(&record.skipped));
    evidence::under(&styled(BOLD, escaped(&task.name)), &lines)
}
