//! The verdict of a search in which nothing failed.

use serde_json::{Value, json};

use super::style::{BAD, WARNING, styled};
use super::{Standing, grounds};
use crate::harness::search::Record;
use crate::task::{Grounds, Shortfall};

pub enum Clear {
    Pass,
    /// There was nothing to compare with.
    NoCrash,
    /// An edge case was missed.
    Uncovered,
    Inconclusive(Shortfall),
}

impl Clear {
    pub fn new(record: &Record, grounds: Grounds) -> Self {
        match grounds {
            _ if record.uncovered().next().is_some() => Self::Uncovered,
            Grounds::Sufficient => Self::Pass,
            Grounds::NoneSought => Self::NoCrash,
            Grounds::Insufficient(shortfall) => Self::Inconclusive(shortfall),
        }
    }

    pub fn standing(&self) -> Standing {
        match self {
            Self::Pass | Self::NoCrash => Standing::Passed,
            Self::Uncovered => Standing::Failed,
            Self::Inconclusive(_) => Standing::Inconclusive,
        }
    }

    pub fn label(&self) -> String {
        match self {
            Self::NoCrash => styled(WARNING, "NO CRASH"),
            Self::Uncovered => styled(BAD, "INCOMPLETE"),
            Self::Pass | Self::Inconclusive(_) => self.standing().label(),
        }
    }

    /// As it is called in JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Pass | Self::NoCrash => "pass",
            Self::Uncovered => "uncovered",
            Self::Inconclusive(_) => "inconclusive",
        }
    }

    /// Why it is inconclusive, if it is.
    pub fn cause(&self) -> Option<String> {
        self.shortfall().map(grounds::cause)
    }

    pub fn mend(&self) -> Option<String> {
        self.shortfall().map(grounds::mend)
    }

    /// The keys that go with the verdict.
    pub fn json(&self) -> Value {
        let why = |it| json!({ "inconclusive": { "cause": grounds::cause(it), "mend": grounds::mend(it) } });
        self.shortfall().map_or(json!({}), why)
    }

    fn shortfall(&self) -> Option<&Shortfall> {
        if let Self::Inconclusive(shortfall) = self { Some(shortfall) } else { None }
    }
}
