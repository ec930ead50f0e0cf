//! A described problem's answers: those of its references, which are trusted only as far as they
//! are quick, and only while they agree.

mod axes;
mod compared;
mod probing;
mod reference;
pub mod tokens_checker;
mod trust;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use axes::Axes;
use compared::{Compared, Fate};
use itertools::Itertools;
pub use reference::Reference;
use reference::Reply;
use trust::{Axis, Extent, MASK_BITS, Need, Run, Trust};

use super::generate::maker::Maker;
use crate::error::{Result, bail};
use crate::parallel::map_in_parallel;
use crate::task::{
    Answer, Ballot, Basis, Case, Checker, Comparison, Culprit, Deadline, Dissent, Effort, Evidence,
    Failure, FixedCase, Known, Limits, Oracle, Question, Rejection, Ruling, Trial, Vote,
};
use crate::text::escaped;

/// A run is stopped after this, plus this multiple of the time that counts as slow.
const MIN_PATIENCE: Duration = Duration::from_secs(3);
const PATIENCE_FACTOR: u32 = 5;
/// A tiny case has no more values than this, and no size or value further than this.
const TINY_SIZE: usize = 12;
const TINY_EXTENT: f64 = 4.0;
/// On any machine, a reference is taken to manage sizes and values within these.
const MODEST_SIZE: f64 = 8.0;
const MODEST_VALUE: f64 = 100.0;
const NO_PANIC: &str = "nothing panics while it holds a lock";

/// A user's program that says whether an input is allowed.
pub trait Validator: Send + Sync {
    /// Why it rejects the case, if it does.
    fn objection(&self, case: &Case, cold: bool) -> Result<Option<Rejection>>;
}

pub struct References {
    maker: Arc<Maker>,
    samples: Vec<FixedCase>,
    references: Vec<Reference>,
    validators: Vec<Box<dyn Validator>>,
    checker: Arc<dyn Checker>,
    axes: Axes,
    /// It knows of no reference until they have been surveyed.
    trust: Mutex<Trust>,
    /// What went wrong while they were.
    flaw: Mutex<Option<Box<Failure>>>,
    compared: Mutex<Compared>,
}

/// The references' answers to one case, and whether any came from a warm run.
struct Poll<'a> {
    vote: Vote<'a>,
    was_warm: bool,
    crash: Option<Box<Failure>>,
}

impl References {
    pub fn new(
        maker: Arc<Maker>,
        samples: Vec<FixedCase>,
        references: Vec<Reference>,
        validators: Vec<Box<dyn Validator>>,
        checker: Arc<dyn Checker>,
    ) -> Self {
        let (axes, (trust, flaw, compared)) = (Axes::new(&maker.model), Default::default());
        Self { maker, samples, references, validators, checker, axes, trust, flaw, compared }
    }

    pub fn invalidity(&self, case: &Case, cold: bool) -> Result<Option<Rejection>> {
        self.validators.iter().find_map(|it| it.objection(case, cold).transpose()).transpose()
    }

