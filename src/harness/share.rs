//! Trying each solution on the counterexamples of all the others.
//!
//! Shrinking makes cases that the search never had. One may break a solution that has passed so far,
//! or be smaller than the case that another was left with.

use std::collections::HashSet;

use itertools::Itertools;

use super::conclude::{self, Concluder};
use super::examine::{Judged, judge};
use super::{Counterexample, Found};
use crate::error::Result;
use crate::parallel::map_in_parallel;
use crate::task::{Conditions, Culprit, Origin, Solution, is_interrupted};

/// `counterexamples` is by solution. The outcome does not depend on their order.
pub fn share(concluder: &Concluder, counterexamples: &mut [Option<Counterexample>]) -> Result<()> {
    let mut shared = HashSet::new();
    loop {
        let found =
            counterexamples.iter().flatten().filter(|it| it.failure.culprit == Culprit::Solution);
        let mut fresh =
            found.filter(|it| shared.insert(it.failure.case.clone())).cloned().collect_vec();
        fresh.sort_by(|one, other| one.failure.case.cmp(&other.failure.case));
        if fresh.is_empty() {
            return Ok(());
        }
        let each = concluder.solutions.iter().zip(&*counterexamples);
        let tried = map_in_parallel(concluder.settings.jobs, each, |(&solution, own)| {
            first_failure(concluder, solution, own.as_ref(), &fresh)
        });
        let mut first_failures = Vec::new();
        for (own, tried) in counterexamples.iter_mut().zip(tried) {
            match (own, tried?) {
                (Some(own), Some((found, lender))) => {
                    let (saved, found_size) = (lender.saved.clone(), own.found_size);
                    *own = Counterexample {
                        saved,
                        found_size,
                        ..conclude::as_found(concluder.task, found)?
                    };
                    first_failures.push(None);
                }
                (_, tried) => first_failures.push(tried.map(|(found, _)| found)),
            }
        }
        for (own, new) in counterexamples.iter_mut().zip(concluder.all(first_failures)?) {
            *own = new.or(own.take());
        }
    }
}

/// If the solution has a counterexample of its `own`, only a simpler case of that bug counts.
fn first_failure<'a>(
    concluder: &Concluder,
    solution: &dyn Solution,
    own: Option<&Counterexample>,
    lenders: &'a [Counterexample],
) -> Result<Option<(Found, &'a Counterexample)>> {
    let conditions = Conditions { cold: false, alone: false, cancelled: &is_interrupted };
    for lender in
        lenders.iter().filter(|it| own.is_none_or(|own| it.failure.case < own.failure.case))
    {
        let (case, expected) = (&lender.failure.case, lender.failure.trusted.as_ref());
        if let Judged::Failed(failure) =
            judge(concluder.task, solution, case, expected, conditions)?
            && own.is_none_or(|own| failure.shows_the_same_bug_as(&own.failure))
        {
            return Ok(Some((Found::new(failure, Origin::Shared), lender)));
        }
    }
    Ok(None)
}
