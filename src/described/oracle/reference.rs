//! One solution that is trusted, where it can be.

use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use super::frontier::{Frontier, Pace, Probe};
use crate::described::instance::Instance;
use crate::described::maker::Maker;
use crate::described::model::Condition;
use crate::described::validate::check_conditions;
use crate::error::Result;
use crate::task::{
    Answer, Case, Conditions, Culprit, Ending, Failure, Outcome, Question, Solution, Verdict,
};

/// A run is stopped after this, plus this multiple of the time that counts as slow.
const MIN_PATIENCE: Duration = Duration::from_secs(3);
const PATIENCE_FACTOR: u32 = 5;
/// What runtimes say when a recursion is too deep. That is a limit of the reference, not a bug.
const TOO_DEEP: [&str; 3] =
    ["RecursionError", "StackOverflowError", "Maximum call stack size exceeded"];

pub type IsValid<'a> = &'a dyn Fn(&Case) -> Result<bool>;

pub struct Reference {
    name: String,
    solution: Box<dyn Solution + Send>,
    /// It is trusted only where these hold.
    when: Vec<Condition>,
    frontier: OnceLock<Frontier>,
    /// Held while the frontier is being found. Afterwards it has the crash that ended that, if any.
    climb: Mutex<Option<Box<Failure>>>,
}

pub struct Response {
    pub name: String,
    pub answer: Answer,
    pub was_warm: bool,
}

pub enum Reply {
    Answered(Response),
    Crashed(Box<Failure>),
    /// The case is past what it is trusted with, or too much for it.
    Unable,
}

impl Reference {
    pub fn new(name: String, solution: Box<dyn Solution + Send>, when: Vec<Condition>) -> Self {
        Self { name, solution, when, frontier: OnceLock::new(), climb: Mutex::default() }
    }

    pub fn answer(&self, maker: &Maker, question: &Question, is_valid: IsValid) -> Result<Reply> {
        let Question { case, cold, interrupted, .. } = *question;
        if !self.applies_to(maker, case) {
            return Ok(Reply::Unable);
        }
        if let Some(crash) = self.find_frontier(maker, is_valid, interrupted)? {
            return Ok(Reply::Crashed(crash));
        }
        let frontier = self.frontier.get().expect("it has been found");
        if !frontier.admits(&maker.model, case) {
            return Ok(Reply::Unable);
        }
        let slow = frontier.pace.slow_for(case);
        let (reply, time) = self.run(case, cold, Some(slow), interrupted)?;
        if matches!(reply, Reply::Unable) && time > slow {
            frontier.exclude(&maker.model, case);
        }
        Ok(reply)
    }

    /// For one case that the user asks about: the answer however long it takes, or why there is none.
    pub fn answer_patiently(
        &self,
        maker: &Maker,
        case: &Case,
        is_valid: IsValid,
    ) -> Result<std::result::Result<Answer, String>> {
        let name = &self.name;
        if !self.applies_to(maker, case) {
            return Ok(Err(format!("the `when` of {name} does not hold")));
        }
        if Frontier::could_overflow_a_mask(&maker.model, case) {
            self.find_frontier(maker, is_valid, &|| false)?;
            if self.frontier.get().is_some_and(|frontier| frontier.is_exponential) {
                return Ok(Err(format!(
                    "{name} takes exponential time, and is not trusted at this size"
                )));
            }
        }
        Ok(match self.run(case, true, None, &|| false)?.0 {
            Reply::Answered(response) => Ok(response.answer),
            Reply::Crashed(failure) => Err(format!(
                "{}\n{}",
                failure.reason,
                crate::text::escaped(failure.stderr.trim_end())
            )),
            Reply::Unable => Err(format!("{name} ran out of time or memory")),
        })
    }

    fn applies_to(&self, maker: &Maker, case: &Case) -> bool {
        check_conditions(&maker.model, Instance::data(case), self.when.iter()).is_ok()
    }

    /// Returns a crash on the way, to the first caller only.
    fn find_frontier(
        &self,
        maker: &Maker,
        is_valid: IsValid,
        interrupted: &dyn Fn() -> bool,
    ) -> Result<Option<Box<Failure>>> {
        let mut crash = self.climb.lock().expect("climbing does not panic");
        if self.frontier.get().is_none() {
            let mut probe = |case: &Case, pace: &Pace| {
                if crash.is_some() || interrupted() {
                    return Ok(Probe::TooMuch);
                }
                if !self.applies_to(maker, case) || !is_valid(case)? {
                    return Ok(Probe::NotRun);
                }
                Ok(match self.run(case, false, Some(pace.slow_for(case)), interrupted)? {
                    (Reply::Answered(_), time) => Probe::Took(time),
                    (Reply::Unable, _) => Probe::TooMuch,
                    (Reply::Crashed(failure), _) => {
                        *crash = Some(failure);
                        Probe::Crashed
                    }
                })
            };
            let frontier = Frontier::find(maker, &mut probe)?;
            self.frontier.get_or_init(|| frontier);
        }
        Ok(crash.take())
    }

    /// `slow` is the time that counts as slow for this case. Without it, the run is not cut short.
    fn run(
        &self,
        case: &Case,
        cold: bool,
        slow: Option<Duration>,
        interrupted: &dyn Fn() -> bool,
    ) -> Result<(Reply, Duration)> {
        let patience = slow.map(|slow| MIN_PATIENCE + slow * PATIENCE_FACTOR);
        let start = Instant::now();
        let cancelled =
            &|| interrupted() || patience.is_some_and(|patience| start.elapsed() > patience);
        let Outcome { ending, output, stderr, time } =
            self.solution.run(case, Conditions { cold, alone: false, cancelled })?;
        let reply = match ending {
            Ending::Finished { warm } => Reply::Answered(Response {
                name: self.name.clone(),
                answer: output.into(),
                was_warm: warm,
            }),
            Ending::Failed { verdict: verdict @ Verdict::RuntimeError, reason, .. }
                if !TOO_DEEP.iter().any(|words| stderr.contains(words)) =>
            {
                let reason = format!("the reference {} crashed: {reason}", self.name);
                let failure =
                    Failure::new(case, verdict, Culprit::Solvers(vec![self.name.clone()]), reason);
                // A function's panic comes as its output.
                let stderr = if stderr.is_empty() { output.clone() } else { stderr };
                Reply::Crashed(Box::new(Failure { actual: output, stderr, ..failure }))
            }
            Ending::Failed { .. } | Ending::Cancelled => Reply::Unable,
        };
        Ok((reply, time))
    }
}
