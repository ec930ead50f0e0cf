//! Running a program in an unusual way, to learn why it failed. No verdict depends on these runs.

use std::time::Duration;

use super::ending::ending;
use super::limits::RunLimits;
use super::process::{End, Feed, Launch, Server};
use super::program::Program;
use crate::error::Result;
use crate::task::{Deadline, Ending};

#[derive(Clone, Copy, PartialEq)]
pub enum Variant {
    AsItIs,
    /// With no limit on recursion but the size of the stack.
    DeepRecursion,
    /// Under the language's faster interpreter.
    FasterInterpreter,
}

pub struct Probed {
    pub ending: Ending,
    pub output: String,
    pub stderr: String,
    /// See [`Feed::results`].
    pub results: Vec<String>,
    pub time: Duration,
    /// It is false, too, for a program that opens `/dev/stdin` or maps it.
    pub read_stdin: bool,
}

impl Program {
    /// Cold, and stopped at `cpu`. `None` if the program cannot be started that way here.
    pub fn probe(
        &self,
        variant: Variant,
        feed: Feed,
        cpu: Duration,
        deadline: Deadline,
    ) -> Result<Option<Probed>> {
        let command = match variant {
            Variant::AsItIs => Some(&self.built.cold),
            Variant::DeepRecursion => self.built.deep_recursion.as_ref(),
            Variant::FasterInterpreter => self.built.faster.as_ref(),
        };
        let Some(command) = command else { return Ok(None) };
        let limits =
            RunLimits { cpu, passing_cpu: cpu, memory: 2 * self.limits.memory, ..self.limits };
        let mut server = Server::start(&Launch::instead(&self.built, command.clone(), limits))?;
        let run = server.run(feed, limits, &|| deadline.has_passed())?;
        if matches!(run.end, End::ServerDied | End::Cancelled) {
            return Ok(None);
        }
        Ok(Some(Probed {
            ending: ending(&run, limits, &self.built),
            time: run.usage.cpu,
            read_stdin: server.was_stdin_read()?,
            output: run.stdout,
            stderr: run.stderr,
            results: run.results,
        }))
    }

    /// Whether it runs under an interpreter that judges offer a faster one beside.
    pub fn has_a_faster_interpreter(&self) -> bool {
        self.built.faster.is_some()
    }
}
