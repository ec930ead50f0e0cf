//! What one thread does with one batch of cases.

use std::iter;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::batch::Batch;
use super::cutoffs::Cutoffs;
use super::nursery::Candidate;
use super::scouting::Scores;
use super::settings::Settings;
use super::tally::{EdgeList, Tally};
use crate::error::{Error, Result};
use crate::harness::Origin;
use crate::harness::examine::{Examined, Examiner, Judged, Trial, is_for_solutions, judge};
use crate::panics::catch;
use crate::task::engines::Engine;
use crate::task::{
    Answer, Case, Conditions, Effort, Failure, Limits, Solution, Task, Trusted, Verdict,
};

/// Telling which edges a case hits costs as much as solving it. Once all are covered, that only
/// raises their counts, so one random case in this many is looked at.
const EDGES_EVERY: u64 = 8;

/// All threads share one.
pub struct Worker<'a> {
    pub task: &'a Task,
    pub solutions: &'a [&'a dyn Solution],
    pub settings: &'a Settings<'a>,
    pub edges: EdgeList,
    /// By known fault.
    pub caught: Vec<AtomicBool>,
    /// On runs that failed.
    pub micros_lost: AtomicU64,
}

pub struct BatchResult {
    pub origin: Origin,
    pub tally: Tally,
    /// For a batch of one given case: that case, if it passed.
    pub answered: Option<Answered>,
    /// Those that passed, and are worth mutating.
    pub candidates: Vec<Candidate>,
    /// For a sketch.
    pub scores: Option<Scores>,
    /// Whether a case was outside the limits.
    pub had_invalid: bool,
    /// Each with the index of its solution.
    pub failures: Vec<(usize, Box<Failure>)>,
    pub oracle_failure: Option<Box<Failure>>,
    pub error: Option<Error>,
}

/// A saved or fixed case that passed, with its answer.
#[derive(Clone, Debug)]
pub struct Answered {
    pub origin: Origin,
    pub case: Case,
    pub answer: Answer,
}

/// A batch's place in its stage.
pub struct Turn<'a> {
    pub index: usize,
    pub cutoffs: &'a Cutoffs,
    /// By the stages before this one.
    pub edges_are_covered: bool,
    /// No case starts once this is true, but one under way still finishes.
    pub over: &'a dyn Fn() -> bool,
}

/// How the solutions did on one case.
enum Round {
    SomePassed,
    NonePassed,
    /// One differs from a reference's warm run, so the case must be tried again cold.
    WarmAnswerDisputed,
}

