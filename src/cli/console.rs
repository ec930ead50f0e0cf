//! The terminal: output, progress, Ctrl-C and exit codes.

use std::env;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;
use std::{process, thread};

use indicatif::ProgressBar;
use itertools::Itertools;
use signal_hook::consts::TERM_SIGNALS;

use crate::error::Result;
use crate::report::style::BAD;
use crate::report::{Report, Standing, json};
use crate::task::{INTERRUPTED, is_interrupted};
use crate::text::{counted, quoted};

/// After a signal, how long a command has to save its best counterexample and clean up.
const TIME_TO_STOP: Duration = Duration::from_millis(850);

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Fine = 0,
    /// A counterexample, or an edge case left uncovered.
    Failed = 1,
    /// Bad usage, bad input, or a program that does not build.
    Unusable = 2,
    Inconclusive = 3,
    /// Stopped before there was a verdict.
    Interrupted = 130,
}

/// All that a command has to say. It is printed at the end, so an error leaves stdout empty.
pub struct Output {
    text: String,
    status: Status,
}

impl Output {
    pub fn new(text: impl Display, status: Status) -> Self {
        Self { text: format!("{text}\n"), status }
    }

    pub fn of(Report { standing, text, json }: Report, as_json: bool) -> Self {
        let status = match standing {
            Standing::Passed => Status::Fine,
            Standing::Failed => Status::Failed,
            Standing::Inconclusive => Status::Inconclusive,
            Standing::Interrupted => return Self { text, status: Status::Interrupted },
        };
        Self::new(if as_json { json::to_text(&json) } else { text }, status)
    }
}

pub fn finish(output: Result<Output>) -> ExitCode {
    // Work that was cut off may have failed for it, or have ended as if all were well.
    if is_interrupted()
        && output
            .as_ref()
            .ok()
            .is_none_or(|it| matches!(it.status, Status::Fine | Status::Inconclusive))
    {
        return complain("Interrupted.", Status::Interrupted);
    }
    let written = output.and_then(|Output { text, status }| {
        if status == Status::Interrupted {
            return Ok(complain(text, status));
        }
        match anstream::stdout().write_all(text.as_bytes()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(ExitCode::from(status as u8)),
        }
    });
    written.unwrap_or_else(|error| {
        complain(format_args!("{BAD}error:{BAD:#} {error}"), Status::Unusable)
    })
}

pub fn complain(message: impl Display, status: Status) -> ExitCode {
    // With stderr closed too, there is nobody left to tell.
    _ = writeln!(anstream::stderr(), "{message}");
    ExitCode::from(status as u8)
}

/// This binary with these arguments, ready to paste into a shell.
pub fn command_line(args: impl IntoIterator<Item = OsString>) -> String {
    env::args_os().take(1).chain(args).map(quoted).join(" ")
}

/// A path that starts with a dash would be taken for an option.
pub fn as_argument(path: &Path) -> OsString {
    let dashed = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    PathBuf::from(if dashed { "." } else { "" }).join(path).into()
}

/// A spinner on stderr, if that is a terminal.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn start() -> Self {
        let spinner = ProgressBar::new_spinner();
        if !spinner.is_hidden() {
            spinner.enable_steady_tick(Duration::from_millis(100));
        }
        Self(spinner)
    }

    pub fn show(&self, problem: &str, phase: &str, cases: u64) {
        if !self.0.is_hidden() {
            self.0.set_message(format!("{problem}: {phase}, {} so far", counted(cases, "case")));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

/// From now on a signal to stop ends all deadlines. Should the command not end soon after, the
/// process is ended for it.
pub fn catch_interrupts() -> Result<()> {
    #[cfg(unix)]
    if !ignores_hangups() {
        signal_hook::flag::register(signal_hook::consts::SIGHUP, INTERRUPTED.clone())?;
    }
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register(signal, INTERRUPTED.clone())?;
    }
    thread::spawn(|| {
        while !is_interrupted() {
            thread::sleep(TIME_TO_STOP / 20);
        }
        thread::sleep(TIME_TO_STOP);
        #[cfg(unix)]
        crate::runner::Workspace::remove_all_folders();
        _ = complain("Interrupted.", Status::Interrupted);
        process::exit(Status::Interrupted as i32);
    });
    Ok(())
}

/// As under `nohup`. Where the system does not say, the sign is that `nohup` leaves no terminal.
#[cfg(unix)]
fn ignores_hangups() -> bool {
    use std::io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(ignored) => ignored >> (signal_hook::consts::SIGHUP - 1) & 1 == 1,
        None => !std::io::stderr().is_terminal(),
    }
}
