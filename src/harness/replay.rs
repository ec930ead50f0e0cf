//! Running one file again: a saved case, or a fuzzer's artifact.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::counterexample::{Found, Origin};
use super::engines::decode;
use super::examine::{Entry, Examined, Examiner};
use super::fuzz::round_trip;
use super::search::Cleared;
use super::subject::Subject;
use super::text::quoted;
use super::{Counterexample, Error, Failure, Result, Verdict, store};
use crate::problem::{Limits, Problem};

const MAX_ARTIFACT_BYTES: u64 = 16 << 20;

pub enum Replayed {
    /// Whether the naive solver finished too.
    Passed {
        naive_finished: bool,
    },
    Failed(Box<Counterexample>),
}

/// A saved case is reported as it is.
pub fn case<P: Problem>(path: &Path, subject: Option<&dyn Subject<P>>) -> Result<Replayed> {
    let examiner = Examiner { subject, limits: Limits::Solver };
    outcome(store::load(path)?, Origin::Saved(path.into()), &examiner, |found| Ok(found.unshrunk()))
}

/// An artifact that fails is shrunk, and saved under `regressions`.
pub fn artifact<P: Problem>(
    path: &Path,
    subject: Option<&dyn Subject<P>>,
    regressions: &Path,
) -> Result<Replayed> {
    let examiner = Examiner { subject, limits: Limits::Solver };
    let entry = Entry::thorough(decode(&read_artifact(path)?, Limits::Solver), None);
    let origin = Origin::Described(format!("the fuzzer's artifact {}", quoted(path)));
    outcome(entry, origin, &examiner, |found| {
        found.shrunk(&examiner, Some(Cleared::default()), Some(regressions), &|| false)
    })
}

/// An artifact of the parser target is raw bytes, so there is no case to shrink or save.
pub fn parser_artifact<P: Problem>(path: &Path) -> Result<Replayed> {
    let bytes = read_artifact(path)?;
    let Err(finding) = round_trip::<P>(&bytes) else {
        return Ok(Replayed::Passed { naive_finished: true });
    };
    Ok(Replayed::Failed(Box::new(Counterexample {
        problem: P::NAME,
        input: String::from_utf8_lossy(&bytes).into_owned(),
        size: bytes.len(),
        found_size: bytes.len(),
        failure: Box::new(Failure::of_subject(
            Verdict::RuntimeError,
            "the parser is at fault",
            finding,
        )),
        origin: Origin::Described(format!("the fuzzer's artifact {}", quoted(path))),
        minimal: None,
        saved: None,
        picture: None,
    })))
}

pub(super) fn outcome<P: Problem>(
    entry: Entry<P>,
    origin: Origin,
    examiner: &Examiner<P>,
    report: impl FnOnce(Found<P>) -> Result<Counterexample>,
) -> Result<Replayed> {
    Ok(match examiner.examine(&entry, &|| false)? {
        Examined::Passed { agreed, .. } => {
            Replayed::Passed { naive_finished: agreed.naive_finished }
        }
        Examined::Failed(failure) => {
            Replayed::Failed(Box::new(report(Found { entry, failure, origin })?))
        }
        Examined::OutOfLimits | Examined::Cancelled => {
            unreachable!("nothing limits or cancels a replay")
        }
    })
}

fn read_artifact(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_ARTIFACT_BYTES).read_to_end(&mut bytes));
    read.map_err(|error| Error::at(path, error))?;
    Ok(bytes)
}
