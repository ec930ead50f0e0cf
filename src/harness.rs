//! Finding a case that fails, shrinking it and saving it. Nothing here names a problem or prints.
//!
//! A case flows once: engine → generator → [`oracle`] → [`subject`] → [`shrink`] → [`store`] →
//! [`Counterexample`].

// Half of what the harness reports is only ever shown by the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod counterexample;
pub mod engines;
mod examine;
#[path = "task/failure.rs"]
mod failure;
#[path = "library/fuzz.rs"]
pub mod fuzz;
pub mod hint;
#[path = "problem/oracle.rs"]
mod oracle;
#[path = "panics.rs"]
mod panics;
#[path = "harness/detection.rs"]
pub mod power;
pub mod replay;
pub mod search;
mod shrink;
pub mod store;
#[path = "task/subject.rs"]
pub mod subject;
#[path = "harness/search/tally.rs"]
mod tally;
pub mod test_set;
#[path = "library/test.rs"]
pub mod testing;
#[path = "text.rs"]
pub mod text;
#[path = "harness/search/workers.rs"]
mod workers;

use std::io;
use std::path::{Path, PathBuf};

pub use counterexample::Counterexample;
pub use failure::{Culprit, Failure, Verdict};
pub use tally::{Coverage, Tally};

/// Something that kept a check from being made. It says nothing about any solver.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: {cause}", text::quoted(path))]
    File { path: PathBuf, cause: String },
    #[error("{0}")]
    Other(String),
}

impl Error {
    pub fn at(path: &Path, cause: impl ToString) -> Self {
        Self::File { path: path.into(), cause: cause.to_string() }
    }

    /// The message without the file's name.
    pub fn cause(&self) -> &str {
        let (Self::File { cause, .. } | Self::Other(cause)) = self;
        cause
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Other(error.to_string())
    }
}

pub type Result<T> = std::result::Result<T, Error>;

/// A hash that is the same in every release, since it names files and decodes fuzzer artifacts.
fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    std::hash::Hasher::write(&mut hasher, bytes);
    let hash = std::hash::Hasher::finish(&hasher);
    // FNV's low bits ignore the high bits of the input.
    hash ^ hash >> 32
}
