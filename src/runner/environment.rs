//! The environment variables of programs and their tools. The caller's must not decide a verdict.

use std::env;
use std::process::Command;

/// What a program from a source file inherits: what it takes to find and start its runtime. Each
/// entry is the start of a name.
#[rustfmt::skip]
const NEEDED: &[&str] = &[
    "PATH", "HOME", "USER", "TMPDIR", "XDG_", "LD_LIBRARY_PATH", "DYLD_", "NIX_", "JAVA_HOME",
    "PYTHONHOME", "PYTHONUSERBASE", "VIRTUAL_ENV", "CONDA_", "PYENV_", "ASDF_", "MISE_", "UV_",
    "NVM_", "NODENV_", "VOLTA_", "JENV_", "SDKMAN_", "OPENBLAS_",
];

/// What not even a compiler or the user's own command inherits: it changes what a program prints,
/// or how it is built or run.
#[rustfmt::skip]
const MEDDLING: &[&str] = &[
    "FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS", "NODE_OPTIONS", "NODE_DEBUG", "PYTHONINSPECT",
    "PYTHONWARNINGS", "PYTHONOPTIMIZE", "PYTHONDEVMODE", "PYTHONIOENCODING", "PYTHONUNBUFFERED",
    "PYTHONHASHSEED", "PYTHONINTMAXSTRDIGITS", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS",
    "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS", "GOFLAGS", "GOOS", "GOARCH", "MALLOC_PERTURB_",
];

/// In the C locale a JVM cannot open a class with a Korean name. Numerical libraries would start a
/// thread for each core, and their spinning counts as the program's time.
const ON_A_JUDGE: &[(&str, &str)] =
    &[("LC_ALL", "C.UTF-8"), ("OMP_NUM_THREADS", "1"), ("OPENBLAS_NUM_THREADS", "1")];

pub fn for_built_program(command: &mut Command) {
    let needed = env::vars_os().filter(|(name, _)| {
        NEEDED.iter().any(|start| name.as_encoded_bytes().starts_with(start.as_bytes()))
    });
    command.env_clear().envs(needed).envs(ON_A_JUDGE.iter().copied());
}

/// These may need anything, so they lose only what is known to meddle.
pub fn for_tool_or_command(command: &mut Command) {
    for name in MEDDLING {
        command.env_remove(name);
    }
}
