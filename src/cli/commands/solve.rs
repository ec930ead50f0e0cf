//! `solve` and `explain`: one case in, its answer or its picture out.

use std::path::Path;
use std::{io, slice};

use super::classify::{classify, folder_name};
use crate::cli::args;
use crate::cli::console::{Output, Status};
use crate::cli::registry::{Registry, description_named};
use crate::described::is_description;
use crate::error::{Error, Result, bail};
use crate::harness::store;
use crate::report::counterexample::OUTPUT;
use crate::task::{Answer, Basis, Case, Detail, Task};
use crate::text::block;

pub fn solve(registry: &mut Registry, args: &args::Solve) -> Result<Output> {
    args.case.programs.load(registry, slice::from_ref(&args.case.problem))?;
    let task = registry.get(&args.case.problem);
    let answer = task.oracle.solve(&read(task, &args.case)?, Some(&args.solver))?;
    Ok(Output::new(answer, Status::Fine))
}

pub fn explain(registry: &mut Registry, mut args: args::Case) -> Result<Output> {
    let path = Path::new(&args.problem);
    let is_saved_case = path.is_file() && !is_description(path);
    if args.file.is_none() && is_saved_case && registry.find(&args.problem).is_none() {
        args.file = Some(path.into());
        args.problem = problem_of(registry, path)?;
    }
    args.programs.load(registry, slice::from_ref(&args.problem))?;
    let task = registry.get(&args.problem);
    let case = read(task, &args)?;
    let saved = args.file.as_deref().filter(|path| store::has_answer(path));
    let answer = match (task.oracle.basis(), saved) {
        (Basis::Solvers { .. }, _) => String::new(),
        (Basis::References(it), _) if !it.references.is_empty() => {
            titled("Answer", task.oracle.solve(&case, None))
        }
        (_, saved) => {
            saved.map_or_default(|it| titled("Saved answer", Answer::read(&store::answer_path(it))))
        }
    };
    let text = match task.space.picture(&case, Detail::Table) {
        Some(picture) => picture + &answer,
        None => format!("{case}\nAnswer: {}", task.oracle.solve(&case, None)?),
    };
    Ok(Output::new(text, Status::Fine))
}

fn titled(title: &str, answer: Result<Answer>) -> String {
    match answer {
        Ok(answer) => format!("\n\n{title}:\n{}", block(&answer.to_string(), OUTPUT)),
        Err(error) => format!("\n\nNo answer: {error}"),
    }
}

/// By the name of its folder, or else by which built-in problem can read it.
fn problem_of(registry: &Registry, case: &Path) -> Result<String> {
    let folder = folder_name(case);
    match description_named(&folder).filter(|_| registry.find(&folder).is_none()) {
        Some(description) => Ok(description),
        None => match classify(registry, case, None) {
            Ok(classified) => Ok(classified.tasks[0].name.clone()),
            Err(error) => bail!(
                "{error}\nIf it is a described problem's, give that first: explain NAME.problem FILE"
            ),
        },
    }
}

fn read(task: &Task, args: &args::Case) -> Result<Case> {
    match args.file.as_deref().filter(|&path| path != "-") {
        Some(path) => store::read_case(task, path),
        None => (task.space.read(&mut io::stdin().lock()))
            .map_err(|error| Error::at(Path::new("stdin"), error)),
    }
}
