//! A reference whose recursion limit is lifted once it has run into it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::program::Program;
use crate::error::Result;
use crate::task::{Case, Conditions, Ending, Outcome, Solution, Verdict};

pub struct Deepening {
    usual: Program,
    /// `None` if its language has no limit that could be lifted.
    deep: Option<Program>,
    needs_depth: AtomicBool,
}

impl Deepening {
    pub fn new(usual: Program) -> Self {
        Self { deep: usual.with_deep_recursion(), usual, needs_depth: false.into() }
    }
}

impl Solution for Deepening {
    /// If it crashes with the limit lifted as well, what counts is how it ends as it is.
    fn run(&self, case: &Case, conditions: Conditions) -> Result<Outcome> {
        let Some(deep) = &self.deep else { return self.usual.run(case, conditions) };
        if self.needs_depth.load(Relaxed) {
            let outcome = deep.run(case, conditions)?;
            return if has_crashed(&outcome) {
                self.usual.run(case, conditions)
            } else {
                Ok(outcome)
            };
        }
        let outcome = self.usual.run(case, conditions)?;
        if !has_crashed(&outcome) || !outcome.stderr.contains("RecursionError") {
            return Ok(outcome);
        }
        let deeper = deep.run(case, conditions)?;
        let has_helped = matches!(deeper.ending, Ending::Finished { .. });
        self.needs_depth.fetch_or(has_helped, Relaxed);
        Ok(if has_helped { deeper } else { outcome })
    }

    fn text(&self) -> String {
        self.usual.text()
    }
}

fn has_crashed(outcome: &Outcome) -> bool {
    matches!(outcome.ending, Ending::Failed { verdict: Verdict::RuntimeError, .. })
}
