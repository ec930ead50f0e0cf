//! Errors that keep a check from being made. None of them says anything about a solver.

use std::io;
use std::path::{Path, PathBuf};

use crate::text::quoted;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: {cause}", quoted(path))]
    File { path: PathBuf, cause: String },
    #[error("the {role} {} does not build\n{said}", quoted(path))]
    DoesNotBuild { role: &'static str, path: PathBuf, said: String },
    #[error("the reference's answer changes from run to run, on this input:\n{input}")]
    ChangingAnswer { input: String },
    #[error("{0}")]
    Other(String),
}

pub type Result<T> = std::result::Result<T, Error>;

/// Returns an error that has only a message, given as to `format!`.
macro_rules! bail {
    ($($message:tt)+) => {
        return Err($crate::error::Error::Other(format!($($message)+)))
    };
}
pub(crate) use bail;

impl Error {
    pub fn at(path: &Path, cause: impl ToString) -> Self {
        Self::File { path: path.into(), cause: cause.to_string() }
    }

    /// What is wrong with a program, for a list of several.
    pub fn in_a_line(&self) -> String {
        let Self::DoesNotBuild { said, .. } = self else { return self.cause().replace('\n', " ") };
        let line = said.lines().find(|line| line.to_lowercase().contains("error"));
        let line = line.or(said.lines().next_back()).unwrap_or_default();
        format!("it does not build: {}", line.trim())
    }

    /// The message without the file's name.
    pub fn cause(&self) -> &str {
        let (Self::File { cause, .. }
        | Self::DoesNotBuild { said: cause, .. }
        | Self::ChangingAnswer { input: cause }
        | Self::Other(cause)) = self;
        cause
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Other(error.to_string())
    }
}

/// A file that a check went on without.
#[derive(Clone, Debug)]
pub struct Skipped {
    pub path: PathBuf,
    pub why: String,
}

impl Skipped {
    pub fn stray(path: PathBuf) -> Self {
        Self { path, why: "it is not a case".into() }
    }
}
