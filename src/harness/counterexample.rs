//! A failure as it was first seen, and as it is finally reported.

use super::shrink::CutOff;
use crate::task::engines::Cleared;
use crate::task::{Failure, Origin};
use std::path::{Path, PathBuf};

pub struct Found {
    pub failure: Box<Failure>,
    pub origin: Origin,
    /// The smallest cases, as far as all of them had passed by then.
    pub cleared: Cleared,
}

impl Found {
    /// With nothing known of smaller cases.
    pub fn new(failure: Box<Failure>, origin: Origin) -> Self {
        Self { failure, origin, cleared: Cleared::default() }
    }
}

#[derive(Clone, Debug)]
pub struct Counterexample {
    pub problem: String,
    pub failure: Box<Failure>,
    pub origin: Origin,
    /// The size before shrinking.
    pub found_size: usize,
    /// If it was shown that no smaller case fails: how many were tried.
    pub minimal: Option<u64>,
    pub shrinking_cut_off: Option<CutOff>,
    pub saved: Saved,
    /// Of the answer that is wrong.
    pub picture: Option<String>,
    /// What stands for the input, if that is too large to show.
    pub summary: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Saved {
    NotAsked,
    At(PathBuf),
    /// It is the case that was read from there.
    Already(PathBuf),
    Failed {
        cause: String,
    },
}

impl Counterexample {
    pub fn path(&self) -> Option<&Path> {
        match &self.saved {
            Saved::At(path) | Saved::Already(path) => Some(path),
            Saved::NotAsked | Saved::Failed { .. } => None,
        }
    }
}
