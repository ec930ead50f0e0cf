//! A process that runs a program on request: the spawner, or a warm shim.
//!
//! Its stdin, stdout and stderr are three real files, which the program inherits and which are
//! rewound for each case. Its last two arguments are named pipes. For each byte on the first, it
//! writes two lines to the second:
//!
//! 1. the program's process group, or `0` if the program runs inside the server;
//! 2. once that has ended: its wait status, CPU microseconds and peak bytes.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Seek, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::FileExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use nix::poll::{PollFd, PollFlags, poll};
use nix::sys::stat::Mode;
use nix::unistd::{Pid, mkfifo};
use tempfile::TempDir;

use super::kill_group;
use super::limits::RunLimits;
use super::watchdog::{Breach, Usage, Watchdog};

const TICK_MS: u8 = 10;
const STARTUP: Duration = Duration::from_secs(30);
const SHOWN_BYTES: u64 = 4096;

pub struct Launch<'a> {
    pub command: Vec<OsString>,
    pub environment: &'a [(&'a str, &'a str)],
    pub scratch: &'a Path,
    /// Whether the program runs in an empty folder of its own, and not in the user's.
    pub own_folder: bool,
}

pub struct Server {
    pub runs: u32,
    process: Child,
    /// Stdin, stdout and stderr.
    streams: [File; 3],
    requests: File,
    replies: BufReader<File>,
    working_folder: Option<PathBuf>,
    _folder: TempDir,
}

pub struct Run {
    pub end: End,
    pub usage: Usage,
    pub stdout: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Exited(ExitStatus),
    Breached(Breach),
    Cancelled,
    ServerDied,
}

impl Server {
    pub fn start(launch: &Launch) -> io::Result<Self> {
        let folder = tempfile::tempdir_in(launch.scratch)?;
        let pipes = ["requests", "replies"].map(|name| folder.path().join(name));
        // Opened both ways, a named pipe does not wait for its other end.
        let pipe = |path: &Path| {
            mkfifo(path, Mode::S_IRWXU)?;
            File::options().read(true).write(true).open(path)
        };
        let (requests, replies) = (pipe(&pipes[0])?, BufReader::new(pipe(&pipes[1])?));
        let streams = [stream()?, stream()?, stream()?];

        let mut command = Command::new(&launch.command[0]);
        command.args(&launch.command[1..]).args(pipes).envs(launch.environment.iter().copied());
        command
            .stdin(streams[0].try_clone()?)
            .stdout(streams[1].try_clone()?)
            .stderr(streams[2].try_clone()?);
        let working_folder = launch.own_folder.then(|| folder.path().join("work"));
        if let Some(working_folder) = &working_folder {
            fs::create_dir(working_folder)?;
            command.current_dir(working_folder);
        }
        let process = command.process_group(0).spawn()?;
        Ok(Self { runs: 0, process, streams, requests, replies, working_folder, _folder: folder })
    }

    /// When this returns, nothing in the program's process group is left running.
    pub fn run(
        &mut self,
        input: &str,
        limits: RunLimits,
        cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Run> {
        self.runs += 1;
        self.reset(input)?;
        self.requests.write_all(b"\n")?;
        let asked = Instant::now();
        let (end, usage) =
            match self.reply(|_| Ok((asked.elapsed() > STARTUP).then_some(End::ServerDied)))? {
                Ok([group]) => self.supervise(group, limits, cancelled)?,
                Err(end) => (end, Usage::default()),
            };
        let whole = matches!(end, End::Exited(_));
        let stdout = text(&self.streams[1], 0, if whole { u64::MAX } else { SHOWN_BYTES })?;
        Ok(Run { end, usage, stdout })
    }

    fn supervise(
        &mut self,
        group: u64,
        limits: RunLimits,
        cancelled: &dyn Fn() -> bool,
    ) -> io::Result<(End, Usage)> {
        let inside = group == 0;
        let group = if inside { self.group() } else { Pid::from_raw(group as i32) };
        let mut watchdog = Watchdog::new(group, limits);
        let reply = self.reply(|server| match cancelled() {
            true => Ok(Some(End::Cancelled)),
            false => Ok(watchdog.tick(server.output_bytes())?.map(End::Breached)),
        });
        if !inside || !matches!(reply, Ok(Ok(_))) {
            kill_group(group);
        }
        let (end, [status, cpu, memory]) = match reply? {
            Ok(reply) => (None, reply),
            // The server still owes its second line, unless it was killed with the program.
            Err(end) => (Some(end), self.reply(|_| Ok(None))?.unwrap_or_default()),
        };
        let usage = watchdog.finish(Duration::from_micros(cpu), memory);
        let breach = usage.breach(limits, self.output_bytes()).map(End::Breached);
        Ok((end.or(breach).unwrap_or(End::Exited(ExitStatus::from_raw(status as i32))), usage))
    }

    /// Waits for a line of numbers, asking `tick` every so often whether to give up.
    fn reply<const N: usize>(
        &mut self,
        mut tick: impl FnMut(&Self) -> io::Result<Option<End>>,
    ) -> io::Result<Result<[u64; N], End>> {
        while self.replies.buffer().is_empty() {
            let pipe = PollFd::new(self.replies.get_ref().as_fd(), PollFlags::POLLIN);
            if poll(&mut [pipe], TICK_MS) == Ok(1) {
                break;
            }
            if let Some(end) = if self.is_alive() { tick(self)? } else { Some(End::ServerDied) } {
                return Ok(Err(end));
            }
        }
        let mut line = String::new();
        self.replies.read_line(&mut line)?;
        let numbers: Vec<u64> = line.split_whitespace().flat_map(str::parse).collect();
        Ok(numbers.try_into().map_err(|_| End::ServerDied))
    }

    fn reset(&mut self, input: &str) -> io::Result<()> {
        for stream in &mut self.streams {
            stream.set_len(0)?;
            stream.rewind()?;
        }
        // Files that one case leaves behind must not help or hinder the next.
        for entry in self.working_folder.iter().flat_map(fs::read_dir).flatten() {
            let path = entry?.path();
            fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path))?;
        }
        self.streams[0].write_all_at(input.as_bytes(), 0)
    }

    pub fn is_alive(&mut self) -> bool {
        matches!(self.process.try_wait(), Ok(None))
    }

    fn output_bytes(&self) -> u64 {
        self.streams[1..].iter().flat_map(File::metadata).map(|file| file.len()).max().unwrap_or(0)
    }

    /// The last `bytes` that the last run wrote to stderr.
    pub fn stderr(&self, bytes: u64) -> io::Result<String> {
        text(&self.streams[2], self.streams[2].metadata()?.len().saturating_sub(bytes), bytes)
    }

    fn group(&self) -> Pid {
        Pid::from_raw(self.process.id() as i32)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        kill_group(self.group());
        drop(self.process.wait());
    }
}

/// A regular file, since programs call `fstat(0)` and open `/dev/stdin`.
fn stream() -> io::Result<File> {
    cfg_select! {
        // Emptying a file on disk costs a fifth of a whole run.
        target_os = "linux" => {
            use nix::sys::memfd::{MFdFlags, memfd_create};
            Ok(memfd_create("dpcheck", MFdFlags::MFD_CLOEXEC)?.into())
        }
        _ => tempfile::tempfile(),
    }
}

fn text(file: &File, start: u64, max_bytes: u64) -> io::Result<String> {
    let mut bytes = vec![0; file.metadata()?.len().saturating_sub(start).min(max_bytes) as usize];
    file.read_exact_at(&mut bytes, start)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
