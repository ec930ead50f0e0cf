//! The agreement check: where a [`Problem`]'s trusted answers come from.
//!
//! The naive solver is the rules run literally, so where it finishes, its answer is right by
//! inspection. The memo and the table share no move logic with it or with each other, so a mistake
//! in one shows as a disagreement. A misreading that all three share would still have to obey
//! every law. Where the naive solver runs out of steps the evidence is weaker, and is counted apart.

use std::marker::PhantomData;

use itertools::Itertools;

use super::{OutOfSteps, Problem, Relation, Space, Steps, quickest_answer, to_case};
use crate::error::{Error, Result};
use crate::panics::catch;
use crate::task::{
    Answer, Ballot, Basis, Case, CaseSpace, Culprit, Evidence, Failure, Known, Limits, Oracle,
    Question, Ruling, Statement, Trial, Verdict, Vote,
};
use crate::text::{counted, excerpt, grouped};

/// The naive solver's budgets: for a generated case, for a fixed or a shrunk one, and for `solve`.
const QUICK_STEPS: u64 = 1_000;
const THOROUGH_STEPS: u64 = 2_000_000;
const SOLVE_STEPS: u64 = 500_000_000;
/// On top of those, since looking at each part of a large case is not what they should bound.
const STEPS_PER_UNIT_OF_SIZE: u64 = 4;

pub struct Solvers<P>(PhantomData<P>);

impl<P> Solvers<P> {
    pub const NEW: Self = Self(PhantomData);
}

impl<P: Problem> Oracle for Solvers<P> {
    fn consult(&self, question: &Question) -> Result<Ruling> {
        let Question { trial: trial @ Trial { case, given, effort, .. }, limits, .. } = *question;
        if limits == Limits::Judge && !self.is_valid(case)? {
            return Ok(Ruling::Invalid(None));
        }
        let mut vote = vote::<P>(case, if effort.thorough { THOROUGH_STEPS } else { QUICK_STEPS });
        let Some(answer) = unanimous(&vote) else {
            return Ok(Ruling::Broken(disagreement(&vote, given.as_ref())));
        };
        if let Some(given) = given.as_ref().filter(|&given| given != answer) {
            return Ok(Ruling::Broken(against_given(&vote, given, answer)));
        }
        if trial.checks_laws(limits)
            && let Some(failure) = broken_law::<P>(&vote, answer)
        {
            return Ok(Ruling::Broken(failure));
        }
        Ok(Ruling::Known(Known {
            within_judge_limits: case.value::<P>().within_judge_limits(answer),
            evidence: if naive(&vote).is_some() {
                Evidence::AllSolvers
            } else {
                Evidence::QuickSolvers
            },
            is_assured: true,
            was_warm: false,
            has_changed: false,
            answer: vote.ballots.swap_remove(0).result.expect("every solver has an answer"),
        }))
    }

    fn is_valid(&self, case: &Case) -> Result<bool> {
        Ok(Space::<P>::NEW.is_within_judge_limits(case))
    }

    fn solve(&self, case: &Case, solver: Option<&str>) -> Result<Answer> {
        let case: &P = case.value();
        match solver {
            Some("naive") => case.naive(&mut Steps::new(SOLVE_STEPS)).map_err(|_| {
                Error::Other(format!(
                    "the naive solver ran out of its budget of {} steps. Leave out --solver",
                    grouped(SOLVE_STEPS)
                ))
            }),
            Some("memo") => Ok(case.memo()),
            Some("table") => Ok(case.table()),
            _ => Ok(quickest_answer(case)),
        }
    }

    fn basis(&self) -> Basis {
        Basis::Solvers { laws: P::LAWS.len() + P::RELATIONS.len() }
    }
}

fn vote<P: Problem>(case: &Case, steps: u64) -> Vote<'_> {
    let value: &P = case.value();
    let mut steps = Steps::new(steps + STEPS_PER_UNIT_OF_SIZE * case.size() as u64);
    // The naive solver has no say if it runs out of steps, and a problem may have no tuned table.
    let results = [
        ("naive", catch(|| value.naive(&mut steps).ok()).transpose()),
        ("memo", Some(catch(|| value.memo()))),
        ("table", Some(catch(|| value.table()))),
        ("tuned table", catch(|| value.tuned_table()).transpose()),
    ];
    let ballot = |(voter, result): (_, Option<_>)| {
        Some(Ballot { voter, result: result?, is_surest: voter == "naive" })
    };
    Vote { case, ballots: results.into_iter().filter_map(ballot).collect() }
}

