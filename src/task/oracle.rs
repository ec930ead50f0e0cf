//! Where right answers come from.

use super::{Answer, Basis, Case, Deadline, Failure, Known, Limits};
use crate::error::Result;

pub trait Oracle: Send + Sync {
    /// Must come before the first [`consult`](Self::consult). Returns a crash on the way.
    fn prepare(&self, _: Deadline) -> Result<Option<Box<Failure>>> {
        Ok(None)
    }

    /// Works the answer out in every way that it knows, and compares the results.
    fn consult(&self, question: &Question) -> Result<Ruling>;

    /// Whether a solution may be given the case. It costs less than an answer.
    fn is_valid(&self, case: &Case) -> Result<bool>;

    /// The answer of the named solver, or else of the quickest, with no cross-check.
    fn solve(&self, case: &Case, solver: Option<&str>) -> Result<Answer>;

    fn basis(&self) -> Basis;
}

/// A case, and how to examine it.
#[derive(Clone)]
pub struct Trial {
    pub case: Case,
    /// The answer that came with it.
    pub given: Option<Answer>,
    /// Whether that is only what the oracle once said, so that today's answer wins over it.
    pub may_be_outdated: bool,
    pub effort: Effort,
    /// Whether programs must be started afresh for it, as a judge would start them.
    pub cold: bool,
}

impl Trial {
    pub fn new(case: Case, effort: Effort) -> Self {
        Self { case, given: None, may_be_outdated: false, effort, cold: false }
    }

    pub fn thorough(case: Case, given: Option<Answer>) -> Self {
        Self { given, ..Self::new(case, Effort::THOROUGH) }
    }

    pub fn cold(self) -> Self {
        Self { cold: true, ..self }
    }

    /// Under the judge's limits only the solutions are of interest, so the laws are left out.
    pub fn checks_laws(&self, limits: Limits) -> bool {
        self.effort.laws && limits == Limits::Solver
    }
}

#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub trial: &'a Trial,
    pub limits: Limits,
    /// An answer that is not there by then is done without.
    pub deadline: Deadline,
}

#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// Whether the slowest solver gets its full budget.
    pub thorough: bool,
    pub laws: bool,
    /// Whether a failure is being followed up, so that a slow answer is worth waiting for.
    pub insistent: bool,
}

impl Effort {
    pub const QUICK: Self = Self { thorough: false, laws: false, insistent: false };
    pub const THOROUGH: Self = Self { thorough: true, laws: true, insistent: false };
    /// For the case that is about to be reported.
    pub const DECISIVE: Self = Self { insistent: true, ..Self::THOROUGH };

    pub fn with_laws(self, laws: bool) -> Self {
        Self { laws, ..self }
    }
}

pub enum Ruling {
    Known(Known),
    /// The case is valid, and nothing could answer it. A solution can still crash or time out.
    Unknown,
    /// The case is outside the limits that were asked for. If a program found that, what it said.
    Invalid(Option<Box<Rejection>>),
    /// The oracle contradicts itself, or the given answer.
    Broken(Box<Failure>),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{validator} rejects it: {why}")]
pub struct Rejection {
    pub validator: String,
    pub why: String,
}
