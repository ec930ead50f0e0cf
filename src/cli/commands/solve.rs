//! `solve` and `explain`: one case in, its answer or its picture out.

use std::io;
use std::path::Path;

use crate::cli::args;
use crate::cli::console::{Output, Status};
use crate::cli::registry::Registry;
use crate::error::{Error, Result};
use crate::harness::store;
use crate::task::{Case, Detail, Task};

pub fn solve(registry: &Registry, args: &args::Solve) -> Result<Output> {
    let task = registry.get(&args.case.problem);
    let answer = task.oracle.solve(&read(task, &args.case)?, Some(&args.solver))?;
    Ok(Output::new(answer, Status::Fine))
}

pub fn explain(registry: &Registry, args: &args::Case) -> Result<Output> {
    let task = registry.get(&args.problem);
    let case = read(task, args)?;
    let picture = match task.space.picture(&case, Detail::Table) {
        Some(picture) => picture,
        None => format!("{case}\nAnswer: {}", task.oracle.solve(&case, None)?),
    };
    Ok(Output::new(picture, Status::Fine))
}

fn read(task: &Task, args: &args::Case) -> Result<Case> {
    match args.file.as_deref().filter(|&path| path != "-") {
        Some(path) => store::read_case(task, path),
        None => (task.space.read(&mut io::stdin().lock()))
            .map_err(|error| Error::at(Path::new("stdin"), error)),
    }
}
