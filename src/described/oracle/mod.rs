//! A described problem's answers: those of its references, which are trusted only as far as they
//! are quick, and only while they agree.

mod frontier;
mod reach;
mod reference;
pub mod tokens_checker;
mod trust;
mod turns;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use itertools::Itertools;
use reach::Reach;
pub use reference::Reference;
use reference::{Cost, Reply, Response};
use turns::Turns;

use super::generate::maker::Maker;
use crate::error::{Error, Result};
use crate::parallel::map_in_parallel;
use crate::task::{
    Answer, Case, Checker, Culprit, Effort, Failure, Oracle, Question, Ruling, Statement, Trusted,
    Verdict,
};

/// A user's program that says whether an input is allowed.
pub trait Validator: Send + Sync {
    /// Why it rejects the case, if it does.
    fn objection(&self, case: &Case, cold: bool) -> Result<Option<String>>;
}

pub struct References {
    pub maker: Arc<Maker>,
    pub references: Vec<Reference>,
    pub validators: Vec<Box<dyn Validator>>,
    pub checker: Arc<dyn Checker>,
    reach: Mutex<Reach>,
    turns: Turns,
}

impl References {
    pub fn new(
        maker: Arc<Maker>,
        references: Vec<Reference>,
        validators: Vec<Box<dyn Validator>>,
        checker: Arc<dyn Checker>,
    ) -> Self {
        let reach = Mutex::new(Reach::new(&maker.model));
        Self { maker, references, validators, checker, reach, turns: Turns::new() }
    }

    pub fn invalidity(&self, case: &Case, cold: bool) -> Result<Option<String>> {
        self.validators
            .iter()
            .map(|it| it.objection(case, cold))
            .find_map(Result::transpose)
            .transpose()
    }

    fn reach(&self) -> std::sync::MutexGuard<'_, Reach> {
        self.reach.lock().expect("counting does not panic")
    }

    fn agree(&self, case: &Case, answer: &Answer, other: &Answer) -> Result<bool> {
        Ok(answer == other || self.checker.objection(case, answer, &other.to_string())?.is_none())
    }

    fn is_valid(&self, case: &Case) -> Result<bool> {
        Ok(self.invalidity(case, false)?.is_none())
    }

    /// The answers of those whose turn it is, or the first crash.
    fn ask(&self, question: &Question) -> Result<std::result::Result<Vec<Response>, Box<Failure>>> {
        let Question { case, given, effort, .. } = *question;
        let wants_all = given.is_some() || (effort.insistent && effort.thorough);
        let in_use = self.references.iter().filter(|it| !it.is_set_aside.load(Relaxed));
        let costs = in_use.map(|it| (it.cost(&self.maker, case), it));
        let mut responses = Vec::new();
        for (cost, reference) in costs.sorted_by_key(|(cost, _)| *cost) {
            let is_first = responses.is_empty();
            let is_wanted = match cost {
                _ if wants_all => true,
                Cost::Hopeless => {
                    is_first && (effort.insistent || self.turns.has_time_for(reference))
                }
                Cost::High => is_first && self.turns.can_afford(reference, question),
                Cost::Low => is_first || self.turns.is_due(reference, &self.references, question),
            };
            if is_wanted {
                match reference.answer(&self.maker, question)? {
                    Reply::Answered(response) => responses.push(response),
                    Reply::Crashed(failure) => return Ok(Err(failure)),
                    Reply::GaveUp(_) | Reply::Unable => {}
                }
            }
        }
        Ok(Ok(responses))
    }

    fn rule(&self, question: &Question) -> Result<Ruling> {
        let Question { case, given, effort, .. } = *question;
        let responses = match self.ask(question)? {
            Ok(responses) => responses,
            Err(crash) => return Ok(Ruling::Broken(crash)),
        };
        let Some(answer) = given.or(responses.first().map(|first| &first.answer)) else {
            return Ok(Ruling::Unknown);
        };
        let mut differing = Vec::new();
        for response in &responses {
            if !self.agree(case, answer, &response.answer)? {
                differing.push(response);
            }
        }
        let was_warm = responses.iter().any(|response| response.was_warm);
        if differing.is_empty() {
            let naive_finished = responses.len() + usize::from(given.is_some()) > 1;
            return Ok(Ruling::Known(Trusted {
                answer: answer.clone(),
                naive_finished,
                within_judge_limits: true,
                was_warm,
                is_assured: self.references.iter().any(|it| it.surely_answers(&self.maker, case)),
            }));
        }
        if was_warm || !(effort.thorough && effort.insistent) {
            return self.rule(&Question { cold: true, effort: Effort::DECISIVE, ..*question });
        }
        self.disagreement(case, given, &responses, &differing).map(Ruling::Broken)
    }

    /// `differing` are those that are at odds with the given answer, or else with the first.
    fn disagreement(
        &self,
        case: &Case,
        given: Option<&Answer>,
        responses: &[Response],
        differing: &[&Response],
    ) -> Result<Box<Failure>> {
        let names = |some: &[&Response]| some.iter().map(|it| it.name.clone()).collect_vec();
        let (mut expected, mut actual) =
            (given.unwrap_or(&responses[0].answer), &differing[0].answer);
        let (culprit, reason) = if given.is_some() {
            (
                Culprit::GivenAnswer,
                format!(
                    "{} disagrees with the answer given for this case",
                    names(differing).join(" and ")
                ),
            )
        } else if let ([odd], 3..) = (differing, responses.len()) {
            (
                Culprit::Solvers(vec![odd.name.clone()]),
                format!("{} disagrees with the other references", odd.name),
            )
        } else if differing.len() > 1
            && differing.len() + 1 == responses.len()
            && self.all_agree(case, differing)?
        {
            (expected, actual) = (actual, expected);
            let odd = &responses[0].name;
            (
                Culprit::Solvers(vec![odd.clone()]),
                format!("{odd} disagrees with the other references"),
            )
        } else {
            let all = names(&responses.iter().collect_vec());
            (
                Culprit::Solvers(all.clone()),
                format!("the references {} disagree", all.join(" and ")),
            )
        };
        let statement =
            |it: &Response| Statement { solver: it.name.clone(), said: it.answer.to_string() };
        Ok(Box::new(Failure {
            expected: expected.to_string(),
            actual: actual.to_string(),
            solvers: responses.iter().map(statement).collect(),
            ..Failure::new(case, Verdict::WrongAnswer, culprit, reason)
        }))
    }

    fn all_agree(&self, case: &Case, responses: &[&Response]) -> Result<bool> {
        responses.iter().try_fold(true, |so_far, it| {
            Ok(so_far && self.agree(case, &responses[0].answer, &it.answer)?)
        })
    }
}

