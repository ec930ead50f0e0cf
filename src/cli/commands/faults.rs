//! `faults`: the known faults, and how quickly each engine catches each.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use crate::cli::args::{Faults, Programs};
use crate::cli::console::{Output, Progress, Status};
use crate::cli::registry::Registry;
use crate::error::Result;
use crate::harness::jobs::detection::{self, Catches, Detection};
use crate::harness::search::Settings;
use crate::report::style::{BOLD, styled};
use crate::task::Limits;
use crate::text::{counted, grouped};

pub fn run(registry: &mut Registry, args: &Faults) -> Result<Output> {
    Programs::default().load(registry, &args.problems)?;
    let (progress, plan) = (Progress::start(), args.search.plan(&args.engine, args.search.time));
    let mut detections = Vec::new();
    for task in registry.select(&args.problems) {
        let progress = &|doing: &str, done| progress.show(&task.name, doing, done);
        let settings = Settings { progress, ..args.search.settings(Limits::Solver) };
        detections.extend(detection::measure(task, &plan, &settings, args.seeds)?);
    }
    if args.json {
        let faults = detections.iter().map(FaultJson::new).collect();
        return Ok(Output::json(&Json { seed: plan.seed.to_string(), faults }, Status::Fine));
    }

    let mut lines = Vec::new();
    for (problem, detections) in &detections.iter().chunk_by(|detection| detection.problem) {
        lines.push(styled(BOLD, problem));
        lines.push(styled(BOLD, row(plan.engines.iter().map(ToString::to_string))));
        for Detection { fault, needs_fuzzer, engines, .. } in detections {
            lines.push(format!("{}: {}", styled(BOLD, fault.name), fault.description));
            lines.push(if *needs_fuzzer {
                "    needs the fuzzer".into()
            } else {
                row(engines.iter().map(cell))
            });
        }
        lines.push(String::new());
    }
    lines.push(format!(
        "{}. Each cell: cases/ms to the first failure → shrunk size.\nMedians over {} from {}.",
        counted(detections.len() as u64, "fault"),
        counted(args.seeds, "seed"),
        plan.seed,
    ));
    Ok(Output::new(lines.join("\n"), Status::Fine))
}

fn row(cells: impl Iterator<Item = String>) -> String {
    format!("  {}", cells.map(|cell| format!("{cell:>19}")).format(""))
}

fn cell(catches: &Catches) -> String {
    match catches.typical {
        None => "not reached".into(),
        Some(_) if catches.missed > 0 => format!("missed {} of {}", catches.missed, catches.seeds),
        Some(catch) => {
            let milliseconds = catch.time.as_secs_f64() * 1e3;
            format!("{}/{milliseconds:.1} → {}", grouped(catch.cases), catch.size)
        }
    }
}

#[derive(Serialize)]
struct Json<'a> {
    seed: String,
    faults: Vec<FaultJson<'a>>,
}

#[derive(Serialize)]
struct FaultJson<'a> {
    problem: &'a str,
    name: &'a str,
    description: &'a str,
    needs_fuzzer: bool,
    engines: BTreeMap<String, EngineJson>,
}

#[derive(Serialize)]
struct EngineJson {
    seeds: u64,
    missed: u64,
    cases: Option<u64>,
    seconds: Option<f64>,
    size: Option<usize>,
}

impl<'a> FaultJson<'a> {
    fn new(Detection { problem, fault, needs_fuzzer, engines }: &'a Detection) -> Self {
        let engine = |&Catches { engine, seeds, missed, typical }: &Catches| {
            let measured = EngineJson {
                seeds,
                missed,
                cases: typical.map(|catch| catch.cases),
                seconds: typical.map(|catch| catch.time.as_secs_f64()),
                size: typical.map(|catch| catch.size),
            };
            (engine.to_string(), measured)
        };
        let engines = engines.iter().map(engine).collect();
        Self {
            problem,
            name: fault.name,
            description: fault.description,
            needs_fuzzer: *needs_fuzzer,
            engines,
        }
    }
}
