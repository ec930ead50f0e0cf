//! The languages that `check` builds. A new one is a new row.

use super::{Language, Tool};
use crate::runner::build::java;
use crate::runner::build::layout::{as_it_is, without_coding_line};
use crate::runner::build::modules::Imports;
use crate::runner::build::standards::Standards;
use crate::runner::limits::Allowance;

pub(super) const NATIVE: Language = Language {
    name: "",
    extensions: &[],
    compiler: None,
    other_compilers: &[],
    standards: None,
    version: &[],
    quick_starts: &[],
    forks_itself: false,
    sanitizers: &[],
    has_headers: false,
    imports: None,
    advice: None,
    interpreter: None,
    other_interpreters: &[],
    locate: &[],
    finds_module: &[],
    syntax_check: &[],
    self_test: &[],
    warm: &[],
    trusted_warm: &[],
    deep_recursion: &[],
    faster: None,
    random_hashes: false,
    support_files: &[],
    tool_environment: &[],
    layout: as_it_is,
    allowance: Allowance::NONE,
    limits_own_memory: false,
    out_of_memory: None,
    too_old: None,
};

/// A fork costs less the fewer pages and mappings there are.
const FEWER_PAGES: &str = "-Wl,--gc-sections,-z,noseparate-code,-z,norelro";

const C_FAMILY: Language = Language {
    version: &["--version"],
    forks_itself: true,
    sanitizers: &["-O0", "-g", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"],
    has_headers: true,
    ..NATIVE
};

#[rustfmt::skip]
const C: Language = Language {
    name: "C",
    extensions: &["c"],
    other_compilers: &["clang", "cc"],
    compiler: Some(Tool {
        name: "gcc",
        // The judge's compiler only warned of what newer ones reject.
        options: &[
            "-std=gnu11", "-O2", "-DONLINE_JUDGE", "-DBOJ", "-Wuninitialized",
            "-Wno-implicit-function-declaration",
            "-Wno-implicit-int", "-Wno-int-conversion", "-Wno-incompatible-pointer-types",
            "-Wno-incompatible-function-pointer-types", "-Wno-return-type", "-Wno-return-mismatch",
            "-Wno-declaration-missing-parameter-type",
        ],
        args: &["{source}", "-o", "{out}/program", "-lm"],
    }),
    quick_starts: &[&["{folder}/dpcheck_warm.c", "-static", FEWER_PAGES], &["{folder}/dpcheck_warm.c"]],
    support_files: &[("dpcheck_warm.c", include_str!("../../shims/warm.c"))],
    ..C_FAMILY
};

const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    other_compilers: &["clang++", "c++"],
    compiler: Some(Tool {
        name: "g++",
        // GCC only warns of the last two, and clang rejects them.
        options: &[
            "-O2",
            "-DONLINE_JUDGE",
            "-DBOJ",
            "-Wuninitialized",
            "-Wno-register",
            "-Wno-narrowing",
        ],
        args: &["-idirafter", "{folder}/include", "{source}", "-o", "{out}/program"],
    }),
    standards: Some(Standards {
        judges: "-std=gnu++17",
        // C++26, 23 and 20, by the names that their first compilers know too.
        newer: &["-std=gnu++2c", "-std=gnu++2b", "-std=gnu++2a"],
        probe: &["-E", "-x", "c++", "/dev/null"],
    }),
    quick_starts: &[
        &["{folder}/dpcheck_warm.cpp", "-static", FEWER_PAGES],
        &["{folder}/dpcheck_warm.cpp"],
    ],
    support_files: &[
        ("include/bits/stdc++.h", include_str!("../../shims/stdc++.h")),
        ("dpcheck_warm.cpp", include_str!("../../shims/warm.c")),
    ],
    advice: Some((
        "fatal error: atcoder/",
        "To use ac-library, put its folder `atcoder` beside the source, or name the folder that \
         holds it in CPLUS_INCLUDE_PATH or with --compiler 'g++ -I FOLDER'.",
    )),
    out_of_memory: Some("std::bad_alloc"),
    ..C_FAMILY
};

