//! The command line: arguments in, text and an exit code out. Nothing else prints.

mod args;
mod commands;
mod console;
mod registry;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use clap::FromArgMatches;
use console::{Output, Status};
use registry::Registry;

use crate::coded::{self, Problem};
use crate::error::Result;
#[cfg(unix)]
use crate::runner::helper;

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
        self.problems.add(coded::task::<P>());
        self
    }

    /// Acts on the process's arguments. Call it first thing in `main`, since `check` starts the
    /// same binary again as a helper.
    pub fn run(mut self) -> ExitCode {
        let args: Vec<OsString> = env::args_os().collect();
        #[cfg(unix)]
        if let [_, flag, rest @ ..] = &args[..]
            && flag == helper::FLAG
        {
            return match helper::run(rest) {
                Ok(()) => ExitCode::SUCCESS,
                Err(error) => console::complain(error, Status::Unusable),
            };
        }
        console::finish(self.dispatch(&args))
    }

    fn dispatch(&mut self, args: &[OsString]) -> Result<Output> {
        let mut definition = args::definition(self.name, &self.problems);
        let matches = definition.clone().get_matches_from(args);
        let command =
            args::Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        let problems = &mut self.problems;
        match command {
            args::Command::Verify(args) => commands::verify::run(problems, &args),
            args::Command::Solve(args) => commands::solve::solve(problems, &args),
            args::Command::Replay(args) => commands::replay::run(problems, args),
            args::Command::Faults(args) => commands::faults::run(problems, &args),
            #[cfg(unix)]
            args::Command::Check(args) => commands::check::run(problems, &args),
            #[cfg(not(unix))]
            args::Command::Check(_) => Err(registry::needs_unix()),
            args::Command::Explain(args) => commands::solve::explain(problems, args),
            args::Command::Gen(args) => commands::generate::run(problems, &args),
            args::Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut definition, self.name, &mut script);
                Ok(Output::new(String::from_utf8_lossy(&script).trim_end(), Status::Fine))
            }
        }
    }
}
