//! What went wrong on one case.

use crate::problem::Answer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Verdict {
    /// As it appears in JSON and in file names.
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong-answer",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Culprit {
    /// The three solvers do not agree.
    Solvers,
    /// They agree, but break this law.
    Law(&'static str),
    /// They agree, but not with the answer that came with the case.
    GivenAnswer,
    /// The program, function or fault under test.
    Subject,
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub verdict: Verdict,
    pub culprit: Culprit,
    /// A timeout that a slightly faster machine might not have.
    pub borderline: bool,
    /// One line on what happened.
    pub reason: String,
    /// The right answer, if any can be trusted.
    pub trusted: Option<Answer>,
    /// What `actual` was compared with.
    pub expected: String,
    pub actual: String,
    /// What each of the three solvers said, where the fault lies with them.
    pub solvers: Vec<(&'static str, String)>,
    pub stderr: String,
}

impl Failure {
    pub fn of_subject(verdict: Verdict, reason: impl Into<String>, actual: String) -> Self {
        Self {
            verdict,
            culprit: Culprit::Subject,
            borderline: false,
            reason: reason.into(),
            trusted: None,
            expected: String::new(),
            actual,
            solvers: Vec::new(),
            stderr: String::new(),
        }
    }

    /// Shrinking must not slip from one bug to another, or from a clear timeout to a close one.
    pub fn is_like(&self, other: &Self) -> bool {
        let kind = |failure: &Self| (failure.verdict, failure.culprit, failure.borderline);
        kind(self) == kind(other)
    }
}