impl Oracle for References {
    fn prepare(&self, interrupted: &(dyn Fn() -> bool + Sync)) -> Result<Option<Box<Failure>>> {
        let climb =
            |it: &Reference| it.climb(&self.maker, &|case| self.is_valid(case), interrupted);
        let crashes: Vec<_> = map_in_parallel(self.references.len(), &self.references, climb)
            .into_iter()
            .try_collect()?;
        // With no reference that answers anything, every solution would pass.
        let helpless: Option<Vec<_>> =
            self.references.iter().map(Reference::helplessness).collect();
        Ok(crashes.into_iter().flatten().chain(helpless.into_iter().flatten()).next())
    }

    fn consult(&self, question: &Question) -> Result<Ruling> {
        if self.invalidity(question.case, question.cold)?.is_some() {
            self.reach().add_rejected();
            return Ok(Ruling::Invalid);
        }
        let ruling = self.rule(question)?;
        match &ruling {
            Ruling::Known(trusted) => self.reach().add_answered(question.case, &trusted.answer),
            Ruling::Unknown => self.reach().add_unanswered(),
            Ruling::Invalid | Ruling::Broken(_) => {}
        }
        Ok(ruling)
    }

    fn solve(&self, case: &Case, _: Option<&str>) -> Result<Answer> {
        if let Some(why) = self.invalidity(case, true)? {
            return Err(Error::Other(why));
        }
        let mut reasons = Vec::new();
        for reference in &self.references {
            match reference.answer_patiently(&self.maker, case, &|case| self.is_valid(case))? {
                Ok(answer) => return Ok(answer),
                Err(why) => reasons.push(why),
            }
        }
        Err(Error::Other(match reasons[..] {
            [] => "the input is valid, but there is no reference to answer it".into(),
            _ => format!(
                "the input is valid, but no reference can answer it: {}",
                reasons.join("; ")
            ),
        }))
    }

    fn laws(&self) -> usize {
        0
    }

    fn references(&self) -> Option<usize> {
        Some(self.references.len())
    }

    fn set_aside(&self, names: &[String]) -> bool {
        let named = self.references.iter().filter(|it| names.contains(&it.name));
        named.for_each(|reference| reference.is_set_aside.store(true, Relaxed));
        self.references.iter().any(|it| !it.is_set_aside.load(Relaxed))
    }

    fn unreached(&self) -> Vec<String> {
        self.reach().unreached(&self.maker.model)
    }

    fn remarks(&self) -> Vec<String> {
        self.reach().remarks(&self.maker.model, !self.references.is_empty())
    }
}
