//! `faults`: the known faults, and how quickly each engine catches each.

use crate::cli::args::{Faults, Programs};
use crate::cli::console::{Output, Progress};
use crate::cli::registry::Registry;
use crate::error::Result;
use crate::harness::jobs::detection;
use crate::harness::search::Settings;
use crate::report::faults::report;
use crate::task::Limits;

pub fn run(registry: &mut Registry, args: &Faults) -> Result<Output> {
    Programs::default().load(registry, &args.problems)?;
    let (progress, settings) = (Progress::start(), args.search.settings(Limits::Solver, false));
    let plan = args.search.plan(args.search.seed(), &args.engine, &settings);
    let mut detections = Vec::new();
    for task in registry.select(&args.problems) {
        let progress = &|doing: &str, done| progress.show(&task.name, doing, done);
        let settings = Settings { progress, ..settings };
        detections.extend(detection::measure(task, &plan, &settings, args.seeds)?);
    }
    Ok(Output::of(report(&detections, &plan, args.seeds), args.json))
}