fn naive<'a>(vote: &'a Vote) -> Option<&'a Ballot<'a>> {
    vote.ballots.first().filter(|ballot| ballot.is_surest)
}

fn unanimous<'a>(vote: &'a Vote) -> Option<&'a Answer> {
    vote.ballots.iter().map(Ballot::answer).all_equal_value().ok()?
}

/// The report says so where the naive solver has no answer.
fn naming_all_solvers(vote: &Vote, mut failure: Box<Failure>) -> Box<Failure> {
    if naive(vote).is_none() {
        failure
            .solvers
            .insert(0, Statement { solver: "naive".into(), said: OutOfSteps.to_string() });
    }
    failure
}

#[cold]
fn disagreement(vote: &Vote, given: Option<&Answer>) -> Box<Failure> {
    let given = given.filter(|&given| vote.ballots.iter().any(|it| it.answer() == Some(given)));
    let dissent = vote.dissent(given, &|one, other| Ok(one == other)).expect("no program is run");
    let names = dissent.suspects.iter().map(|ballot| format!("the {}", ballot.voter)).join(" and ");
    let reason = match (dissent.verdict, dissent.suspects.len()) {
        (Verdict::RuntimeError, _) => format!("{names} solver panicked"),
        (_, 1) => format!("{names} solver disagrees"),
        _ if dissent.likeliest.is_some() => format!("{names} disagree with the rest"),
        _ if naive(vote).is_some() => "no two solvers agree".into(),
        _ => format!("{names} disagree"),
    };
    let mut failure = vote.blame(&dissent, &reason);
    // Against the naive solver even a majority is in doubt: they may share a misreading.
    let naive_answer = naive(vote).and_then(Ballot::answer);
    let undisputed = dissent.likeliest.filter(|&it| naive_answer.is_none_or(|naive| naive == it));
    failure.trusted = given.or(undisputed).cloned();
    naming_all_solvers(vote, failure)
}

/// Where the right answer is a list of counts, a given one that is cut short or holds other text is
/// damaged. That is no evidence against the solvers.
#[cold]
fn against_given(vote: &Vote, given: &Answer, answer: &Answer) -> Box<Failure> {
    let text = given.to_string();
    let (wanted, found) = (answer.len(), text.split_whitespace().count());
    let (culprit, reason) = match text.split_whitespace().find(|it| it.parse::<f64>().is_err()) {
        Some(token) if wanted > 0 => {
            (Culprit::DamagedAnswer, format!("expected a count, found {}", excerpt(token)))
        }
        None if wanted > 0 && found != wanted => {
            let counts = counted(wanted as u64, "count");
            (Culprit::DamagedAnswer, format!("expected {counts}, found {found}"))
        }
        _ => (
            Culprit::GivenAnswer,
            "the solvers agree with each other, but not with the answer given for this case".into(),
        ),
    };
    naming_all_solvers(vote, vote.failure(culprit, &reason, given, answer))
}

fn broken_law<P: Problem>(agreed: &Vote, answer: &Answer) -> Option<Box<Failure>> {
    let broken = P::RELATIONS.iter().find_map(|law| broken_relation(law, agreed, answer));
    broken.or_else(|| {
        P::LAWS.iter().find_map(|law| {
            let found = catch(|| (law.check)(agreed.case.value(), answer)).flatten().err()?;
            Some(law_failure(law.name, agreed, answer, &found))
        })
    })
}

fn broken_relation<P: Problem>(
    law: &Relation<P>,
    agreed: &Vote,
    answer: &Answer,
) -> Option<Box<Failure>> {
    let derived = (law.derive)(agreed.case.value())?;
    if catch(|| (law.holds)(answer, &quickest_answer(&derived))) == Ok(true) {
        return None;
    }
    // Most likely one solver is wrong on the derived case, and that is the better report.
    let derived = to_case(derived);
    let second_vote = vote::<P>(&derived, THOROUGH_STEPS);
    let Some(derived_answer) = unanimous(&second_vote) else {
        return Some(disagreement(&second_vote, None));
    };
    let mut failure = law_failure(law.name, agreed, answer, derived_answer);
    failure.derived = Some(derived.clone());
    Some(failure)
}

fn law_failure(
    law: &'static str,
    agreed: &Vote,
    answer: &Answer,
    found: &dyn ToString,
) -> Box<Failure> {
    let reason = format!("the solvers agree, but a law is broken: {law}");
    naming_all_solvers(agreed, agreed.failure(Culprit::Law(law), &reason, answer, found))
}
