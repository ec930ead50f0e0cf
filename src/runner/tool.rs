//! Running a compiler, or an interpreter's syntax check, in a way that Ctrl-C can stop.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use nix::unistd::Pid;

use super::kill_group;

const MAX_OUTPUT_BYTES: u64 = 1 << 20;

/// The tool's stdout if it succeeds, or else all that it said.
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
    let said = text(stdout)?;
    Ok(if tool.wait()?.success() { Ok(said) } else { Err(said + &text(stderr)?) })
}

fn text(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
