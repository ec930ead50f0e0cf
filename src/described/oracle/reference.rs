//! One solution that is trusted, where it can be.

use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, MutexGuard, OnceLock};
use std::time::{Duration, Instant};

use super::frontier::{Frontier, Pace, Probe, Region};
use crate::described::case::instance::Instance;
use crate::described::case::validate::check_conditions;
use crate::described::generate::maker::Maker;
use crate::described::language::model::Condition;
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
    pub name: String,
    solution: Box<dyn Solution + Send>,
    /// Whether it is an accepted submission, which need not second every answer.
    pub is_one_of_many: bool,
    /// Whether it has been found wrong.
    pub is_set_aside: AtomicBool,
    /// It is trusted only where these hold.
    when: Vec<Condition>,
    frontier: OnceLock<Frontier>,
    /// The crash that ended its climb.
    crash: OnceLock<Box<Failure>>,
    /// The last case of its climb, if it gave up on all of them.
    helpless: OnceLock<Box<Failure>>,
    pace: Pace,
    /// Where it has been slow, and where it has had to be stopped.
    costly: Region,
    hopeless: Region,
    spent: Mutex<Spent>,
}

/// The time that a reference's runs have taken.
#[derive(Clone, Copy, Default)]
pub struct Spent {
    pub in_all: Duration,
    pub on_slow_runs: Duration,
}

/// What a case can be expected to cost, going by others like it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cost {
    Low,
    High,
    /// The run will probably have to be stopped.
    Hopeless,
}

pub struct Response {
    pub name: String,
    pub answer: Answer,
    pub was_warm: bool,
}

pub enum Reply {
    Answered(Response),
    Crashed(Box<Failure>),
    /// It ran out of time, memory or stack. On a large case that is no fault.
    GaveUp(Box<Failure>),
    /// The case is past what it is trusted with, or the run was interrupted.
    Unable,
}

impl Reference {
    pub fn new(name: String, solution: Box<dyn Solution + Send>, when: Vec<Condition>) -> Self {
        let (is_set_aside, frontier, crash, helpless, costly, hopeless, spent) = Default::default();
        Self {
            name,
            solution,
            is_one_of_many: false,
            is_set_aside,
            when,
            frontier,
            crash,
            helpless,
            pace: Pace::new(),
            costly,
            hopeless,
            spent,
        }
    }

    /// A jury's accepted submission is meant to be right at full size, so it needs no climb.
    pub fn accepted(name: String, solution: Box<dyn Solution + Send>) -> Self {
        let frontier = Frontier::UNLIMITED.into();
        Self { is_one_of_many: true, frontier, ..Self::new(name, solution, Vec::new()) }
    }

