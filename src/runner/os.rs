//! The small things that building and running both need from the operating system.

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;

pub const NO_PANIC: &str = "no thread panics while it holds a lock";

/// The only error is that the group is gone already.
pub fn kill_group(group: Pid) {
    _ = killpg(group, Signal::SIGKILL);
}

/// Part of a file that another process writes to. The position that they share does not move.
pub fn read_text(file: &File, start: u64, max_bytes: u64) -> io::Result<String> {
    let mut bytes = vec![0; file.metadata()?.len().saturating_sub(start).min(max_bytes) as usize];
    file.read_exact_at(&mut bytes, start)?;
    Ok(String::from_utf8_lossy_owned(bytes))
}
