//! A kind of mistake that is told by how a program reacts to chosen cases.

use super::Case;

/// How a program with a [`Symptom`](crate::Symptom) does on one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    /// It prints the right answer at once.
    Right,
    /// It prints a wrong answer at once.
    Wrong,
    /// It takes far longer than on a tiny case.
    Slow,
}

pub struct KnownSymptom {
    pub name: &'static str,
    /// Completes the sentence "The program behaves as if…".
    pub description: &'static str,
    pub probes: Box<dyn Fn() -> Vec<(Case, Reaction)> + Send + Sync>,
}
