//! `replay`: work out what each file is, and run it again.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde_json::json;

use crate::cli::args::Replay;
use crate::cli::console::{BAD, GOOD, Output, Status, command_line, styled};
use crate::cli::registry::{Entry, Registry, having_fault};
use crate::cli::{json, summary};
use crate::harness::replay::Replayed;
use crate::harness::text::{counted, grouped, quoted};
use crate::harness::{Counterexample, Error, Result, store};

/// How libFuzzer names what it finds.
const ARTIFACT_PREFIXES: [&str; 6] =
    ["crash-", "timeout-", "oom-", "leak-", "slow-unit-", "minimized-from-"];
/// Where cargo-fuzz keeps each target's folder.
const FUZZ_FOLDERS: [&str; 2] = ["artifacts", "corpus"];
const PARSER_TARGET: &str = "parsers";
const FAILURES_SHOWN: usize = 3;

enum Job {
    Case(Entry),
    /// Outside its target's folder, an artifact is tried on every problem.
    Artifact(Vec<Entry>),
    ParserArtifact,
}

pub fn run(registry: &Registry, args: &Replay) -> Result<Output> {
    let (inject, regressions) = (args.inject.as_deref(), &args.reporting.regressions);
    let mut jobs = Vec::new();
    for path in if args.paths.is_empty() { std::slice::from_ref(regressions) } else { &args.paths }
    {
        let files = store::files(path)?;
        if files.is_empty() {
            return Err(Error::at(path, "holds no case"));
        }
        for file in files {
            jobs.push((classify(registry, &file, args.problem.as_deref())?, file));
        }
    }
    if let Some(fault) = inject {
        let involved = jobs.iter().flat_map(|(job, _)| match job {
            Job::Case(problem) => std::slice::from_ref(problem),
            Job::Artifact(problems) => problems,
            Job::ParserArtifact => &[],
        });
        having_fault(&involved.copied().unique_by(|problem| problem.name()).collect_vec(), fault)?;
    }

    let (mut cases, mut naive_gave_up, mut failures) = (0, 0, Vec::new());
    for (job, file) in &jobs {
        let outcomes = match job {
            Job::Case(problem) => vec![problem.replay_case(file, inject)?],
            Job::Artifact(problems) => problems
                .iter()
                .map(|problem| problem.replay_artifact(file, inject, regressions))
                .try_collect()?,
            Job::ParserArtifact => {
                registry.0.iter().map(|problem| problem.replay_parser(file)).try_collect()?
            }
        };
        cases += outcomes.len() as u64;
        for outcome in outcomes {
            match outcome {
                Replayed::Passed { naive_finished } => naive_gave_up += u64::from(!naive_finished),
                Replayed::Failed(found) => failures.push((replay_command(&found, inject), found)),
            }
        }
    }

    let status = Status::failed_if(!failures.is_empty());
    if args.reporting.json {
        let all =
            failures.iter().map(|(rerun, found)| json::counterexample(found, rerun.as_deref()));
        let first = failures.first().map(|(rerun, found)| (&**found, rerun.as_deref()));
        return Ok(json::verdict(status, cases, first, json!({ "failures": all.collect_vec() })));
    }
    let report =
        |(index, (rerun, found)): (usize, &(Option<String>, Box<Counterexample>))| match found
            .path()
        {
            Some(path) if index >= FAILURES_SHOWN => {
                format!("{} {}\n", styled(BAD, "FAIL"), quoted(path))
            }
            _ => summary::counterexample(found, Vec::new(), rerun.as_deref()) + "\n\n",
        };
    let replayed = counted(cases, "case");
    let verdict = match (failures.len(), naive_gave_up) {
        (0, 0) => format!("{} the three solvers are right on {replayed}", styled(GOOD, "PASS")),
        (0, _) => format!(
            "{} the solvers are right on {replayed}; naive ran out of steps on {}",
            styled(GOOD, "PASS"),
            grouped(naive_gave_up)
        ),
        (failed, _) => format!("{failed} of {replayed} failed"),
    };
    Ok(Output::new(failures.iter().enumerate().map(report).join("") + &verdict, status))
}

pub fn replay_command(found: &Counterexample, inject: Option<&str>) -> Option<String> {
    let path = found.path()?;
    let mut args = vec!["replay"];
    args.extend(inject.into_iter().flat_map(|fault| ["--inject", fault]));
    if path.parent().and_then(Path::file_name).is_none_or(|folder| folder != found.problem) {
        args.extend(["--problem", found.problem]);
    }
    Some(command_line(args.into_iter().map(OsString::from).chain([as_argument(path)])))
}

/// A path that starts with a dash would be taken for an option.
pub fn as_argument(path: &Path) -> OsString {
    let dashed = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    PathBuf::from(if dashed { "." } else { "" }).join(path).into()
}

fn classify(registry: &Registry, file: &Path, named: Option<&str>) -> Result<Job> {
    let absolute = std::path::absolute(file).map_err(|error| Error::at(file, error))?;
    let mut names = absolute.iter().rev().map(|name| name.to_string_lossy());
    let [name, folder, above] = [(); 3].map(|()| names.next().unwrap_or_default());
    let problem = named.or(Some(&folder)).and_then(|name| registry.find(name));

    let from_fuzzer = ARTIFACT_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        || FUZZ_FOLDERS.contains(&&*above);
    Ok(match problem {
        _ if !from_fuzzer || file.extension().is_some() => {
            Job::Case(problem.map_or_else(|| recognise(registry, file), Ok)?)
        }
        Some(problem) => Job::Artifact(vec![problem]),
        None if folder == PARSER_TARGET => Job::ParserArtifact,
        None => Job::Artifact(registry.0.clone()),
    })
}

/// The one problem that can read the file. Letter case decides only where several can.
fn recognise(registry: &Registry, file: &Path) -> Result<Entry> {
    let (readers, refusals): (Vec<_>, Vec<_>) = (registry.0.iter())
        .map(|&problem| {
            problem.reprint(file).map(|text| (problem, text)).map_err(|error| (problem, error))
        })
        .partition_result();
    if readers.is_empty() {
        let reasons = refusals
            .iter()
            .map(|(problem, error)| format!("\n  as {}: {}", problem.name(), error.cause()));
        return Err(Error::at(file, format!("is not a case of any problem{}", reasons.format(""))));
    }
    let held = fs::read(file).map_err(|error| Error::at(file, error))?;
    let letters =
        |bytes: &[u8]| bytes.iter().copied().filter(u8::is_ascii_alphabetic).collect_vec();
    let fits = readers
        .iter()
        .filter(|(_, text)| readers.len() == 1 || letters(text.as_bytes()) == letters(&held));
    fits.exactly_one().map(|(problem, _)| *problem).map_err(|_| {
        let names = readers.iter().map(|(problem, _)| problem.name()).join(" or ");
        Error::at(file, format!("could be {names}. Say which with --problem"))
    })
}
