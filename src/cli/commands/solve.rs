//! `solve` and `explain`: one case in, its answer or its picture out.

use std::io;
use std::path::Path;

use crate::cli::args::{Case, Solve, Solver};
use crate::cli::console::{Output, Status};
use crate::harness::text::grouped;
use crate::harness::{Error, Result, store};
use crate::problem::{self, Detail, Problem, Steps};

/// About a second's work.
const NAIVE_STEPS: u64 = 500_000_000;

pub fn solve<P: Problem>(args: &Solve) -> Result<Output> {
    let case: P = read(&args.case)?;
    let answer = match args.solver {
        Solver::Table => case.table(),
        Solver::Memo => case.memo(),
        Solver::Naive => case.naive(&mut Steps::new(NAIVE_STEPS)).map_err(|_| {
            let steps = grouped(NAIVE_STEPS);
            Error::Other(format!(
                "the naive solver ran out of its budget of {steps} steps. Use --solver table"
            ))
        })?,
    };
    Ok(Output::new(answer, Status::Fine))
}

pub fn explain<P: Problem>(args: &Case) -> Result<Output> {
    let case: P = read(args)?;
    let picture =
        case.picture(Detail::Table).unwrap_or_else(|| format!("{case}\nAnswer: {}", case.table()));
    Ok(Output::new(picture, Status::Fine))
}

fn read<P: Problem>(args: &Case) -> Result<P> {
    match args.file.as_deref().filter(|&path| path != "-") {
        Some(path) => store::read_case(path),
        None => {
            problem::parse(io::stdin().lock()).map_err(|error| Error::at(Path::new("stdin"), error))
        }
    }
}
