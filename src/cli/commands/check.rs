//! `check`: build somebody's program, search for a case that it fails, and say what that means.

mod checked;
mod json;
mod text;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use checked::Checked;

use super::common::replay_command;
use crate::cli::args::Check;
use crate::cli::console::{Output, Progress, Status, as_argument, catch_interrupts, command_line};
use crate::cli::registry::Registry;
use crate::error::{Error, Result};
use crate::harness::search::{Plan, Quota, Settings, Stage};
use crate::harness::{Counterexample, investigate};
use crate::report::counterexample::describe;
use crate::runner::{Options, Overrides, Program, Target, Tools, Workspace};
use crate::task::{Limits, Task};

/// By default every program gets the fixed cases, the sweep and this many random cases, unless that
/// takes longer than `CAP`.
const LEAST_RANDOM: u64 = 384;
const CAP: Duration = Duration::from_secs(60);
/// On top of that, it gets as many tiny and random cases as it can do in these times.
const TINY_TIME: Duration = Duration::from_millis(500);
const RANDOM_TIME: Duration = Duration::from_millis(1000);
const OUTPUT_LIMIT_MB: u64 = 32;

pub fn run(registry: &Registry, args: &Check) -> Result<Output> {
    let (task, plan) = (registry.get(&args.problem), plan(args));
    let (progress, interrupted) = (Progress::start(), &catch_interrupts(false)?);
    let progress = &|doing: &str, cases| progress.show(&task.name, doing, cases);
    let usual = args.search.settings(Limits::Judge);
    // `--cases` alone promises the same cases on any machine.
    let cap = (args.search.cases.is_none() || args.search.time.is_some()).then_some(CAP);
    let settings = Settings { count_faults: true, cap, interrupted, progress, ..usual };

    let checked = match check(task, args, &plan, &settings) {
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
    task: &'a Task,
    args: &Check,
    plan: &Plan,
    settings: &Settings,
) -> Result<Checked<'a>> {
    let regressions = &*args.reporting.regressions;
    let (stages, save_under) = match &args.only {
        Some(path) => (vec![Stage::only(task, path)?], None),
        None => (plan.stages(task, regressions)?, Some(regressions)),
    };
    (settings.progress)("building", 0);
    let overrides = Overrides {
        time: args.time_limit,
        memory_mb: args.memory_limit,
        output_mb: args.output_limit.unwrap_or(OUTPUT_LIMIT_MB),
    };
    let options = Options { resources: task.resources, overrides, warm: !args.cold };
    let program =
        Program::build(&target(args)?, options, &Workspace::new()?, settings.interrupted)?;

    let mut report = investigate(task, &[&program], stages, settings, save_under)?;
    if let Some(found) = &report.oracle_failure {
        return Err(oracle_at_fault(found));
    }
    if args.only.is_some() {
        // One case is not meant to cover the edges.
        report.evidence.coverage.clear();
    }
    Checked::diagnose(task, &program, report.evidence, report.counterexamples.remove(0), settings)
}

fn plan(args: &Check) -> Plan<'static> {
    let usual = args.search.plan(&None, args.search.time);
    let (tiny, random) = match (args.search.cases, args.search.time) {
        (Some(_), None) => (usual.tiny, usual.random),
        (Some(_), Some(time)) => (Quota { time: Some(time / 4), ..usual.tiny }, usual.random),
        (None, Some(time)) => (Quota::time(time / 4), Quota::time(time * 3 / 4)),
        (None, None) => (Quota::time(TINY_TIME), Quota { time: Some(RANDOM_TIME), ..usual.random }),
    };
    let least_random = if args.search.cases.is_none() { LEAST_RANDOM } else { 0 };
    Plan { tiny, random, least_random, ..usual }
}

fn target(args: &Check) -> Result<Target<'_>> {
    let words = |command: &Option<String>| {
        let command = command.as_deref().unwrap_or_default();
        match shlex::split(command) {
            Some(words) => Ok(words.into_iter().map(OsString::from).collect()),
            None => Err(Error::Other(format!("a quote is left open in {command:?}"))),
        }
    };
    let tools = Tools { compiler: words(&args.compiler)?, interpreter: words(&args.interpreter)? };
    Ok(match &args.source {
        Some(path) => Target::Source(path, tools),
        None => Target::Command(&args.command),
    })
}

fn oracle_at_fault(found: &Counterexample) -> Error {
    let rerun = replay_command(found, None).map(|command| format!("\nRerun: {command}"));
    Error::Other(format!(
        "the problem's own solvers are at fault, so the program has no verdict\n\n{}{}",
        describe(found, Vec::new()),
        rerun.unwrap_or_default()
    ))
}

/// The same program under the same limits, on the saved case alone.
fn rerun_command(args: &Check, case: &Path) -> String {
    let mut words: Vec<OsString> = vec!["check".into(), args.problem.clone().into()];
    words.extend(args.source.as_deref().map(as_argument));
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
