//! `replay`: run saved cases and fuzzer artifacts again.

use std::path::PathBuf;
use std::slice;

use itertools::Itertools;
use serde::Serialize;

use super::classify::{Classified, Kind, classify, folder_name};
use super::common::{Failed, replay_command};
use crate::cli::args::Replay;
use crate::cli::console::{Output, Status, as_argument, command_line};
use crate::cli::registry::{Registry, description_named, having_fault, injected};
use crate::described::is_description;
use crate::error::{Error, Result, Skipped};
use crate::harness::jobs::replay::{self, Replayed};
use crate::harness::{Counterexample, store};
use crate::report::style::{BAD, GOOD, styled};
use crate::report::{evidence, json};
use crate::text::{counted, grouped, quoted};

/// Further failures get one line each.
const FAILURES_SHOWN: usize = 3;

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    verdict: json::Verdict<'a>,
    failures: Vec<json::Counterexample<'a>>,
    skipped: Vec<json::Skipped<'a>>,
}

#[derive(Default)]
struct Totals {
    /// Of those that passed: the cases that the solvers ran on.
    solved: u64,
    naive_gave_up: u64,
    /// The cases of described problems, and those of them whose answer was checked.
    described: u64,
    seconded: u64,
    /// The files that only the parsers ran on.
    parsed: u64,
    failures: Vec<Counterexample>,
    skipped: Vec<Skipped>,
    /// The last saved case, with its problem.
    example: Option<(String, PathBuf)>,
}

pub fn run(registry: &mut Registry, mut args: Replay) -> Result<Output> {
    load_descriptions(registry, &mut args)?;
    let (registry, args) = (&*registry, &args);
    let inject = args.inject.as_deref();
    let totals = replay_all(registry, args)?;
    let cases = totals.solved + totals.described + totals.parsed + totals.failures.len() as u64;
    let status = Status::failed_if(!totals.failures.is_empty());
    if args.reporting.json {
        let as_json =
            |found| json::Counterexample::new(found, replay_command(registry, found, inject));
        let failures = totals.failures.iter().map(as_json).collect_vec();
        let verdict = json::Verdict::new(cases, failures.first().cloned(), false);
        let skipped = totals.skipped.iter().map(json::Skipped::new).collect();
        return Ok(Output::json(&Json { verdict, failures, skipped }, status));
    }
    if totals.failures.is_empty() {
        return Ok(Output::new(pass(registry, &totals), status));
    }

    let mut text = String::new();
    for (index, found) in totals.failures.iter().enumerate() {
        text += &match found.path() {
            Some(path) if index >= FAILURES_SHOWN => {
                format!("{} {}\n", styled(BAD, "FAIL"), quoted(path))
            }
            _ => {
                let rerun = replay_command(registry, found, inject);
                let failed = Failed { registry, found, notes: Vec::new(), seed: None, rerun };
                failed.text(args.reporting.verbose) + "\n\n"
            }
        };
    }
    text += &format!("{} of {} failed", totals.failures.len(), counted(cases, "case"));
    Ok(Output::new(text, status))
}

/// A description may come as `--problem` or among the paths. With neither, a folder of saved cases
/// is that of the description of its name in or below the current folder.
fn load_descriptions(registry: &mut Registry, args: &mut Replay) -> Result<()> {
    if let Some(at) = args.paths.iter().position(|path| is_description(path)) {
        args.problem = Some(args.paths.remove(at).to_string_lossy().into_owned());
    }
    let mut problems = Vec::from_iter(args.problem.clone());
    if problems.is_empty() {
        let paths = if args.paths.is_empty() {
            slice::from_ref(&args.reporting.regressions)
        } else {
            &args.paths
        };
        let files = paths.iter().flat_map(|path| store::files(path).unwrap_or_default());
        let folders = files.map(|file| folder_name(&file)).unique();
        let unknown = folders.filter(|folder| registry.find(folder).is_none());
        problems.extend(unknown.filter_map(|folder| description_named(&folder)));
    }
    args.programs.load(registry, &problems)?;
    let described = args
        .problem
        .iter()
        .map(|problem| registry.get(problem))
        .find(|task| task.oracle.references().is_some());
    if let Some(task) = described.filter(|_| args.paths.is_empty()) {
        args.paths.push(args.reporting.regressions.join(&task.name));
    }
    Ok(())
}

