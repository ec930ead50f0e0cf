//! Where right answers come from.

use super::{Answer, Case, Failure, Limits};
use crate::error::Result;

pub trait Oracle: Send + Sync {
    /// Works the answer out in every way that it knows, and compares the results.
    fn consult(&self, question: &Question) -> Result<Ruling>;

    /// The answer of the named solver, or else of the quickest, with no cross-check.
    fn solve(&self, case: &Case, solver: Option<&str>) -> Result<Answer>;

    /// How many laws [`Effort::laws`] checks.
    fn laws(&self) -> usize;
}

pub struct Question<'a> {
    pub case: &'a Case,
    /// The answer that came with the case.
    pub given: Option<&'a Answer>,
    pub effort: Effort,
    pub limits: Limits,
}

#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// Whether the slowest solver gets its full budget.
    pub thorough: bool,
    pub laws: bool,
}

impl Effort {
    pub const QUICK: Self = Self { thorough: false, laws: false };
    pub const THOROUGH: Self = Self { thorough: true, laws: true };

    pub fn with_laws(self, laws: bool) -> Self {
        Self { laws, ..self }
    }
}

pub enum Ruling {
    Known(Trusted),
    /// The case is valid, and nothing could answer it. A solution can still crash or time out.
    #[cfg_attr(not(test), expect(dead_code, reason = "three solvers always have an answer"))]
    Unknown,
    /// The case is outside the limits that were asked for.
    Invalid,
    /// The oracle contradicts itself, or the given answer.
    Broken(Box<Failure>),
}

pub struct Trusted {
    pub answer: Answer,
    /// Whether the naive solver finished too, which is the stronger evidence.
    pub naive_finished: bool,
    /// If not, only the problem's own solvers have to handle the case.
    pub within_judge_limits: bool,
}
