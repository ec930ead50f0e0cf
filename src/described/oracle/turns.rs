//! Which references are worth their time on a case.
//!
//! A search finds more with many cases than with a few that were slow to answer, or were answered
//! ten times over. Whatever is left out here, all references answer a case before it is reported.

use std::time::{Duration, Instant};

use super::reference::Reference;
use crate::task::{Limits, Question};

/// On random cases, a reference's slow runs may take this long, plus this share of the time so far.
const SLOW_GRACE: Duration = Duration::from_millis(500);
const SLOW_SHARE: f64 = 0.4;

pub struct Turns {
    start: Instant,
}

impl Turns {
    pub fn new() -> Self {
        Self { start: Instant::now() }
    }

    /// For a case that it may be slow on.
    pub fn can_afford(&self, reference: &Reference, question: &Question) -> bool {
        question.effort.thorough || question.effort.insistent || self.has_time_for(reference)
    }

    /// Whether its slow runs have left room for another.
    pub fn has_time_for(&self, reference: &Reference) -> bool {
        reference.spent().on_slow_runs < SLOW_GRACE + self.start.elapsed().mul_f64(SLOW_SHARE)
    }

    /// For a case that another of `all` has answered.
    pub fn is_due(&self, reference: &Reference, all: &[Reference], question: &Question) -> bool {
        // Under the judge's limits it is a solution that is being tested, and not the references.
        let (grace, share) = match question.limits {
            Limits::Judge => (Duration::from_millis(100), 0.25),
            Limits::Solver => (Duration::from_secs(1), 2.0),
        };
        let total: Duration = all.iter().map(|it| it.spent().in_all).sum();
        let allowed = grace + total.mul_f64(share / all.len() as f64);
        !reference.is_one_of_many || reference.spent().in_all < allowed
    }
}
