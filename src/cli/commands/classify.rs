//! Working out what a file is, and which problem it belongs to.

use std::path::{self, Path};
use std::{fs, slice};

use itertools::Itertools;

use crate::cli::registry::Registry;
use crate::error::{Error, Result};
use crate::harness::store;
use crate::task::Task;

/// How libFuzzer names what it finds.
const ARTIFACT_PREFIXES: [&str; 6] =
    ["crash-", "timeout-", "oom-", "leak-", "slow-unit-", "minimized-from-"];
/// Where cargo-fuzz keeps each target's folder.
const FUZZ_FOLDERS: [&str; 2] = ["artifacts", "corpus"];
const PARSER_TARGET: &str = "parsers";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// In the judge's format.
    Case,
    /// Bytes that a differential fuzz target decodes.
    Artifact,
    /// Bytes that the parser target reads as they are.
    ParserArtifact,
}

pub struct Classified<'a> {
    pub kind: Kind,
    /// Outside its target's folder, an artifact is tried on every problem.
    pub tasks: &'a [Task],
}

impl Classified<'_> {
    pub fn can_read(&self, file: &Path) -> bool {
        self.kind != Kind::Case || store::read_case(&self.tasks[0], file).is_ok()
    }
}

/// `named` is the problem that the user gave, if any.
pub fn classify<'a>(
    registry: &'a Registry,
    file: &Path,
    named: Option<&str>,
) -> Result<Classified<'a>> {
    let absolute = path::absolute(file).map_err(|error| Error::at(file, error))?;
    let mut names = absolute.iter().rev().map(|name| name.to_string_lossy());
    let [name, folder, above] = [(); 3].map(|()| names.next().unwrap_or_default());
    let task = registry.find(named.unwrap_or(&folder));
    let tasks = task.map_or(registry.built_in(), slice::from_ref);

    let is_named_by_fuzzer = ARTIFACT_PREFIXES.iter().any(|prefix| name.starts_with(prefix));
    let may_be_artifact = (is_named_by_fuzzer || FUZZ_FOLDERS.contains(&&*above))
        && file.extension().is_none()
        && !store::has_answer(file);
    if may_be_artifact && folder == PARSER_TARGET {
        return Ok(Classified { kind: Kind::ParserArtifact, tasks });
    }
    if may_be_artifact && tasks.iter().all(|task| store::read_case(task, file).is_err()) {
        return Ok(Classified { kind: Kind::Artifact, tasks });
    }
    let task = task.map_or_else(|| recognise(registry, file), Ok)?;
    Ok(Classified { kind: Kind::Case, tasks: slice::from_ref(task) })
}

/// The one problem that can read the file. Letter case decides only where several can.
fn recognise<'a>(registry: &'a Registry, file: &Path) -> Result<&'a Task> {
    let (mut readers, mut refusals) = (Vec::new(), String::new());
    for task in registry.built_in() {
        match store::read_case(task, file) {
            Ok(case) => readers.push((task, case)),
            Err(error) => refusals += &format!("\n  as {}: {}", task.name, error.cause()),
        }
    }
    if readers.is_empty() {
        return Err(Error::at(file, format!("is not a case of any problem{refusals}")));
    }
    let held = fs::read(file).map_err(|error| Error::at(file, error))?;
    let letters =
        |bytes: &[u8]| bytes.iter().copied().filter(u8::is_ascii_alphabetic).collect_vec();
    let fits = readers.iter().filter(|(_, case)| {
        readers.len() == 1 || letters(case.to_string().as_bytes()) == letters(&held)
    });
    fits.exactly_one().map(|(task, _)| *task).map_err(|_| {
        let names = readers.iter().map(|(task, _)| &task.name).join(" or ");
        Error::at(file, format!("could be {names}. Say which with --problem"))
    })
}

/// Of the folder that the file is in.
pub fn folder_name(file: &Path) -> String {
    let file = path::absolute(file).unwrap_or_default();
    file.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy().into_owned()
}
