//! A program that is a folder, as in a problem package.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;
use regex::Regex;

use super::builder::Built;
use super::language::Language;
use super::source::{self, Source};
use super::{Order, is_source, tool};
use crate::error::{Error, Result};
use crate::task::is_interrupted;

pub fn has_scripts(folder: &Path) -> bool {
    ["build", "run"].iter().any(|script| folder.join(script).is_file())
}

/// The source that the program starts in, and all its other files.
pub fn main_and_companions(folder: &Path) -> Result<(PathBuf, Vec<PathBuf>)> {
    let mut files = files(folder)?;
    let start = Regex::new(r"\bmain\s*\(|__main__").expect("it is valid");
    let sources = files.iter().positions(|path| is_source(path)).collect_vec();
    let is_main = |&at: &usize| {
        sources.len() == 1
            || files[at].file_stem().is_some_and(|stem| stem == "main" || stem == "__main__")
            || source::read(&files[at]).is_ok_and(|text| start.is_match(&text))
    };
    match sources.iter().copied().filter(is_main).exactly_one().ok() {
        Some(main) => Ok((files.remove(main), files)),
        None => Err(Error::at(folder, "has no one source to start, in a language that is known")),
    }
}

/// On a copy of the folder: runs `build` if it is there. Then `run` is the program.
pub fn build_by_scripts(folder: &Path, order: &Order) -> Result<Built> {
    let scratch = order.folder;
    for path in files(folder)? {
        fs::copy(&path, scratch.join(path.file_name().unwrap_or_default()))?;
    }
    let (build, run) = (scratch.join("build"), scratch.join("run"));
    if build.exists() {
        let ran = tool::run(Command::new(build).current_dir(scratch), &is_interrupted);
        if let Err(said) = ran.map_err(|error| Error::at(&folder.join("build"), error))? {
            return Err(order.does_not_build(folder, &said));
        }
    }
    let built = Built::new(&Language::UNKNOWN, scratch, vec![run.clone().into()]);
    Ok(Built { source: Some(Source { original: folder.join("run"), copy: run }), ..built })
}

fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(|error| Error::at(folder, error))?;
    Ok(entries.flatten().map(|entry| entry.path()).filter(|path| path.is_file()).sorted().collect())
}
