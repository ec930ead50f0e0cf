//! The agreement check: where a [`Problem`]'s trusted answers come from.
//!
//! The naive solver is the rules run literally, so where it finishes, its answer is right by
//! inspection. The memo and the table share no move logic with it or with each other, so a mistake
//! in one shows as a disagreement. A misreading that all three share would still have to obey
//! every law. Where the naive solver runs out of steps the evidence is weaker, and is counted apart.

use std::marker::PhantomData;

use super::vote::{Ballot, Vote};
use super::{Problem, Relation, Space, Steps, quickest_answer, to_case};
use crate::error::{Error, Result};
use crate::panics::catch;
use crate::task::{
    Answer, Case, CaseSpace, Culprit, Failure, Limits, Oracle, Question, Ruling, Trusted,
};
use crate::text::grouped;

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
        let Question { case, given, effort, limits, .. } = *question;
        if limits == Limits::Judge && !Space::<P>::NEW.is_within_judge_limits(case) {
            return Ok(Ruling::Invalid);
        }
        let vote = vote::<P>(case, if effort.thorough { THOROUGH_STEPS } else { QUICK_STEPS });
        let Some(answer) = vote.unanimous() else {
            return Ok(Ruling::Broken(vote.disagreement(given)));
        };
        if let Some(given) = given.filter(|&given| given != answer) {
            let reason =
                "the solvers agree with each other, but not with the answer given for this case";
            let failure = vote.failure(Culprit::GivenAnswer, reason, given, answer);
            return Ok(Ruling::Broken(failure));
        }
        if effort.laws
            && let Some(failure) = broken_law::<P>(&vote, answer)
        {
            return Ok(Ruling::Broken(failure));
        }
        Ok(Ruling::Known(Trusted {
            within_judge_limits: case.value::<P>().within_judge_limits(answer),
            naive_finished: vote.naive.is_some(),
            is_assured: true,
            was_warm: false,
            answer: vote.into_answer(),
        }))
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

    fn laws(&self) -> usize {
        P::LAWS.len() + P::RELATIONS.len()
    }
}

fn vote<P: Problem>(case: &Case, steps: u64) -> Vote<'_> {
    let value: &P = case.value();
    let mut steps = Steps::new(steps + STEPS_PER_UNIT_OF_SIZE * case.size() as u64);
    let naive = catch(|| value.naive(&mut steps).ok()).transpose();
    Vote {
        case,
        naive: naive.map(|result| Ballot { solver: "naive", result }),
        memo: Ballot { solver: "memo", result: catch(|| value.memo()) },
        table: Ballot { solver: "table", result: catch(|| value.table()) },
        tuned_table: (catch(|| value.tuned_table()).transpose())
            .map(|result| Ballot { solver: "tuned table", result }),
    }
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
    let Some(derived_answer) = second_vote.unanimous() else {
        return Some(second_vote.disagreement(None));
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
    agreed.failure(Culprit::Law(law), &reason, answer, found)
}
