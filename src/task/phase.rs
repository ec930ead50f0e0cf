//! The phases of a search. A task says which cases are tried and in what order, and the harness
//! runs them.
//!
//! A phase is a series of *rounds*, and a round a series of *batches*, each of which is one thread's
//! work. A round is made only when the one before has ended, so it may depend on how those cases
//! went, and the cases are still the same at any number of threads.

use std::iter;
use std::path::PathBuf;
use std::time::Duration;

use super::engines::Engine;
use super::{Case, Deadline, Effort, FixedCase, FixedKind, Known, Trial};
use crate::error::Result;

/// Fixed cases of this size or more are the measure of a program's time and memory.
const MEASURED_SIZE: usize = 100;

pub struct Phase<'a> {
    /// As it is called in reports. Several may share one.
    pub name: &'static str,
    pub allotment: Allotment,
    pub rounds: Box<dyn Iterator<Item = Round<'a>> + 'a>,
    pub listener: Option<Listener<'a>>,
}

/// Told of each case that passes, in the order of the batches.
pub type Listener<'a> = Box<dyn Fn(&Passed) + Send + Sync + 'a>;

/// How much of a search's time a phase may take. A search without a deadline runs all of each.
#[derive(Clone, Copy, PartialEq)]
pub enum Allotment {
    /// However long it takes.
    Unlimited,
    /// Every solution is meant to get these cases, so the report says if they were cut short.
    LeastWork,
    /// This part of the whole.
    Share(f64),
}

pub struct Round<'a> {
    pub batches: Box<dyn Iterator<Item = Batch<'a>> + Send + 'a>,
    /// If it has all the listed cases of one size: that size.
    pub listed_size: Option<usize>,
}

pub struct Batch<'a> {
    pub origin: Origin,
    /// Called on the thread that runs them, since making a case can be costly.
    pub make: Box<dyn FnOnce(Deadline) -> Result<Trials<'a>> + Send + 'a>,
}

pub type Trials<'a> = Box<dyn Iterator<Item = Trial> + 'a>;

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
    /// Made by changing or joining cases that the validators accepted.
    Offspring,
    /// A random case at or near full size.
    Large,
    /// The large case of this seed, at a middling size.
    Sketch {
        seed: u64,
    },
    /// Another solution's counterexample.
    Shared,
    /// Getting the oracle ready.
    Preparing,
    /// A property test that has its own generator.
    OwnTest,
}

#[derive(Clone)]
pub struct Passed {
    pub origin: Origin,
    pub case: Case,
    pub known: Option<Known>,
    /// By solution. One that has failed has none.
    pub times: Vec<Option<Duration>>,
}

impl<'a> Phase<'a> {
    /// With one round.
    pub fn new(
        name: &'static str,
        allotment: Allotment,
        batches: impl IntoIterator<Item = Batch<'a>, IntoIter: Send + 'a>,
    ) -> Self {
        Self::in_rounds(name, allotment, iter::once(Round::new(batches)))
    }

    pub fn in_rounds(
        name: &'static str,
        allotment: Allotment,
        rounds: impl Iterator<Item = Round<'a>> + 'a,
    ) -> Self {
        Self { name, allotment, rounds: Box::new(rounds), listener: None }
    }

    /// The cases are not made unless the search gets that far.
    pub fn fixed(
        name: &'static str,
        allotment: Allotment,
        cases: impl FnOnce() -> Vec<FixedCase> + 'a,
    ) -> Self {
        let round = || Round::new(cases().into_iter().map(Batch::fixed));
        Self::in_rounds(name, allotment, iter::once_with(round))
    }

    pub fn told(self, listener: impl Fn(&Passed) + Send + Sync + 'a) -> Self {
        Self { listener: Some(Box::new(listener)), ..self }
    }
}

impl<'a> Round<'a> {
    pub fn new(batches: impl IntoIterator<Item = Batch<'a>, IntoIter: Send + 'a>) -> Self {
        Self { batches: Box::new(batches.into_iter()), listed_size: None }
    }
}

impl<'a> Batch<'a> {
    pub fn new<T: IntoIterator<Item = Trial, IntoIter: 'a>>(
        origin: Origin,
        make: impl FnOnce(Deadline) -> Result<T> + Send + 'a,
    ) -> Self {
        let make = |deadline| Ok(Box::new(make(deadline)?.into_iter()) as Trials);
        Self { origin, make: Box::new(make) }
    }

    pub fn one(origin: Origin, trial: Trial) -> Self {
        Self::new(origin, |_| Ok([trial]))
    }

    pub fn fixed(fixed: FixedCase) -> Self {
        Self::one(fixed.origin(), fixed.into_trial())
    }
}

impl FixedCase {
    pub fn origin(&self) -> Origin {
        Origin::Fixed { kind: self.kind, name: self.name.clone() }
    }

    pub fn into_trial(self) -> Trial {
        let is_measured = self.case.size() >= MEASURED_SIZE;
        match self.kind {
            FixedKind::Sweep | FixedKind::Supplied => Trial::new(self.case, Effort::QUICK),
            FixedKind::Edge if !is_measured => Trial::thorough(self.case, self.given),
            _ => Trial::thorough(self.case, self.given).cold(),
        }
    }
}
