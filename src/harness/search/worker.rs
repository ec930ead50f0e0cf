//! What one thread does with one batch of cases.

use std::iter;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::cutoffs::Cutoffs;
use super::settings::Settings;
use super::tally::{EdgeList, Tally};
use crate::error::{Error, Result, Skipped};
use crate::harness::examine::{Examiner, Judged, is_for_solutions, judge};
use crate::harness::schedule::{Schedule, Slot};
use crate::harness::store;
use crate::panics::catch;
use crate::task::engines::Engine;
use crate::task::{
    Answer, Batch, Case, Conditions, Effort, Failure, Known, Limits, Origin, Passed, Ruling,
    Solution, Task, Trial, Verdict, is_interrupted,
};

/// Telling which edges a case hits costs as much as solving it. Once all are covered, that only
/// raises their counts, so one random case in this many is looked at.
const EDGES_EVERY: u64 = 8;
/// The oracle may take this long past the end of a phase, to finish a case that has begun.
const GRACE: Duration = Duration::from_secs(1);

/// All threads share one.
pub struct Worker<'a> {
    pub task: &'a Task,
    pub solutions: &'a [&'a dyn Solution],
    pub settings: &'a Settings<'a>,
    pub schedule: &'a Schedule,
    pub edges: EdgeList,
    /// By known fault.
    pub caught: Vec<AtomicBool>,
}

pub struct BatchResult {
    pub origin: Origin,
    pub tally: Tally,
    /// Empty unless the turn `keeps_passed`.
    pub passed: Vec<Passed>,
    /// A saved case, or a saved answer, that was not used.
    pub skipped: Option<Skipped>,
    /// By solution.
    pub failures: Vec<Option<Box<Failure>>>,
    pub oracle_failure: Option<Box<Failure>>,
    pub error: Option<Error>,
}

/// A batch's place in its round.
pub struct Turn<'a> {
    pub index: usize,
    pub cutoffs: &'a Cutoffs,
    /// No case starts after it, but a solution's run that is under way still finishes.
    pub slot: Slot<'a>,
    /// By the rounds before this one.
    pub edges_are_covered: bool,
    pub keeps_passed: bool,
}

