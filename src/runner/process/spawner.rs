//! The server that starts a program cold. It is this same binary, run again.
//!
//! A child's peak memory includes that of the process it was started from, so programs are started
//! from one that has done nothing else. See [`super::server`] for the protocol.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Command;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::unistd::{Pid, getppid};
use wait4::Wait4;

use crate::runner::limits::MIB;
use crate::runner::os::kill_group;

/// The first argument that makes the binary a spawner.
pub const FLAG: &str = "--internal-spawner";

/// Judges allow far more than the usual 8 MiB, and solutions keep their tables there.
const STACK_BYTES: u64 = 64 * MIB;

/// `args` is the command, then the two pipes.
pub fn serve(args: &[OsString]) -> io::Result<()> {
    let [program, args @ .., requests, replies] = args else {
        return Err(io::ErrorKind::InvalidInput.into());
    };
    let (mut requests, mut replies) =
        (File::open(requests)?, File::options().write(true).open(replies)?);
    for (resource, wanted) in [(Resource::RLIMIT_STACK, STACK_BYTES), (Resource::RLIMIT_CORE, 0)] {
        let (_, ceiling) = getrlimit(resource)?;
        setrlimit(resource, wanted.min(ceiling), ceiling)?;
    }

    // If dpcheck is killed outright, nothing else would stop a program that spins.
    static RUNNING: AtomicI32 = AtomicI32::new(0);
    let parent = getppid();
    thread::spawn(move || {
        loop {
            thread::sleep(Duration::from_millis(250));
            if let group @ 1.. = RUNNING.load(Relaxed)
                && getppid() != parent
            {
                kill_group(Pid::from_raw(group));
            }
        }
    });

    let mut command = Command::new(program);
    command.args(args).process_group(0);
    while requests.read(&mut [0])? == 1 {
        let child = command.spawn()?;
        RUNNING.store(child.id() as i32, Relaxed);
        replies.write_all(format!("{}\n", child.id()).as_bytes())?;
        let ended = child.wait4()?;
        RUNNING.store(0, Relaxed);
        let cpu = (ended.rusage.utime + ended.rusage.stime).as_micros();
        replies.write_all(
            format!("{} {cpu} {}\n", ended.status.into_raw(), ended.rusage.maxrss).as_bytes(),
        )?;
    }
    Ok(())
}
