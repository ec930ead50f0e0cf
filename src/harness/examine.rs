//! The one test that every case gets, whichever engine, file or shrinking step it came from.

use std::time::Duration;

use crate::error::Result;
use crate::task::{
    Answer, Case, Conditions, Culprit, Effort, Ending, Failure, Limits, Outcome, Question, Ruling,
    Solution, Task, Trusted, Verdict,
};

/// A case, and how to examine it.
#[derive(Clone)]
pub struct Trial {
    pub case: Case,
    /// The answer that came with it.
    pub given: Option<Answer>,
    pub effort: Effort,
    /// Whether solutions must be started afresh for it, as a judge would start them.
    pub cold: bool,
}

impl Trial {
    pub fn new(case: Case, effort: Effort) -> Self {
        Self { case, given: None, effort, cold: false }
    }

    pub fn thorough(case: Case, given: Option<Answer>) -> Self {
        Self { given, ..Self::new(case, Effort::THOROUGH) }
    }
}

pub enum Examined {
    /// With the answer, unless the oracle did not know it.
    Passed(Option<Trusted>),
    Failed(Box<Failure>),
    /// Outside the limits asked for. Nothing was checked.
    Invalid,
    Cancelled,
}

pub enum Judged {
    Passed { time: Duration },
    Failed(Box<Failure>),
    Cancelled,
}

#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    pub task: &'a Task,
    pub limits: Limits,
}

impl Examiner<'_> {
    /// Consults the oracle, and holds `solution` to its answer. Nothing else may be running.
    pub fn examine(
        &self,
        trial: &Trial,
        solution: Option<&dyn Solution>,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Examined> {
        let trusted = match self.consult(trial, cancelled)? {
            Examined::Passed(trusted) => trusted,
            ended => return Ok(ended),
        };
        let Some(solution) = solution.filter(|_| is_for_solutions(trusted.as_ref())) else {
            return Ok(Examined::Passed(trusted));
        };
        let expected = trusted.as_ref().map(|trusted| &trusted.answer);
        let conditions = Conditions { cold: trial.cold, ..Conditions::alone(cancelled) };
        Ok(match judge(self.task, solution, &trial.case, expected, conditions)? {
            Judged::Passed { .. } => Examined::Passed(trusted),
            Judged::Failed(failure) => Examined::Failed(failure),
            Judged::Cancelled => Examined::Cancelled,
        })
    }

    /// The oracle's half of [`examine`](Self::examine).
    pub fn consult(&self, trial: &Trial, interrupted: &dyn Fn() -> bool) -> Result<Examined> {
        let question = Question {
            case: &trial.case,
            given: trial.given.as_ref(),
            effort: trial.effort.with_laws(self.checks_laws(trial)),
            limits: self.limits,
            cold: trial.cold,
            interrupted,
        };
        Ok(match self.task.oracle.consult(&question)? {
            Ruling::Known(trusted) => Examined::Passed(Some(trusted)),
            Ruling::Unknown => Examined::Passed(None),
            Ruling::Invalid => Examined::Invalid,
            Ruling::Broken(failure) => Examined::Failed(failure),
        })
    }

    /// Under the judge's limits only the solutions are of interest, so the laws are left out.
    pub fn checks_laws(&self, trial: &Trial) -> bool {
        trial.effort.laws && self.limits == Limits::Solver
    }
}

/// Whether a case that the oracle has passed may be given to a solution.
pub fn is_for_solutions(trusted: Option<&Trusted>) -> bool {
    trusted.is_none_or(|trusted| trusted.within_judge_limits)
}

/// Runs a solution, and has the checker look at its output if there is an `expected` answer.
pub fn judge(
    task: &Task,
    solution: &dyn Solution,
    case: &Case,
    expected: Option<&Answer>,
    conditions: Conditions,
) -> Result<Judged> {
    let Outcome { ending, output, stderr, time } = solution.run(case, conditions)?;
    let failure = match ending {
        Ending::Cancelled => return Ok(Judged::Cancelled),
        Ending::Failed { verdict, reason, borderline } => {
            Failure { borderline, ..Failure::new(case, verdict, Culprit::Solution, reason) }
        }
        Ending::Finished { warm } => {
            let Some(expected) = expected else { return Ok(Judged::Passed { time }) };
            let Some(objection) = task.checker.objection(case, expected, &output)? else {
                return Ok(Judged::Passed { time });
            };
            if warm {
                let cold = Conditions { cold: true, ..conditions };
                return judge(task, solution, case, Some(expected), cold);
            }
            let failure =
                Failure::new(case, Verdict::WrongAnswer, Culprit::Solution, objection.reason);
            Failure { wrong_token: objection.token, ..failure }
        }
    };
    Ok(Judged::Failed(Box::new(Failure {
        trusted: expected.cloned(),
        expected: expected.map_or_default(Answer::to_string),
        actual: output,
        stderr,
        ..failure
    })))
}
