//! The command line: arguments in, text and an exit code out. Nothing else prints.

mod args;
mod commands;
mod console;
mod json;
mod registry;
mod summary;

use std::env;
use std::ffi::OsString;
use std::marker::PhantomData;
use std::process::ExitCode;

use clap::FromArgMatches;
use console::{Output, Status};
use registry::Registry;

use crate::harness::Result;
use crate::problem::Problem;
use crate::runner::spawner;

/// The whole `dpcheck` command line, for any problems.
///
/// ```no_run
/// use dpcheck::{Cli, problems::TorusWords};
///
/// fn main() -> std::process::ExitCode {
///     Cli::new("torus").problem::<TorusWords>().run()
/// }
/// ```
#[must_use = "nothing runs until `run` is called"]
pub struct Cli {
    name: &'static str,
    problems: Registry,
}

impl Cli {
    /// A command of this name, with no problems yet.
    pub fn new(name: &'static str) -> Self {
        Self { name, problems: Registry::default() }
    }

    /// Adds a problem.
    pub fn problem<P: Problem>(mut self) -> Self {
        self.problems.0.push(&PhantomData::<P>);
        self
    }

    /// Acts on the process's arguments. Call it first thing in `main`, since `check` starts the
    /// same binary again as a helper.
    pub fn run(self) -> ExitCode {
        let args: Vec<OsString> = env::args_os().collect();
        let output = match &args[..] {
            [_, flag, rest @ ..] if flag == spawner::FLAG => {
                return match spawner::serve(rest) {
                    Ok(()) => ExitCode::SUCCESS,
                    Err(error) => console::complain(error, Status::Unusable),
                };
            }
            _ => self.dispatch(&args),
        };
        console::finish(output)
    }

    fn dispatch(&self, args: &[OsString]) -> Result<Output> {
        let definition = || args::definition(self.name, &self.problems);
        let matches = definition().get_matches_from(args);
        let command =
            args::Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        let problems = &self.problems;
        match command {
            args::Command::Verify(args) => commands::verify::run(problems, &args),
            args::Command::Solve(args) => problems.get(&args.case.problem).solve(&args),
            args::Command::Replay(args) => commands::replay::run(problems, &args),
            args::Command::Faults(args) => commands::faults::run(problems, &args),
            args::Command::Check(args) => commands::check::run(problems, &args),
            args::Command::Explain(args) => problems.get(&args.problem).explain(&args),
            args::Command::Gen(args) => commands::generate::run(problems, &args),
            args::Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut definition(), self.name, &mut script);
                Ok(Output::new(String::from_utf8_lossy(&script).trim_end(), Status::Fine))
            }
        }
    }
}
