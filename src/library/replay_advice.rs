//! What to tell somebody whose fuzz target has found something.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::task::{Basis, Task};
use crate::text::quoted;

/// The command that shrinks and saves the finding, or how to save it where the crate has none.
pub fn advice(task: &Task, is_built_in: bool, fault: Option<&str>) -> String {
    let problem = &task.name;
    // cargo-fuzz passes `CRATE/fuzz/artifacts/TARGET/`. A folder that the user passes comes later.
    let folders: Vec<PathBuf> = (env::args_os().filter_map(|arg| arg.into_string().ok()))
        .filter_map(|arg| Some(arg.strip_prefix("-artifact_prefix=")?.into()))
        .collect();
    let dpcheck = if is_built_in {
        Some("dpcheck".into())
    } else if matches!(task.oracle.basis(), Basis::References(_)) {
        // No command line has the functions that were compared.
        None
    } else {
        folders.first().and_then(|folder| command_of_crate(folder.ancestors().nth(3)?))
    };
    let Some(dpcheck) = dpcheck else {
        return format!(
            "Save the input as regressions/{problem}/found.in, and `cargo test` will replay it."
        );
    };
    let artifacts = match folders.last() {
        Some(folder) => relative(folder),
        None => format!("fuzz/artifacts/{problem}"),
    };
    let inject = fault.map_or_default(|fault| format!(" --inject {fault}"));
    format!("To shrink and save it: {dpcheck} replay --problem {problem}{inject} {artifacts}")
}

/// `None` unless the crate's binary is a `Cli`.
fn command_of_crate(root: &Path) -> Option<String> {
    let main = fs::read_to_string(root.join("src/main.rs")).ok()?;
    let manifest = relative(&root.join("Cargo.toml"));
    main.contains("Cli::new").then(|| format!("cargo run --manifest-path {manifest} --"))
}

fn relative(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    let relative = path.strip_prefix(here).unwrap_or(path).components().as_path();
    quoted(if relative.as_os_str().is_empty() { Path::new(".") } else { relative })
}
