//! This same binary, run again to start a program's server under the right conditions.
//!
//! A child's peak memory includes that of the process it was started from, so programs are started
//! from one that has done nothing else. See [`super::server`] for what a server does.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, Stdio};

use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, getsid, setsid};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};
use wait4::Wait4;

use super::kernel_limits::KernelLimits;

/// The first argument that makes the binary a helper. The second is one of the three below.
pub const FLAG: &str = "--internal-helper";
/// Be the server, and start the command afresh for each request.
pub const COLD: &str = "cold";
/// Become the command, which is a server itself.
pub const WARM: &str = "warm";
const GUARD: &str = "guard";

/// `args` is the role, the kernel's limits, the command, and then the folder of the server's pipes.
pub fn run(args: &[OsString]) -> io::Result<()> {
    let [role, limits, program, program_args @ .., pipes] = args else {
        return if args == [GUARD] { guard() } else { Err(ErrorKind::InvalidInput.into()) };
    };
    let [requests, starts, ends] =
        ["requests", "starts", "ends"].map(|name| Path::new(pipes).join(name));
    // Whatever the program starts stays in this session, where the guard finds it.
    setsid()?;
    let mut guard = Command::new(env::current_exe()?);
    guard.args([FLAG, GUARD]).stdin(File::open(&requests)?);
    guard.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    KernelLimits::from_argument(limits).ok_or(ErrorKind::InvalidInput)?.apply()?;

    let mut command = Command::new(program);
    command.args(program_args);
    if role == WARM {
        return Err(command.env("DPCHECK_PIPES", pipes).exec());
    }
    let to_write = |path| File::options().write(true).open(path);
    serve(&mut command, File::open(requests)?, to_write(starts)?, to_write(ends)?)
}

fn serve(
    command: &mut Command,
    mut requests: File,
    mut starts: File,
    mut ends: File,
) -> io::Result<()> {
    command.process_group(0);
    while requests.read(&mut [0])? == 1 {
        let child = command.spawn()?;
        starts.write_all(format!("{}\n", child.id()).as_bytes())?;
        let ended = child.wait4()?;
        let cpu = (ended.rusage.utime + ended.rusage.stime).as_micros();
        let line = format!("{} {cpu} {}\n", ended.status.into_raw(), ended.rusage.maxrss);
        ends.write_all(line.as_bytes())?;
    }
    Ok(())
}

/// Kills its session if dpcheck dies without doing so. Stdin is a pipe that only dpcheck writes to.
fn guard() -> io::Result<()> {
    // With no events asked for, this reads nothing, and returns when the pipe is closed.
    while poll(&mut [PollFd::new(io::stdin().as_fd(), PollFlags::empty())], PollTimeout::NONE)
        .is_err()
    {}

    let mut system = System::new().map_err(io::Error::other)?;
    let nothing = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
    for process in system.processes().keys().map(|pid| Pid::from_raw(pid.as_u32() as i32)) {
        if process != Pid::this() && getsid(Some(process)) == getsid(None) {
            _ = kill(process, Signal::SIGKILL);
        }
    }
    Ok(())
}
