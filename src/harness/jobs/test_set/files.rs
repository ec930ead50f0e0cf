//! A test set as files: side by side, or as a problem package in the legacy format of Kattis.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::TestSet;
use crate::error::{Error, Result};
use crate::files::has_extension;
use crate::harness::store;
use crate::task::Task;

impl TestSet {
    pub fn write(&self, folder: &Path) -> Result<()> {
        let files = self.tests.iter().flat_map(|test| {
            let path = |extension| folder.join(format!("{}.{extension}", test.name));
            [(path("in"), &*test.input), (path("out"), &test.output)]
        });
        write_all(&files.collect_vec())
    }

    /// A package needs a sample, so without one its smallest test is that.
    pub fn write_package(&self, task: &Task, folder: &Path) -> Result<()> {
        let (config, seconds) = (config(task), format!("{}\n", task.setup.time.as_secs_f64()));
        let has_samples = self.tests.iter().any(|test| test.is_sample);
        let files = self.tests.iter().enumerate().flat_map(|(index, test)| {
            let is_sample = if has_samples { test.is_sample } else { index == 0 };
            let group = folder.join(if is_sample { "data/sample" } else { "data/secret" });
            let path = |extension| group.join(format!("{}.{extension}", test.name));
            [(path("in"), &*test.input), (path("ans"), &test.output)]
        });
        let settings =
            [(folder.join("problem.yaml"), &*config), (folder.join(".timelimit"), &seconds)];
        write_all(&files.chain(settings).collect_vec())
    }
}

fn config(task: &Task) -> String {
    let name = task.name.replace(char::is_control, " ").replace('\'', "''");
    let validation = match task.checker.package_flags().as_deref() {
        None => "validation: custom".into(),
        Some([]) => "validation: default".into(),
        Some(flags) => format!("validation: default\nvalidator_flags: {}", flags.join(" ")),
    };
    format!("name: '{name}'\n{validation}\nlimits:\n  memory: {}\n", task.setup.memory_mb)
}

/// Writes nothing at all if any file is there already with other contents, or a folder holds
/// another set.
fn write_all(files: &[(PathBuf, &str)]) -> Result<()> {
    let in_the_way = |path| Error::at(path, "exists with other contents, and was left alone");
    for (path, contents) in files {
        if store::differs(path, contents)? {
            return Err(in_the_way(path));
        }
    }
    let is_numbered_test = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        has_extension(path, "in")
            && name.split_once('-').is_some_and(|(number, _)| number.parse::<u32>().is_ok())
    };
    let ours: HashSet<_> = files.iter().map(|(path, _)| path).collect();
    let folders = ours.iter().filter_map(|path| path.parent()).unique();
    let present = folders.flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
    if let Some(other) = present.filter(is_numbered_test).find(|path| !ours.contains(path)) {
        return Err(Error::at(&other, "belongs to another test set. Choose an empty folder"));
    }
    for (path, contents) in files {
        if !store::write_new(path, contents)? {
            return Err(in_the_way(path));
        }
    }
    Ok(())
}
