//! `verify`: cross-check the solvers, and show the evidence.

#[cfg(unix)]
mod package;

use std::time::Instant;

use super::common::{explain_command, replay_command};
use crate::cli::args::Verify;
use crate::cli::console::{Output, Progress, catch_interrupts};
use crate::cli::registry::{Registry, having_fault, injected};
use crate::error::{Result, bail};
use crate::harness::search::Settings;
use crate::harness::store::SavedCases;
use crate::harness::{Investigation, investigate};
use crate::report::verify::{Verified, report};
use crate::report::{Context, Report};
use crate::task::{Basis, Limits, Plan, Solution, Task, is_interrupted};

pub fn run(registry: &mut Registry, args: &Verify) -> Result<Output> {
    catch_interrupts()?;
    registry.load(&args.problems, args.programs.building())?;
    #[cfg(unix)]
    if let Some(problem) =
        args.problems.iter().find(|it| registry.package(registry.get(it)).is_some())
    {
        return Ok(Output::of(package::run(registry, problem, args)?, args.reporting.json));
    }
    let (mut tasks, inject) = (registry.select(&args.problems), args.inject.as_deref());
    if let Some(fault) = inject {
        tasks = having_fault(&tasks, fault)?;
    }
    let has_no_reference = |task: &&&Task| matches!(task.oracle.basis(), Basis::References(it) if it.references.is_empty());
    if let Some(Task { name, .. }) = tasks.iter().find(has_no_reference) {
        let advice = "Name one, or give --reference";
        bail!("{name} has no reference to cross-check. {advice}");
    }

    let (start, progress, seed) = (Instant::now(), Progress::start(), args.search.seed());
    let (mut verified, mut has_failed) = (Vec::new(), false);
    for &task in &tasks {
        let progress = &|doing: &str, cases| progress.show(&task.name, doing, cases);
        let usual = args.search.settings(Limits::Solver, !registry.is_built_in(task));
        let time = args.search.time.map(|time| time / tasks.len() as u32).or(usual.time);
        let settings = Settings { time, progress, ..usual };
        let investigation = search(args, seed, task, injected(task, inject).as_slice(), &settings)?;
        has_failed = investigation.first_counterexample().is_some();
        verified.push(Verified { task, investigation });
        if has_failed || is_interrupted() {
            break;
        }
    }
    let context = Context {
        seed: Some(seed),
        is_verbose: args.reporting.verbose,
        explain: &|found| explain_command(registry, found),
        rerun: &|found, _| replay_command(registry, found, inject),
    };
    let report = if is_interrupted() && !has_failed {
        let cases = verified.iter().map(|it| it.investigation.record.tally.cases);
        Report::interrupted(cases.sum(), seed)
    } else {
        report(&verified, inject, start.elapsed(), &context)
    };
    Ok(Output::of(report, args.reporting.json))
}

fn search(
    args: &Verify,
    seed: u64,
    task: &Task,
    solutions: &[&dyn Solution],
    settings: &Settings,
) -> Result<Investigation> {
    let regressions = &*args.reporting.regressions;
    let solution_texts = &Vec::from_iter(solutions.iter().map(|solution| solution.text()));
    let plan = Plan { solution_texts, ..args.search.plan(seed, &args.engine, settings) };
    let (saved, phases) = (SavedCases::load(task, regressions)?, task.space.phases(plan));
    investigate(task, solutions, saved, phases, settings, (!args.no_shrink).then_some(regressions))
}
