//! `replay`: run saved cases and fuzzer artifacts again.

use std::path::{Path, PathBuf};
use std::slice;

use itertools::Itertools;

use super::classify::{Classified, Kind, classify, folder_name};
use super::common::{explain_command, replay_command};
use crate::cli::args::Replay;
use crate::cli::console::{Output, as_argument, command_line};
use crate::cli::registry::{Registry, description_named, having_fault, injected};
use crate::described::is_description;
use crate::error::{Error, Result, Skipped};
use crate::harness::jobs::replay::{self, Replayed};
use crate::harness::store;
use crate::report::Context;
use crate::report::replay::Replays;

pub fn run(registry: &mut Registry, mut args: Replay) -> Result<Output> {
    load_descriptions(registry, &mut args)?;
    let context = Context {
        seed: None,
        is_verbose: args.reporting.verbose,
        explain: &|found| explain_command(registry, found),
        rerun: &|found, _| replay_command(registry, found, args.inject.as_deref()),
    };
    Ok(Output::of(replay_all(registry, &args)?.report(&context), args.reporting.json))
}

/// A description may come as `--problem` or among the paths. With neither, a folder of saved cases
/// is that of the description of its name in or below the current folder.
fn load_descriptions(registry: &mut Registry, args: &mut Replay) -> Result<()> {
    if let Some(at) = args.paths.iter().position(|path| is_description(path)) {
        args.problem = Some(args.paths.remove(at).to_string_lossy().into_owned());
    }
    let mut problems = Vec::from_iter(args.problem.clone());
    if problems.is_empty() {
        let files = paths(args).iter().flat_map(|path| store::files(path).unwrap_or_default());
        let folders = files.map(|file| folder_name(&file)).unique();
        let unknown = folders.filter(|folder| registry.find(folder).is_none());
        problems.extend(unknown.filter_map(|folder| description_named(&folder)));
    }
    args.programs.load(registry, &problems)?;
    if let Some(task) = args.problem.as_ref().map(|problem| registry.get(problem))
        && !registry.is_built_in(task)
        && args.paths.is_empty()
    {
        args.paths.push(args.reporting.regressions.join(&task.name));
    }
    Ok(())
}

fn paths(args: &Replay) -> &[PathBuf] {
    if args.paths.is_empty() { slice::from_ref(&args.reporting.regressions) } else { &args.paths }
}

fn replay_all(registry: &Registry, args: &Replay) -> Result<Replays> {
    let (inject, regressions) = (args.inject.as_deref(), &args.reporting.regressions);
    let (mut files, mut totals) = (Vec::new(), Replays::default());
    for path in paths(args) {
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
                totals.retest = Some(retest_command(registry, &task.name, &file));
            }
            match replayed {
                Replayed::Passed(evidence) => totals.passed.push(evidence),
                Replayed::Parsed => {}
                Replayed::Skipped(skipped) => totals.skipped.push(skipped),
                Replayed::Failed(found) => totals.failures.push(*found),
            }
        }
        if kind == Kind::ParserArtifact && totals.failures.len() == earlier_failures {
            totals.parsed += 1;
        }
    }
    match totals.skipped.last() {
        Some(Skipped { path, why }) if totals.cases() == 0 => Err(Error::at(path, why)),
        _ => Ok(totals),
    }
}

fn retest_command(registry: &Registry, name: &str, file: &Path) -> String {
    let problem = registry.arguments(name).unwrap_or(vec![name.into()]);
    let folder = file.parent().filter(|it| it.ends_with(name)).unwrap_or(file);
    let rest = ["SOURCE".into(), "--only".into(), as_argument(folder)];
    command_line(["check".into()].into_iter().chain(problem).chain(rest))
}
