//! `check`: build somebody's program, search for a case that it fails, and say what that means.

mod checked;
mod json;
mod text;

use std::ffi::OsString;
use std::path::Path;
use std::slice;
use std::sync::Arc;

use checked::Checked;

use super::common::replay_command;
use crate::cli::args::Check;
use crate::cli::console::{Output, Progress, Status, as_argument, catch_interrupts, command_line};
use crate::cli::registry::{Programs, Registry};
use crate::error::{Error, Result};
use crate::harness::search::{Plan, Settings, Stage};
use crate::harness::{Counterexample, investigate};
use crate::report::counterexample::describe;
use crate::runner::{Options, Overrides, Program, Target, Tools, Workspace};
use crate::task::{Culprit, Limits};

const OUTPUT_LIMIT_MB: u64 = 32;

pub fn run(registry: &mut Registry, args: &Check) -> Result<Output> {
    let plan = args.search.plan_for_programs(args.search.plan(&None, args.search.time));
    let (progress, interrupted) = (Progress::start(), &catch_interrupts(false)?);
    let progress = &|doing: &str, cases| progress.show(&args.problem, doing, cases);
    let (usual, cap) = (args.search.settings(Limits::Judge), args.search.cap_for_programs());
    let settings = Settings { count_faults: true, cap, interrupted, progress, ..usual };

    progress("building", 0);
    let programs = Programs { warm: !args.cold, ..args.trusted.programs(interrupted) };
    let workspace =
        registry.load(slice::from_ref(&args.problem), programs).and_then(|()| registry.workspace());
    let checked = match workspace.and_then(|it| check(registry, &it, args, &plan, &settings)) {
        Err(_) if interrupted() => return Ok(Output::interrupted(0, plan.seed)),
        checked => checked?,
    };
    let found = checked.counterexample.as_ref();
    if found.is_none() && interrupted() {
        return Ok(Output::interrupted(checked.evidence.tally.cases, plan.seed));
    }
    let status = Status::failed_if(found.is_some() || checked.is_incomplete());
    let rerun = found.and_then(|found| Some(rerun_command(args, found.path()?)));
    Ok(if args.reporting.json {
        Output::json(&json::Report::new(&checked, plan.seed, rerun), status)
    } else {
        Output::new(text::report(&checked, args, plan.seed, rerun), status)
    })
}

fn check<'a>(
    registry: &'a Registry,
    workspace: &Arc<Workspace>,
    args: &Check,
    plan: &Plan,
    settings: &Settings,
) -> Result<Checked<'a>> {
    let task = registry.get(&args.problem);
    let regressions = &*args.reporting.regressions;
    let (stages, save_under) = match &args.only {
        Some(path) => (vec![Stage::only(task, path)?], None),
        None => (plan.stages(task, regressions)?, Some(regressions)),
    };
    let overrides = Overrides {
        time: args.time_limit,
        memory_mb: args.memory_limit,
        output_mb: args.output_limit.unwrap_or(OUTPUT_LIMIT_MB),
    };
    let options =
        Options { arguments: &[], resources: task.resources, overrides, warm: !args.cold };
    let program = Program::build(&target(args)?, options, workspace, settings.interrupted)?;

    let mut report = investigate(task, &[&program], stages, settings, save_under)?;
    if let Some(found) = &report.oracle_failure {
        return Err(oracle_at_fault(registry, found));
    }
    if args.only.is_some() {
        // One case is not meant to cover the edges.
        report.evidence.coverage.clear();
    }
    Checked::diagnose(task, &program, report.evidence, report.counterexamples.remove(0), settings)
}

fn target(args: &Check) -> Result<Target<'_>> {
    let words = |command: &Option<String>| {
        let command = command.as_deref().unwrap_or_default();
        match shlex::split(command) {
            Some(words) => Ok(words.into_iter().map(OsString::from).collect()),
            None => Err(Error::Other(format!("a quote is left open in {command:?}"))),
        }
    };
    let tools = Tools {
        compiler: words(&args.compiler)?,
        interpreter: words(&args.interpreter)?,
        is_trusted: false,
    };
    Ok(match &args.source {
        Some(path) => Target::Source(path, tools),
        None => Target::Command(&args.command),
    })
}

fn oracle_at_fault(registry: &Registry, found: &Counterexample) -> Error {
    let who = match registry.get(&found.problem).oracle.references() {
        None => "the problem's own solvers are",
        Some(_) if found.failure.culprit == Culprit::GivenAnswer => "a reference or a sample is",
        Some(_) => "a reference is",
    };
    let rerun = replay_command(registry, found, None).map(|command| format!("\nRerun: {command}"));
    Error::Other(format!(
        "{who} at fault, so the program has no verdict\n\n{}{}",
        describe(found, Vec::new()),
        rerun.unwrap_or_default()
    ))
}

/// The same program under the same limits, on the saved case alone.
fn rerun_command(args: &Check, case: &Path) -> String {
    let mut words: Vec<OsString> = vec!["check".into(), args.problem.clone().into()];
    words.extend(args.source.as_deref().map(as_argument));
    for reference in &args.trusted.references {
        words.extend(["--reference".into(), as_argument(reference)]);
    }
    for (flag, value) in [
        ("--compiler", args.compiler.clone()),
        ("--interpreter", args.interpreter.clone()),
        ("--time-limit", args.time_limit.map(|limit| limit.as_secs_f64().to_string())),
        ("--memory-limit", args.memory_limit.map(|limit| limit.to_string())),
        ("--output-limit", args.output_limit.map(|limit| limit.to_string())),
    ] {
        if let Some(value) = value {
            words.extend([flag.into(), value.into()]);
        }
    }
    words.extend(["--only".into(), as_argument(case)]);
    if !args.command.is_empty() {
        words.push("--".into());
        words.extend_from_slice(&args.command);
    }
    command_line(words)
}
