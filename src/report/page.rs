//! What every command's report consists of, and what it is given besides the findings.

use std::path::Path;

use serde_json::Value;

use super::counterexample::{Surroundings, report};
use super::style::{BAD, GOOD, WARNING, styled};
use crate::harness::Counterexample;
use crate::text::counted;

pub struct Report {
    pub standing: Standing,
    pub text: String,
    pub json: Value,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Passed,
    /// A counterexample, or an edge case left uncovered.
    Failed,
    /// Nothing failed, but too little was compared.
    Inconclusive,
    /// Stopped before there was a verdict. There is no JSON.
    Interrupted,
}

#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// `None` where no case was random.
    pub seed: Option<u64>,
    pub is_verbose: bool,
    /// The command that shows a counterexample, if it is in a file.
    pub explain: &'a dyn Fn(&Counterexample) -> Option<String>,
    /// The one that runs it again: with this solution, if there are several.
    pub rerun: &'a dyn Fn(&Counterexample, Option<&Path>) -> Option<String>,
}

impl Report {
    pub fn interrupted(cases: u64, seed: u64) -> Self {
        let cases = counted(cases, "case");
        let text = format!("Interrupted after {cases}, none of which failed. Seed {seed}.");
        Self { standing: Standing::Interrupted, text, json: Value::Null }
    }
}

impl Standing {
    pub fn label(self) -> String {
        match self {
            Self::Passed => styled(GOOD, "PASS"),
            Self::Inconclusive => styled(WARNING, "INCONCLUSIVE"),
            Self::Failed | Self::Interrupted => styled(BAD, "FAIL"),
        }
    }
}

impl Context<'_> {
    /// With `notes` after the evidence, and at the end how to look further.
    pub fn failure(&self, found: &Counterexample, notes: Vec<String>) -> String {
        let commands = [
            (self.explain)(found).map(|command| format!("To see more: {command}")),
            (self.rerun)(found, None).map(|command| format!("Rerun: {command}")),
        ];
        let (Self { seed, is_verbose, .. }, label) = (*self, Standing::Failed.label() + " ");
        let commands = commands.into_iter().flatten().collect();
        report(found, &Surroundings { label, notes, seed, commands, is_verbose, is_drawn: true })
    }

    /// What ends a headline.
    pub fn with_seed(&self, claim: &str) -> String {
        self.seed.map_or(claim.into(), |seed| format!("{claim}, seed {seed}"))
    }
}
