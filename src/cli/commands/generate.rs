//! `gen`: write a test set, and say what it covers.

use itertools::Itertools;
use serde_json::json;

use crate::cli::args::Gen;
use crate::cli::console::{Output, Status};
use crate::cli::registry::Registry;
use crate::cli::{json, summary};
use crate::harness::text::{counted, quoted};
use crate::harness::{Coverage, Result};

pub fn run(registry: &Registry, args: &Gen) -> Result<Output> {
    let set =
        registry.get(&args.problem).test_set(args.seed, args.cases.map(|cases| cases as usize))?;
    set.write(&args.out)?;
    let status = Status::failed_if(
        !set.uncaught.is_empty() || !set.coverage.iter().all(Coverage::is_covered),
    );
    let caught = set.faults - set.uncaught.len();
    if args.json {
        let report = json!({
            "seed": args.seed.to_string(),
            "cases": set.tests.len(),
            "names": set.tests.iter().map(|test| &test.name).collect_vec(),
            "edges": json::edges(&set.coverage),
            "faults": { "caught": caught, "known": set.faults },
        });
        return Ok(json::output(&report, status));
    }
    let lines = [
        Some(format!(
            "memo and table agree on every answer, and the naive solver on {}",
            set.naive_finished
        )),
        summary::edges(&set.coverage),
        (set.faults > 0).then(|| format!("{caught} of {} known faults caught", set.faults)),
        (!set.uncaught.is_empty()).then(|| format!("not caught: {}", set.uncaught.join(", "))),
    ];
    let tests = counted(set.tests.len() as u64, "test");
    let headline =
        format!("Wrote {tests} to {}, smallest first, from seed {}", quoted(&args.out), args.seed);
    Ok(Output::new(format!("{headline}\n{}", summary::indented(lines)), status))
}
