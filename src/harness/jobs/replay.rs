//! Running one file again: a saved case, or a fuzzer's artifact.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use arbitrary::Unstructured;

use crate::error::{Error, Result, Skipped, bail};
use crate::harness::examine::Examiner;
use crate::harness::{Counterexample, Found, conclude, store};
use crate::panics::catch;
use crate::task::engines::arbitrary::decode;
use crate::task::{
    Case, CaseSpace, Culprit, Deadline, Evidence, Failure, Limits, Origin, Ruling, Solution, Task,
    Trial, Verdict,
};

const MAX_ARTIFACT_BYTES: u64 = 16 << 20;

pub enum Replayed {
    /// With the evidence for its answer, if it has one.
    Passed(Option<Evidence>),
    /// Only the parser was tried.
    Parsed,
    Skipped(Skipped),
    Failed(Box<Counterexample>),
}

/// A saved case is reported as it is.
pub fn case(task: &Task, path: &Path, solution: Option<&dyn Solution>) -> Result<Replayed> {
    if task.is_editable
        && path.is_file()
        && let Err(error) = store::read_case(task, path)
    {
        return Ok(Replayed::Skipped(store::no_longer_valid(path.into(), &error)));
    }
    let origin = Origin::Saved(path.into());
    replay(task, &store::load(task, path)?, origin, solution, |found| {
        conclude::as_found(task, found)
    })
}

/// An artifact that fails is shrunk, and saved under `regressions`.
pub fn artifact(
    task: &Task,
    path: &Path,
    solution: Option<&dyn Solution>,
    regressions: &Path,
) -> Result<Replayed> {
    let case = decode(&*task.space, &mut Unstructured::new(&read_artifact(path)?), Limits::Solver);
    replay(task, &Trial::thorough(case, None), Origin::Artifact(path.into()), solution, |found| {
        conclude::shrink_and_save(found, Examiner::new(task, Limits::Solver), solution, regressions)
    })
}

/// An artifact of the parser target is raw bytes, so there is no case to shrink or save.
pub fn parser_artifact(task: &Task, path: &Path) -> Result<Replayed> {
    let bytes = read_artifact(path)?;
    let Err(finding) = round_trip(&*task.space, &bytes) else { return Ok(Replayed::Parsed) };
    let text = Case::new(String::from_utf8_lossy(&bytes).into_owned(), bytes.len());
    let culprit = Culprit::Solvers(vec!["parser".into()]);
    let reason = format!("the parser {finding}");
    let failure = Box::new(Failure::new(&text, Verdict::RuntimeError, culprit, reason));
    let found = Found::new(failure, Origin::Artifact(path.into()));
    Ok(Replayed::Failed(Box::new(conclude::as_found(task, found)?)))
}

/// Raw bytes must never panic, and whatever parses must print and parse back to itself. The error
/// completes "The parser…".
pub fn round_trip(space: &dyn CaseSpace, mut bytes: &[u8]) -> std::result::Result<(), String> {
    let outcome = catch(|| {
        let Ok(case) = space.read(&mut bytes) else { return Ok(()) };
        match space.read(&mut case.to_string().as_bytes()) {
            Ok(again) if again == case => Ok(()),
            again => Err(format!("read {case:?}, but its printed form gave {again:?}")),
        }
    });
    outcome.flatten()
}

fn replay(
    task: &Task,
    trial: &Trial,
    origin: Origin,
    solution: Option<&dyn Solution>,
    report: impl FnOnce(Found) -> Result<Counterexample>,
) -> Result<Replayed> {
    // A crash on some other case says nothing of this one.
    task.oracle.prepare(Deadline::NEVER)?;
    match Examiner::new(task, Limits::Solver).examine(trial, solution)? {
        Ruling::Known(known) => Ok(Replayed::Passed(Some(known.evidence))),
        Ruling::Unknown => Ok(Replayed::Passed(None)),
        Ruling::Broken(failure) => {
            Ok(Replayed::Failed(Box::new(report(Found::new(failure, origin))?)))
        }
        invalid @ Ruling::Invalid(_) => match origin {
            Origin::Saved(path) if let Some(skipped) = store::outdated(&path, trial, &invalid) => {
                Ok(Replayed::Skipped(skipped))
            }
            _ => bail!("a validator rejects the case"),
        },
    }
}

fn read_artifact(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_ARTIFACT_BYTES).read_to_end(&mut bytes));
    read.map_err(|error| Error::at(path, error))?;
    Ok(bytes)
}
