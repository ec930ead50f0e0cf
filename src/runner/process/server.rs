//! A *server* is a process that runs a program on request. It either starts the program afresh
//! each time, or is a language's runtime that has the program loaded.
//!
//! The program inherits the server's stdin, stdout and stderr. The server is given a folder of
//! named pipes, a warm one in the variable `DPCHECK_PIPES`. For each byte on `requests` it runs the
//! program, and writes two lines:
//!
//! 1. to `starts`: the program's process group, or `0` if the program runs inside the server;
//! 2. to `ends`: its wait status, CPU microseconds and peak bytes.
//!
//! They are two pipes so that a quick run wakes dpcheck only once.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use itertools::Itertools;
use nix::poll::{PollFd, PollFlags, poll};
use nix::sys::stat::Mode;
use nix::unistd::{Pid, mkfifo};
use tempfile::TempDir;

use super::helper::LIFELINE;
use super::launch::Launch;
use super::streams::Streams;
use super::watchdog::{Breach, Usage, Watchdog};
use crate::runner::limits::RunLimits;
use crate::runner::os::{kill_group, read_text};
use crate::task::is_interrupted;

/// How often a running program is looked at.
const TICK_MS: u8 = 10;
const MAX_STARTUP: Duration = Duration::from_secs(30);
/// How much is kept of the output of a program that had to be stopped.
const CUT_OUTPUT_BYTES: u64 = 4096;
/// Enough for a sanitizer's reports.
const STDERR_BYTES: u64 = 1 << 16;

pub struct Server {
    pub runs: u32,
    /// The time on the clock that they took.
    pub busy: Duration,
    process: Child,
    streams: Streams,
    requests: File,
    starts: BufReader<File>,
    ends: BufReader<File>,
    working_folder: Option<PathBuf>,
    _lifeline: File,
    _folder: TempDir,
}

/// What one run is given.
#[derive(Clone, Copy, Hash)]
pub struct Feed<'a> {
    pub stdin: &'a [u8],
    /// To put in its folder, by relative path.
    pub files: &'a [(&'a str, &'a str)],
    /// The paths of those to read back afterwards.
    pub results: &'a [&'a str],
}

impl<'a> Feed<'a> {
    pub fn stdin(stdin: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        Self { stdin: stdin.as_ref(), files: &[], results: &[] }
    }
}

pub struct Run {
    pub end: End,
    pub usage: Usage,
    pub stdout: String,
    /// Only its end, if it is long.
    pub stderr: String,
    /// The start of each of the results that were asked for. It is empty if there is no such file.
    pub results: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Exited(ExitStatus),
    Breached(Breach),
    Cancelled,
    ServerDied,
}

impl End {
    /// `None` unless it ended by itself, and not by a signal.
    pub fn exit_code(self) -> Option<i32> {
        if let Self::Exited(status) = self { status.code() } else { None }
    }
}

enum Reply<const N: usize> {
    Numbers([u64; N]),
    /// The line did not come, or was not waited for any longer.
    Missing(End),
}

impl Server {
    pub fn start(launch: &Launch) -> io::Result<Self> {
        let folder = tempfile::tempdir_in(&launch.scratch)?;
        let pipe = |name| named_pipe(&folder.path().join(name));
        let (requests, starts, ends) =
            (pipe("requests")?, BufReader::new(pipe("starts")?), BufReader::new(pipe("ends")?));

        let lifeline = File::create(folder.path().join(LIFELINE))?;
        lifeline.lock()?;

        let mut command = launch.command()?;
        command.arg(folder.path());
        let mut streams = Streams::attach_to(&mut command)?;
        let working_folder = launch.runs_in_an_empty_folder().then(|| folder.path().join("work"));
        if let Some(working_folder) = &working_folder {
            fs::create_dir(working_folder)?;
            command.current_dir(working_folder);
            launch.files.iter().for_each(|files| streams.offer_files(working_folder, files));
        }
        let process = command.spawn()?;
        Ok(Self {
            runs: 0,
            busy: Duration::ZERO,
            process,
            streams,
            requests,
            starts,
            ends,
            working_folder,
            _lifeline: lifeline,
            _folder: folder,
        })
    }

    /// When this returns, nothing in the program's process group is left running.
    pub fn run(
        &mut self,
        feed: Feed,
        limits: RunLimits,
        cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Run> {
        self.runs += 1;
        self.empty_working_folder()?;
        for (folder, (name, text)) in self.working_folder.iter().cartesian_product(feed.files) {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, text)?;
        }
        self.streams.reset(feed.stdin)?;
        self.requests.write_all(b"\n")?;
        let asked = Instant::now();
        is_readable(&self.ends);
        let is_overdue = |_: &Streams| {
            Ok((asked.elapsed() > MAX_STARTUP || is_interrupted()).then_some(End::ServerDied))
        };
        let (end, usage) = match self.await_reply(|it| &mut it.starts, is_overdue)? {
            Reply::Numbers([group]) => {
                // The first run waits for the server to start.
                let start = if self.runs == 1 { Instant::now() } else { asked };
                self.supervise(group, start, limits, cancelled)?
            }
            Reply::Missing(end) => (end, Usage::default()),
        };
        self.busy += asked.elapsed();
        let kept = if matches!(end, End::Exited(_)) { u64::MAX } else { CUT_OUTPUT_BYTES };
        let stdout = self.streams.start_of_stdout(kept)?;
        let stderr = self.streams.end_of_stderr(STDERR_BYTES)?;
        let results = feed.results.iter().map(|name| self.result(name).unwrap_or_default());
        Ok(Run { end, usage, stdout, stderr, results: results.collect() })
    }

