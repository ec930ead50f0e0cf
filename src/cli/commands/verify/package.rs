//! `verify` on a problem package: the accepted submissions must agree, and the wrong ones are hunted.

use std::path::Path;

use itertools::Itertools;

use crate::cli::args::Verify;
use crate::cli::commands::common::{explain_command, replay_command};
use crate::cli::console::{Progress, as_argument, command_line};
use crate::cli::registry::Registry;
use crate::diagnosis::Roster;
use crate::error::{Error, Result, Skipped, bail};
use crate::harness::search::Settings;
use crate::harness::{Counterexample, Investigation};
use crate::report::package::Hunt;
use crate::report::{Context, Report, evidence};
use crate::runner::{Overrides, Workshop};
use crate::task::{Culprit, Failure, Limits, Solution, is_interrupted, same_tokens};

/// The accepted submissions alone get this part of the time, and the hunt the rest.
const CROSS_CHECK_SHARE: f64 = 0.25;

pub fn run(registry: &mut Registry, problem: &str, args: &Verify) -> Result<Report> {
    if args.problems.len() > 1 || args.inject.is_some() {
        bail!("a package is verified by itself, and has no faults to inject");
    }
    let (workspace, task) = (&registry.workspace()?, registry.get(problem));
    let package = registry.package(task).expect("it is one");
    if !package.has_a_reference() {
        let reasons =
            evidence::skipped(&package.skipped).map(|line| format!("\n  {line}")).join("");
        let cause = format!("has no accepted submission that can be used{reasons}");
        return Err(Error::at(problem.as_ref(), cause));
    }
    let (progress, seed) = (Progress::start(), args.search.seed());
    let progress = &|doing: &str, cases| progress.show(&task.name, doing, cases);
    let usual = Settings { progress, ..args.search.settings(Limits::Judge, true) };
    let (tools, overrides) = (&args.programs.tools(), Overrides::default());
    let workshop = Workshop { workspace, tools, overrides, warm: true };
    let roster = Roster::build(package.wrong.clone(), task, workshop, usual.jobs);

    let mut disputes = Vec::new();
    // It searches again without each accepted submission that fails, while any is left to trust.
    let mut until_settled = |solutions: &[&dyn Solution], limits, share| loop {
        let settings = Settings { limits, time: usual.time.map(|it| it.mul_f64(share)), ..usual };
        let mut investigation = super::search(args, seed, task, solutions, &settings)?;
        let Some(dispute) = investigation.oracle_failure.take() else {
            return Ok(Some(investigation));
        };
        let blamed = blamed(&dispute.failure);
        package.set_aside(&blamed);
        disputes.push(dispute);
        if blamed.is_empty() || !package.has_a_reference() {
            return Result::Ok(None);
        }
    };
    let (agreed, solutions) =
        (until_settled(&[], Limits::Solver, CROSS_CHECK_SHARE)?, roster.solutions());
    let hunted = match agreed {
        Some(_) if !solutions.is_empty() => {
            until_settled(&solutions, Limits::Judge, 1.0 - CROSS_CHECK_SHARE)?
        }
        _ => None,
    };

    let (mut record, has_run) =
        (agreed.unwrap_or_else(Investigation::empty).record, hunted.is_some());
    let mut rows = roster.rows(hunted.map_or_default(|hunted| hunted.counterexamples));
    record.skipped.extend(package.skipped.iter().cloned());
    for row in rows.extract_if(.., |row| row.checked.is_err()) {
        let why = row.checked.err().map_or_default(Error::in_a_line);
        record.skipped.push(Skipped { path: row.path.clone(), why });
    }
    let rerun = |found: &Counterexample, source: Option<&Path>| {
        let Some(source) = source else { return replay_command(registry, found, None) };
        let (source, case) = (as_argument(source), as_argument(found.path()?));
        let words = ["check".into(), problem.into(), source, "--only".into(), case];
        Some(command_line(
            words.into_iter().chain(args.programs.to_words()).chain(args.reporting.to_words()),
        ))
    };
    let (is_verbose, explain) =
        (args.reporting.verbose, &|found: &_| explain_command(registry, found));
    let hunt = Hunt {
        task,
        record: &record,
        disputes: &disputes,
        rows: &rows,
        has_run,
        is_interrupted: is_interrupted(),
    };
    Ok(hunt.report(&Context { seed: Some(seed), is_verbose, explain, rerun: &rerun }))
}

/// The references that are at fault.
fn blamed(failure: &Failure) -> Vec<String> {
    if let Culprit::Solvers(names) = &failure.culprit {
        return names.clone();
    }
    let differing = failure.solvers.iter().filter(|it| !same_tokens(&it.said, &failure.expected));
    differing.map(|it| it.solver.clone()).collect()
}
