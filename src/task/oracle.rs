//! Where right answers come from.

use super::{Answer, Case, Failure, Limits};
use crate::error::Result;

pub trait Oracle: Send + Sync {
    /// Must come before the first [`consult`](Self::consult). Returns a crash on the way.
    fn prepare(&self, _interrupted: &(dyn Fn() -> bool + Sync)) -> Result<Option<Box<Failure>>> {
        Ok(None)
    }

    /// Works the answer out in every way that it knows, and compares the results.
    fn consult(&self, question: &Question) -> Result<Ruling>;

    /// The answer of the named solver, or else of the quickest, with no cross-check.
    fn solve(&self, case: &Case, solver: Option<&str>) -> Result<Answer>;

    /// How many laws [`Effort::laws`] checks.
    fn laws(&self) -> usize;

    /// For an oracle of the user's own solutions: how many there are. They may be slow.
    fn references(&self) -> Option<usize> {
        None
    }

    /// Stops consulting these references, and says whether any others are left.
    fn set_aside(&self, _names: &[String]) -> bool {
        false
    }

    /// The bounds that no case with an answer has reached, such as `n = 100000`.
    fn unreached(&self) -> Vec<String> {
        Vec::new()
    }

    /// Lines for the report, on how far its answers have reached.
    fn remarks(&self) -> Vec<String> {
        Vec::new()
    }
}

#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub case: &'a Case,
    /// The answer that came with the case.
    pub given: Option<&'a Answer>,
    pub effort: Effort,
    pub limits: Limits,
    /// Whether programs must be started afresh for it.
    pub cold: bool,
    pub interrupted: &'a dyn Fn() -> bool,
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
    Known(Trusted),
    /// The case is valid, and nothing could answer it. A solution can still crash or time out.
    Unknown,
    /// The case is outside the limits that were asked for.
    Invalid,
    /// The oracle contradicts itself, or the given answer.
    Broken(Box<Failure>),
}

pub struct Trusted {
    pub answer: Answer,
    /// Whether it has the stronger evidence: that of the naive solver too, or of a second reference.
    pub naive_finished: bool,
    /// If not, only the problem's own solvers have to handle the case.
    pub within_judge_limits: bool,
    /// Whether a slower machine would have had this answer too.
    pub is_assured: bool,
    /// Whether it came from a warm run, so that no failure may rest on it yet.
    pub was_warm: bool,
}
