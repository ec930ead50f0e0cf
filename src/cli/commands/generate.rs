//! `gen`: write a test set, and say what it covers.

use crate::cli::args::{Format, Gen};
use crate::cli::console::{Output, Status};
use crate::cli::registry::Registry;
use crate::error::Result;
use crate::harness::jobs::test_set;
use crate::report::test_set::Written;
use crate::task::is_interrupted;

pub fn run(registry: &mut Registry, args: &Gen) -> Result<Output> {
    args.programs.load(registry, std::slice::from_ref(&args.problem))?;
    let (task, Gen { seed, out: folder, .. }) = (registry.get(&args.problem), args);
    let random = args.cases.map(|cases| cases as usize);
    let set = &test_set::build(task, *seed, random, args.regressions.as_deref())?;
    if is_interrupted() {
        return Ok(Output::new("Interrupted. Nothing was written.", Status::Interrupted));
    }
    let is_package = matches!(args.format, Format::Package);
    if is_package {
        set.write_package(task, folder)?
    } else {
        set.write(folder)?
    }
    let includes_saved_cases = args.regressions.is_some();
    let written = Written { task, set, folder, seed: *seed, is_package, includes_saved_cases };
    Ok(Output::of(written.report(), args.json))
}
