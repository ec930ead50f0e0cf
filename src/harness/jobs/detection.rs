//! How quickly an engine catches a known fault, with no saved or fixed case to help.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use itertools::{Itertools, iproduct};

use crate::error::Result;
use crate::harness::examine::Examiner;
use crate::harness::search::{Settings, search};
use crate::harness::shrink::shrink;
use crate::parallel::in_order;
use crate::task::engines::Engine;
use crate::task::{Allotment, KnownFault, Limits, Plan, Task};

pub struct Detection<'a> {
    pub problem: &'a str,
    pub fault: &'a KnownFault,
    /// If so, no engine is tried.
    pub needs_fuzzer: bool,
    pub engines: Vec<Catches>,
}

pub struct Catches {
    pub engine: Engine,
    pub seeds: u64,
    pub missed: u64,
    /// `None` if it was never caught.
    pub typical: Option<Catch>,
}

/// The medians over the seeds that caught the fault.
#[derive(Clone, Copy)]
pub struct Catch {
    pub cases: u64,
    pub time: Duration,
    /// After the shrinker's own passes, on the first such seed.
    pub size: usize,
}

/// Each search has one thread, and `settings.jobs` of them run at once.
pub fn measure<'a>(
    task: &'a Task,
    plan: &Plan,
    settings: &Settings,
    seeds: u64,
) -> Result<Vec<Detection<'a>>> {
    let mut results = Vec::new();
    let work = |_, (fault, &engine)| catches(task, fault, engine, plan, settings.time, seeds);
    in_order(settings.jobs, iproduct!(&task.faults, plan.engines), work, |catches| {
        results.push(catches);
        (settings.progress)("measuring", results.len() as u64);
        ControlFlow::Continue(())
    });
    let mut results = results.into_iter();
    let detection = |fault| {
        let engines = results.by_ref().take(plan.engines.len()).collect::<Result<_>>()?;
        Ok(Detection { problem: &task.name, fault, needs_fuzzer: false, engines })
    };
    let untried = |fault| {
        Ok(Detection { problem: &task.name, fault, needs_fuzzer: true, engines: Vec::new() })
    };
    task.faults.iter().map(detection).chain(task.fuzzer_faults.iter().map(untried)).collect()
}

fn catches(
    task: &Task,
    fault: &KnownFault,
    engine: Engine,
    plan: &Plan,
    time: Option<Duration>,
    seeds: u64,
) -> Result<Catches> {
    let seeds = if engine == Engine::Exhaustive { 1 } else { seeds };
    let settings = Settings { jobs: 1, time, ..Settings::new(Limits::Solver) };
    let (mut cases, mut times, mut size) = (Vec::new(), Vec::new(), None);
    for seed in (0..seeds).map(|offset| plan.seed.wrapping_add(offset)) {
        let start = Instant::now();
        let (plan, space) = (Plan { seed, engines: &[engine], ..*plan }, &*task.space);
        let random = plan.random_phase(space, Allotment::Share(1.0), plan.all_random());
        let mut searched =
            search(task, &[&*fault.solution], vec![plan.tiny(space), random], &settings)?;
        let Some(found) = searched.failures.remove(0) else { continue };
        times.push(start.elapsed());
        cases.push(searched.record.tally.cases);
        if size.is_none() {
            let examiner = Examiner::new(task, Limits::Judge);
            let shrunk = shrink(found.failure, examiner, Some(&*fault.solution), None)?;
            size = Some(shrunk.failure.case.size());
        }
    }
    let missed = seeds - cases.len() as u64;
    let typical = size.map(|size| Catch { cases: median(cases), time: median(times), size });
    Ok(Catches { engine, seeds, missed, typical })
}

fn median<T: Ord + Copy>(values: Vec<T>) -> T {
    let sorted = values.into_iter().sorted().collect_vec();
    sorted[sorted.len() / 2]
}
