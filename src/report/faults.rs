//! The report of `faults`: how quickly each engine catches each known fault.

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::style::{BOLD, styled};
use super::{Report, Standing};
use crate::harness::jobs::detection::{Catches, Detection};
use crate::task::Plan;
use crate::text::{counted, grouped};

pub fn report(detections: &[Detection], plan: &Plan, seeds: u64) -> Report {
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
        counted(seeds, "seed"),
        plan.seed,
    ));
    let faults = detections.iter().map(as_json).collect_vec();
    let json = json!({ "seed": plan.seed.to_string(), "faults": faults });
    Report { standing: Standing::Passed, text: lines.join("\n"), json }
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

fn as_json(Detection { problem, fault, needs_fuzzer, engines }: &Detection) -> Value {
    let engine = |&Catches { engine, seeds, missed, typical }: &Catches| {
        let measured = json!({
            "seeds": seeds,
            "missed": missed,
            "cases": typical.map(|catch| catch.cases),
            "seconds": typical.map(|catch| catch.time.as_secs_f64()),
            "size": typical.map(|catch| catch.size),
        });
        (engine.to_string(), measured)
    };
    json!({
        "problem": problem,
        "name": fault.name,
        "description": fault.description,
        "needs_fuzzer": needs_fuzzer,
        "engines": Map::from_iter(engines.iter().map(engine)),
    })
}
