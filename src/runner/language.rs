//! The languages that `check` builds. A new one is a new row.

use std::ffi::OsStr;
use std::path::Path;

use super::java;
use super::limits::Allowance;

/// Arguments may hold `{source}`, `{binary}`, `{folder}`, `{shim}`, `{main}` and `{memory}`.
type Args = &'static [&'static str];

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub compiler: Option<(&'static str, Args)>,
    /// More arguments for the compiler, which make the program start sooner if they work here.
    pub quick_start: Args,
    /// More arguments for the compiler, for the second build with sanitizers.
    pub sanitizers: Args,
    /// The interpreter, and its options. Without one, the binary runs.
    pub interpreter: Option<(&'static str, Args)>,
    /// What the interpreter is given to run the program.
    pub run: Args,
    /// What it is given to print its own path, which skips a version manager's slow wrapper.
    pub locate: Args,
    /// What it is given to check the syntax.
    pub syntax_check: Args,
    /// A runner that stays loaded between cases: its file name, its text, and how it is started.
    pub shim: Option<(&'static str, &'static str, Args)>,
    /// Whether the order of a set is drawn at each start. Warm runners are then replaced now and
    /// again, or one order would stand for all.
    pub random_hashes: bool,
    pub environment: &'static [(&'static str, &'static str)],
    pub layout: fn(String) -> Layout,
    pub allowance: Allowance,
    /// What the runtime says when the heap is full.
    pub out_of_memory: Option<&'static str>,
}

/// How a source text has to be saved and started.
pub struct Layout {
    pub text: String,
    pub stem: String,
    pub main: String,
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
    interpreter: Some(("python3", &[])),
    run: &["{source}"],
    locate: &["-c", "import sys; print(sys.executable)"],
    syntax_check: &["-I", "-m", "py_compile", "{source}"],
    shim: Some(("dpcheck_warm.py", include_str!("shims/warm.py"), &["{shim}", "{source}"])),
    random_hashes: true,
    // A judge buffers output, so what a program never flushes is lost.
    environment: &[("PYTHONUNBUFFERED", "")],
    layout: without_coding_line,
    allowance: Allowance { time: (3, 2), memory: (2, 32) },
    out_of_memory: Some("MemoryError"),
    ..NATIVE
};

/// A file goes to the first row with its extension, unless its interpreter names another.
pub const LANGUAGES: &[Language] = &[
    PYTHON,
    Language {
        name: "PyPy",
        interpreter: Some(("pypy3", &[])),
        allowance: Allowance { time: (3, 2), memory: (2, 128) },
        ..PYTHON
    },
    Language {
        name: "C",
        extensions: &["c"],
        compiler: Some((
            "gcc",
            &["-std=gnu11", "-O2", "-DONLINE_JUDGE", "-DBOJ", "{source}", "-o", "{binary}", "-lm"],
        )),
        ..C_FAMILY
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        compiler: Some((
            "g++",
            &["-std=gnu++17", "-O2", "-DONLINE_JUDGE", "-DBOJ", "{source}", "-o", "{binary}"],
        )),
        out_of_memory: Some("std::bad_alloc"),
        ..C_FAMILY
    },
    Language {
        name: "Java",
        extensions: &["java"],
        compiler: Some(("javac", &["-encoding", "UTF-8", "-d", "{folder}", "{source}", "{shim}"])),
        // A small young generation keeps garbage from counting as the program's memory.
        interpreter: Some((
            "java",
            &[
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xss64m",
                "-Xmn8m",
                "-Xms16m",
                "-Xmx{memory}m",
                "-DONLINE_JUDGE=1",
                "-DBOJ=1",
            ],
        )),
        run: &["-cp", "{folder}", "{main}"],
        shim: Some((
            "DpcheckWarm.java",
            include_str!("shims/DpcheckWarm.java"),
            // Classes that live for one case are not worth the optimising compiler's time.
            &["-XX:TieredStopAtLevel=1", "-cp", "{folder}", "dpcheck.DpcheckWarm", "{main}"],
        )),
        // In the C locale the JVM cannot open a class file with a Korean name.
        environment: &[("LC_ALL", "C.UTF-8")],
        layout: java::layout,
        allowance: Allowance { time: (2, 1), memory: (2, 16) },
        out_of_memory: Some("java.lang.OutOfMemoryError"),
        ..NATIVE
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        compiler: Some(("rustc", &["--edition=2021", "-O", "{source}", "-o", "{binary}"])),
        quick_start: &["-Ctarget-feature=+crt-static"],
        allowance: Allowance { time: (1, 0), memory: (1, 16) },
        out_of_memory: Some("memory allocation of"),
        ..NATIVE
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        interpreter: Some(("node", &[])),
        run: &["{source}"],
        locate: &["-p", "process.execPath"],
        syntax_check: &["--check", "{source}"],
        allowance: Allowance { time: (3, 2), memory: (2, 0) },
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
        LANGUAGES.iter().find(|row| row.interpreter.is_some_and(|(name, _)| family(name) == named))
    }
}

fn as_it_is(text: String) -> Layout {
    Layout { text, stem: "Main".into(), main: "Main".into() }
}

/// The copy is UTF-8, whatever encoding the original declares.
fn without_coding_line(text: String) -> Layout {
    let declaration =
        regex_lite::Regex::new(r"\A((?:.*\n)?[ \t]*#.*?)coding[:=]").expect("it is valid");
    as_it_is(declaration.replace(&text, "$1").into_owned())
}
