//! Which references to ask about which case.
//!
//! A search finds more with many cases than with a few that were slow to answer. And a brute force
//! with `1 << n` is slow at n = 25, but quick and wrong from n = 32, so it must never be given a case
//! much beyond those that it has been seen to finish.
//!
//! There is no clock and no process here. A [`survey`] is told what some cases cost, and leaves the
//! [`Costs`] of one reference. Those are then told of each further run.

mod costs;
mod extent;
mod ladder;
mod survey;
#[cfg(test)]
mod tests;

use std::time::Duration;

use costs::Expectation;
pub use costs::{Costs, Run};
pub use extent::{Axis, AxisKind, Extent, MASK_BITS};
use itertools::Itertools;
pub use survey::{Probe, Request, survey};

/// How much an answer is wanted.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Need {
    /// For one of many random cases.
    Routine,
    /// For a case that was chosen with care.
    Chosen,
    /// For following up a failure.
    Urgent,
    /// From every reference that can give one.
    FromAll,
}

#[derive(Default)]
pub struct Trust {
    /// By reference.
    pub costs: Vec<Costs>,
}

impl Trust {
    /// The references that may be given such a case, the cheapest first.
    pub fn candidates(&self, extent: &Extent) -> Vec<usize> {
        let expected = self.costs.iter().map(|costs| costs.expect(extent)).enumerate();
        let covered = expected.filter_map(|(index, expectation)| Some((expectation?, index)));
        covered.sorted().map(|(_, index)| index).collect()
    }

    /// For a candidate, on a case that has no answer yet.
    pub fn is_worth_asking(&self, reference: usize, extent: &Extent, need: Need) -> bool {
        let costs = &self.costs[reference];
        match costs.expect(extent) {
            Some(Expectation::Quick) => true,
            Some(Expectation::Slow) => need >= Need::Chosen || costs.has_time_for_a_slow_run(),
            Some(Expectation::Hopeless) => need >= Need::Urgent || costs.has_time_for_a_slow_run(),
            None => false,
        }
    }

    /// For a candidate, on a case that another has answered. `tests_references` says that the
    /// search is after their mistakes, and not after a solution's.
    pub fn is_worth_a_second_opinion(
        &self,
        reference: usize,
        extent: &Extent,
        need: Need,
        tests_references: bool,
    ) -> bool {
        // Each of a jury's many submissions gets a start, and then a part of an even share.
        let (start, part) = if tests_references { (1.0, 2.0) } else { (0.1, 0.25) };
        let (costs, all) = (&self.costs[reference], self.costs.iter().map(Costs::time_spent));
        let share = all.sum::<Duration>().as_secs_f64() / self.costs.len() as f64;
        let is_due =
            !costs.is_one_of_many || costs.time_spent().as_secs_f64() < start + part * share;
        need == Need::FromAll || (costs.expect(extent) == Some(Expectation::Quick) && is_due)
    }
}
