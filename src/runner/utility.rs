//! A program that helps with the checking, and whose exit code is its answer.

use super::ending::ending;
use super::process::{End, Feed, Launch, Pool, Run};
use super::program::Program;
use crate::error::Result;
use crate::task::{Ending, is_interrupted};

pub struct Utility {
    program: Program,
}

pub struct Exit {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    /// Whether that was for going past a limit.
    pub was_stopped: bool,
    /// How it ended, as a clause.
    pub how: String,
    pub stdout: String,
    pub stderr: String,
    /// See [`Feed::results`].
    pub results: Vec<String>,
}

impl Utility {
    pub fn new(program: Program) -> Self {
        Self { program }
    }

    /// A warm run counts only if `is_final` says so of its exit code.
    pub fn call(&self, feed: Feed, is_final: &dyn Fn(i32) -> bool) -> Result<Exit> {
        self.run(|cancelled| match self.program.run_warm(feed, is_final, cancelled)? {
            Some(run) => Ok(run),
            None => self.program.run_cold(feed, self.program.limits.cpu, cancelled),
        })
    }

    /// Cold, with one argument and no input.
    pub fn call_with(&self, argument: &str) -> Result<Exit> {
        let Program { built, limits, .. } = &self.program;
        let command = built.cold.iter().cloned().chain([argument.into()]).collect();
        let pool = Pool::new(Launch::instead(built, command, *limits));
        self.run(|cancelled| Ok(pool.run(Feed::stdin(""), *limits, cancelled)?))
    }

    fn run(&self, run: impl Fn(&dyn Fn() -> bool) -> Result<Run>) -> Result<Exit> {
        let run = self.program.workspace.machine.shared(|must_give_way| {
            let run = run(&|| must_give_way() || is_interrupted());
            let has_given_way = matches!(run, Ok(Run { end: End::Cancelled, .. }));
            (!has_given_way || is_interrupted()).then_some(run)
        })?;
        Ok(self.exit(run))
    }

    fn exit(&self, run: Run) -> Exit {
        let how = match ending(&run, self.program.limits, &self.program.built) {
            Ending::Failed { reason, .. } => reason,
            Ending::Finished { .. } => "it ended normally".into(),
            Ending::Cancelled => "it could not be started".into(),
        };
        let (code, was_stopped) = match run.end {
            End::Exited(status) => (status.code(), false),
            _ => (None, true),
        };
        Exit {
            code,
            was_stopped,
            how,
            stderr: self.program.built.naming_original(&run.stderr),
            stdout: run.stdout,
            results: run.results,
        }
    }
}
