//! `faults`: the known faults, and how quickly each engine catches each.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::cli::args::Faults;
use crate::cli::console::{BOLD, Output, Progress, Status, styled};
use crate::cli::json;
use crate::cli::registry::Registry;
use crate::harness::Result;
use crate::harness::power::{Catches, Power};
use crate::harness::search::Settings;
use crate::harness::text::{counted, grouped};

pub fn run(registry: &Registry, args: &Faults) -> Result<Output> {
    let (progress, settings) =
        (Progress::start(), args.search.settings(&args.engine, args.search.time));
    let mut faults = Vec::new();
    for problem in registry.select(&args.problems) {
        let progress = &|_: &str, done| progress.show(problem.name(), "measuring", done);
        faults.extend(problem.power(&Settings { progress, ..settings }, args.seeds)?);
    }
    if args.json {
        let faults = faults.iter().map(as_json).collect_vec();
        return Ok(json::output(
            &json!({ "seed": settings.seed.to_string(), "faults": faults }),
            Status::Fine,
        ));
    }

    let row = |cells: &mut dyn Iterator<Item = String>| {
        format!("  {}", cells.map(|cell| format!("{cell:>19}")).format(""))
    };
    let mut lines = Vec::new();
    for (problem, faults) in &faults.iter().chunk_by(|fault| fault.problem) {
        lines.push(styled(BOLD, problem));
        lines.push(styled(BOLD, row(&mut settings.engines.iter().map(ToString::to_string))));
        for fault in faults {
            lines.push(format!("{}: {}", styled(BOLD, fault.name), fault.description));
            lines.push(row(&mut fault.engines.iter().map(cell)));
        }
        lines.push(String::new());
    }
    lines.push(format!(
        "{}. Each cell: cases/ms to the first failure → shrunk size.\nMedians over {} from {}.",
        counted(faults.len() as u64, "fault"),
        counted(args.seeds, "seed"),
        settings.seed,
    ));
    Ok(Output::new(lines.join("\n"), Status::Fine))
}

fn cell(catches: &Catches) -> String {
    match catches.typical {
        None => "not reached".into(),
        Some(_) if catches.missed > 0 => format!("missed {} of {}", catches.missed, catches.seeds),
        Some(catch) => format!(
            "{}/{:.1} → {}",
            grouped(catch.cases),
            catch.time.as_secs_f64() * 1e3,
            catch.size
        ),
    }
}

fn as_json(fault: &Power) -> Value {
    let engine = |catches: &Catches| {
        let typical = catches.typical;
        let measured = json!({
            "seeds": catches.seeds,
            "missed": catches.missed,
            "cases": typical.map(|catch| catch.cases),
            "seconds": typical.map(|catch| catch.time.as_secs_f64()),
            "size": typical.map(|catch| catch.size),
        });
        (catches.engine.to_string(), measured)
    };
    json!({
        "problem": fault.problem,
        "name": fault.name,
        "description": fault.description,
        "engines": Value::from_iter(fault.engines.iter().map(engine)),
    })
}
