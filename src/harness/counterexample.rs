//! A failure as it was first seen, and as it is finally reported.

use std::path::{Path, PathBuf};

use crate::task::engines::{Cleared, Engine};
use crate::task::{Failure, FixedKind};

pub struct Found {
    pub failure: Box<Failure>,
    pub origin: Origin,
    /// The smallest cases, as far as all of them had passed by then.
    pub cleared: Cleared,
}

#[derive(Clone, Debug)]
pub enum Origin {
    Saved(PathBuf),
    Fixed {
        kind: FixedKind,
        name: String,
    },
    Engine(Engine),
    Artifact(PathBuf),
    /// Of a case whose answer was rare.
    Mutation,
    /// A random case at or near full size.
    Large,
    /// The same at a middling size.
    Sketch,
    /// Another solution's counterexample.
    Shared,
    /// Finding out how far a reference can be trusted.
    Climb,
    /// A property test that has its own generator.
    OwnTest,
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
