//! `check`: build somebody's program, search for a case that it fails, and say what that means.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{slice, thread};

use itertools::Itertools;

use super::common::{explain_command, replay_command};
use crate::cli::args::Check;
use crate::cli::console::{Output, Progress, as_argument, catch_interrupts, command_line};
use crate::cli::registry::{Programs, Registry};
use crate::described::EXTENSION;
use crate::diagnosis::{Checked, Roster};
use crate::error::{Error, Result, Skipped};
use crate::files::{has_extension, visible_files};
use crate::harness::schedule::Schedule;
use crate::harness::search::{Record, Settings};
use crate::harness::store::SavedCases;
use crate::harness::{Counterexample, Investigation, investigate};
use crate::report::check::{Search, helper_at_fault};
use crate::report::{Context, Report};
use crate::runner::{Overrides, Workshop, is_source};
use crate::task::{Limits, Plan, Solution, Task, is_interrupted};

/// Of the time after shrinking. The sanitizers get the rest.
const CAUSE_SHARE: f64 = 0.8;

pub fn run(registry: &mut Registry, args: &Check) -> Result<Output> {
    catch_interrupts()?;
    let progress = Progress::start();
    let progress = &|doing: &str, cases| progress.show(&args.problem, doing, cases);
    progress("building", 0);
    let has_one_solution = args.sources.iter().exactly_one().is_ok_and(|path| !path.is_dir());
    let (options, solutions) = (&args.programs, &*args.sources);
    let programs = Programs { options, has_one_solution, solutions, warm: !args.cold };
    registry.load(slice::from_ref(&args.problem), programs)?;

    let (workspace, task) = (&registry.workspace()?, registry.get(&args.problem));
    let overrides = Overrides {
        time: args.time_limit,
        memory_mb: args.memory_limit,
        output_mb: args.output_limit,
    };
    let workshop =
        Workshop { workspace, tools: &args.programs.tools(), overrides, warm: !args.cold };
    let settings = Settings { progress, ..args.search.settings(Limits::Judge, true) };
    let saved = match &args.only {
        Some(path) => SavedCases::only(task, path, &args.reporting.regressions)?,
        None => SavedCases::load(task, &args.reporting.regressions)?,
    };
    let session = Session { registry, args, task, seed: args.search.seed(), settings, workshop };
    let report = thread::scope(|scope| {
        // It gets ready while the solutions are built. The search reports whatever comes of it.
        scope.spawn(|| task.oracle.prepare(Schedule::preparing(settings.time)));
        if has_one_solution || args.sources.is_empty() {
            session.one(saved)
        } else {
            session.several(saved)
        }
    })?;
    Ok(Output::of(report, args.reporting.json))
}

struct Session<'a> {
    registry: &'a Registry,
    args: &'a Check,
    task: &'a Task,
    seed: u64,
    settings: Settings<'a>,
    workshop: Workshop<'a>,
}

