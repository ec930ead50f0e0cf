//! Errors that keep a check from being made. None of them says anything about a solver.

use std::io;
use std::path::{Path, PathBuf};

use crate::text::quoted;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: {cause}", quoted(path))]
    File { path: PathBuf, cause: String },
    #[error("{0}")]
    Other(String),
}

pub type Result<T> = std::result::Result<T, Error>;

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
