//! What a problem may declare about right solvers, and about wrong ones.

use super::OutOfSteps;
use crate::task::{Answer, Reaction};

/// A property of right answers. It can expose a mistake that all three solvers share.
#[derive(Debug)]
pub struct Law<P> {
    /// The law, as a short sentence.
    pub name: &'static str,
    /// Given a case and its answer, says what was found if the law is broken.
    pub check: fn(&P, &Answer) -> Result<(), String>,
}

/// A law that ties a case's answer to that of a case derived from it.
///
/// When it is broken, the solvers are cross-checked on the derived case too, so that the report can
/// name the one at fault.
#[derive(Debug)]
pub struct Relation<P> {
    /// The law, as a short sentence.
    pub name: &'static str,
    /// The other case, if this one has any.
    pub derive: fn(&P) -> Option<P>,
    /// Given the case's answer and then the derived case's, whether the law holds.
    pub holds: fn(&Answer, &Answer) -> bool,
}

/// A solver that is wrong on purpose. It only ever gets cases within the judge's limits.
#[derive(Debug)]
pub struct Fault<P> {
    /// The name that `--inject` takes.
    pub name: &'static str,
    /// Completes the sentence "The program behaves as if…".
    pub description: &'static str,
    /// What it prints. A panic stands for a crash, and [`OutOfSteps`] for a timeout.
    pub run: fn(&P) -> Result<String, OutOfSteps>,
}

/// A kind of mistake. A program that fails gets it as a hint if it reacts to every probe as listed.
#[derive(Debug)]
pub struct Symptom<P> {
    /// Its name in JSON.
    pub name: &'static str,
    /// Completes the sentence "The program behaves as if…".
    pub description: &'static str,
    /// Cases within the judge's limits that together tell it from other mistakes.
    pub probes: fn() -> Vec<(P, Reaction)>,
}
