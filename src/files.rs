//! The files that people keep in a folder.

mod pairing;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;
pub use pairing::{Paired, Test};
use walkdir::WalkDir;

use crate::error::{Error, Result};

/// What editors, file managers and archives leave beside people's files.
const LITTER_NAMES: [&str; 5] = ["thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "icon\r"];
const LITTER_ENDINGS: [&str; 10] =
    ["~", "#", ".bak", ".orig", ".rej", ".save", ".swp", ".tmp", "zone.identifier", ".md"];

fn is_litter(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_lowercase();
    name.starts_with('.')
        || LITTER_NAMES.contains(&&*name)
        || LITTER_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// The files under `path`, in order, but for notes and litter.
pub fn visible_files(path: &Path) -> Result<Vec<PathBuf>> {
    let visible = |entry: &walkdir::DirEntry| entry.depth() == 0 || !is_litter(entry.file_name());
    let mut files = Vec::new();
    for entry in
        WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(visible)
    {
        let entry = entry.map_err(|error| {
            let cause = error.io_error().map_or_else(|| error.to_string(), io::Error::to_string);
            Error::at(error.path().unwrap_or(path), cause)
        })?;
        if !entry.file_type().is_dir() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

/// The same of one folder alone, with the folders in it.
pub fn visible_entries(folder: &Path) -> Result<Vec<PathBuf>> {
    // An empty path stands for the current folder, which cannot be opened by it.
    let names = fs::read_dir(Path::new(".").join(folder))
        .and_then(|entries| entries.map_ok(|entry| entry.file_name()).try_collect());
    let names: Vec<_> = names.map_err(|error| Error::at(folder, error))?;
    Ok(names.iter().filter(|name| !is_litter(name)).sorted().map(|it| folder.join(it)).collect())
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}
