//! Imports run one way, and the harness knows no kind of problem.

use std::fs;
use std::path::Path;

use regex::Regex;

/// Each may use only those before it.
const CRATE: [&str; 12] = [
    "task",
    "coded",
    "problems",
    "runner",
    "described",
    "harness",
    "hints",
    "diagnosis",
    "report",
    "library",
    "cli",
    "lib",
];
const DESCRIBED: [&str; 8] =
    ["number", "language", "case", "generate", "shrink", "oracle", "search", "load"];

/// The code of a module, without its comments and tests.
fn code(module: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module);
    let files = walkdir::WalkDir::new(&path).into_iter().flatten().map(|it| it.into_path());
    let files = files.chain([path.with_extension("rs")]).filter(|it| !it.ends_with("tests.rs"));
    let texts = files.filter_map(|file| fs::read_to_string(file).ok());
    let code: String = texts.map(|it| it.split("mod tests {").next().unwrap().to_owned()).collect();
    assert!(!code.is_empty(), "there is no {module}");
    Regex::new("//.*").unwrap().replace_all(&code, "").into()
}

fn assert_uses_none(module: &str, prefix: &str, others: &[&str]) {
    let import = Regex::new(&format!(r"\b(?:{prefix})::(\w+)::")).unwrap();
    for found in import.captures_iter(&code(module)) {
        assert!(!others.contains(&&found[1]), "{module} uses {}", &found[0]);
    }
}

#[test]
fn no_module_uses_a_later_one() {
    for (at, module) in CRATE.iter().enumerate() {
        assert_uses_none(module, "crate", &CRATE[at + 1..]);
    }
    for (at, module) in DESCRIBED.iter().enumerate() {
        assert_uses_none(&format!("described/{module}"), "described|super", &DESCRIBED[at + 1..]);
    }
}

#[test]
fn the_harness_names_no_kind_of_problem() {
    assert_uses_none("harness", "crate", &["coded", "problems", "described", "runner"]);
    assert!(!code("harness").contains("Basis"));
}
