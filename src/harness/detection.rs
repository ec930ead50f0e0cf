//! How quickly an engine catches a known fault, with no saved or fixed case to help.

use std::time::{Duration, Instant};

use itertools::{Itertools, iproduct};

use super::Result;
use super::engines::Engine;
use super::search::{Settings, search};
use super::workers::{Halt, in_order};
use crate::problem::{Fault, Problem};

#[derive(Debug)]
pub struct Power {
    pub problem: &'static str,
    pub name: &'static str,
    pub description: &'static str,
    pub engines: Vec<Catches>,
}

#[derive(Debug)]
pub struct Catches {
    pub engine: Engine,
    pub seeds: u64,
    pub missed: u64,
    /// `None` if it was never caught.
    pub typical: Option<Catch>,
}

/// The medians over the seeds that caught the fault.
#[derive(Clone, Copy, Debug)]
pub struct Catch {
    pub cases: u64,
    pub time: Duration,
    /// After the shrinker's own passes, on the first such seed.
    pub size: usize,
}

/// Each search has one thread, and `settings.jobs` of them run at once.
pub fn measure<P: Problem>(settings: &Settings, seeds: u64) -> Result<Vec<Power>> {
    let mut results = Vec::new();
    let work = |(fault, &engine), _: &dyn Fn() -> bool| {
        (catches::<P>(fault, engine, settings, seeds), Halt::Nothing)
    };
    in_order(settings.jobs, iproduct!(P::FAULTS, settings.engines), work, |catches| {
        results.push(catches);
        (settings.progress)(P::NAME, results.len() as u64);
    });
    let mut results = results.into_iter();
    let power = |fault: &Fault<P>| {
        let engines = results.by_ref().take(settings.engines.len()).collect::<Result<_>>()?;
        Ok(Power { problem: P::NAME, name: fault.name, description: fault.description, engines })
    };
    P::FAULTS.iter().map(power).collect()
}

fn catches<P: Problem>(
    fault: &Fault<P>,
    engine: Engine,
    settings: &Settings,
    seeds: u64,
) -> Result<Catches> {
    let seeds = if engine == Engine::Exhaustive { 1 } else { seeds };
    let (engines, progress) = (&[engine], &|_: &str, _| {});
    let alone =
        Settings { jobs: 1, engines, fixed: false, regressions: None, progress, ..*settings };
    let (mut caught, mut size) = (Vec::new(), None);
    for seed in (0..seeds).map(|offset| settings.seed.wrapping_add(offset)) {
        let start = Instant::now();
        let report = search::<P>(&Settings { seed, shrink: false, ..alone }, Some(fault))?;
        if report.counterexample.is_some() {
            caught.push((report.tally.cases, start.elapsed()));
            if size.is_none() {
                size = search::<P>(&Settings { seed, ..alone }, Some(fault))?
                    .counterexample
                    .map(|c| c.size);
            }
        }
    }
    let (cases, times): (Vec<_>, Vec<_>) = caught.iter().copied().unzip();
    let typical = size.map(|size| Catch { cases: median(cases), time: median(times), size });
    Ok(Catches { engine, seeds, missed: seeds - caught.len() as u64, typical })
}

fn median<T: Ord + Copy>(values: Vec<T>) -> T {
    let sorted = values.into_iter().sorted().collect_vec();
    sorted[sorted.len() / 2]
}
