//! A program that has failed, and the experiments that several hints share.

use std::cell::OnceCell;

use itertools::Itertools;

use crate::error::Result;
use crate::harness::examine::{Examiner, Judged, judge};
use crate::runner::{Feed, Probed, Program, Variant};
use crate::task::engines::Engine;
use crate::task::{
    Answer, Case, Conditions, Deadline, Effort, Ending, Failure, Limits, Outcome, Ruling, Solution,
    Task, Trial, Verdict,
};

/// Other cases are picked from so many random ones.
const POOL: usize = 300;
const MAX_OTHERS: usize = 24;
const MAX_SIZE: usize = 400;
/// With fewer runs than this, what they have in common may be chance.
const MIN_OTHERS: usize = 6;
/// Answering other cases, and then running the program on them, each get this part of the time left.
const SHARE: f64 = 0.3;

pub struct Suspect<'a> {
    pub task: &'a Task,
    pub program: &'a Program,
    pub failure: &'a Failure,
    pub deadline: Deadline,
    cases: OnceCell<Vec<(Case, Answer)>>,
    others: OnceCell<Vec<Other>>,
}

/// A run on another case, which ended normally.
pub struct Other {
    pub expected: String,
    pub output: String,
    pub is_right: bool,
}

impl<'a> Suspect<'a> {
    pub fn new(
        task: &'a Task,
        program: &'a Program,
        failure: &'a Failure,
        deadline: Deadline,
    ) -> Self {
        Self { task, program, failure, deadline, cases: OnceCell::new(), others: OnceCell::new() }
    }

    pub fn has(&self, verdict: Verdict) -> bool {
        self.failure.verdict == verdict
    }

    pub fn answer(&self, case: &Case) -> Result<Option<Answer>> {
        let examiner = Examiner { task: self.task, limits: Limits::Judge, deadline: self.deadline };
        Ok(match examiner.consult(&Trial::new(case.clone(), Effort::QUICK))? {
            Ruling::Known(known) if known.within_judge_limits => Some(known.answer),
            _ => None,
        })
    }

    /// Runs the program on another case, and holds it to this answer.
    pub fn judged(&self, case: &Case, answer: &Answer) -> Result<Judged> {
        let cancelled = &|| self.deadline.has_passed();
        judge(self.task, self.program, case, Some(answer), Conditions::alone(cancelled))
    }

    /// Under the usual time limit.
    pub fn probe(&self, variant: Variant, feed: Feed) -> Result<Option<Probed>> {
        self.program.probe(variant, feed, self.program.limits.cpu, self.deadline)
    }

    /// Whether a run that was meant to solve the failing case has.
    pub fn solves(&self, probed: &Probed) -> Result<bool> {
        let has_finished = matches!(probed.ending, Ending::Finished { .. });
        Ok(has_finished && self.is_right(&probed.output)?)
    }

    /// For the failing case. Where its answer is not known, any output is.
    pub fn is_right(&self, output: &str) -> Result<bool> {
        let Some(answer) = &self.failure.trusted else { return Ok(true) };
        self.accepts(&self.failure.case, answer, output)
    }

    pub fn accepts(&self, case: &Case, answer: &Answer, output: &str) -> Result<bool> {
        Ok(self.task.checker.objection(case, answer, output)?.is_none())
    }

    /// Whether every wrong output, on the failing case and on enough others, is wrong in this way.
    /// `explains` gets the expected output, and then the actual one.
    pub fn is_always(&self, explains: impl Fn(&str, &str) -> bool) -> Result<bool> {
        if !self.has(Verdict::WrongAnswer)
            || !explains(&self.failure.expected, &self.failure.actual)
        {
            return Ok(false);
        }
        let others = self.others()?;
        Ok(others.len() >= MIN_OTHERS
            && others.iter().all(|it| it.is_right || explains(&it.expected, &it.output)))
    }

    /// The runs on [`cases`](Self::cases) that ended normally.
    pub fn others(&self) -> Result<&[Other]> {
        if let Some(others) = self.others.get() {
            return Ok(others);
        }
        let (cases, deadline, mut others) = (self.cases()?, self.deadline.share(SHARE), Vec::new());
        let cancelled = &|| deadline.has_passed();
        for (case, answer) in cases.iter().take_while(|_| !cancelled()) {
            let Outcome { ending, output, .. } =
                self.program.run(case, Conditions::alone(cancelled))?;
            if let Ending::Finished { .. } = ending {
                let is_right = self.accepts(case, answer, &output)?;
                others.push(Other { expected: answer.to_string(), output, is_right });
            }
        }
        Ok(self.others.get_or_init(|| others))
    }

    /// Small cases, with answers that mostly differ.
    pub fn cases(&self) -> Result<&[(Case, Answer)]> {
        if let Some(cases) = self.cases.get() {
            return Ok(cases);
        }
        let (deadline, mut cases) = (self.deadline.share(SHARE), Vec::new());
        let pool = Engine::Proptest.cases(&*self.task.space, 0, Limits::Judge).take(POOL);
        for case in pool.filter(|case| case.size() <= MAX_SIZE).unique() {
            if cases.len() == MAX_OTHERS || deadline.has_passed() {
                break;
            }
            // A problem with two answers still needs enough cases.
            let is_fresh = |answer: &Answer| {
                cases.iter().filter(|(_, other)| other == answer).count() < MIN_OTHERS / 2
            };
            cases.extend(self.answer(&case)?.filter(is_fresh).map(|answer| (case, answer)));
        }
        Ok(self.cases.get_or_init(|| cases))
    }
}
