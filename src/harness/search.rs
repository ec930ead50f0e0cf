//! The one search. It goes through stages of cases until the oracle fails, or every solution has.

mod batch;
mod cutoffs;
mod nursery;
mod plan;
mod scouting;
mod settings;
mod tally;
mod worker;

use std::iter;
use std::ops::{ControlFlow, Range};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use batch::Batch;
pub use batch::LAWS_EVERY;
use cutoffs::Cutoffs;
use itertools::Itertools;
use nursery::Nursery;
pub use plan::{Given, Plan, Quota, Stage};
use scouting::Scouting;
pub use settings::Settings;
use tally::EdgeList;
pub use tally::{Coverage, Tally};
pub use worker::Answered;
use worker::{BatchResult, Turn, Worker};

use super::{Found, Origin};
use crate::error::{Error, Result, Skipped};
use crate::parallel::in_order;
use crate::task::engines::{Cleared, Engine, Listed, MAX_LISTED_SIZE, sizes_within};
use crate::task::{Solution, Task};

/// In random cases.
const FIRST_ROUND: u64 = 512;
const LONGEST_ROUND: u64 = 4096;
/// A program that is slow on large cases is the likeliest to be too slow on one. So the first few
/// may take this multiple of the stage's time.
const LEAST_LARGE: usize = 12;
const LARGE_OVERTIME: u32 = 3;
/// However much time there is, since the scores of each are kept.
const MAX_SKETCHES: u64 = 20_000;

pub struct Searched {
    pub evidence: Evidence,
    pub oracle_failure: Option<Found>,
    /// By solution: its first failure.
    pub failures: Vec<Option<Found>>,
}

/// What the cases that passed have shown.
#[derive(Debug, Default)]
pub struct Evidence {
    pub tally: Tally,
    /// Those that had any cases.
    pub stages: Vec<StageTotal>,
    pub cleared: Cleared,
    pub coverage: Vec<Coverage>,
    /// The saved and fixed cases, in the order in which they ran.
    pub answered: Vec<Answered>,
    /// The known faults that these cases do not catch, if they were counted.
    pub uncaught_faults: Vec<&'static str>,
    /// Files among the saved cases that were not run.
    pub skipped: Vec<Skipped>,
    /// Whether [`Settings::cap`] kept cases from running.
    pub cut_short: bool,
}

#[derive(Debug)]
pub struct StageTotal {
    pub name: &'static str,
    pub cases: u64,
}

impl Evidence {
    pub fn uncovered(&self) -> impl Iterator<Item = &str> {
        self.coverage.iter().filter(|edge| !edge.is_covered()).map(|edge| edge.name.as_str())
    }
}

/// Consults the oracle once on each case, and holds each of `solutions` to its answer.
pub fn search(
    task: &Task,
    solutions: &[&dyn Solution],
    stages: Vec<Stage>,
    settings: &Settings,
) -> Result<Searched> {
    let caught = task.faults.iter().map(|_| AtomicBool::new(false)).collect();
    let worker = Worker {
        task,
        solutions,
        settings,
        edges: EdgeList::default(),
        caught,
        micros_lost: 0.into(),
    };
    let failures = solutions.iter().map(|_| None).collect();
    task.space.learn_from(&Vec::from_iter(solutions.iter().map(|solution| solution.source())));
    (settings.progress)("timing the references", 0);
    let crash = task.oracle.prepare(settings.interrupted)?;
    let oracle_failure =
        crash.map(|failure| Found { failure, origin: Origin::Climb, cleared: Cleared::default() });
    let searched = Searched { evidence: Evidence::default(), oracle_failure, failures };
    let mut search = Search {
        worker: &worker,
        searched,
        error: None,
        nursery: Nursery::default(),
        scouting: Scouting::default(),
        cap: None,
    };
    search.cap = search.deadline(settings.cap);
    stages.into_iter().for_each(|stage| search.run_stage(stage));

    let Search { mut searched, error, .. } = search;
    let evidence = &mut searched.evidence;
    evidence.coverage = evidence.tally.coverage(&worker.edges, settings.limits);
    for (fault, caught) in iter::zip(&task.faults, worker.caught) {
        if !caught.into_inner() {
            evidence.uncaught_faults.push(fault.name);
        }
    }
    error.map_or(Ok(searched), Err)
}

