//! `gen`: write a test set, and say what it covers.

use serde::Serialize;

use crate::cli::args::{Format, Gen};
use crate::cli::console::{Output, Status};
use crate::cli::registry::Registry;
use crate::error::Result;
use crate::harness::jobs::test_set;
use crate::report::{evidence, json};
use crate::text::{counted, quoted};

#[derive(Serialize)]
struct Json<'a> {
    seed: String,
    cases: usize,
    names: Vec<&'a str>,
    edges: Vec<json::Edge<'a>>,
    faults: Faults,
}

#[derive(Serialize)]
struct Faults {
    caught: usize,
    known: usize,
}

pub fn run(registry: &mut Registry, args: &Gen) -> Result<Output> {
    args.programs.load(registry, std::slice::from_ref(&args.problem))?;
    let task = registry.get(&args.problem);
    let set = test_set::build(
        task,
        args.seed,
        args.cases.map(|cases| cases as usize),
        args.regressions.as_deref(),
    )?;
    if crate::task::is_interrupted() {
        return Ok(Output::new("Interrupted. Nothing was written.", Status::Interrupted));
    }
    match args.format {
        Format::Flat => set.write(&args.out)?,
        Format::Package => set.write_package(task, &args.out)?,
    }
    let (uncaught, known) = (&set.evidence.uncaught_faults, task.faults.len());
    let caught = known - uncaught.len();
    let status = Status::failed_if(caught < known || set.evidence.uncovered().next().is_some());
    if args.json {
        let report = Json {
            seed: args.seed.to_string(),
            cases: set.tests.len(),
            names: set.tests.iter().map(|test| &*test.name).collect(),
            edges: set.evidence.coverage.iter().map(json::Edge::new).collect(),
            faults: Faults { caught, known },
        };
        return Ok(Output::json(&report, status));
    }

    let naive_finished = set.evidence.tally.naive_finished;
    let mut lines = match task.oracle.references() {
        None => vec![format!(
            "memo and table agree on every answer, and the naive solver on {naive_finished}"
        )],
        Some(_) => vec![format!(
            "left out, as they had no trusted answer: {}",
            counted(set.evidence.tally.unanswered, "case")
        )],
    };
    let unreached = task.oracle.unreached();
    if !unreached.is_empty() {
        lines.push(format!("no test reaches {}", unreached.join(", ")));
    }
    lines.extend(evidence::edges(&set.evidence));
    if known > 0 {
        lines.push(format!("{caught} of {known} known faults caught"));
    }
    if caught < known {
        lines.push(format!("not caught: {}", uncaught.join(", ")));
    }
    if args.regressions.is_some() {
        let saved = set.tests.iter().filter(|test| test.is_saved).count();
        lines.push(format!("{saved} of them are saved counterexamples"));
    }
    if matches!(args.format, Format::Package) && task.checker.package_flags().is_none() {
        lines.push("the package still needs an output validator, in place of the checker".into());
    }
    let tests = counted(set.tests.len() as u64, "test");
    let headline =
        format!("Wrote {tests} to {}, smallest first, from seed {}", quoted(&args.out), args.seed);
    Ok(Output::new(evidence::under(&headline, &lines), status))
}
