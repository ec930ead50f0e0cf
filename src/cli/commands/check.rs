//! `check`: build somebody's program, search for a case that it fails, and say what that means.

mod checked;
mod json;
mod text;

use std::ffi::OsString;
use std::path::PathBuf;
use std::{slice, thread};

use checked::Checked;
use itertools::Itertools;

use super::common::replay_command;
use super::several::{Roster, UNFINISHED};
use crate::cli::args::Check;
use crate::cli::console::{Output, Progress, Status, as_argument, catch_interrupts, command_line};
use crate::cli::registry::{Programs, Registry};
use crate::described::EXTENSION;
use crate::error::{Error, Result, Skipped};
use crate::harness::search::{Plan, Settings, Stage};
use crate::harness::store;
use crate::harness::{Counterexample, Report, investigate};
use crate::report::counterexample::{Surroundings, report};
use crate::runner::{Overrides, Program, Workshop, is_source};
use crate::task::{Culprit, Limits, Solution, Task};

pub fn run(registry: &mut Registry, args: &Check) -> Result<Output> {
    let usual = args.search.plan(&None, args.search.time);
    catch_interrupts()?;
    let (progress, interrupted) = (Progress::start(), &crate::task::is_interrupted);
    let progress = &|doing: &str, cases| progress.show(&args.problem, doing, cases);

    progress("building", 0);
    let only_source = args.sources.iter().exactly_one().ok().filter(|path| !path.is_dir());
    let (has_one_solution, warm) = (only_source.is_some(), !args.cold);
    let programs = Programs { options: &args.programs, has_one_solution, warm };
    let output = registry.load(slice::from_ref(&args.problem), programs).and_then(|()| {
        let workspace = registry.workspace()?;
        let task = registry.get(&args.problem);
        let overrides = Overrides {
            time: args.time_limit,
            memory_mb: args.memory_limit,
            output_mb: args.output_limit,
        };
        let (workspace, tools) = (&workspace, &args.programs.tools());
        let workshop = Workshop { workspace, tools, overrides, warm };
        let session = Session {
            registry,
            args,
            task,
            plan: args.search.plan_for_programs(usual, task),
            settings: Settings {
                interrupted,
                progress,
                ..args.search.settings_for_programs(Limits::Judge, task)
            },
            workshop,
        };
        match only_source {
            Some(source) => session.one(|| workshop.build_only_solution(source, &task.setup)),
            None if args.sources.is_empty() => {
                session.one(|| workshop.command(&args.command, &task.setup))
            }
            None => session.several(),
        }
    });
    output.or_else(
        |error| if interrupted() { Ok(Output::interrupted(0, usual.seed)) } else { Err(error) },
    )
}

struct Session<'a> {
    registry: &'a Registry,
    args: &'a Check,
    task: &'a Task,
    plan: Plan<'a>,
    settings: Settings<'a>,
    workshop: Workshop<'a>,
}