    pub fn spent(&self) -> MutexGuard<'_, Spent> {
        self.spent.lock().expect("counting does not panic")
    }

    pub fn cost(&self, maker: &Maker, case: &Case) -> Cost {
        if self.hopeless.holds(&maker.model, case) {
            Cost::Hopeless
        } else if self.costly.holds(&maker.model, case) {
            Cost::High
        } else {
            Cost::Low
        }
    }

    pub fn surely_answers(&self, maker: &Maker, case: &Case) -> bool {
        self.frontier.get().is_some_and(|it| it.surely_admits(&maker.model, case))
            && self.applies_to(maker, case)
    }

    /// Before [`climb`](Self::climb), it is trusted with nothing.
    pub fn answer(&self, maker: &Maker, question: &Question) -> Result<Reply> {
        let (model, Question { case, cold, interrupted, .. }) = (&*maker.model, *question);
        let is_admitted = self.frontier.get().is_some_and(|it| it.admits(model, case));
        if !is_admitted || !self.applies_to(maker, case) {
            return Ok(Reply::Unable);
        }
        let slow = self.pace.slow_for(case);
        let (reply, time) = self.run(case, cold, Some(slow), interrupted)?;
        self.spent().in_all += time;
        // The climb has shown that such cases are quick, so this is an endless loop or recursion.
        if matches!(reply, Reply::GaveUp(_))
            && !self.is_one_of_many
            && Frontier::is_tiny(model, case)
        {
            return Ok(match self.run(case, true, Some(slow), interrupted)?.0 {
                Reply::GaveUp(failure) => Reply::Crashed(failure),
                other => other,
            });
        }
        // A cold start can be slow by itself.
        if time > slow && (!cold || time > slow * PATIENCE_FACTOR) {
            self.spent().on_slow_runs += time;
            let region = if let Reply::GaveUp(_) = reply { &self.hopeless } else { &self.costly };
            region.add(model, case);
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
            self.climb(maker, is_valid, &|| false)?;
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
            Reply::GaveUp(_) | Reply::Unable => Err(format!("{name} ran out of time or memory")),
        })
    }

    /// One case that it gave up on, if its climb found none that it answers.
    pub fn helplessness(&self) -> Option<Box<Failure>> {
        self.helpless.get().cloned()
    }

    fn applies_to(&self, maker: &Maker, case: &Case) -> bool {
        check_conditions(&maker.model, Instance::data(case), self.when.iter()).is_ok()
    }

    /// Finds out how far it can be trusted, unless that is known. Returns a crash on the way.
    pub fn climb(
        &self,
        maker: &Maker,
        is_valid: IsValid,
        interrupted: &dyn Fn() -> bool,
    ) -> Result<Option<Box<Failure>>> {
        if self.frontier.get().is_some() {
            return Ok(self.crash.get().cloned());
        }
        let (mut has_answered, mut last_given_up) = (false, None);
        let mut probe = |case: &Case| {
            if self.crash.get().is_some() || interrupted() {
                return Ok(Probe::TooMuch);
            }
            if !self.applies_to(maker, case) || !is_valid(case)? {
                return Ok(Probe::NotRun);
            }
            Ok(match self.run(case, false, Some(self.pace.slow_for(case)), interrupted)? {
                (Reply::Answered(_), time) => {
                    has_answered = true;
                    Probe::Took(time)
                }
                (Reply::GaveUp(failure), _) => {
                    last_given_up = Some(failure);
                    Probe::TooMuch
                }
                (Reply::Unable, _) => Probe::TooMuch,
                (Reply::Crashed(failure), _) => {
                    self.crash.get_or_init(|| failure);
                    Probe::Crashed
                }
            })
        };
        let frontier = Frontier::find(maker, &mut probe, &self.pace)?;
        if let Some(failure) = last_given_up.filter(|_| !has_answered) {
            self.helpless.get_or_init(|| failure);
        }
        self.frontier.get_or_init(|| frontier);
        Ok(self.crash.get().cloned())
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
        let failure = |verdict, what: &str| {
            let reason = format!("the reference {} {what}", self.name);
            // A function's panic comes as its output.
            let stderr = if stderr.is_empty() { output.clone() } else { stderr.clone() };
            let culprit = Culprit::Solvers(vec![self.name.clone()]);
            Box::new(Failure {
                actual: output.clone(),
                stderr,
                ..Failure::new(case, verdict, culprit, reason)
            })
        };
        let reply = match ending {
            Ending::Finished { warm } => Reply::Answered(Response {
                name: self.name.clone(),
                answer: output.into(),
                was_warm: warm,
            }),
            Ending::Failed { verdict: verdict @ Verdict::RuntimeError, reason, .. }
                if !TOO_DEEP.iter().any(|words| stderr.contains(words)) =>
            {
                Reply::Crashed(failure(verdict, &format!("crashed: {reason}")))
            }
            Ending::Failed { verdict, reason, .. } => {
                Reply::GaveUp(failure(verdict, &format!("gave no answer: {reason}")))
            }
            Ending::Cancelled if interrupted() => Reply::Unable,
            Ending::Cancelled => Reply::GaveUp(failure(Verdict::TimeLimit, "had to be stopped")),
        };
        if let Reply::Answered(_) = reply {
            self.pace.note(time);
        }
        Ok((reply, time))
    }
}
