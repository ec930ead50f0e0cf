//! `verify`: cross-check the solvers, and show the evidence.

use std::time::Instant;

use itertools::Itertools;
use serde_json::json;

use super::replay::replay_command;
use crate::cli::args::Verify;
use crate::cli::console::{BAD, BOLD, GOOD, Output, Progress, Status, catch_interrupts, styled};
use crate::cli::registry::{Registry, having_fault};
use crate::cli::{json, summary};
use crate::harness::search::{Report, Settings};
use crate::harness::text::{counted, grouped};
use crate::harness::{Coverage, Result};

pub fn run(registry: &Registry, args: &Verify) -> Result<Output> {
    let mut problems = registry.select(&args.problems);
    let inject = args.inject.as_deref();
    if let Some(fault) = inject {
        problems = having_fault(&problems, fault)?;
    }
    let (start, progress, interrupted) =
        (Instant::now(), Progress::start(), &catch_interrupts(true)?);
    let settings = args
        .search
        .settings(&args.engine, args.search.time.map(|time| time / problems.len() as u32));
    let (seed, regressions) = (settings.seed, Some(&*args.reporting.regressions));

    let mut reports: Vec<Report> = Vec::new();
    for problem in problems {
        let progress = &|phase: &str, cases| progress.show(problem.name(), phase, cases);
        reports.push(
            problem.verify(&Settings { regressions, interrupted, progress, ..settings }, inject)?,
        );
        if interrupted() || reports.iter().any(|report| report.counterexample.is_some()) {
            break;
        }
    }

    let cases = reports.iter().map(|report| report.tally.cases).sum();
    let found = reports.iter().find_map(|report| report.counterexample.as_ref());
    if found.is_none() && interrupted() {
        return Ok(Output::interrupted(cases, seed));
    }
    let uncovered = reports.iter().any(|report| report.uncovered().next().is_some());
    let status = Status::failed_if(found.is_some() || uncovered);
    let rerun = found.and_then(|found| replay_command(found, inject));
    if args.reporting.json {
        let more = json!({ "seed": seed.to_string(), "problems": reports.iter().map(json::report).collect_vec() });
        return Ok(json::verdict(
            status,
            cases,
            found.map(|found| (found, rerun.as_deref())),
            more,
        ));
    }

    let footer = format!(
        "{} in {:.1} s, seed {seed}",
        counted(cases, "case"),
        start.elapsed().as_secs_f64()
    );
    let parts = match found {
        Some(found) => vec![summary::counterexample(found, Vec::new(), rerun.as_deref()), footer],
        None => {
            let verdict = match inject {
                _ if uncovered => {
                    format!("{} an edge case was left uncovered:", styled(BAD, "FAIL"))
                }
                Some(fault) => {
                    format!("{} the injected fault {fault} was not caught:", styled(GOOD, "PASS"))
                }
                None => styled(GOOD, "PASS"),
            };
            let tables =
                reports.iter().filter(|report| !report.coverage.is_empty()).map(coverage_table);
            tables
                .chain(reports.iter().map(totals))
                .chain([format!("{verdict} {footer}")])
                .collect()
        }
    };
    Ok(Output::new(parts.join("\n\n"), status))
}

fn coverage_table(report: &Report) -> String {
    let row = |name: &str, hits: &str, naive_finished: &str| {
        format!("{name:42} {hits:>9} {naive_finished:>10}")
    };
    let edge = |edge: &Coverage| {
        let note = match (edge.is_covered(), edge.naive_finished) {
            (false, _) => styled(BAD, "  NOT COVERED"),
            (true, 0) => "  memo = table only".into(),
            (true, _) => String::new(),
        };
        row(&format!("  {}", edge.name), &grouped(edge.hits), &grouped(edge.naive_finished)) + &note
    };
    let header = row(&format!("Edge cases of {}", report.problem), "cases", "all three");
    format!("{}\n{}", styled(BOLD, header), report.coverage.iter().map(edge).format("\n"))
}

fn totals(report: &Report) -> String {
    let (tally, naive_gave_up) = (&report.tally, report.tally.cases - report.tally.naive_finished);
    let lines = [
        Some(summary::cases(report)),
        Some(format!(
            "all three solvers agree on {}; {} have paths",
            grouped(tally.naive_finished),
            grouped(tally.nonzero)
        )),
        (naive_gave_up > 0).then(|| {
            format!(
                "naive ran out of steps on {}, where memo and table agree",
                grouped(naive_gave_up)
            )
        }),
        summary::exhausted(report),
        (report.laws > 0).then(|| {
            format!(
                "{} held on {}",
                counted(report.laws as u64, "law"),
                counted(tally.with_laws, "case")
            )
        }),
        summary::edges(&report.coverage),
    ];
    format!("{}\n{}", styled(BOLD, report.problem), summary::indented(lines))
}
