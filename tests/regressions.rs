//! Each saved case under `regressions/` is a test of its own name.

use std::path::Path;
use std::process::{Command, ExitCode};

use libtest_mimic::{Arguments, Trial};
use walkdir::WalkDir;

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("regressions");
    let entries = WalkDir::new(&root).follow_links(true).sort_by_file_name().into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file());
    // An answer is checked with its input. One without any is replayed, for the error.
    let cases = paths.filter(|path| match path.extension().and_then(|end| end.to_str()) {
        Some("out") => !path.with_extension("in").exists(),
        extension => extension == Some("in"),
    });
    let trials: Vec<_> = cases
        .map(|path| {
            let name = path.strip_prefix(&root).unwrap().with_extension("");
            Trial::test(name.to_string_lossy(), move || {
                let ran = Command::new(env!("CARGO_BIN_EXE_dpcheck"))
                    .arg("replay")
                    .arg(&path)
                    .output()?;
                let said = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
                if ran.status.success() { Ok(()) } else { Err(said.into()) }
            })
        })
        .collect();
    assert!(!trials.is_empty(), "{} holds no case", root.display());
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
