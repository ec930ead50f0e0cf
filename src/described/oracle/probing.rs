//! Making the cases that a survey asks for, and running a reference on them.

use std::time::{Duration, Instant};

use fastrand::Rng;

use super::References;
use super::reference::{Reference, Reply};
use super::trust::{Axis, Costs, Probe, Request, Run, survey};
use crate::error::Result;
use crate::task::{Case, Deadline, Failure, Oracle};

/// For a survey that has no deadline.
const USUAL_TIME: Duration = Duration::from_secs(10);
/// Where a small case is rejected, so many are tried that have some sizes at their least.
const LOOSER_TRIES: usize = 16;
const SMALL_SIZE: f64 = 1000.0;

pub struct Surveyed {
    pub costs: Costs,
    pub crash: Option<Box<Failure>>,
    /// The last case that it gave up on, if it answered none.
    pub helpless: Option<Box<Failure>>,
}

struct Prober<'a> {
    oracle: &'a References,
    reference: &'a Reference,
    deadline: Deadline,
    rng: Rng,
    has_answered: bool,
    crash: Option<Box<Failure>>,
    given_up: Option<Box<Failure>>,
}

impl References {
    /// `axes` are the description's own, or those cut short.
    pub(super) fn survey(
        &self,
        reference: &Reference,
        axes: &[Axis],
        deadline: Deadline,
    ) -> Result<Surveyed> {
        if reference.is_accepted {
            let costs = Costs::of_an_accepted_submission();
            return Ok(Surveyed { costs, crash: None, helpless: None });
        }
        let (rng, (has_answered, crash, given_up)) = (Rng::with_seed(0), Default::default());
        let mut prober =
            Prober { oracle: self, reference, deadline, rng, has_answered, crash, given_up };
        let mut error = None;
        let costs = survey(axes, deadline.left().unwrap_or(USUAL_TIME), &mut |request| {
            prober.probe(&request).unwrap_or_else(|cause| {
                error = Some(cause);
                Probe::OutOfTime
            })
        });
        let helpless = prober.given_up.filter(|_| !prober.has_answered);
        error.map_or(Ok(Surveyed { costs, crash: prober.crash, helpless }), Err)
    }
}

impl Prober<'_> {
    fn probe(&mut self, request: &Request) -> Result<Probe> {
        // However little time there is, a reference gets to answer something.
        let deadline = if self.has_answered { self.deadline } else { Deadline::NEVER };
        let (start, case) = (Instant::now(), self.case(request, deadline)?);
        let Some(case) = case.filter(|_| !deadline.has_passed()) else {
            return Ok(if deadline.has_passed() { Probe::OutOfTime } else { Probe::NoCase });
        };
        let (reply, time) = self.reference.run(&case, false, Some(request.patience), deadline)?;
        let extent = self.oracle.extent(&case);
        let has_answered = matches!(reply, Reply::Answered { .. });
        match reply {
            Reply::Answered { .. } => self.has_answered = true,
            Reply::GaveUp(failure) => self.given_up = Some(failure),
            Reply::Cancelled => return Ok(Probe::OutOfTime),
            Reply::Crashed(failure) => {
                self.crash = Some(failure);
                return Ok(Probe::Crashed(extent));
            }
        }
        let run = Run { extent, values: case.size(), time, has_answered };
        Ok(Probe::Ran { run, elapsed: start.elapsed() })
    }

    fn case(&mut self, request: &Request, deadline: Deadline) -> Result<Option<Case>> {
        let (References { maker, axes, .. }, rng) = (self.oracle, &mut self.rng);
        let may_loosen =
            request.number == 0 && request.extent.largest_size(&axes.all) <= SMALL_SIZE;
        for tried in 0..=if may_loosen { LOOSER_TRIES } else { 0 } {
            let mut extent = request.extent.clone();
            for (far, axis) in extent.0.iter_mut().zip(&axes.all) {
                if tried > 0 && axis.is_size() && rng.bool() {
                    *far = axis.least;
                }
            }
            if let Some(case) = axes.case(maker, &extent, request.number + tried, deadline, rng)
                && self.reference.applies_to(&maker.model, &case)
                && self.oracle.is_valid(&case)?
            {
                return Ok(Some(case));
            }
        }
        Ok(None)
    }
}
