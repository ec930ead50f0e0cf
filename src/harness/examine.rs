//! The one test that every case gets, whichever engine, file or shrinking step it came from.

use super::oracle::{Agreed, Effort, cross_check};
use super::panics::catch;
use super::subject::{Outcome, Subject, Trial};
use super::{Failure, Result};
use crate::problem::{self, Answer, Limits, Problem};

/// A case, and how to examine it.
#[derive(Clone)]
pub struct Entry<P> {
    pub case: P,
    /// The answer that came with it.
    pub given: Option<Answer>,
    pub effort: Effort,
    /// See [`Trial::exact`].
    pub exact: bool,
}

impl<P: Problem> Entry<P> {
    pub fn new(case: P, effort: Effort) -> Self {
        Self { case, given: None, effort, exact: false }
    }

    pub fn thorough(case: P, given: Option<Answer>) -> Self {
        Self { given, ..Self::new(case, Effort::THOROUGH) }
    }

    pub fn samples() -> impl Iterator<Item = Self> {
        P::SAMPLES.iter().map(|(input, answer)| {
            let case = problem::parse(input.as_bytes()).expect("a sample is a valid case");
            let given = answer.split_whitespace().map(|count| count.parse().expect("a count"));
            Self { exact: true, ..Self::thorough(case, Some(given.collect())) }
        })
    }
}

pub enum Examined {
    Passed {
        agreed: Agreed,
        subject_ran: bool,
    },
    Failed(Box<Failure>),
    /// Outside the limits asked for. Nothing was checked.
    OutOfLimits,
    Cancelled,
}

pub struct Examiner<'a, P> {
    pub subject: Option<&'a dyn Subject<P>>,
    /// Under the judge's limits only the subject is of interest, so the laws are left out.
    pub limits: Limits,
}

impl<P: Problem> Examiner<'_, P> {
    pub fn examine(&self, entry: &Entry<P>, cancelled: &dyn Fn() -> bool) -> Result<Examined> {
        let Entry { case, given, effort, exact } = entry;
        if !is_within(self.limits, case) {
            return Ok(Examined::OutOfLimits);
        }
        let effort = effort.with_laws(effort.laws && self.limits == Limits::Solver);
        let agreed = match cross_check(case, effort, given.as_ref()) {
            Ok(agreed) => agreed,
            Err(failure) => return Ok(Examined::Failed(failure)),
        };
        let Some(subject) = self.subject.filter(|_| case.within_judge_limits(&agreed.answer))
        else {
            return Ok(Examined::Passed { agreed, subject_ran: false });
        };
        let expected = agreed.answer.to_string();
        Ok(match subject.run(&Trial { case, expected: &expected, exact: *exact, cancelled })? {
            Outcome::Passed => Examined::Passed { agreed, subject_ran: true },
            Outcome::Cancelled => Examined::Cancelled,
            Outcome::Failed(mut failure) => {
                (failure.expected, failure.trusted) = (expected, Some(agreed.answer));
                Examined::Failed(failure)
            }
        })
    }
}

/// A case that makes the table panic is let through, for the oracle to report.
pub fn is_within<P: Problem>(limits: Limits, case: &P) -> bool {
    limits == Limits::Solver || catch(|| case.within_judge_limits(&case.table())).unwrap_or(true)
}