    fn trust(&self) -> MutexGuard<'_, Trust> {
        self.trust.lock().expect(NO_PANIC)
    }

    fn extent(&self, case: &Case) -> Extent {
        self.axes.extent(&self.maker.model, case)
    }

    /// Asks those whose turn it is.
    fn poll<'a>(&'a self, question: &Question<'a>, extent: &Extent) -> Result<Poll<'a>> {
        let Trial { case, given, effort, .. } = question.trial;
        let need = match (effort.insistent, effort.thorough) {
            _ if given.is_some() => Need::FromAll,
            (true, true) => Need::FromAll,
            (true, false) => Need::Urgent,
            (false, true) => Need::Chosen,
            (false, false) => Need::Routine,
        };
        let mut poll =
            Poll { vote: Vote { case, ballots: Vec::new() }, was_warm: false, crash: None };
        let (candidates, tests_references) =
            (self.trust().candidates(extent), question.limits == Limits::Solver);
        for index in candidates {
            let reference = &self.references[index];
            let is_wanted = match poll.vote.ballots[..] {
                [] => self.trust().is_worth_asking(index, extent, need),
                _ => self.trust().is_worth_a_second_opinion(index, extent, need, tests_references),
            };
            if !is_wanted
                || reference.is_set_aside.load(Relaxed)
                || !reference.applies_to(&self.maker.model, case)
            {
                continue;
            }
            match self.ask(index, question, extent)? {
                Reply::Answered { answer, was_warm } => {
                    poll.was_warm |= was_warm;
                    let (voter, result) = (&reference.name, Ok(answer));
                    poll.vote.ballots.push(Ballot { voter, result, is_surest: false });
                }
                Reply::Crashed(failure) => return Ok(Poll { crash: Some(failure), ..poll }),
                Reply::GaveUp(_) | Reply::Cancelled => {}
            }
        }
        Ok(poll)
    }

    fn ask(&self, index: usize, question: &Question, extent: &Extent) -> Result<Reply> {
        let (reference, Trial { case, cold, .. }) = (&self.references[index], question.trial);
        let slow = self.trust().costs[index].slow_for(case.size());
        let patience = MIN_PATIENCE + slow * PATIENCE_FACTOR;
        let run = |cold| reference.run(case, cold, Some(patience), question.deadline);
        let (reply, time) = run(*cold)?;
        let is_tiny =
            case.size() <= TINY_SIZE && extent.is_within(&self.axes.all, TINY_EXTENT, TINY_EXTENT);
        // The survey has shown that tiny cases are quick, so this is an endless loop or recursion.
        if matches!(reply, Reply::GaveUp(_)) && is_tiny && !reference.is_accepted {
            return Ok(match run(true)?.0 {
                Reply::GaveUp(failure) => Reply::Crashed(failure),
                other => other,
            });
        }
        // A cold start can be slow by itself.
        if !matches!(reply, Reply::Cancelled) && (!cold || time > slow * PATIENCE_FACTOR) {
            let has_answered = !matches!(reply, Reply::GaveUp(_));
            let run = Run { extent: extent.clone(), values: case.size(), time, has_answered };
            self.trust().costs[index].note(&run);
        }
        Ok(reply)
    }

    fn rule(&self, question: &Question, extent: &Extent) -> Result<Ruling> {
        let Trial { case, given: came_with, may_be_outdated, effort, .. } = question.trial;
        let Poll { vote, was_warm, crash } = self.poll(question, extent)?;
        if let Some(crash) = crash {
            return Ok(Ruling::Broken(crash));
        }
        let given = came_with.as_ref().filter(|_| !may_be_outdated || vote.ballots.is_empty());
        let Some(answer) = given.or(vote.ballots.first().and_then(Ballot::answer)) else {
            return Ok(Ruling::Unknown);
        };
        let agree = &|answer: &Answer, other: &Answer| {
            Ok(answer == other
                || self.checker.objection(case, answer, &other.as_printed())?.is_none())
        };
        let has_changed = !came_with.as_ref().map_or(Ok(true), |it| agree(answer, it))?;
        if vote.against(answer, agree)?.is_empty() && !(has_changed && was_warm) {
            let evidence = match vote.ballots.len() {
                0 => Evidence::GivenAlone,
                1 if came_with.is_none() || has_changed => Evidence::OneReference,
                _ => Evidence::SecondedReference,
            };
            return Ok(Ruling::Known(Known {
                answer: answer.clone(),
                evidence,
                within_judge_limits: true,
                is_assured: self.is_assured(extent),
                was_warm,
                has_changed,
            }));
        }
        if was_warm || !(effort.thorough && effort.insistent) {
            let trial = &Trial { effort: Effort::DECISIVE, ..question.trial.clone().cold() };
            return self.rule(&Question { trial, ..*question }, extent);
        }
        // A checker that rejects one of them whatever it is compared with names that one.
        for answer in vote.ballots.iter().filter_map(Ballot::answer) {
            self.checker.objection(case, answer, &answer.as_printed())?;
        }
        // It may accept one against another, and not the other way round.
        let both_ways =
            &|one: &Answer, other: &Answer| Ok(agree(one, other)? && agree(other, one)?);
        let dissent = vote.dissent(given, both_ways)?;
        let mut failure = vote.blame(&dissent, &reason(&dissent, given.is_some()));
        if given.is_some() {
            failure.culprit = Culprit::GivenAnswer;
        }
        Ok(Ruling::Broken(failure))
    }

    /// For a case that has an answer.
    fn is_assured(&self, extent: &Extent) -> bool {
        extent.is_within(&self.axes.all, MODEST_SIZE, MODEST_VALUE)
            || self.trust().costs.iter().any(|costs| costs.is_unlimited)
    }

    /// The answer however long it takes, or why there is none.
    fn answer_patiently(
        &self,
        reference: &Reference,
        case: &Case,
    ) -> Result<std::result::Result<Answer, String>> {
        let name = &reference.name;
        if !reference.applies_to(&self.maker.model, case) {
            return Ok(Err(format!("the `when` of {name} does not hold")));
        }
        if self.extent(case).could_overflow_a_mask(&self.axes.all) {
            let within_a_mask = |&axis: &Axis| match axis.is_size() {
                true => Axis { most: axis.most.min(MASK_BITS).max(axis.least), ..axis },
                false => axis,
            };
            let axes = self.axes.all.iter().map(within_a_mask).collect_vec();
            if self.survey(reference, &axes, Deadline::NEVER)?.costs.is_exponential {
                let why = format!("{name} takes exponential time, and is not trusted at this size");
                return Ok(Err(why));
            }
        }
        Ok(match reference.run(case, true, None, Deadline::NEVER)?.0 {
            Reply::Answered { answer, .. } => Ok(answer),
            Reply::Crashed(it) => Err(format!("{}\n{}", it.reason, escaped(it.stderr.trim_end()))),
            Reply::GaveUp(_) | Reply::Cancelled => Err(format!("{name} ran out of time or memory")),
        })
    }
}