struct Search<'a> {
    worker: &'a Worker<'a>,
    searched: Searched,
    error: Option<Error>,
    nursery: Nursery,
    scouting: Scouting,
    cap: Option<Deadline>,
}

#[derive(Clone, Copy)]
struct Deadline {
    at: Instant,
    /// How much time had been lost to failing runs when it was set.
    lost: Duration,
}

impl Search<'_> {
    fn run_stage(&mut self, stage: Stage) {
        let name = stage.name();
        match stage {
            Stage::Saved { cases, skipped } => {
                self.searched.evidence.skipped.extend(skipped);
                self.run_batches(name, None, &mut cases.into_iter().map(Batch::One));
            }
            Stage::Fixed(cases) | Stage::Supplied(cases) => {
                self.run_batches(name, None, &mut cases.into_iter().map(Batch::One));
            }
            Stage::Exhaustive(quota) => self.run_exhaustively(name, quota),
            Stage::Slow => {
                if !self.has_ended() {
                    let cases = self.worker.task.space.slow_cases().into_iter().map(Given::fixed);
                    self.run_batches(name, None, &mut cases.map(Batch::One));
                }
            }
            Stage::Sketches { seed, quota } => {
                let mut batches = Batch::sketches(seed, quota.cases.unwrap_or(MAX_SKETCHES));
                self.run_batches(name, self.deadline(quota.time), &mut batches);
            }
            Stage::Large { seed, quota } => self.run_large(name, seed, quota),
            Stage::Sweep(cases) if cases.is_empty() => {}
            Stage::Sweep(cases) => {
                let finished =
                    self.run_batches(name, self.cap, &mut cases.into_iter().map(Batch::One));
                self.searched.evidence.cut_short |= !finished && !self.has_ended();
            }
            Stage::Random { engines, seed, numbers, time } => {
                let deadline = if time.is_some() { self.deadline(time) } else { self.cap };
                let finished = self.run_randomly(name, deadline, &engines, seed, numbers);
                self.searched.evidence.cut_short |=
                    time.is_none() && !finished && !self.has_ended();
            }
        }
    }

    fn run_large(&mut self, name: &'static str, seed: u64, quota: Quota) {
        // A number of cases promises the same ones each time, so times cannot choose those.
        let left = self.searched.failures.iter().positions(Option::is_none);
        let timed = left.filter(|_| quota.cases.is_none()).collect_vec();
        let chosen = self.scouting.most_promising(&timed);
        let mut batches = Batch::large(seed, chosen, quota.cases.unwrap_or(u64::MAX));
        let factor = if self.worker.settings.stretches { LARGE_OVERTIME } else { 1 };
        let (deadline, overtime) =
            (self.deadline(quota.time), self.deadline(quota.time.map(|it| it * factor)));
        self.run_batches(name, overtime, &mut batches.by_ref().take(LEAST_LARGE));
        self.run_batches(name, deadline, &mut batches);
    }

    /// Where answers are followed, it goes in rounds. Each mutates only what the rounds before it
    /// have left, so that the cases are the same at any number of threads.
    fn run_randomly(
        &mut self,
        name: &'static str,
        deadline: Option<Deadline>,
        engines: &[Engine],
        seed: u64,
        mut numbers: Range<u64>,
    ) -> bool {
        while !numbers.is_empty() && !engines.is_empty() {
            let mut end = numbers.end;
            if self.worker.task.space.follows_answers() {
                end = end.min(
                    numbers.start
                        + numbers
                            .start
                            .next_multiple_of(FIRST_ROUND)
                            .clamp(FIRST_ROUND, LONGEST_ROUND),
                );
            }
            let mut batches =
                Batch::random(engines, self.nursery.parents(), seed, numbers.start..end);
            if !self.run_batches(name, deadline, &mut batches) {
                return false;
            }
            numbers.start = end;
        }
        true
    }

    fn run_exhaustively(&mut self, name: &'static str, quota: Quota) {
        let (space, deadline) = (&*self.worker.task.space, self.deadline(quota.time));
        // Against the clock alone there is no point in counting a size first, and it may be vast.
        let mut affordable = quota.cases.map(|budget| sizes_within(space, budget));
        for size in (0..MAX_LISTED_SIZE).take_while(|&size| space.all_of_size(size).is_some()) {
            if self.has_ended() || affordable.as_mut().is_some_and(|sizes| sizes.next().is_none()) {
                break;
            }
            let before = self.searched.evidence.tally.clone();
            let finished = self.run_batches(name, deadline, &mut Batch::of_size(space, size));
            let Evidence { tally, cleared, .. } = &mut self.searched.evidence;
            if !finished || tally.unanswered > before.unanswered {
                break;
            }
            *cleared = cleared.and(Listed { size, cases: tally.cases - before.cases });
        }
    }

    /// Says whether every case ran, with the search still going on.
    fn run_batches(
        &mut self,
        name: &'static str,
        deadline: Option<Deadline>,
        batches: &mut (dyn Iterator<Item = Batch> + Send),
    ) -> bool {
        let worker = self.worker;
        let Settings { jobs, limits, interrupted, progress, .. } = *worker.settings;
        // One solution's timeout must not cost the others their cases.
        let is_past = |Deadline { at, lost }| Instant::now() >= at + (worker.time_lost() - lost);
        let over = || interrupted() || deadline.is_some_and(is_past);
        if self.has_ended() {
            return false;
        }
        let cutoffs = Cutoffs::new(self.searched.failures.iter().map(Option::is_some));
        let wanted = batches.enumerate().take_while(|&(index, _)| !over() && cutoffs.wants(index));
        let mut wanted = wanted.map(|(_, batch)| batch).peekable();
        if wanted.peek().is_some() {
            let coverage = self.searched.evidence.tally.coverage(&worker.edges, limits);
            let edges_are_covered =
                !coverage.is_empty() && coverage.iter().all(Coverage::is_covered);
            let work = |index, batch| {
                worker
                    .run(batch, &Turn { index, cutoffs: &cutoffs, edges_are_covered, over: &over })
            };
            in_order(jobs, wanted, work, |result| {
                self.merge(name, result);
                progress(name, self.searched.evidence.tally.cases);
                if self.has_ended() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
        }
        !self.has_ended() && !over()
    }

    fn merge(&mut self, name: &'static str, result: BatchResult) {
        let Searched { evidence, oracle_failure, failures } = &mut self.searched;
        evidence.tally.merge(&result.tally);
        evidence.answered.extend(result.answered);
        result.candidates.into_iter().for_each(|candidate| self.nursery.add(candidate));
        result.scores.into_iter().for_each(|scores| self.scouting.add(scores));
        if let (Origin::Saved(path), true) = (&result.origin, result.had_invalid) {
            let why = "it is outside the judge's limits".into();
            evidence.skipped.push(Skipped { path: path.clone(), why });
        }
        let cases = result.tally.cases;
        match evidence.stages.iter_mut().find(|stage| stage.name == name) {
            Some(stage) => stage.cases += cases,
            None if cases > 0 => evidence.stages.push(StageTotal { name, cases }),
            None => {}
        }

        let cleared = evidence.cleared;
        let found = |failure| Found { failure, origin: result.origin.clone(), cleared };
        for (solution, failure) in result.failures {
            failures[solution].get_or_insert_with(|| found(failure));
        }
        *oracle_failure = result.oracle_failure.map(found);
        self.error = result.error;
    }

    fn deadline(&self, time: Option<Duration>) -> Option<Deadline> {
        let left = self.searched.failures.iter().filter(|found| found.is_none()).count().max(1);
        let factor = if self.worker.settings.stretches { (left as f64).sqrt() } else { 1.0 };
        Some(Deadline {
            at: Instant::now().checked_add(time?.mul_f64(factor))?,
            lost: self.worker.time_lost(),
        })
    }

    fn has_ended(&self) -> bool {
        let Searched { oracle_failure, failures, .. } = &self.searched;
        let all_failed = !failures.is_empty() && failures.iter().all(Option::is_some);
        all_failed || oracle_failure.is_some() || self.error.is_some()
    }
}
