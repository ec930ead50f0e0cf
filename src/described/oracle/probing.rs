//! Making the cases that a survey asks for, and running a reference on them.

use std::time::{Duration, Instant};

use fastrand::Rng;

use super::References;
use super::reference::{Reference, Reply};
use super::trust::{Axis, Costs, Probe, Request, Run, survey};
use crate::described::generate::accepted::Accepted;
use crate::error::{Result, bail};
use crate::task::{Answer, Case, Deadline, Failure, Oracle, Scale};

/// For a survey that has no deadline.
const USUAL_TIME: Duration = Duration::from_secs(10);
/// Where a small case is rejected, so many are tried that join accepted ones, and then so many that
/// have some sizes at their least.
const JOINED_TRIES: usize = 2;
const LOOSER_TRIES: usize = 16;
const SMALL_SIZE: f64 = 1000.0;
const TRIES_AT_AN_OUTPUT: usize = 300;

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
    accepted: Accepted,
    has_answered: bool,
    has_printed: bool,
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
        let mut prober = Prober {
            oracle: self,
            reference,
            deadline,
            rng: Rng::with_seed(0),
            accepted: Accepted::default(),
            has_answered: false,
            has_printed: false,
            crash: None,
            given_up: None,
        };
        self.samples.iter().for_each(|sample| prober.accepted.add(&sample.case));
        let mut error = None;
        let costs = survey(axes, deadline.left().unwrap_or(USUAL_TIME), &mut |request| {
            prober.probe(&request).unwrap_or_else(|cause| {
                error = Some(cause);
                Probe::OutOfTime
            })
        });
        if error.is_none() && prober.has_answered && prober.crash.is_none() {
            prober.refuse_a_silent_reference(&costs)?;
        }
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
            Reply::Answered { answer, .. } => {
                self.has_answered = true;
                self.has_printed |= !answer.is_blank();
            }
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

    /// An empty answer may be right for most cases, so the samples and many small ones are tried first.
    fn refuse_a_silent_reference(&mut self, costs: &Costs) -> Result<()> {
        let (oracle, reference, deadline) =
            (self.oracle, self.reference, self.deadline.at_most(USUAL_TIME));
        if self.has_printed || oracle.samples.iter().flat_map(|it| &it.given).any(Answer::is_blank)
        {
            return Ok(());
        }
        let mut rng = self.rng.fork();
        let random =
            |_| oracle.maker.random(Scale::Small, deadline, &mut |it| rng.usize(..it)).ok();
        let samples = oracle.samples.iter().map(|sample| sample.case.clone());
        let cases = samples.chain((0..TRIES_AT_AN_OUTPUT).filter_map(random));
        let in_time = cases.take_while(|_| !deadline.has_passed());
        for case in in_time.filter(|case| costs.expect(&oracle.extent(case)).is_some()) {
            if let Some(case) = self.first_usable([case])?
                && let (Reply::Answered { answer, .. }, _) =
                    reference.run(&case, false, None, deadline)?
                && !answer.is_blank()
            {
                return Ok(());
            }
        }
        bail!(
            "the reference {} printed nothing on any case. It must read a case on stdin and print the \
             answer. If an empty answer can be right, add a sample that has one",
            reference.name
        )
    }

    fn case(&mut self, request: &Request, deadline: Deadline) -> Result<Option<Case>> {
        let References { maker, axes, .. } = self.oracle;
        let Request { extent, number, .. } = *request;
        let asked_for = axes.case(maker, extent, number, deadline, &mut self.rng);
        if let Some(case) = self.first_usable(asked_for)? {
            return Ok(Some(case));
        }
        if extent.largest_size(&axes.all) > SMALL_SIZE {
            return Ok(None);
        }
        let fits = |case: &Case| self.oracle.extent(case).fits_in(extent);
        let joined = self.accepted.larger(maker, fits, &mut self.rng);
        if let Some(case) = self.first_usable(joined.into_iter().take(JOINED_TRIES))? {
            return Ok(Some(case));
        }
        for tried in 1..=if number == 0 { LOOSER_TRIES } else { 0 } {
            let mut looser = extent.clone();
            for (far, axis) in looser.0.iter_mut().zip(&axes.all) {
                if axis.is_size() && self.rng.bool() {
                    *far = axis.least;
                }
            }
            let case = axes.case(maker, &looser, tried, deadline, &mut self.rng);
            if let Some(case) = self.first_usable(case)? {
                return Ok(Some(case));
            }
        }
        Ok(None)
    }

    fn first_usable(&mut self, cases: impl IntoIterator<Item = Case>) -> Result<Option<Case>> {
        for case in cases {
            if self.reference.applies_to(&self.oracle.maker.model, &case)
                && self.oracle.is_valid(&case)?
            {
                self.accepted.add(&case);
                return Ok(Some(case));
            }
        }
        Ok(None)
    }
}
