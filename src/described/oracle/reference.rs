//! One solution that is trusted, and what becomes of a run of it.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use crate::described::case::instance::Instance;
use crate::described::case::validate::check_conditions;
use crate::described::language::model::{Condition, Model};
use crate::error::Result;
use crate::task::{
    Answer, Case, Conditions, Culprit, Deadline, Ending, Failure, Limitation, Outcome, Solution,
    Verdict,
};

/// What runtimes say when a recursion is too deep. That is a limit of the reference, not a bug.
const TOO_DEEP: [&str; 3] =
    ["RecursionError", "StackOverflowError", "Maximum call stack size exceeded"];

pub struct Reference {
    pub name: String,
    pub solution: Box<dyn Solution + Send>,
    /// It is trusted only where these hold.
    pub when: Vec<Condition>,
    /// Whether it is a jury's accepted submission, and so meant to be right at full size.
    pub is_accepted: bool,
    /// Whether it has been found wrong.
    pub is_set_aside: Arc<AtomicBool>,
    /// The first thing other than time that it ran out of.
    pub ran_out_of: OnceLock<Limitation>,
}

pub enum Reply {
    Answered {
        answer: Answer,
        was_warm: bool,
    },
    Crashed(Box<Failure>),
    /// It ran out of time, memory or stack. On a large case that is no fault.
    GaveUp(Box<Failure>),
    /// The deadline came first, which says nothing of the reference.
    Cancelled,
}

impl Reference {
    pub fn new(name: String, solution: Box<dyn Solution + Send>) -> Self {
        let (when, is_accepted, is_set_aside, ran_out_of) = Default::default();
        Self { name, solution, when, is_accepted, is_set_aside, ran_out_of }
    }

    pub fn limitation(&self, has_been_slow: bool) -> Option<Limitation> {
        let time = has_been_slow.then_some(Limitation::Time);
        let when = (!self.when.is_empty()).then_some(Limitation::When);
        self.ran_out_of.get().copied().or(time).or(when)
    }

    pub fn applies_to(&self, model: &Model, case: &Case) -> bool {
        check_conditions(model, Instance::data(case), self.when.iter()).is_ok()
    }

    /// Its reply and its time. It gives up after `patience`.
    pub fn run(
        &self,
        case: &Case,
        cold: bool,
        patience: Option<Duration>,
        deadline: Deadline,
    ) -> Result<(Reply, Duration)> {
        let out_of_patience = Deadline::after(patience);
        let cancelled = &|| deadline.has_passed() || out_of_patience.has_passed();
        let Outcome { ending, output, stderr, time } =
            self.solution.run(case, Conditions { cold, alone: false, cancelled })?;
        let failure = |verdict, what: &str| {
            let reason = format!("the reference {} {what}", self.name);
            // A function's panic comes as its output.
            let stderr = if stderr.is_empty() { output.clone() } else { stderr.clone() };
            let culprit = Culprit::Solvers(vec![self.name.clone()]);
            let failure = Failure::new(case, verdict, culprit, reason);
            Box::new(Failure { actual: output.clone(), stderr, ..failure })
        };
        let reply = match ending {
            Ending::Finished { warm } => {
                Reply::Answered { answer: Answer::printed_by(&self.name, output), was_warm: warm }
            }
            Ending::Failed { verdict: verdict @ Verdict::RuntimeError, reason, .. }
                if !TOO_DEEP.iter().any(|words| stderr.contains(words)) =>
            {
                Reply::Crashed(failure(verdict, &format!("crashed: {reason}")))
            }
            Ending::Failed { verdict, reason, .. } => {
                match verdict {
                    Verdict::RuntimeError => _ = self.ran_out_of.set(Limitation::Stack),
                    Verdict::MemoryLimit => _ = self.ran_out_of.set(Limitation::Memory),
                    Verdict::OutputLimit => _ = self.ran_out_of.set(Limitation::Output),
                    _ => {}
                }
                Reply::GaveUp(failure(verdict, &format!("gave no answer: {reason}")))
            }
            Ending::Cancelled if deadline.has_passed() => Reply::Cancelled,
            Ending::Cancelled => {
                let stopped = Reply::GaveUp(failure(Verdict::TimeLimit, "had to be stopped"));
                // It may have been asleep, and used no CPU time.
                return Ok((stopped, patience.unwrap_or(time)));
            }
        };
        Ok((reply, time))
    }
}
