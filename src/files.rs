//! The files that people keep in a folder.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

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

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}
