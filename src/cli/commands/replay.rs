//! `replay`: run saved cases and fuzzer artifacts again.

mod classify;

use std::slice;

use classify::{Classified, Kind, classify};
use itertools::Itertools;
use serde::Serialize;

use super::common::{failure, replay_command};
use crate::cli::args::Replay;
use crate::cli::console::{Output, Status};
use crate::cli::registry::{Registry, having_fault, injected};
use crate::error::{Error, Result};
use crate::harness::jobs::replay::{self, Replayed};
use crate::harness::store::Skipped;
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
    /// The files that only the parsers ran on.
    parsed: u64,
    failures: Vec<Counterexample>,
    skipped: Vec<Skipped>,
}

pub fn run(registry: &Registry, args: &Replay) -> Result<Output> {
    let inject = args.inject.as_deref();
    let totals = replay_all(registry, args)?;
    let cases = totals.solved + totals.parsed + totals.failures.len() as u64;
    let status = Status::failed_if(!totals.failures.is_empty());
    if args.reporting.json {
        let as_json = |found| json::Counterexample::new(found, replay_command(found, inject));
        let failures = totals.failures.iter().map(as_json).collect_vec();
        let verdict = json::Verdict::new(cases, failures.first().cloned(), false);
        let skipped = totals.skipped.iter().map(json::Skipped::new).collect();
        return Ok(Output::json(&Json { verdict, failures, skipped }, status));
    }
    if totals.failures.is_empty() {
        return Ok(Output::new(pass(&totals), status));
    }

    let mut text = String::new();
    for (index, found) in totals.failures.iter().enumerate() {
        text += &match found.path() {
            Some(path) if index >= FAILURES_SHOWN => {
                format!("{} {}\n", styled(BAD, "FAIL"), quoted(path))
            }
            _ => failure(found, Vec::new(), replay_command(found, inject).as_deref()) + "\n\n",
        };
    }
    text += &format!("{} of {} failed", totals.failures.len(), counted(cases, "case"));
    Ok(Output::new(text, status))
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
            match replayed {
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

fn pass(totals: &Totals) -> String {
    let (cases, mut claims) = (counted(totals.solved, "case"), Vec::new());
    if totals.naive_gave_up > 0 {
        claims.push(format!("the solvers are right on {cases}"));
        claims.push(format!("naive ran out of steps on {}", grouped(totals.naive_gave_up)));
    } else if totals.solved > 0 {
        claims.push(format!("the three solvers are right on {cases}"));
    }
    if totals.parsed > 0 {
        claims.push(format!("the parsers handle {}", counted(totals.parsed, "fuzzer artifact")));
    }
    let verdict = format!("{} {}", styled(GOOD, "PASS"), claims.join("; "));
    evidence::under(&verdict, &evidence::skipped(&totals.skipped).collect_vec())
}