const PYTHON: Language = Language {
    name: "Python 3",
    extensions: &["py", "py3"],
    interpreter: Some(Tool { name: "python3", options: &[], args: &["{source}"] }),
    locate: &["-c", "import sys; print(sys.executable)"],
    imports: Some(Imports {
        statement: r"(?m)^.*import.*",
        name: r"(\w+)",
        extensions: &["py"],
        packages: None,
    }),
    advice: Some((
        "error: no module named",
        "Install it for this interpreter, put it beside the source, or choose another interpreter \
         with --interpreter.",
    )),
    finds_module: &[
        "-c",
        "import sys; del sys.path[0]; from importlib.util import find_spec; \
         sys.exit(find_spec(sys.argv[1]) is None)",
    ],
    syntax_check: &["{folder}/dpcheck_syntax.py", "{source}"],
    self_test: &[
        "-c",
        "import sys; sys.exit(None if sys.version_info[0] > 2 else 'It is Python 2.')",
    ],
    warm: &["{folder}/dpcheck_warm.py", "tested", "{source}"],
    trusted_warm: &["{folder}/dpcheck_warm.py", "trusted", "{source}"],
    deep_recursion: &["{folder}/dpcheck_deep.py"],
    other_interpreters: &["pypy3"],
    faster: Some("pypy3"),
    random_hashes: true,
    support_files: &[
        ("dpcheck_warm.py", include_str!("../../shims/warm.py")),
        ("dpcheck_syntax.py", include_str!("../../shims/python_syntax.py")),
        ("dpcheck_deep.py", include_str!("../../shims/deep.py")),
    ],
    layout: without_coding_line,
    allowance: Allowance { time_factor: 3, extra_seconds: 2, memory_factor: 2, extra_mb: 32 },
    out_of_memory: Some("MemoryError"),
    ..NATIVE
};

const PYPY: Language = Language {
    name: "PyPy 3",
    interpreter: Some(Tool { name: "pypy3", options: &[], args: &["{source}"] }),
    faster: None,
    allowance: Allowance { extra_mb: 128, ..PYTHON.allowance },
    ..PYTHON
};

#[rustfmt::skip]
const JVM: Tool = Tool {
    name: "java",
    // A small young generation keeps garbage from counting as the program's memory.
    options: &[
        "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss{stack}m", "-Xmn8m", "-Xms16m", "-Xmx{heap}m",
        "-DONLINE_JUDGE=1", "-DBOJ=1",
    ],
    args: &["-cp", "{out}", "{main}"],
};

const ON_THE_JVM: Language = Language {
    version: &["-version"],
    // In the C locale the compiler cannot write a class file with a Korean name.
    tool_environment: &[("LC_ALL", "C.UTF-8")],
    allowance: Allowance { time_factor: 2, extra_seconds: 1, memory_factor: 2, extra_mb: 16 },
    limits_own_memory: true,
    out_of_memory: Some("java.lang.OutOfMemoryError"),
    too_old: Some("java.lang.UnsupportedClassVersionError"),
    ..NATIVE
};

#[rustfmt::skip]
const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    compiler: Some(Tool {
        name: "javac",
        // It ends before the optimising compiler would pay off.
        options: &["-J-XX:TieredStopAtLevel=1"],
        // Without `-cp`, it would take in sources and classes from the user's folder.
        args: &[
            "-encoding", "UTF-8", "-cp", "{folder}", "-d", "{out}", "{source}",
            "{folder}/DpcheckWarm.java",
        ],
    }),
    interpreter: Some(JVM),
    // Classes that live for one case are not worth the optimising compiler's time.
    warm: &["-XX:TieredStopAtLevel=1", "-cp", "{out}", "dpcheck.DpcheckWarm", "{main}"],
    support_files: &[("DpcheckWarm.java", include_str!("../../shims/DpcheckWarm.java"))],
    layout: java::layout,
    ..ON_THE_JVM
};

