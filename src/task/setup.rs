//! How a problem's judge builds and runs programs.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Setup {
    /// What a C++ program gets for one case.
    pub time: Duration,
    pub memory_mb: u64,
    pub files: Option<NamedFiles>,
    pub tools: Vec<ToolChoice>,
    /// If not, the judge's own standard of a language is tried first, and newer ones after it.
    pub prefers_newest_standard: bool,
}

/// What a solution may read and write in place of stdin and stdout, in the folder that it runs in.
#[derive(Clone, Debug)]
pub struct NamedFiles {
    pub input: String,
    pub output: String,
}

/// A compiler or an interpreter that the user chose, with its options.
#[derive(Clone, Debug)]
pub struct ToolChoice {
    pub kind: ToolKind,
    /// A role such as `reference`, or a file. Without one it is for the language that it suggests.
    pub program: Option<String>,
    /// As it would be typed into a shell.
    pub command: String,
    /// Where its relative paths start. Empty for the current folder.
    pub folder: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ToolKind {
    Compiler,
    Interpreter,
}

impl Setup {
    pub fn new(time: Duration, memory_mb: u64) -> Self {
        Self { time, memory_mb, files: None, tools: Vec::new(), prefers_newest_standard: false }
    }
}

impl fmt::Display for ToolKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Compiler => "compiler",
            Self::Interpreter => "interpreter",
        })
    }
}