fn replay_all(registry: &Registry, args: &Replay) -> Result<Totals> {
    let (inject, regressions) = (args.inject.as_deref(), &args.reporting.regressions);
    let paths = if args.paths.is_empty() { slice::from_ref(regressions) } else { &args.paths };
    let (mut files, mut totals) = (Vec::new(), Totals::default());
    for path in paths {
        let earlier_files = files.len();
        for file in store::files(path)? {
            let is_wanted = file == *path || store::is_meant_as_case(&file);
            match classify(registry, &file, args.problem.as_deref()) {
                Ok(classified) if is_wanted || classified.can_read(&file) => {
                    files.push((classified, file));
                }
                Err(error) if is_wanted => return Err(error),
                _ => totals.skipped.push(Skipped::stray(file)),
            }
        }
        if files.len() == earlier_files {
            return Err(Error::at(path, "holds no case"));
        }
    }
    if let Some(fault) = inject {
        let solved = files.iter().filter(|(file, _)| file.kind != Kind::ParserArtifact);
        having_fault(&solved.flat_map(|(file, _)| file.tasks).collect_vec(), fault)?;
    }

    for (Classified { kind, tasks }, file) in files {
        let earlier_failures = totals.failures.len();
        for task in tasks {
            let fault = injected(task, inject);
            let replayed = match kind {
                Kind::Case => replay::case(task, &file, fault)?,
                Kind::Artifact => replay::artifact(task, &file, fault, regressions)?,
                Kind::ParserArtifact => replay::parser_artifact(task, &file)?,
            };
            if kind == Kind::Case {
                totals.example = Some((task.name.clone(), file.clone()));
            }
            match replayed {
                Replayed::Passed { naive_finished } if task.oracle.references().is_some() => {
                    totals.described += 1;
                    totals.seconded += u64::from(naive_finished);
                }
                Replayed::Passed { naive_finished } => {
                    totals.solved += 1;
                    totals.naive_gave_up += u64::from(!naive_finished);
                }
                Replayed::Parsed => {}
                Replayed::Failed(found) => totals.failures.push(*found),
            }
        }
        if kind == Kind::ParserArtifact && totals.failures.len() == earlier_failures {
            totals.parsed += 1;
        }
    }
    Ok(totals)
}

fn pass(registry: &Registry, totals: &Totals) -> String {
    let (cases, mut claims) = (counted(totals.solved, "case"), Vec::new());
    if totals.naive_gave_up > 0 {
        claims.push(format!("the solvers are right on {cases}"));
        claims.push(format!("naive ran out of steps on {}", grouped(totals.naive_gave_up)));
    } else if totals.solved > 0 {
        claims.push(format!("the three solvers are right on {cases}"));
    }
    if totals.described > 0 {
        let (valid, seconded) = (counted(totals.described, "valid case"), grouped(totals.seconded));
        claims.push(format!("of {valid}, a reference confirms the answer to {seconded}"));
    }
    if totals.parsed > 0 {
        claims.push(format!("the parsers handle {}", counted(totals.parsed, "fuzzer artifact")));
    }
    let verdict = format!("{} {}", styled(GOOD, "PASS"), claims.join("; "));
    let mut text = evidence::under(&verdict, &evidence::skipped(&totals.skipped).collect_vec());
    if let Some((name, file)) = &totals.example {
        let problem = registry.arguments(name).unwrap_or(vec![name.into()]);
        let folder = file.parent().filter(|it| it.ends_with(name)).unwrap_or(file);
        let rest = ["SOURCE".into(), "--only".into(), as_argument(folder)];
        let command = command_line(["check".into()].into_iter().chain(problem).chain(rest));
        text += &format!("\nYour own program was not run. To retest it:\n    {command}");
    }
    text
}
