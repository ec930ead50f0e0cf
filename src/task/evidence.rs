//! Why an answer is believed, and how far the answers of a search reached. The report words it.

use super::{Answer, Rejection};

/// An answer that a solution can be held to.
#[derive(Clone)]
pub struct Known {
    pub answer: Answer,
    pub evidence: Evidence,
    /// If not, only the problem's own solvers have to handle the case.
    pub within_judge_limits: bool,
    /// Whether a slower machine would have had this answer too.
    pub is_assured: bool,
    /// Whether it came from a warm run, so that no failure may rest on it yet.
    pub was_warm: bool,
    /// Whether the case was saved with another answer.
    pub has_changed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// The naive solver agrees with the others.
    AllSolvers,
    /// The naive solver ran out of steps, and the others agree.
    QuickSolvers,
    /// A reference agrees with another, or with the answer that came with the case.
    SecondedReference,
    OneReference,
    /// It came with the case, and no reference could be asked.
    GivenAlone,
}

impl Evidence {
    /// Whether it is the stronger of the kinds that its oracle has.
    pub fn is_cross_checked(self) -> bool {
        matches!(self, Self::AllSolvers | Self::SecondedReference)
    }
}

/// What an oracle's answers rest on.
pub enum Basis {
    /// A problem's own solvers, which answer every case and obey so many laws.
    Solvers { laws: usize },
    /// The user's programs or functions, which may be slow or wrong.
    References(Box<Comparison>),
}

/// How the cases that were put to the references have gone so far.
#[derive(Default)]
pub struct Comparison {
    pub references: Vec<String>,
    pub answered: u64,
    pub unanswered: u64,
    /// By the validators.
    pub rejected: u64,
    /// One of the validator that rejected the most cases, and how many those are.
    pub commonest_rejection: Option<(Rejection, u64)>,
    pub commonest: Option<CommonAnswer>,
    /// If all the compared `inputs` have the same.
    pub only_answer: Option<String>,
    pub inputs: Inputs,
    pub quantities: Vec<Quantity>,
    /// By the name of each reference that has one.
    pub limitations: Vec<(String, Limitation)>,
}

/// The different inputs that did not come with an answer. Only the first thousands are counted.
#[derive(Clone, Copy, Default)]
pub struct Inputs {
    pub compared: u64,
    pub uncompared: u64,
    pub rejected: u64,
    /// Whether the same ones keep coming, so that the problem can have few others.
    pub are_all_tried: bool,
}

/// What keeps a reference from answering every case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limitation {
    Time,
    Stack,
    Memory,
    Output,
    /// The condition that the description gives it.
    When,
}

pub struct CommonAnswer {
    pub text: String,
    pub cases: u64,
}

/// A number of the input, or a string's length.
#[derive(Default)]
pub struct Quantity {
    /// Such as `n` or `len(s)`.
    pub name: String,
    pub is_size: bool,
    /// Whether it is neither a number of tests, nor bound by another name as an index is.
    pub is_free: bool,
    /// The greatest that it was in a case that was compared, in one that was valid, and in any.
    pub compared: f64,
    pub valid: f64,
    pub tried: f64,
    /// The first of those exactly, and the value after it, unless it is the bound.
    pub stopped_at: Option<String>,
    pub first_missed: Option<String>,
    pub unreached_bounds: Vec<String>,
}

/// The constraint that was most often in the way of a random case.
#[derive(Clone, Debug, PartialEq)]
pub struct Obstacle {
    pub constraint: String,
    /// By any constraint.
    pub rejected: u64,
    pub tried: u64,
}
