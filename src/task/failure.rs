//! What went wrong on one case.

use super::{Answer, Case};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    /// The checker could not say whether the output is right.
    CheckerError,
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
            Self::CheckerError => "checker-error",
        }
    }

    /// Whether the run was stopped, and did not end by itself.
    pub fn is_a_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Culprit {
    /// The oracle's solvers do not agree. At least one of those named is wrong.
    Solvers(Vec<String>),
    /// They agree, but break this law.
    Law(&'static str),
    /// They agree, but not with the answer that came with the case.
    GivenAnswer,
    /// What came with the case is not even of an answer's form.
    DamagedAnswer,
    /// The program, function or fault under test.
    Solution,
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub case: Case,
    pub verdict: Verdict,
    pub culprit: Culprit,
    /// A timeout that a slightly faster machine might not have.
    pub borderline: bool,
    /// One line on what happened.
    pub reason: String,
    /// The right answer, if any can be trusted.
    pub trusted: Option<Answer>,
    /// Whether that answer only came with the case, and the oracle cannot give it itself.
    pub is_unconfirmed: bool,
    /// What `actual` was compared with.
    pub expected: String,
    pub actual: String,
    /// The index of the first token in which the two differ, if that is known.
    pub wrong_token: Option<usize>,
    /// What each of the oracle's solvers said, where the fault lies with them.
    pub solvers: Vec<Statement>,
    /// For a law about two cases: the other one, whose answer is `actual`.
    pub derived: Option<Case>,
    pub stderr: String,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub solver: String,
    /// Its answer, or why it has none.
    pub said: String,
}

impl Failure {
    /// With nothing more known of it yet.
    pub fn new(case: &Case, verdict: Verdict, culprit: Culprit, reason: impl Into<String>) -> Self {
        Self {
            case: case.clone(),
            verdict,
            culprit,
            borderline: false,
            reason: reason.into(),
            trusted: None,
            is_unconfirmed: false,
            expected: String::new(),
            actual: String::new(),
            wrong_token: None,
            solvers: Vec::new(),
            derived: None,
            stderr: String::new(),
        }
    }

    /// One that showed without an answer is not worth a slow reference's time.
    pub fn needs_answers(&self) -> bool {
        self.culprit != Culprit::Solution || self.trusted.is_some()
    }

    /// Whether this may replace `earlier` while shrinking. That must not slip from one bug to
    /// another, or from a clear timeout to a close one. It may narrow the blame.
    pub fn shows_the_same_bug_as(&self, earlier: &Self) -> bool {
        let same_culprit = match (&self.culprit, &earlier.culprit) {
            (Culprit::Solvers(_), Culprit::Law(_)) => return true,
            (Culprit::Solvers(now), Culprit::Solvers(before)) => {
                now.iter().all(|solver| before.contains(solver))
            }
            (now, before) => now == before,
        };
        same_culprit && self.verdict == earlier.verdict && self.borderline == earlier.borderline
    }
}
