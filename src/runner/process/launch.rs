//! How a program's server is started.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use std::{env, io};

use super::helper;
use super::kernel_limits::KernelLimits;
use crate::runner::build::{Built, Language};
use crate::runner::environment;
use crate::runner::limits::RunLimits;
use crate::task::NamedFiles;

/// A failed assertion of libstdc++ aborts, and only a stack trace shows the program's own line.
const SANITIZER_OPTIONS: [(&str, &str); 2] =
    [("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"), ("UBSAN_OPTIONS", "print_stacktrace=1")];

#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    /// Afresh for each input.
    Cold,
    /// Likewise, the build with sanitizers.
    Sanitized,
    /// Once: the command is a server itself.
    Warm,
}

pub struct Launch {
    pub start: Start,
    pub language: &'static Language,
    /// Where the server may make a folder.
    pub scratch: PathBuf,
    pub files: Option<NamedFiles>,
    /// If not, it is the user's own command.
    is_from_source: bool,
    command: Vec<OsString>,
    limits: RunLimits,
}

impl Launch {
    /// `None` if the program cannot be started that way.
    pub fn new(built: &Built, start: Start, limits: RunLimits) -> Option<Self> {
        let command = match start {
            Start::Cold => built.cold.clone(),
            Start::Sanitized => built.sanitized.clone()?,
            Start::Warm => built.warm.clone()?,
        };
        let (scratch, is_from_source) = (built.folder.clone(), built.source.is_some());
        let (language, files) = (built.language, built.files.clone());
        Some(Self { start, language, scratch, files, is_from_source, command, limits })
    }

    pub fn runs_in_an_empty_folder(&self) -> bool {
        self.is_from_source || self.files.is_some()
    }

    /// Cold, by another command than the program's own.
    pub fn instead(built: &Built, command: Vec<OsString>, limits: RunLimits) -> Self {
        let usual =
            Self::new(built, Start::Cold, limits).expect("every program can be started cold");
        Self { command, ..usual }
    }

    /// A server is replaced after working this long, so that its own CPU time stays under the
    /// kernel's limit. A warm one is slow to replace.
    pub fn max_busy_time(&self) -> Duration {
        Duration::from_secs(if self.start == Start::Warm { 4 } else { 1 })
    }

    /// All but the last argument, which is the folder of the server's pipes.
    pub fn command(&self) -> io::Result<Command> {
        let caps_memory = self.start != Start::Sanitized && !self.language.limits_own_memory;
        // A runtime's compiler or collector works beside the program, on another core.
        let limits = KernelLimits::new(self.limits, 2 * self.max_busy_time(), caps_memory);
        let role = if self.start == Start::Warm { helper::WARM } else { helper::COLD };
        let mut command = Command::new(env::current_exe()?);
        command.args([helper::FLAG, role]).arg(limits.to_argument()).args(&self.command);
        if self.is_from_source {
            environment::for_built_program(&mut command);
        } else {
            environment::for_tool_or_command(&mut command);
        }
        if self.start == Start::Sanitized {
            command.envs(SANITIZER_OPTIONS);
        }
        Ok(command)
    }
}
