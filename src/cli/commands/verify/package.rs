//! `verify` on a problem package: the accepted submissions must agree, and the wrong ones are hunted.

use std::path::PathBuf;

use itertools::Itertools;
use serde::Serialize;

use super::totals;
use crate::cli::args::Verify;
use crate::cli::commands::common::{Failed, replay_command};
use crate::cli::commands::several::{self, Roster, UNFINISHED};
use crate::cli::console::{Output, Progress, Status, as_argument, command_line};
use crate::cli::registry::Registry;
use crate::error::{Error, Result, Skipped};
use crate::harness::search::{Plan, Settings};
use crate::harness::{Counterexample, Report, investigate};
use crate::report::json;
use crate::report::style::{BAD, GOOD, styled};
use crate::runner::{Overrides, Workshop};
use crate::task::{Culprit, Limits, Solution, Task, same_tokens};
use crate::text::counted;

/// The accepted submissions alone get one part in this many of the time.
const CROSS_CHECK_SHARE: u32 = 4;

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    verdict: json::Verdict<'a>,
    seed: String,
    problems: [json::Evidence<'a>; 1],
    failures: Vec<json::Counterexample<'a>>,
    solutions: Vec<several::json::Solution<'a>>,
    skipped: Vec<json::Skipped<'a>>,
}

pub fn run(
    registry: &mut Registry,
    problem: &str,
    args: &Verify,
    interrupted: &(dyn Fn() -> bool + Sync),
) -> Result<Output> {
    if args.problems.len() > 1 || args.inject.is_some() {
        return Err(Error::Other(
            "a package is verified by itself, and has no faults to inject".into(),
        ));
    }
    let (workspace, task) = (registry.workspace()?, registry.get(problem));
    let package = registry.package(task).expect("it is one");
    if task.oracle.references() == Some(0) {
        let reasons = crate::report::evidence::skipped(&package.skipped)
            .map(|line| format!("\n  {line}"))
            .join("");
        return Err(Error::at(
            problem.as_ref(),
            format!("has no accepted submission that can be used{reasons}"),
        ));
    }
    let progress = Progress::start();
    let progress = &|doing: &str, cases| progress.show(&task.name, doing, cases);
    let settings = Settings {
        interrupted,
        progress,
        ..args.search.settings_for_programs(Limits::Judge, task)
    };
    let plan =
        args.search.plan_for_programs(args.search.plan(&args.engine, args.search.time), task);
    let (workspace, tools, overrides) = (&workspace, &args.programs.tools(), Overrides::default());
    let workshop = Workshop { workspace, tools, overrides, warm: true };
    let roster = Roster::build(package.wrong.clone(), task, workshop, settings.jobs);

    let mut hunt = Hunt { task, args, disputes: Vec::new() };
    let (short_plan, among_accepted) =
        (plan.with_a_share(CROSS_CHECK_SHARE), Settings { limits: Limits::Solver, ..settings });
    let agreed = hunt.until_settled(&short_plan, &[], &among_accepted)?;
    let solutions = roster.solutions();
    let hunted = match agreed {
        Some(_) if !solutions.is_empty() => hunt.until_settled(&plan, &solutions, &settings)?,
        _ => None,
    };
    let mut evidence = agreed.unwrap_or_default().evidence;

    let was_hunted = hunted.is_some();
    let mut table = roster.table(hunted.unwrap_or_default().counterexamples);
    if interrupted() && hunt.disputes.is_empty() {
        return Ok(match table.counterexamples() {
            0 => Output::interrupted(evidence.tally.cases, plan.seed),
            _ => {
                let text =
                    format!("{}\n\nInterrupted. Seed {}.", table.text(UNFINISHED), plan.seed);
                Output::new(text, Status::Interrupted)
            }
        });
    }
    let uncaught = match was_hunted {
        true if interrupted() => UNFINISHED,
        true => "not-caught",
        false => "not-run",
    };
    let unbuilt = table.take_unbuilt().into_iter().map(|(path, why)| Skipped { path, why });
    evidence.skipped.extend(package.skipped.iter().cloned().chain(unbuilt));
    let status = Status::failed_if(!hunt.disputes.is_empty());
    let replay = |found| replay_command(registry, found, None);
    if args.reporting.json {
        let rerun = |path: &PathBuf, found: &Counterexample| {
            let (source, case) = (as_argument(path), as_argument(found.path()?));
            let words = ["check".into(), problem.into(), source, "--only".into(), case];
            Some(command_line(words.into_iter().chain(args.programs.to_words())))
        };
        let failures =
            hunt.disputes.iter().map(|it| json::Counterexample::new(it, replay(it))).collect_vec();
        let report = Json {
            verdict: json::Verdict::new(evidence.tally.cases, failures.first().cloned(), false),
            seed: plan.seed.to_string(),
            problems: [json::Evidence::new(task, &evidence)],
            failures,
            solutions: table.json(uncaught, &rerun),
            skipped: evidence.skipped.iter().map(json::Skipped::new).collect(),
        };
        return Ok(Output::json(&report, status));
    }

    let (mut parts, is_verbose) = (Vec::new(), args.reporting.verbose);
    parts.extend(was_hunted.then(|| table.text(&uncaught.replace('-', " "))));
    parts.push(totals(task, &evidence, is_verbose));
    for found in &hunt.disputes {
        parts.push(
            Failed { registry, found, notes: Vec::new(), seed: None, rerun: replay(found) }
                .text(is_verbose),
        );
    }
    let wrong = counted(table.len() as u64, "wrong submission");
    let caught = match was_hunted || table.len() == 0 {
        true => format!("{} of {wrong} caught", table.counterexamples()),
        false => format!("{wrong} not tried"),
    };
    let (label, claim) = match hunt.disputes[..] {
        [] => (styled(GOOD, "PASS"), "no accepted submission failed"),
        _ => (styled(BAD, "FAIL"), "an accepted submission failed"),
    };
    parts.push(format!("{label} {claim}; {caught}, seed {}", plan.seed));
    Ok(Output::new(parts.join("\n\n"), status))
}

struct Hunt<'a> {
    task: &'a Task,
    args: &'a Verify,
    /// The failures of accepted submissions.
    disputes: Vec<Counterexample>,
}

impl Hunt<'_> {
    /// Searches again without each accepted submission that fails. `None` if none is left to trust.
    fn until_settled(
        &mut self,
        plan: &Plan,
        solutions: &[&dyn Solution],
        settings: &Settings,
    ) -> Result<Option<Report>> {
        let regressions = &*self.args.reporting.regressions;
        loop {
            let stages = plan.stages(self.task, regressions)?;
            let mut report = investigate(
                self.task,
                solutions,
                stages,
                settings,
                (!self.args.no_shrink).then_some(regressions),
            )?;
            let Some(dispute) = report.oracle_failure.take() else { return Ok(Some(report)) };
            let failure = &dispute.failure;
            let blamed = match &failure.culprit {
                Culprit::Solvers(names) => names.clone(),
                _ => {
                    let differing = failure
                        .solvers
                        .iter()
                        .filter(|it| !same_tokens(&it.said, &failure.expected));
                    differing.map(|it| it.solver.clone()).collect()
                }
            };
            self.disputes.push(dispute);
            if blamed.is_empty() || !self.task.oracle.set_aside(&blamed) {
                return Ok(None);
            }
        }
    }
}