impl Session<'_> {
    fn one(&self, saved: SavedCases) -> Result<Report> {
        let (Self { args, task, workshop, .. }, source) = (self, self.args.sources.first());
        let program = &match source {
            Some(source) => workshop.build_only_solution(source, &task.setup)?,
            None => workshop.command(&args.command, &task.setup)?,
        };
        let settings = Settings { count_faults: true, ..self.settings };
        let Investigation { record, mut counterexamples, follow_up, .. } =
            self.investigate(&[program], saved, &settings)?;
        let mut checked = Checked::new(program, counterexamples.remove(0));
        if let Some(found) = checked.counterexample.as_ref().filter(|_| checked.is_unjudged()) {
            let rerun = rerun_command(args, source.map(|it| &**it), found);
            return Err(Error::Other(helper_at_fault(task, found, rerun, args.reporting.verbose)));
        }
        (settings.progress)("looking closer", record.tally.cases);
        checked.look_for_the_cause(task, program, follow_up.share(CAUSE_SHARE))?;
        checked.sanitize(program, &record, follow_up)?;
        Ok(self.report(&record, checked.counterexample.is_some(), |it| {
            it.one(&checked, source.map(|it| &**it))
        }))
    }

    fn several(&self, saved: SavedCases) -> Result<Report> {
        let (Self { task, settings, .. }, (paths, others)) = (self, sources(&self.args.sources)?);
        let roster = Roster::build(paths, task, self.workshop, settings.jobs);
        let Investigation { mut record, counterexamples, follow_up, .. } =
            match &roster.solutions()[..] {
                [] => Investigation::empty(),
                solutions => self.investigate(solutions, saved, settings)?,
            };
        record.skipped.extend(others);
        let mut rows = roster.rows(counterexamples);
        roster.look_for_causes(task, &mut rows, follow_up, settings.jobs)?;
        let has_found_any = rows.iter().any(|row| row.counterexample().is_some());
        Ok(self.report(&record, has_found_any, |it| it.several(&rows, is_interrupted())))
    }

    fn investigate(
        &self,
        solutions: &[&dyn Solution],
        saved: SavedCases,
        settings: &Settings,
    ) -> Result<Investigation> {
        let Self { registry, args, task, seed, .. } = *self;
        let solution_texts = &solutions.iter().map(|solution| solution.text()).collect_vec();
        let plan = Plan { solution_texts, ..args.search.plan(seed, &None, settings) };
        let phases = if args.only.is_some() { Vec::new() } else { task.space.phases(plan) };
        let regressions =
            (args.only.is_none() && !args.no_shrink).then_some(&*args.reporting.regressions);
        let mut investigation = investigate(task, solutions, saved, phases, settings, regressions)?;
        if let Some(found) = &investigation.oracle_failure {
            let rerun = replay_command(registry, found, None);
            return Err(Error::Other(helper_at_fault(task, found, rerun, args.reporting.verbose)));
        }
        if args.only.is_some() {
            // Somebody's own tests are not meant to cover the edges.
            investigation.record.coverage.clear();
        }
        let unused = registry.package(task).map_or_default(|it| it.skipped.clone());
        investigation.record.skipped.extend(unused);
        Ok(investigation)
    }

    fn report(
        &self,
        record: &Record,
        has_found_any: bool,
        word: impl Fn(Search) -> Report,
    ) -> Report {
        let Self { registry, args, task, seed, .. } = *self;
        if is_interrupted() && !has_found_any {
            return Report::interrupted(record.tally.cases, seed);
        }
        let context = Context {
            seed: args.only.is_none().then_some(seed),
            is_verbose: args.reporting.verbose,
            explain: &|found| explain_command(registry, found),
            rerun: &|found, source| {
                rerun_command(args, source.or(args.sources.first().map(|it| &**it)), found)
            },
        };
        word(Search { task, record, seed, context })
    }
}

/// The files that are named and the sources in the folders that are, and what else is in those.
fn sources(named: &[PathBuf]) -> Result<(Vec<PathBuf>, Vec<Skipped>)> {
    let (mut sources, mut others) = (Vec::new(), Vec::new());
    for path in named {
        let (own, rest): (Vec<_>, _) =
            visible_files(path)?.into_iter().partition(|it| it == path || is_source(it));
        if own.is_empty() {
            return Err(Error::at(path, "holds no source file"));
        }
        sources.extend(own);
        let is_test =
            |it: &PathBuf| ["in", "out", "ans", EXTENSION].iter().any(|end| has_extension(it, end));
        let skipped = |path| Skipped { path, why: "it is not a source file".into() };
        others.extend(rest.into_iter().filter(|it| !is_test(it)).map(skipped));
    }
    Ok((sources.into_iter().unique().collect(), others))
}

/// The same program under the same limits, on the saved case alone.
fn rerun_command(args: &Check, source: Option<&Path>, found: &Counterexample) -> Option<String> {
    let mut words: Vec<OsString> = vec!["check".into(), args.problem.clone().into()];
    words.extend(source.map(as_argument));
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
    words.extend(args.reporting.to_words());
    words.extend(["--only".into(), as_argument(found.path()?)]);
    if !args.command.is_empty() {
        words.push("--".into());
        words.extend_from_slice(&args.command);
    }
    Some(command_line(words))
}