impl Worker<'_> {
    pub fn run(&self, batch: Batch, turn: &Turn) -> BatchResult {
        let mut result = BatchResult {
            origin: batch.origin(),
            tally: Tally::default(),
            answered: None,
            candidates: Vec::new(),
            scores: if let Batch::Sketch { seed } = batch { Some(Scores::new(seed)) } else { None },
            had_invalid: false,
            failures: Vec::new(),
            oracle_failure: None,
            error: None,
        };
        let ran = catch(|| {
            let trials = batch.trials(&*self.task.space, self.settings.limits);
            let mut wanted =
                trials.take_while(|_| !(turn.over)() && turn.cutoffs.wants(turn.index));
            wanted.try_for_each(|trial| self.run_trial(trial, turn, &mut result))
        });
        let blame_problem = |message| {
            Error::Other(format!("the generator or the edge cases of {} {message}", self.task.name))
        };
        result.error = ran.map_err(blame_problem).flatten().err();
        if result.error.is_some() {
            turn.cutoffs.stop_everything(turn.index);
        }
        result
    }

    pub fn time_lost(&self) -> Duration {
        Duration::from_micros(self.micros_lost.load(Relaxed))
    }

    fn run_trial(&self, trial: Trial, turn: &Turn, result: &mut BatchResult) -> Result<()> {
        let examiner = Examiner { task: self.task, limits: self.settings.limits };
        let trusted = match examiner.consult(&trial, self.settings.interrupted)? {
            Examined::Passed(trusted) => trusted,
            Examined::Cancelled => return Ok(()),
            Examined::Invalid => {
                result.had_invalid = true;
                return Ok(());
            }
            Examined::Failed(failure) => {
                turn.cutoffs.stop_everything(turn.index);
                result.tally.cases += 1;
                result.oracle_failure = Some(failure);
                return Ok(());
            }
        };
        if !self.solutions.is_empty() && is_for_solutions(trusted.as_ref()) {
            let earlier_failures = result.failures.len();
            match self.run_solutions(&trial, trusted.as_ref(), turn, result)? {
                Round::SomePassed => {}
                Round::NonePassed => {
                    result.tally.cases += u64::from(result.failures.len() > earlier_failures);
                    return Ok(());
                }
                Round::WarmAnswerDisputed => {
                    let effort = Effort { insistent: true, ..trial.effort };
                    return self.run_trial(Trial { cold: true, effort, ..trial }, turn, result);
                }
            }
            result.tally.with_solutions += 1;
        }

        result.tally.cases += 1;
        let Some(trusted) = trusted else {
            result.tally.unanswered += 1;
            return Ok(());
        };
        result.tally.with_laws += u64::from(examiner.checks_laws(&trial));
        result.tally.add_answer(&trusted);
        result.scores.iter_mut().for_each(|scores| scores.note_answer(&trusted));
        let is_random = matches!(result.origin, Origin::Engine(it) if it != Engine::Exhaustive);
        if !(is_random && turn.edges_are_covered) || result.tally.cases % EDGES_EVERY == 1 {
            result.tally.add_hits(&*self.task.space, &trial.case, &trusted, &self.edges);
        }
        if self.task.space.follows_answers()
            && (is_random || matches!(result.origin, Origin::Mutation))
        {
            result.candidates.extend(Candidate::new(&trial.case, &trusted));
        }
        if self.settings.count_faults {
            self.note_faults(&trial.case, &trusted.answer)?;
        }
        if matches!(result.origin, Origin::Saved(_) | Origin::Fixed { .. }) {
            let origin = result.origin.clone();
            result.answered = Some(Answered { origin, case: trial.case, answer: trusted.answer });
        }
        Ok(())
    }

    /// Runs those that have not failed yet.
    fn run_solutions(
        &self,
        trial: &Trial,
        trusted: Option<&Trusted>,
        turn: &Turn,
        result: &mut BatchResult,
    ) -> Result<Round> {
        let (expected, mut round) = (trusted.map(|it| &it.answer), Round::NonePassed);
        for (index, &solution) in self.solutions.iter().enumerate() {
            let cancelled =
                &|| !turn.cutoffs.wants_run(index, turn.index) || (self.settings.interrupted)();
            if cancelled() {
                continue;
            }
            let conditions = Conditions { cold: trial.cold, alone: false, cancelled };
            let start = Instant::now();
            match judge(self.task, solution, &trial.case, expected, conditions)? {
                Judged::Passed { time } => {
                    round = Round::SomePassed;
                    result.scores.iter_mut().for_each(|scores| scores.times.push((index, time)));
                }
                Judged::Cancelled => {}
                Judged::Failed(failure)
                    if failure.verdict == Verdict::WrongAnswer
                        && trusted.is_some_and(|it| it.was_warm) =>
                {
                    return Ok(Round::WarmAnswerDisputed);
                }
                Judged::Failed(failure) => {
                    self.micros_lost.fetch_add(start.elapsed().as_micros() as u64, Relaxed);
                    // Waiting for earlier batches could cost a program another time limit or two.
                    let is_slow_program = failure.verdict == Verdict::TimeLimit
                        && self.settings.limits == Limits::Judge;
                    turn.cutoffs.stop_solution(index, if is_slow_program { 0 } else { turn.index });
                    result.failures.push((index, failure));
                }
            }
        }
        Ok(round)
    }

    fn note_faults(&self, case: &Case, answer: &Answer) -> Result<()> {
        for (fault, caught) in iter::zip(&self.task.faults, &self.caught) {
            if !caught.load(Relaxed) {
                let conditions = Conditions::alone(&|| false);
                let judged = judge(self.task, &*fault.solution, case, Some(answer), conditions)?;
                caught.fetch_or(matches!(judged, Judged::Failed(_)), Relaxed);
            }
        }
        Ok(())
    }
}
