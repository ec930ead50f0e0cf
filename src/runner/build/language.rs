//! The languages that `check` builds. A new one is a new row.

use std::ffi::OsStr;
use std::path::Path;

use super::java;
use super::layout::{Layout, as_it_is, without_coding_line};
use crate::runner::limits::Allowance;

/// Arguments may hold `{source}`, `{binary}`, `{folder}`, `{shim}`, `{main}` and `{memory}`.
type Args = &'static [&'static str];

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub compiler: Option<Tool>,
    /// More arguments for the compiler, which make the program start sooner if they work here.
    pub quick_start: Args,
    /// More arguments for the compiler, for the second build with sanitizers.
    pub sanitizers: Args,
    /// The interpreter, and its options. Without one, the binary runs.
    pub interpreter: Option<Tool>,
    /// What the interpreter is given to run the program.
    pub run: Args,
    /// What it is given to print its own path, which skips a version manager's slow wrapper.
    pub locate: Args,
    /// What it is given to check the syntax.
    pub syntax_check: Args,
    pub shim: Option<Shim>,
    /// Whether the order of a set is drawn at each start. Warm runners are then replaced now and
    /// again, or one order would stand for all.
    pub random_hashes: bool,
    pub environment: &'static [(&'static str, &'static str)],
    pub layout: fn(String) -> Layout,
    pub allowance: Allowance,
    /// What the runtime says when the heap is full.
    pub out_of_memory: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub struct Tool {
    pub name: &'static str,
    pub args: Args,
}

/// A small program that keeps the language's runtime loaded between cases.
#[derive(Clone, Copy)]
pub struct Shim {
    pub file: &'static str,
    pub text: &'static str,
    /// What the interpreter is given to start it.
    pub args: Args,
}

const NATIVE: Language = Language {
    name: "",
    extensions: &[],
    compiler: None,
    quick_start: &[],
    sanitizers: &[],
    interpreter: None,
    run: &[],
    locate: &[],
    syntax_check: &[],
    shim: None,
    random_hashes: false,
    environment: &[],
    layout: as_it_is,
    allowance: Allowance::NONE,
    out_of_memory: None,
};

const C_FAMILY: Language = Language {
    quick_start: &["-static"],
    sanitizers: &["-O0", "-g", "-fsanitize=address,undefined"],
    ..NATIVE
};

const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    interpreter: Some(Tool { name: "python3", args: &[] }),
    run: &["{source}"],
    locate: &["-c", "import sys; print(sys.executable)"],
    syntax_check: &["-I", "-m", "py_compile", "{source}"],
    shim: Some(Shim {
        file: "dpcheck_warm.py",
        text: include_str!("../shims/warm.py"),
        args: &["{shim}", "{source}"],
    }),
    random_hashes: true,
    // A judge buffers output, so what a program never flushes is lost.
    environment: &[("PYTHONUNBUFFERED", "")],
    layout: without_coding_line,
    allowance: Allowance { time_factor: 3, extra_seconds: 2, memory_factor: 2, extra_mb: 32 },
    out_of_memory: Some("MemoryError"),
    ..NATIVE
};

/// A file goes to the first row with its extension, unless its interpreter names another.
pub const LANGUAGES: &[Language] = &[
    PYTHON,
    Language {
        name: "PyPy",
        interpreter: Some(Tool { name: "pypy3", args: &[] }),
        allowance: Allowance { time_factor: 3, extra_seconds: 2, memory_factor: 2, extra_mb: 128 },
        ..PYTHON
    },
    Language {
        name: "C",
        extensions: &["c"],
        compiler: Some(Tool {
            name: "gcc",
            args: &[
                "-std=gnu11",
                "-O2",
                "-DONLINE_JUDGE",
                "-DBOJ",
                "{source}",
                "-o",
                "{binary}",
                "-lm",
            ],
        }),
        ..C_FAMILY
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        compiler: Some(Tool {
            name: "g++",
            args: &["-std=gnu++17", "-O2", "-DONLINE_JUDGE", "-DBOJ", "{source}", "-o", "{binary}"],
        }),
        out_of_memory: Some("std::bad_alloc"),
        ..C_FAMILY
    },
    Language {
        name: "Java",
        extensions: &["java"],
        compiler: Some(Tool {
            name: "javac",
            args: &["-encoding", "UTF-8", "-d", "{folder}", "{source}", "{shim}"],
        }),
        // A small young generation keeps garbage from counting as the program's memory.
        interpreter: Some(Tool {
            name: "java",
            args: &[
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xss64m",
                "-Xmn8m",
                "-Xms16m",
                "-Xmx{memory}m",
                "-DONLINE_JUDGE=1",
                "-DBOJ=1",
            ],
        }),
        run: &["-cp", "{folder}", "{main}"],
        shim: Some(Shim {
            file: "DpcheckWarm.java",
            text: include_str!("../shims/DpcheckWarm.java"),
            // Classes that live for one case are not worth the optimising compiler's time.
            args: &["-XX:TieredStopAtLevel=1", "-cp", "{folder}", "dpcheck.DpcheckWarm", "{main}"],
        }),
        // In the C locale the JVM cannot open a class file with a Korean name.
        environment: &[("LC_ALL", "C.UTF-8")],
        layout: java::layout,
        allowance: Allowance { time_factor: 2, extra_seconds: 1, memory_factor: 2, extra_mb: 16 },
        out_of_memory: Some("java.lang.OutOfMemoryError"),
        ..NATIVE
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        compiler: Some(Tool {
            name: "rustc",
            args: &["--edition=2021", "-O", "{source}", "-o", "{binary}"],
        }),
        quick_start: &["-Ctarget-feature=+crt-static"],
        allowance: Allowance { time_factor: 1, extra_seconds: 0, memory_factor: 1, extra_mb: 16 },
        out_of_memory: Some("memory allocation of"),
        ..NATIVE
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        interpreter: Some(Tool { name: "node", args: &[] }),
        run: &["{source}"],
        locate: &["-p", "process.execPath"],
        syntax_check: &["--check", "{source}"],
        allowance: Allowance { time_factor: 3, extra_seconds: 2, memory_factor: 2, extra_mb: 0 },
        out_of_memory: Some("JavaScript heap out of memory"),
        ..NATIVE
    },
];

impl Language {
    /// The row for a program that was built by other means.
    pub const UNKNOWN: Self = NATIVE;

    pub fn of_file(extension: &str, interpreter: Option<&OsStr>) -> Option<&'static Self> {
        let takes_it = |language: &&Self| language.extensions.contains(&extension);
        interpreter
            .and_then(Self::of_interpreter)
            .filter(takes_it)
            .or(LANGUAGES.iter().find(takes_it))
    }

    /// `python`, `python3.12` and `/usr/bin/python3` are all Python.
    pub fn of_interpreter(program: &OsStr) -> Option<&'static Self> {
        let family = |name: &str| {
            name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.').to_string()
        };
        let named = family(Path::new(program).file_name()?.to_str()?);
        LANGUAGES.iter().find(|row| row.interpreter.is_some_and(|tool| family(tool.name) == named))
    }
}