fn reason(dissent: &Dissent, has_given_answer: bool) -> String {
    let names = dissent.suspects.iter().map(|ballot| ballot.voter).join(" and ");
    let disagree = if dissent.suspects.len() == 1 { "disagrees" } else { "disagree" };
    match dissent.likeliest {
        _ if has_given_answer => format!("{names} {disagree} with the answer given for this case"),
        Some(_) => format!("{names} {disagree} with the other references"),
        None => format!("the references {names} disagree"),
    }
}

impl Oracle for References {
    fn prepare(&self, deadline: Deadline) -> Result<Option<Box<Failure>>> {
        // A second caller waits here until the first has finished.
        let mut flaw = self.flaw.lock().expect(NO_PANIC);
        if self.trust().costs.len() < self.references.len() {
            let survey = |reference| self.survey(reference, &self.axes.all, deadline);
            let surveyed = map_in_parallel(self.references.len(), &self.references, survey);
            let surveyed: Vec<_> = surveyed.into_iter().try_collect()?;
            let crash = surveyed.iter().find_map(|it| it.crash.clone());
            // With no reference that answers anything, every solution would pass.
            let are_all_helpless = surveyed.iter().all(|it| it.helpless.is_some());
            *flaw = crash.or(surveyed[0].helpless.clone().filter(|_| are_all_helpless));
            self.trust().costs = surveyed.into_iter().map(|it| it.costs).collect();
        }
        Ok(flaw.clone())
    }

    fn consult(&self, question: &Question) -> Result<Ruling> {
        let Trial { case, cold, .. } = question.trial;
        let ruling = match self.invalidity(case, *cold)? {
            Some(rejection) => Ruling::Invalid(Some(Box::new(rejection))),
            None => self.rule(question, &self.extent(case))?,
        };
        // In a search for the references' own mistakes, an answer counts once it has been seconded.
        let needs_a_second = question.limits == Limits::Solver && self.references.len() > 1;
        let fate = match &ruling {
            Ruling::Known(it) if it.evidence.is_cross_checked() || !needs_a_second => {
                Fate::Compared(&it.answer)
            }
            Ruling::Invalid(Some(rejection)) => Fate::Rejected(rejection),
            _ => Fate::Uncompared,
        };
        self.compared.lock().expect(NO_PANIC).add(question.trial, fate);
        Ok(ruling)
    }

    fn is_valid(&self, case: &Case) -> Result<bool> {
        Ok(self.invalidity(case, false)?.is_none())
    }

    fn solve(&self, case: &Case, _: Option<&str>) -> Result<Answer> {
        if let Some(why) = self.invalidity(case, true)? {
            bail!("{why}");
        }
        let mut reasons = Vec::new();
        for reference in &self.references {
            match self.answer_patiently(reference, case)? {
                Ok(answer) => return Ok(answer),
                Err(why) => reasons.push(why),
            }
        }
        match &*reasons.join("; ") {
            "" => bail!("the input is valid, but there is no reference to answer it"),
            reasons => bail!("the input is valid, but no reference can answer it: {reasons}"),
        }
    }

    fn basis(&self) -> Basis {
        let references = self.references.iter().map(|reference| reference.name.clone()).collect();
        let limitation = |(at, reference): (usize, &Reference)| {
            let has_been_slow = self.trust().costs.get(at).is_some_and(|it| it.has_been_slow);
            Some((reference.name.clone(), reference.limitation(has_been_slow)?))
        };
        let limitations = self.references.iter().enumerate().filter_map(limitation).collect();
        let comparison = self.compared.lock().expect(NO_PANIC).comparison(&self.maker.model);
        Basis::References(Box::new(Comparison { references, limitations, ..comparison }))
    }
}