impl Worker<'_> {
    pub fn run(&self, batch: Batch, turn: &Turn) -> BatchResult {
        let mut result = BatchResult {
            origin: batch.origin,
            tally: Tally::default(),
            passed: Vec::new(),
            skipped: None,
            failures: vec![None; self.solutions.len()],
            oracle_failure: None,
            error: None,
        };
        let ran = catch(|| {
            let trials = (batch.make)(turn.slot.deadline())?;
            let is_wanted = || !turn.slot.deadline().has_passed() && turn.cutoffs.wants(turn.index);
            let mut wanted = trials.take_while(|_| is_wanted());
            wanted.try_for_each(|it| self.run_trial(it, turn, &mut result))
        });
        let blame_problem = |message| {
            Error::Other(format!("the generator or the edge cases of {} {message}", self.task.name))
        };
        // A program that the user has just stopped may seem to be at fault.
        result.error = ran.map_err(blame_problem).flatten().err().filter(|_| !is_interrupted());
        if result.error.is_some() {
            turn.cutoffs.stop_everything(turn.index);
        }
        result
    }

    fn run_trial(&self, trial: Trial, turn: &Turn, result: &mut BatchResult) -> Result<()> {
        let (limits, deadline) = (self.settings.limits, turn.slot.deadline().extended(GRACE));
        let ruling = Examiner { task: self.task, limits, deadline }.consult(&trial)?;
        if let Origin::Saved(path) = &result.origin {
            result.skipped = store::outdated(path, &trial, &ruling);
        }
        let known = match ruling {
            Ruling::Known(known) => Some(known),
            Ruling::Unknown => None,
            Ruling::Invalid(_) => return Ok(()),
            Ruling::Broken(failure) => {
                turn.cutoffs.stop_everything(turn.index);
                result.tally.cases += 1;
                result.oracle_failure = Some(failure);
                return Ok(());
            }
        };
        let mut times = vec![None; self.solutions.len()];
        if !self.solutions.is_empty() && is_for_solutions(known.as_ref()) {
            let mut has_failed = false;
            for (index, time) in times.iter_mut().enumerate() {
                match self.run_solution(index, &trial, known.as_ref(), turn)? {
                    Judged::Passed { time: taken } => *time = Some(taken),
                    Judged::Cancelled => {}
                    Judged::Failed(failure) if rests_on_a_warm_run(&failure, known.as_ref()) => {
                        let effort = Effort { insistent: true, ..trial.effort };
                        return self.run_trial(Trial { effort, ..trial.cold() }, turn, result);
                    }
                    Judged::Failed(failure) => {
                        // Waiting for earlier batches could cost a program another time limit or two.
                        let is_slow =
                            failure.verdict == Verdict::TimeLimit && limits == Limits::Judge;
                        turn.cutoffs.stop_solution(index, if is_slow { 0 } else { turn.index });
                        self.schedule.note_run(index, Duration::ZERO);
                        (result.failures[index], has_failed) = (Some(failure), true);
                    }
                }
            }
            if times.iter().all(Option::is_none) {
                result.tally.cases += u64::from(has_failed);
                return Ok(());
            }
            result.tally.with_solutions += 1;
        }
        self.count(&trial, known.as_ref(), turn, result)?;
        if turn.keeps_passed || matches!(result.origin, Origin::Saved(_) | Origin::Fixed { .. }) {
            let origin = result.origin.clone();
            result.passed.push(Passed { origin, case: trial.case, known, times });
        }
        Ok(())
    }

    fn run_solution(
        &self,
        index: usize,
        trial: &Trial,
        known: Option<&Known>,
        turn: &Turn,
    ) -> Result<Judged> {
        let cancelled = &|| !turn.cutoffs.wants_run(index, turn.index) || is_interrupted();
        if cancelled() {
            return Ok(Judged::Cancelled);
        }
        let (start, conditions) =
            (Instant::now(), Conditions { cold: trial.cold, alone: false, cancelled });
        let expected = known.map(|known| &known.answer);
        let judged = judge(self.task, self.solutions[index], &trial.case, expected, conditions)?;
        match &judged {
            Judged::Passed { .. } => self.schedule.note_run(index, start.elapsed()),
            Judged::Failed(it) if it.verdict == Verdict::TimeLimit => {
                self.schedule.note_timeout(start.elapsed())
            }
            _ => {}
        }
        Ok(judged)
    }

    /// For a case that passed.
    fn count(
        &self,
        trial: &Trial,
        known: Option<&Known>,
        turn: &Turn,
        result: &mut BatchResult,
    ) -> Result<()> {
        let tally = &mut result.tally;
        tally.cases += 1;
        tally.add_answer(known);
        let Some(known) = known else { return Ok(()) };
        tally.with_laws += u64::from(trial.checks_laws(self.settings.limits));
        let is_random = matches!(result.origin, Origin::Engine(it) if it != Engine::Exhaustive);
        if !(is_random && turn.edges_are_covered) || tally.cases % EDGES_EVERY == 1 {
            tally.add_hits(&*self.task.space, &trial.case, known, &self.edges);
        }
        self.note_faults(&trial.case, &known.answer)
    }

    fn note_faults(&self, case: &Case, answer: &Answer) -> Result<()> {
        for (fault, caught) in iter::zip(&self.task.faults, &self.caught) {
            if self.settings.count_faults && !caught.load(Relaxed) {
                let conditions = Conditions::alone(&|| false);
                let judged = judge(self.task, &*fault.solution, case, Some(answer), conditions)?;
                caught.fetch_or(matches!(judged, Judged::Failed(_)), Relaxed);
            }
        }
        Ok(())
    }
}

/// If so, the case must be tried again cold.
fn rests_on_a_warm_run(failure: &Failure, known: Option<&Known>) -> bool {
    matches!(failure.verdict, Verdict::WrongAnswer | Verdict::CheckerError)
        && known.is_some_and(|known| known.was_warm)
}
