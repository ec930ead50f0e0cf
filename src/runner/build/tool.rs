//! Running a compiler, or an interpreter's syntax check, in a way that Ctrl-C can stop.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use nix::unistd::Pid;

use crate::runner::os::{kill_group, read_text};

const MAX_OUTPUT_BYTES: u64 = 1 << 20;

/// All that the tool printed: as an error, if it failed.
pub fn run(
    command: &mut Command,
    interrupted: &dyn Fn() -> bool,
) -> io::Result<Result<String, String>> {
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdin(Stdio::null()).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let mut tool = command.process_group(0).spawn()?;
    while tool.try_wait()?.is_none() {
        if interrupted() {
            kill_group(Pid::from_raw(tool.id() as i32));
        }
        thread::sleep(Duration::from_millis(2));
    }
    let text = |file| read_text(file, 0, MAX_OUTPUT_BYTES);
    let said = text(&stdout)? + &text(&stderr)?;
    Ok(if tool.wait()?.success() { Ok(said) } else { Err(said) })
}