    /// Whether the last run read from the stdin that it was given. It may have opened it anew.
    pub fn was_stdin_read(&mut self) -> io::Result<bool> {
        self.streams.was_stdin_read()
    }

    fn result(&self, name: &str) -> Option<String> {
        let path = Some(self.working_folder.as_ref()?.join(name)).filter(|path| path.is_file())?;
        read_text(&File::open(path).ok()?, 0, STDERR_BYTES).ok()
    }

    /// Waits for a program that has started, and stops it if it goes past a limit.
    fn supervise(
        &mut self,
        group: u64,
        start: Instant,
        limits: RunLimits,
        cancelled: &dyn Fn() -> bool,
    ) -> io::Result<(End, Usage)> {
        let runs_inside = group == 0;
        let group = if runs_inside { self.group() } else { Pid::from_raw(group as i32) };
        let mut watchdog = Watchdog::new(group, start, limits);
        let reply = self.await_reply(
            |it| &mut it.ends,
            |streams| {
                if cancelled() {
                    return Ok(Some(End::Cancelled));
                }
                Ok(watchdog.tick(streams.output_bytes())?.map(End::Breached))
            },
        );
        let has_ended = matches!(reply, Ok(Reply::Numbers(_)));
        if !(runs_inside && has_ended) {
            kill_group(group);
        }

        let (stopped_for, [status, cpu_micros, peak_bytes]) = match reply? {
            Reply::Numbers(numbers) => (None, numbers),
            // The server still owes its second line, unless it was killed with the program.
            Reply::Missing(end) => match self.await_reply(|it| &mut it.ends, |_| Ok(None))? {
                Reply::Numbers(numbers) => (Some(end), numbers),
                Reply::Missing(_) => (Some(end), [0; 3]),
            },
        };
        let usage = watchdog.finish(Duration::from_micros(cpu_micros), peak_bytes);
        let breach = usage.breach(limits, self.streams.output_bytes()).map(End::Breached);
        let exited = End::Exited(ExitStatus::from_raw(status as i32));
        Ok((stopped_for.or(breach).unwrap_or(exited), usage))
    }

    /// Waits for a line of numbers, asking `give_up` on each tick for a reason to stop.
    fn await_reply<const N: usize>(
        &mut self,
        pipe: fn(&mut Self) -> &mut BufReader<File>,
        mut give_up: impl FnMut(&Streams) -> io::Result<Option<End>>,
    ) -> io::Result<Reply<N>> {
        while !is_readable(pipe(self)) {
            if !self.is_alive() {
                return Ok(Reply::Missing(End::ServerDied));
            }
            if let Some(end) = give_up(&self.streams)? {
                return Ok(Reply::Missing(end));
            }
        }
        let mut line = String::new();
        pipe(self).read_line(&mut line)?;
        let numbers: Vec<u64> = line.split_whitespace().flat_map(str::parse).collect();
        Ok(numbers.try_into().map_or(Reply::Missing(End::ServerDied), Reply::Numbers))
    }

    /// Files that one case leaves behind must not help or hinder the next.
    fn empty_working_folder(&self) -> io::Result<()> {
        for entry in self.working_folder.iter().flat_map(fs::read_dir).flatten() {
            let path = entry?.path();
            fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path))?;
        }
        Ok(())
    }

    pub fn is_alive(&mut self) -> bool {
        matches!(self.process.try_wait(), Ok(None))
    }

    fn group(&self) -> Pid {
        Pid::from_raw(self.process.id() as i32)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // It makes its own group, and may not have got that far.
        drop(self.process.kill());
        kill_group(self.group());
        drop(self.process.wait());
    }
}

/// Waits up to one tick.
fn is_readable(pipe: &BufReader<File>) -> bool {
    let mut waiting = [PollFd::new(pipe.get_ref().as_fd(), PollFlags::POLLIN)];
    // A hang-up also ends the wait, and after one there may be nothing to read.
    !pipe.buffer().is_empty()
        || poll(&mut waiting, TICK_MS) == Ok(1)
            && waiting[0].revents().is_some_and(|events| events.contains(PollFlags::POLLIN))
}

/// Opened both ways, a named pipe does not wait for its other end.
fn named_pipe(path: &Path) -> io::Result<File> {
    mkfifo(path, Mode::S_IRWXU)?;
    File::options().read(true).write(true).open(path)
}
