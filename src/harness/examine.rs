//! The one test that every case gets, whichever phase, file or shrinking step it came from.

use std::time::Duration;

use crate::error::Result;
use crate::task::{
    Answer, Case, Conditions, Culprit, Deadline, Ending, Failure, Known, Limits, Outcome, Question,
    Ruling, Solution, Task, Trial,
};

pub enum Judged {
    Passed { time: Duration },
    Failed(Box<Failure>),
    Cancelled,
}

#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    pub task: &'a Task,
    pub limits: Limits,
    pub deadline: Deadline,
}

impl<'a> Examiner<'a> {
    /// With no deadline.
    pub fn new(task: &'a Task, limits: Limits) -> Self {
        Self { task, limits, deadline: Deadline::NEVER }
    }

    pub fn consult(&self, trial: &Trial) -> Result<Ruling> {
        self.task.oracle.consult(&Question { trial, limits: self.limits, deadline: self.deadline })
    }

    /// Consults the oracle, and holds `solution` to its answer. Nothing else may be running. The
    /// ruling is `Broken` if either fails, and `Unknown` if the deadline cuts the run short.
    pub fn examine(&self, trial: &Trial, solution: Option<&dyn Solution>) -> Result<Ruling> {
        let ruling = self.consult(trial)?;
        let known = match &ruling {
            Ruling::Known(known) => Some(known),
            Ruling::Unknown => None,
            Ruling::Invalid(_) | Ruling::Broken(_) => return Ok(ruling),
        };
        let Some(solution) = solution.filter(|_| is_for_solutions(known)) else {
            return Ok(ruling);
        };
        let cancelled = &|| self.deadline.has_passed();
        let conditions = Conditions { cold: trial.cold, ..Conditions::alone(cancelled) };
        Ok(match judge(self.task, solution, &trial.case, known.map(|it| &it.answer), conditions)? {
            Judged::Passed { .. } => ruling,
            Judged::Failed(failure) => Ruling::Broken(failure),
            Judged::Cancelled => Ruling::Unknown,
        })
    }
}

/// Whether a case that the oracle has passed may be given to a solution.
pub fn is_for_solutions(known: Option<&Known>) -> bool {
    known.is_none_or(|known| known.within_judge_limits)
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
                Failure::new(case, objection.verdict, Culprit::Solution, objection.reason);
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
