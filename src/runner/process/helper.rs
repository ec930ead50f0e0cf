//! This same binary, run again to start a program's server under the right conditions.
//!
//! A child's peak memory includes that of the process it was started from, so programs are started
//! from one that has done nothing else. See [`super::server`] for what a server does.

use std::collections::HashSet;
use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, Stdio};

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
/// A file among the server's pipes, which dpcheck keeps locked for as long as it lives.
pub const LIFELINE: &str = "lifeline";

/// `args` is the role, the kernel's limits, the command, and then the folder of the server's pipes.
pub fn run(args: &[OsString]) -> io::Result<()> {
    let [role, limits, program, program_args @ .., pipes] = args else {
        return match args {
            [role, lifeline] if role == GUARD => guard(lifeline.as_ref()),
            _ => Err(ErrorKind::InvalidInput.into()),
        };
    };
    let [requests, starts, ends] =
        ["requests", "starts", "ends"].map(|name| Path::new(pipes).join(name));
    // Whatever the program starts stays in this session, where the guard finds it.
    setsid()?;
    // It comes before any pipe is opened, since that waits for ever if dpcheck has just died.
    let mut guard = Command::new(env::current_exe()?);
    guard.args([FLAG, GUARD]).arg(Path::new(pipes).join(LIFELINE));
    guard.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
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

/// Kills its session if dpcheck dies without doing so.
fn guard(lifeline: &Path) -> io::Result<()> {
    // A lock is released alike on every system, where a pipe's hang-up is not reported alike.
    // If the file is gone, then so is the server that it belonged to.
    _ = File::open(lifeline).and_then(|file| file.lock());

    let mut system = System::new().map_err(io::Error::other)?;
    let mut handled = HashSet::from([Pid::this()]);
    // A process may start another before it is killed, so this goes on until none is new.
    loop {
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
        let all = system.processes().keys().map(|pid| Pid::from_raw(pid.as_u32() as i32));
        let in_session = all.filter(|&process| getsid(Some(process)) == getsid(None));
        let new = Vec::from_iter(in_session.filter(|&process| handled.insert(process)));
        if new.is_empty() {
            return Ok(());
        }
        for process in new {
            _ = kill(process, Signal::SIGKILL);
        }
    }
}
