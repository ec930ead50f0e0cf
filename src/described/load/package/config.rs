//! A package's `problem.yaml` and `testdata.yaml`, as far as they bear on judging.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;
use yaml_rust2::{Yaml, YamlLoader};

use super::entries;
use crate::described::oracle::tokens_checker::TokensChecker;
use crate::error::{Error, Result};
use crate::text::{decoded, excerpt};

const MAX_BYTES: u64 = 64 << 10;

pub struct Config {
    pub validation: Validation,
    /// The arguments of the output validators.
    pub flags: Vec<String>,
    /// Those of the input validators, for each group of tests that has its own.
    pub input_flags: Vec<Vec<String>>,
    pub time_limit: Option<Duration>,
    pub memory_mb: Option<u64>,
}

#[derive(Clone, Copy)]
pub enum Validation {
    Default(TokensChecker),
    Custom,
}

impl Config {
    pub fn load(folder: &Path) -> Result<Self> {
        let path = folder.join("problem.yaml");
        let problem = yaml(&path)?;
        let version = problem["problem_format_version"].as_str().unwrap_or("legacy");
        if !version.starts_with("legacy") {
            return Err(Error::at(
                &path,
                format!("has the format {}. Only the legacy one is read", excerpt(version)),
            ));
        }
        let mut flags = words(&problem["validator_flags"]);
        flags.extend(flags_by_group(folder, "output_validator_flags")?.remove(0));
        let validation = match &words(&problem["validation"])[..] {
            all if all.iter().any(|word| word == "interactive") => {
                Err("interactive problems cannot be checked".into())
            }
            [first, ..] if first == "custom" => Ok(Validation::Custom),
            [first, ..] if first != "default" => Err(format!(
                "expected `validation` to be default or custom, found {}",
                excerpt(first)
            )),
            _ => default_validator(&flags).map(Validation::Default),
        };
        // DOMjudge and the jury's tools keep the time limit in a file of its own.
        let time_file = folder.join(".timelimit");
        let seconds = limit(&text(&time_file)?, "the time limit, in seconds", &time_file)?;
        let memory = words(&problem["limits"]["memory"]).join(" ");
        let memory = limit(&memory, "`memory`, in MiB", &path)?;
        Ok(Self {
            validation: validation.map_err(|cause| Error::at(&path, cause))?,
            flags,
            input_flags: flags_by_group(folder, "input_validator_flags")?,
            time_limit: seconds.map(|it| Duration::from_secs_f64(it.clamp(0.001, 3600.0))),
            memory_mb: memory.map(|mb| (mb as u64).clamp(1, 1 << 16)),
        })
    }
}

/// `None` if none is written.
fn limit(written: &str, what: &str, path: &Path) -> Result<Option<f64>> {
    match written.trim() {
        "" => Ok(None),
        written => written.parse().ok().filter(|&it| it > 0.0).map(Some).ok_or_else(|| {
            Error::at(path, format!("expected a number for {what}, found {}", excerpt(written)))
        }),
    }
}

fn default_validator(flags: &[String]) -> std::result::Result<TokensChecker, String> {
    let (mut checker, mut flags) =
        (TokensChecker { ignore_case: true, ..TokensChecker::default() }, flags.iter());
    while let Some(flag) = flags.next() {
        let mut error = || {
            let error = flags.next().and_then(|number| number.parse().ok());
            error.map(Some).ok_or_else(|| format!("expected a number after {flag}"))
        };
        match &**flag {
            "case_sensitive" => checker.ignore_case = false,
            "space_change_sensitive" => checker.minds_spaces = true,
            "float_absolute_tolerance" => checker.absolute_error = error()?,
            "float_relative_tolerance" => checker.relative_error = error()?,
            "float_tolerance" => [checker.absolute_error, checker.relative_error] = [error()?; 2],
            _ => return Err(format!("the default validator has no flag {}", excerpt(flag))),
        }
    }
    Ok(checker)
}

/// Without repeats, and the last group of secret data first. A group that has none inherits them.
fn flags_by_group(package: &Path, key: &str) -> Result<Vec<Vec<String>>> {
    let (data, secret) = (package.join("data"), package.join("data/secret"));
    let mut groups = entries(&secret).into_iter().filter(|path| path.is_dir()).rev().collect_vec();
    if groups.is_empty() {
        groups.push(secret);
    }
    let flags = |group: &PathBuf| {
        for folder in group.ancestors().take_while(|folder| folder.starts_with(&data)) {
            let flags = &yaml(&folder.join("testdata.yaml"))?[key];
            if !flags.is_badvalue() {
                return Ok(words(flags));
            }
        }
        Ok(Vec::new())
    };
    groups.push(data.join("sample"));
    groups.iter().map(flags).process_results(|all| all.unique().collect())
}

fn words(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => {
            text.split_whitespace().map(String::from).collect()
        }
        Yaml::Integer(number) => vec![number.to_string()],
        Yaml::Array(items) => items.iter().flat_map(words).collect(),
        _ => Vec::new(),
    }
}

fn yaml(path: &Path) -> Result<Yaml> {
    let documents =
        YamlLoader::load_from_str(&text(path)?).map_err(|error| Error::at(path, error))?;
    Ok(documents.into_iter().next().unwrap_or(Yaml::Null))
}

/// Empty if there is no such file.
fn text(path: &Path) -> Result<String> {
    match File::open(path).and_then(|file| io::read_to_string(decoded(file).take(MAX_BYTES))) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        Ok(text) if text.len() as u64 == MAX_BYTES => {
            Err(Error::at(path, "expected less than 64 KiB"))
        }
        read => read.map_err(|error| Error::at(path, error)),
    }
}