impl Session<'_> {
    fn one(&self, build: impl FnOnce() -> Result<Program>) -> Result<Output> {
        let Self { registry, args, task, plan, .. } = *self;
        let (stages, settings) = (self.stages()?, Settings { count_faults: true, ..self.settings });
        let program = thread::scope(|scope| {
            // The search reports whatever comes of this.
            scope.spawn(|| task.oracle.prepare(settings.interrupted));
            build()
        })?;
        let Report { evidence, mut counterexamples, .. } =
            self.investigate(&[&program], stages, &settings)?;
        let checked =
            Checked::diagnose(task, &program, evidence, counterexamples.remove(0), &settings)?;

        let found = checked.counterexample.as_ref();
        if found.is_none() && (settings.interrupted)() {
            return Ok(Output::interrupted(checked.evidence.tally.cases, plan.seed));
        }
        let status = Status::failed_if(found.is_some() || checked.is_incomplete());
        let rerun = found.and_then(|it| rerun_command(args, args.sources.first(), it));
        Ok(if args.reporting.json {
            Output::json(&json::Report::new(&checked, plan.seed, rerun), status)
        } else {
            Output::new(text::report(registry, &checked, args, plan.seed, rerun), status)
        })
    }

    fn several(&self) -> Result<Output> {
        let Self { args, task, plan, settings, .. } = *self;
        let (stages, (paths, others)) = (self.stages()?, sources(&args.sources)?);
        let roster = Roster::build(paths, task, self.workshop, settings.jobs);
        let solutions = roster.solutions();
        let mut report = Report::default();
        if !solutions.is_empty() {
            report = self.investigate(&solutions, stages, &settings)?;
        }
        report.evidence.skipped.extend(others);
        let mut table = roster.table(report.counterexamples);
        table.add_hints(task, &settings)?;
        let is_interrupted = (settings.interrupted)();
        if is_interrupted && table.counterexamples() == 0 {
            return Ok(Output::interrupted(report.evidence.tally.cases, plan.seed));
        }
        let rerun = |path: &PathBuf, found: &Counterexample| rerun_command(args, Some(path), found);
        let any_failed = table.passed() < table.len();
        let status = Status::failed_if(any_failed || report.evidence.uncovered().next().is_some());
        Ok(if args.reporting.json {
            let solutions = table.json(if is_interrupted { UNFINISHED } else { "pass" }, &rerun);
            let report =
                json::Several::new(task, &report.evidence, plan.seed, solutions, any_failed);
            Output::json(&report, status)
        } else if is_interrupted {
            Output::new(text::interrupted(task, &table, plan.seed), status)
        } else {
            Output::new(text::several(task, &report.evidence, &table, args, plan.seed), status)
        })
    }

    fn stages(&self) -> Result<Vec<Stage>> {
        match &self.args.only {
            Some(path) => Ok(vec![Stage::only(self.task, path)?]),
            None => self.plan.stages(self.task, &self.args.reporting.regressions),
        }
    }

    fn investigate(
        &self,
        solutions: &[&dyn Solution],
        stages: Vec<Stage>,
        settings: &Settings,
    ) -> Result<Report> {
        let Self { registry, args, task, .. } = *self;
        let saves = args.only.is_none() && !args.no_shrink;
        let regressions = saves.then_some(&*args.reporting.regressions);
        let mut report = investigate(task, solutions, stages, settings, regressions)?;
        if let Some(found) = &report.oracle_failure {
            return Err(oracle_at_fault(registry, found, args.reporting.verbose));
        }
        if args.only.is_some() {
            // Somebody's own tests are not meant to cover the edges.
            report.evidence.coverage.clear();
        }
        report
            .evidence
            .skipped
            .extend(registry.package(task).into_iter().flat_map(|it| it.skipped.clone()));
        Ok(report)
    }
}

/// The files that are named and the sources in the folders that are, and what else is in those.
fn sources(named: &[PathBuf]) -> Result<(Vec<PathBuf>, Vec<Skipped>)> {
    let (mut sources, mut others) = (Vec::new(), Vec::new());
    for path in named {
        let (own, rest): (Vec<_>, _) =
            store::visible_files(path)?.into_iter().partition(|it| it == path || is_source(it));
        if own.is_empty() {
            return Err(Error::at(path, "holds no source file"));
        }
        sources.extend(own);
        let is_test = |it: &PathBuf| {
            ["in", "out", "ans", EXTENSION].iter().any(|end| store::has_extension(it, end))
        };
        others.extend(
            rest.into_iter()
                .filter(|it| !is_test(it))
                .map(|path| Skipped { path, why: "it is not a source file".into() }),
        );
    }
    Ok((sources.into_iter().unique().collect(), others))
}

fn oracle_at_fault(registry: &Registry, found: &Counterexample, is_verbose: bool) -> Error {
    let who = match registry.get(&found.problem).oracle.references() {
        None => "the problem's own solvers are",
        Some(_) if found.failure.culprit == Culprit::GivenAnswer => "a reference or a sample is",
        Some(_) => "a reference is",
    };
    let commands =
        Vec::from_iter(replay_command(registry, found, None).map(|it| format!("Rerun: {it}")));
    let label = format!("{who} at fault, so the program has no verdict\n");
    Error::Other(report(
        found,
        &Surroundings { label, commands, is_verbose, ..Surroundings::default() },
    ))
}

/// The same program under the same limits, on the saved case alone.
fn rerun_command(args: &Check, source: Option<&PathBuf>, found: &Counterexample) -> Option<String> {
    let mut words: Vec<OsString> = vec!["check".into(), args.problem.clone().into()];
    words.extend(source.map(|path| as_argument(path)));
    words.extend(args.programs.to_words());
    for (flag, value) in [
        ("--time-limit", args.time_limit.map(|limit| limit.as_secs_f64().to_string())),
        ("--memory-limit", args.memory_limit.map(|limit| limit.to_string())),
        ("--output-limit", args.output_limit.map(|limit| limit.to_string())),
    ] {
        if let Some(value) = value {
            words.extend([flag.into(), value.into()]);
        }
    }
    words.extend(["--only".into(), as_argument(found.path()?)]);
    if !args.command.is_empty() {
        words.push("--".into());
        words.extend_from_slice(&args.command);
    }
    Some(command_line(words))
}
