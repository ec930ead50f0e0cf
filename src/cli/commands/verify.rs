//! `verify`: cross-check the solvers, and show the evidence.

#[cfg(unix)]
mod package;

use std::time::Instant;

use serde::Serialize;

use super::common::{Failed, replay_command};
use crate::cli::args::Verify;
use crate::cli::console::{Output, Progress, Status, catch_interrupts};
use crate::cli::registry::{Registry, having_fault, injected};
use crate::error::{Error, Result};
use crate::harness::search::{Evidence, Settings, Tally};
use crate::harness::{Report, investigate};
use crate::report::style::{BAD, BOLD, GOOD, styled};
use crate::report::{edges, evidence, json};
use crate::task::{Limits, Task};
use crate::text::{counted, escaped, grouped};

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    verdict: json::Verdict<'a>,
    seed: String,
    problems: Vec<json::Evidence<'a>>,
}

pub fn run(registry: &mut Registry, args: &Verify) -> Result<Output> {
    catch_interrupts()?;
    let interrupted = &crate::task::is_interrupted;
    registry.load(&args.problems, args.programs.building())?;
    #[cfg(unix)]
    if let Some(problem) =
        args.problems.iter().find(|it| registry.package(registry.get(it)).is_some())
    {
        return package::run(registry, problem, args, interrupted);
    }
    let (mut tasks, inject) = (registry.select(&args.problems), args.inject.as_deref());
    if let Some(fault) = inject {
        tasks = having_fault(&tasks, fault)?;
    }
    let (start, progress) = (Instant::now(), Progress::start());
    if let Some(task) = tasks.iter().find(|task| task.oracle.references() == Some(0)) {
        return Err(Error::Other(format!(
            "{} has no reference to cross-check. Name one, or give --reference",
            task.name
        )));
    }
    let regressions = &args.reporting.regressions;
    let time_for_each = args.search.time.map(|time| time / tasks.len() as u32);
    let plan = args.search.plan(&args.engine, time_for_each);

    let mut reports: Vec<Report> = Vec::new();
    for task in &tasks {
        let progress = &|doing: &str, cases| progress.show(&task.name, doing, cases);
        let (plan, settings) = match task.oracle.references() {
            None => (plan, args.search.settings(Limits::Solver)),
            Some(_) => (
                args.search.plan_for_programs(plan, task),
                args.search.settings_for_programs(Limits::Solver, task),
            ),
        };
        let settings = Settings { interrupted, progress, ..settings };
        let (stages, fault) = (plan.stages(task, regressions)?, injected(task, inject));
        reports.push(investigate(
            task,
            fault.as_slice(),
            stages,
            &settings,
            (!args.no_shrink).then_some(regressions),
        )?);
        if interrupted() || reports.iter().any(|report| report.first_counterexample().is_some()) {
            break;
        }
    }

    let searched = || tasks.iter().zip(reports.iter().map(|report| &report.evidence));
    let cases = searched().map(|(_, evidence)| evidence.tally.cases).sum();
    let found = reports.iter().find_map(Report::first_counterexample);
    if found.is_none() && interrupted() {
        return Ok(Output::interrupted(cases, plan.seed));
    }
    let uncovered = searched().any(|(_, evidence)| evidence.uncovered().next().is_some());
    let status = Status::failed_if(found.is_some() || uncovered);
    let rerun = found.and_then(|found| replay_command(registry, found, inject));
    if args.reporting.json {
        let found = found.map(|found| json::Counterexample::new(found, rerun));
        let report = Json {
            verdict: json::Verdict::new(cases, found, uncovered),
            seed: plan.seed.to_string(),
            problems: searched().map(|(task, it)| json::Evidence::new(task, it)).collect(),
        };
        return Ok(Output::json(&report, status));
    }

    let seconds = start.elapsed().as_secs_f64();
    let footer = format!("{} in {seconds:.1} s, seed {}", counted(cases, "case"), plan.seed);
    let is_verbose = args.reporting.verbose;
    if let Some(found) = found {
        let failed = Failed { registry, found, notes: Vec::new(), seed: Some(plan.seed), rerun };
        return Ok(Output::new(failed.text(is_verbose), status));
    }
    let mut parts = Vec::new();
    for (task, evidence) in searched().filter(|(_, it)| is_verbose && !it.coverage.is_empty()) {
        parts.push(edges::table(&task.name, &evidence.coverage));
    }
    parts.extend(searched().map(|(task, evidence)| totals(task, evidence, is_verbose)));
    let (pass, fail) = (styled(GOOD, "PASS"), styled(BAD, "FAIL"));
    parts.push(match inject {
        _ if uncovered => format!("{fail} an edge case was left uncovered: {footer}"),
        Some(fault) => format!("{pass} the injected fault {fault} was not caught: {footer}"),
        None => format!("{pass} {footer}"),
    });
    Ok(Output::new(parts.join("\n\n"), status))
}

fn totals(task: &Task, evidence: &Evidence, is_verbose: bool) -> String {
    let tally = &evidence.tally;
    let mut lines = vec![evidence::cases(evidence, is_verbose)];
    lines.extend(agreement(task, tally));
    lines.extend(evidence::cleared(task, evidence));
    if task.oracle.references() != Some(1) {
        lines.extend(evidence::remarks(task));
    }
    if task.oracle.laws() > 0 {
        let laws = counted(task.oracle.laws() as u64, "law");
        lines.push(format!("{laws} held on {}", counted(tally.with_laws, "case")));
    }
    let listed =
        if is_verbose { String::new() } else { format!(": {}", edges::list(&evidence.coverage)) };
    lines.extend(evidence::edges(evidence).map(|line| line + &listed));
    lines.extend(evidence::skipped(&evidence.skipped));
    evidence::under(&styled(BOLD, escaped(&task.name)), &lines)
}

fn agreement(task: &Task, tally: &Tally) -> Vec<String> {
    let (seconded, others) = (grouped(tally.naive_finished), tally.cases - tally.naive_finished);
    match task.oracle.references() {
        Some(1) => vec![format!(
            "there is one reference, so only the answers that came with cases were checked: {seconded}"
        )],
        Some(_) => vec![format!("at least two references agree on {seconded}")],
        None => {
            let mut lines = vec![format!("all three solvers agree on {seconded}")];
            if tally.nonzero < tally.cases {
                lines[0] += &format!("; {} have an answer other than 0", grouped(tally.nonzero));
            }
            if others > 0 {
                lines.push(format!(
                    "naive ran out of steps on {}, where memo and table agree",
                    grouped(others)
                ));
            }
            lines
        }
    }
}
