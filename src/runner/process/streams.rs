//! A program's stdin, stdout and stderr.
//!
//! They are regular files and not pipes, since programs call `fstat(0)` and open `/dev/stdin`. A
//! server inherits them once, and they are emptied for each case.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::runner::os::read_text;
use crate::task::NamedFiles;

pub struct Streams {
    stdin: File,
    stdout: File,
    stderr: File,
    /// What the program may use in place of the first two.
    input_file: Option<PathBuf>,
    output_file: Option<PathBuf>,
}

impl Streams {
    pub fn attach_to(command: &mut Command) -> io::Result<Self> {
        let (stdin, stdout, stderr) = (unnamed_file()?, unnamed_file()?, unnamed_file()?);
        command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        Ok(Self { stdin, stdout, stderr, input_file: None, output_file: None })
    }

    /// The folder must be emptied before each [`reset`](Self::reset).
    pub fn offer_files(&mut self, folder: &Path, files: &NamedFiles) {
        self.input_file = Some(folder.join(&files.input));
        self.output_file = Some(folder.join(&files.output));
    }

    /// A program that has written its output file may use stdout for anything else.
    fn written_file(&self) -> Option<File> {
        let is_written =
            |path: &&PathBuf| path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
        File::open(self.output_file.as_ref().filter(is_written)?).ok()
    }

    pub fn reset(&mut self, input: &[u8]) -> io::Result<()> {
        if let Some(path) = &self.input_file {
            fs::write(path, input)?;
        }
        for output in [&mut self.stdout, &mut self.stderr] {
            if output.seek(SeekFrom::End(0))? > 0 {
                output.set_len(0)?;
                output.rewind()?;
            }
        }
        // In this order, the memory that it has is used again.
        self.stdin.write_all_at(input, 0)?;
        self.stdin.set_len(input.len() as u64)?;
        self.stdin.rewind()
    }

    pub fn was_stdin_read(&mut self) -> io::Result<bool> {
        Ok(self.stdin.stream_position()? > 0)
    }

    /// The length of the longest of its outputs.
    pub fn output_bytes(&self) -> u64 {
        let len = |file: &File| file.metadata().map_or(0, |metadata| metadata.len());
        len(&self.stdout).max(len(&self.stderr)).max(self.written_file().as_ref().map_or(0, len))
    }

    pub fn start_of_stdout(&self, max_bytes: u64) -> io::Result<String> {
        read_text(self.written_file().as_ref().unwrap_or(&self.stdout), 0, max_bytes)
    }

    pub fn end_of_stderr(&self, max_bytes: u64) -> io::Result<String> {
        match self.stderr.metadata()?.len() {
            0 => Ok(String::new()),
            len => read_text(&self.stderr, len.saturating_sub(max_bytes), max_bytes),
        }
    }
}

fn unnamed_file() -> io::Result<File> {
    cfg_select! {
        // Emptying a file on disk costs a fifth of a whole run.
        target_os = "linux" => {
            use nix::sys::memfd::{MFdFlags, memfd_create};
            Ok(memfd_create("dpcheck", MFdFlags::MFD_CLOEXEC)?.into())
        }
        _ => tempfile::tempfile(),
    }
}
