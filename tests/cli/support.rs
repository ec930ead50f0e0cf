//! A folder to run the binary in, and the programs to point it at.

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::{env, fs, io};

use serde_json::Value;
use tempfile::TempDir;

pub const BRIDGES_SAMPLE: &str = "RGS\nRINGSR\nGRGGNS\n";

/// A described problem: the sum of a list.
pub const SUM: &str = "input:\n  n\n  a[n]\nwhere:\n  1 <= n <= 50\n  |a| <= 1e9\n";
/// The start of a Python program for it.
pub const READ: &str = "n = int(input())\na = list(map(int, input().split()))\n";

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A right program, with each `(from, to)` replaced in it.
pub fn program(name: &str, edits: &[(&str, &str)]) -> String {
    let source = fs::read_to_string(repository("tests/programs/right").join(name)).unwrap();
    edits.iter().fold(source, |source, (from, to)| {
        assert!(source.contains(from), "{name} has no {from:?}");
        source.replace(from, to)
    })
}

/// Whether this file's toolchain is installed. Without it a test is skipped, but not in CI.
pub fn can_build(file: &str) -> bool {
    static KNOWN: Mutex<Vec<(&str, bool)>> = Mutex::new(Vec::new());
    let tool = match file.rsplit('.').next().unwrap() {
        "py" => "python3",
        "c" => "gcc",
        "cpp" => "g++",
        "java" => "javac",
        "rs" => "rustc",
        "go" => "go",
        "kt" => "kotlinc",
        "clang" => "clang++",
        _ => "node",
    };
    let mut known = KNOWN.lock().unwrap();
    if !known.iter().any(|&(name, _)| name == tool) {
        known.push((
            tool,
            Command::new("sh")
                .args(["-c", &format!("command -v {tool}")])
                .output()
                .is_ok_and(|ran| ran.status.success()),
        ));
    }
    let installed = known.contains(&(tool, true));
    drop(known);
    if !installed {
        assert!(env::var("CI").as_deref() != Ok("true"), "{tool} is missing");
        // Written directly, since the test runner would swallow `eprintln!`.
        _ = writeln!(io::stderr(), "SKIPPED {file}: {tool} is not installed");
    }
    installed
}

/// CI runs the tests of `check` a second time like this, so every program is checked both ways.
pub fn is_cold_pass() -> bool {
    env::var_os("DPCHECK_TEST_COLD").is_some()
}

pub struct Folder {
    work: TempDir,
    /// The binary's `TMPDIR`.
    pub scratch: TempDir,
}

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self { work: TempDir::new().unwrap(), scratch: TempDir::new().unwrap() }
    }

    /// With `sum.problem`, and `sum.py` as its reference. `None` without Python.
    pub fn with_sum(settings: &str) -> Option<Self> {
        let folder = Self::new();
        folder
            .write("sum.problem", format!("{SUM}reference: sum.py\n{settings}"))
            .python("sum.py", "print(sum(a))");
        can_build("sum.py").then_some(folder)
    }

    /// Saves a program that reads `n` and `a`, and goes on with `rest`.
    pub fn python(&self, name: &str, rest: &str) -> &Self {
        self.write(name, format!("{READ}{rest}\n"))
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.work.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        let binaries = Path::new(env!("CARGO_BIN_EXE_dpcheck")).parent().unwrap().to_path_buf();
        let inherited = env::var_os("PATH").unwrap();
        command.env(
            "PATH",
            env::join_paths([binaries].into_iter().chain(env::split_paths(&inherited))).unwrap(),
        );
        command
            .current_dir(self.path(""))
            .env("TMPDIR", self.scratch.path())
            .env("DPCHECK_CACHE", concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"))
            .env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs a shell command in which `dpcheck` is the binary under test.
    pub fn sh(&self, line: &str) -> Ran {
        let output = self.command("bash").args(["-c", line]).output().unwrap();
        assert_eq!(
            fs::read_dir(self.scratch.path()).unwrap().count(),
            0,
            "{line} left scratch files"
        );
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { code: output.status.code().unwrap(), stdout, stderr }
    }

    /// Saves a program and checks it, unless its toolchain is missing.
    pub fn check(
        &self,
        problem: &str,
        file: &str,
        source: impl AsRef<[u8]>,
        options: &str,
    ) -> Option<Ran> {
        self.write(file, source).write("sample.in", BRIDGES_SAMPLE);
        let file_argument = shlex::try_quote(file).unwrap();
        let cold = if is_cold_pass() { "--cold" } else { "" };
        can_build(file).then(|| {
            self.sh(&format!("dpcheck check {problem} {file_argument} --seed 1 {cold} {options}"))
        })
    }
}

/// A report breaks its sentences at 80 columns.
fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Ran {
    #[track_caller]
    pub fn exits(&self, code: i32) -> &Self {
        assert_eq!(self.code, code, "{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        let is_there = self.stdout.contains(text) || unwrapped(&self.stdout).contains(text);
        assert!(is_there, "no {text:?} in\n{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Exit code 2, nothing on stdout, and this on stderr.
    #[track_caller]
    pub fn refuses(&self, text: &str) {
        assert_eq!(self.exits(2).stdout, "");
        let is_there = self.stderr.contains(text) || unwrapped(&self.stderr).contains(text);
        assert!(is_there, "no {text:?} in\n{}", self.stderr);
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    #[track_caller]
    pub fn verdict(&self, verdict: &str) -> Value {
        let code = if verdict == "inconclusive" { 3 } else { i32::from(verdict != "pass") };
        let report = self.exits(code).json();
        assert_eq!(report["verdict"], verdict, "{}", self.stdout);
        report
    }

    /// The command that a report offers.
    pub fn rerun(&self) -> &str {
        self.stdout.lines().find_map(|line| line.strip_prefix("Rerun: ")).unwrap()
    }
}
