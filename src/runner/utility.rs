//! A program that helps with the checking, and whose exit code is its answer.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::ending::ending;
use super::process::{End, Feed, Launch, Pool, Run};
use super::program::Program;
use crate::error::Result;
use crate::task::Ending;

pub struct Utility {
    program: Program,
    /// False once it has ended its warm runner, as Java's `System.exit` does.
    stays_warm: AtomicBool,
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
        Self { program, stays_warm: true.into() }
    }

    /// A warm run counts only if `is_final` says so of its exit code.
    pub fn call(&self, feed: Feed, is_final: &dyn Fn(i32) -> bool) -> Result<Exit> {
        if let Some(warm) = self.program.warm.as_ref().filter(|_| self.stays_warm.load(Relaxed)) {
            let run = self.run(warm, feed)?;
            self.stays_warm.fetch_and(run.end != End::ServerDied, Relaxed);
            if matches!(run.end, End::Exited(status) if status.code().is_some_and(is_final)) {
                return Ok(self.exit(run));
            }
        }
        Ok(self.exit(self.run(&self.program.cold, feed)?))
    }

    /// Cold, with one argument and no input.
    pub fn call_with(&self, argument: &str) -> Result<Exit> {
        let Program { built, limits, .. } = &self.program;
        let command = built.cold.iter().cloned().chain([argument.into()]).collect();
        let pool = Pool::new(Launch::instead(built, command, *limits));
        Ok(self.exit(self.run(&pool, Feed::stdin(""))?))
    }

    fn run(&self, pool: &Pool, feed: Feed) -> Result<Run> {
        Ok(self.program.workspace.machine.shared(|must_give_way| {
            let run = pool.run(feed, self.program.limits, must_give_way);
            (!matches!(run, Ok(Run { end: End::Cancelled, .. }))).then_some(run)
        })?)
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
