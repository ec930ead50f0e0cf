//! One file with all of a problem's samples: cph's `.prob`, or cargo-compete's `.yml`.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde_json::Value;
use yaml_rust2::{Yaml, YamlLoader};

use crate::error::{Error, Result};
use crate::files::has_extension;
use crate::text::decoded;

const MAX_MIB: u64 = 16;

pub struct Sample {
    pub input: String,
    pub answer: Option<String>,
}

pub fn is_one(file: &Path) -> bool {
    has_extension(file, "prob") || has_extension(file, "yml")
}

/// They are hidden files, in a hidden folder.
pub fn of_cph(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder.join(".cph")).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).sorted()
}

pub fn read(path: &Path) -> Result<Vec<Sample>> {
    let read = |file| io::read_to_string(decoded(file).take(MAX_MIB << 20));
    let text = File::open(path).and_then(read).map_err(|error| Error::at(path, error))?;
    if text.len() as u64 == MAX_MIB << 20 {
        return Err(Error::at(path, format!("expected less than {MAX_MIB} MiB")));
    }
    let samples = if has_extension(path, "prob") {
        from_json(&serde_json::from_str(&text).map_err(|error| Error::at(path, error))?)
    } else {
        YamlLoader::load_from_str(&text)
            .map_err(|error| Error::at(path, error))?
            .first()
            .and_then(from_yaml)
    };
    samples.ok_or_else(|| Error::at(path, "expected a list of tests, each with its input"))
}

fn from_json(problem: &Value) -> Option<Vec<Sample>> {
    let sample = |test: &Value| {
        // A test that was added by hand has an empty answer until one is typed in.
        let answer = test["output"].as_str().filter(|it| !it.is_empty()).map(String::from);
        Some(Sample { input: test["input"].as_str()?.into(), answer })
    };
    problem["tests"].as_array()?.iter().map(sample).collect()
}

fn from_yaml(suite: &Yaml) -> Option<Vec<Sample>> {
    let text = |value: &Yaml| match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    };
    let sample =
        |case: &Yaml| Some(Sample { input: text(&case["in"])?, answer: text(&case["out"]) });
    suite["cases"].as_vec()?.iter().map(sample).collect()
}
