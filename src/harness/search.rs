//! The one search. It goes through a task's phases until the oracle fails, or every solution has.

mod cutoffs;
mod settings;
mod tally;
mod worker;

use std::iter;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use cutoffs::Cutoffs;
pub use settings::Settings;
use tally::EdgeList;
pub use tally::{Coverage, Tally};
use worker::{BatchResult, Turn, Worker};

use super::Found;
use super::schedule::{Schedule, Slot};
use crate::error::{Error, Result, Skipped};
use crate::parallel::in_order;
use crate::task::engines::{Cleared, Listed};
use crate::task::{
    Allotment, Deadline, Listener, Origin, Passed, Phase, Round, Solution, Task, is_interrupted,
};

pub struct Searched {
    pub record: Record,
    pub oracle_failure: Option<Found>,
    /// By solution: its first failure.
    pub failures: Vec<Option<Found>>,
    /// For shrinking those, and for whatever else follows.
    pub follow_up: Deadline,
}

/// What the cases that passed have shown.
#[derive(Default)]
pub struct Record {
    pub tally: Tally,
    /// Those that had any cases.
    pub phases: Vec<PhaseTotal>,
    pub cleared: Cleared,
    pub coverage: Vec<Coverage>,
    /// The saved and fixed cases, in the order in which they ran.
    pub fixed: Vec<Passed>,
    /// The known faults that these cases do not catch, if they were counted.
    pub uncaught_faults: Vec<&'static str>,
    /// Files that were not run.
    pub skipped: Vec<Skipped>,
    /// Whether the deadline kept some of the least work from being done.
    pub cut_short: bool,
    /// The time that the solutions take to start, if the search overran for that.
    pub slow_start: Option<Duration>,
}

pub struct PhaseTotal {
    pub name: &'static str,
    pub cases: u64,
}

impl Record {
    pub fn uncovered(&self) -> impl Iterator<Item = &str> {
        self.coverage.iter().filter(|edge| !edge.is_covered()).map(|edge| edge.name.as_str())
    }
}

/// Consults the oracle once on each case, and holds each of `solutions` to its answer.
pub fn search(
    task: &Task,
    solutions: &[&dyn Solution],
    phases: Vec<Phase>,
    settings: &Settings,
) -> Result<Searched> {
    let schedule = &Schedule::new(settings.time, solutions.len(), settings.jobs);
    let caught = task.faults.iter().map(|_| AtomicBool::new(false)).collect();
    let worker = Worker { task, solutions, settings, schedule, edges: EdgeList::default(), caught };
    (settings.progress)("preparing", 0);
    let flaw = task.oracle.prepare(Schedule::preparing(settings.time))?;
    let mut search = Search {
        worker: &worker,
        record: Record::default(),
        oracle_failure: flaw.map(|failure| Found::new(failure, Origin::Preparing)),
        failures: solutions.iter().map(|_| None).collect(),
        error: None,
    };
    phases.into_iter().for_each(|phase| search.run_phase(phase));

    let Search { mut record, oracle_failure, failures, error, .. } = search;
    record.coverage = record.tally.coverage(&worker.edges, settings.limits);
    record.slow_start = schedule.overtime_for();
    let uncaught = iter::zip(&task.faults, worker.caught)
        .filter_map(|(it, caught)| (!caught.into_inner()).then_some(it.name));
    record.uncaught_faults = uncaught.collect();
    let follow_up = if settings.has_slow_runs { schedule.follow_up() } else { Deadline::NEVER };
    error.map_or(Ok(Searched { record, oracle_failure, failures, follow_up }), Err)
}

struct Search<'a> {
    worker: &'a Worker<'a>,
    record: Record,
    oracle_failure: Option<Found>,
    failures: Vec<Option<Found>>,
    error: Option<Error>,
}

impl Search<'_> {
    fn run_phase(&mut self, Phase { name, allotment, mut rounds, listener }: Phase) {
        let slot = self.worker.schedule.slot(allotment);
        while !self.has_ended()
            && !is_interrupted()
            && let Some(round) = rounds.next()
        {
            let (listed_size, before) = (round.listed_size, self.record.tally.clone());
            if !self.run_round(name, round, slot, listener.as_ref()) {
                self.record.cut_short |= allotment == Allotment::LeastWork && !self.has_ended();
                return;
            }
            if let Some(size) = listed_size {
                let Record { tally, cleared, .. } = &mut self.record;
                if tally.unanswered > before.unanswered {
                    return;
                }
                *cleared = cleared.and(Listed { size, cases: tally.cases - before.cases });
            }
        }
    }

    /// Says whether every case ran, with the search still going on.
    fn run_round(
        &mut self,
        name: &'static str,
        round: Round,
        slot: Slot,
        listener: Option<&Listener>,
    ) -> bool {
        let (worker, mut batches) = (self.worker, round.batches.peekable());
        if batches.peek().is_none() {
            return true;
        }
        let Settings { jobs, limits, progress, .. } = *worker.settings;
        let cutoffs = &Cutoffs::new(self.failures.iter().map(Option::is_some));
        let is_wanted = |index| !slot.deadline().has_passed() && cutoffs.wants(index);
        let wanted = batches.enumerate().take_while(|&(index, _)| is_wanted(index));
        let coverage = self.record.tally.coverage(&worker.edges, limits);
        let edges_are_covered = !coverage.is_empty() && coverage.iter().all(Coverage::is_covered);
        let keeps_passed = listener.is_some();
        let work = |index, (_, batch)| {
            worker.run(batch, &Turn { index, cutoffs, slot, edges_are_covered, keeps_passed })
        };
        in_order(jobs, wanted, work, |result| {
            listener.inspect(|listener| result.passed.iter().for_each(listener));
            self.merge(name, result);
            progress(name, self.record.tally.cases);
            if self.has_ended() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        !self.has_ended() && !slot.deadline().has_passed()
    }

    fn merge(&mut self, name: &'static str, result: BatchResult) {
        let (record, cases) = (&mut self.record, result.tally.cases);
        record.tally.merge(&result.tally);
        if matches!(result.origin, Origin::Saved(_) | Origin::Fixed { .. }) {
            record.fixed.extend(result.passed);
        }
        record.skipped.extend(result.skipped);
        match record.phases.iter_mut().find(|phase| phase.name == name) {
            Some(phase) => phase.cases += cases,
            None if cases > 0 => record.phases.push(PhaseTotal { name, cases }),
            None => {}
        }

        let found =
            |failure| Found { failure, origin: result.origin.clone(), cleared: record.cleared };
        for (first, failure) in iter::zip(&mut self.failures, result.failures) {
            *first = first.take().or(failure.map(found));
        }
        self.oracle_failure = result.oracle_failure.map(found);
        self.error = result.error;
    }

    fn has_ended(&self) -> bool {
        let all_failed = !self.failures.is_empty() && self.failures.iter().all(Option::is_some);
        all_failed || self.oracle_failure.is_some() || self.error.is_some()
    }
}