const KOTLIN: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    compiler: Some(Tool {
        name: "kotlinc",
        options: &[],
        args: &["-include-runtime", "-d", "{out}/program.jar", "{source}"],
    }),
    interpreter: Some(Tool { args: &["-jar", "{out}/program.jar"], ..JVM }),
    ..ON_THE_JVM
};

const GO: Language = Language {
    name: "Go",
    extensions: &["go"],
    compiler: Some(Tool {
        name: "go",
        options: &[],
        args: &["build", "-o", "{out}/program", "{source}"],
    }),
    // A module in the user's folder has nothing to do with the program.
    tool_environment: &[("GO111MODULE", "off"), ("GOTOOLCHAIN", "local")],
    allowance: Allowance { extra_seconds: 2, extra_mb: 512, ..Allowance::NONE },
    out_of_memory: Some("out of memory"),
    ..NATIVE
};

const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    compiler: Some(Tool {
        name: "rustc",
        options: &["-O"],
        args: &["{source}", "-o", "{out}/program"],
    }),
    standards: Some(Standards {
        judges: "--edition=2021",
        newer: &["--edition=2024"],
        probe: &["--print=sysroot"],
    }),
    imports: Some(Imports {
        statement: r#"\bmod\s+\w+\s*;|(#\[path\s*=|\binclude\w*!\s*\()\s*"[^"]*""#,
        name: r#"mod\s+(\w+)|"(.*)""#,
        extensions: &["rs"],
        packages: None,
    }),
    advice: Some((
        "unlinked crate",
        "dpcheck builds a Rust source without crates. If it needs one, build it in its Cargo \
         project with `cargo build --release`, and give dpcheck the binary, target/release/NAME, \
         in place of the source.",
    )),
    version: &["-vV"],
    sanitizers: &["-Coverflow-checks=on"],
    quick_starts: &[&["-Ctarget-feature=+crt-static"]],
    allowance: Allowance { extra_mb: 16, ..Allowance::NONE },
    out_of_memory: Some("memory allocation of"),
    ..NATIVE
};

const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    interpreter: Some(Tool { name: "node", options: &["--stack-size=65536"], args: &["{source}"] }),
    imports: Some(Imports {
        statement: r#"\b(require|import|from)\s*\(?\s*["'`][^"'`]*"#,
        name: r#"["'`](\.\.?/.*)"#,
        extensions: &["js", "cjs", "mjs", "ts", "cts", "mts", "json"],
        packages: Some("node_modules"),
    }),
    locate: &["-p", "process.execPath"],
    syntax_check: &["--check", "{source}"],
    self_test: &["-e", ""],
    warm: &[
        "--experimental-vm-modules",
        "--disable-warning=ExperimentalWarning",
        "{folder}/dpcheck_warm.cjs",
        "{source}",
    ],
    support_files: &[("dpcheck_warm.cjs", include_str!("../../shims/warm.js"))],
    allowance: Allowance { time_factor: 3, extra_seconds: 2, memory_factor: 2, extra_mb: 0 },
    limits_own_memory: true,
    out_of_memory: Some("JavaScript heap out of memory"),
    ..NATIVE
};

const TYPESCRIPT: Language = Language {
    name: "TypeScript",
    extensions: &["ts", "cts", "mts"],
    syntax_check: &["--no-warnings", "{folder}/dpcheck_syntax.cjs", "{source}"],
    support_files: &[
        ("dpcheck_warm.cjs", include_str!("../../shims/warm.js")),
        ("dpcheck_syntax.cjs", include_str!("../../shims/typescript_syntax.js")),
    ],
    self_test: &["-e", "if (!process.features.typescript) throw 'It is older than Node.js 26.'"],
    ..JAVASCRIPT
};

/// A file goes to the first row with its extension, unless its interpreter names another.
pub const LANGUAGES: &[Language] =
    &[PYTHON, PYPY, C, CPP, JAVA, KOTLIN, GO, RUST, JAVASCRIPT, TYPESCRIPT];
