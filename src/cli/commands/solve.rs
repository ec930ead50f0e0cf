//! `solve` and `explain`: one case in, its answer or its picture out.

use std::path::Path;
use std::{io, slice};

use crate::cli::args;
use crate::cli::console::{Output, Status};
use crate::cli::registry::Registry;
use crate::error::{Error, Result};
use crate::harness::store;
use crate::report::counterexample::OUTPUT;
use crate::task::{Case, Detail, Task};
use crate::text::block;

pub fn solve(registry: &mut Registry, args: &args::Solve) -> Result<Output> {
    args.case.trusted.load(registry, slice::from_ref(&args.case.problem))?;
    let task = registry.get(&args.case.problem);
    let answer = task.oracle.solve(&read(task, &args.case)?, Some(&args.solver))?;
    Ok(Output::new(answer, Status::Fine))
}

pub fn explain(registry: &mut Registry, args: &args::Case) -> Result<Output> {
    args.trusted.load(registry, slice::from_ref(&args.problem))?;
    let task = registry.get(&args.problem);
    let case = read(task, args)?;
    let picture = match task.space.picture(&case, Detail::Table) {
        Some(picture) if task.oracle.references().is_some_and(|references| references > 0) => {
            match task.oracle.solve(&case, None) {
                Ok(answer) => {
                    format!("{picture}\n\nAnswer:\n{}", block(&answer.to_string(), OUTPUT))
                }
                Err(error) => format!("{picture}\n\nNo answer: {error}"),
            }
        }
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
