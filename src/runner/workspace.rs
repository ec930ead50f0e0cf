//! What all the programs of one command share.

use std::path::{self, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::{env, fs};

use tempfile::TempDir;

use super::background::Background;
use super::build::Language;
use super::machine::Machine;
use super::os::NO_PANIC;
use crate::error::{Error, Result};

static SCRATCH_FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub struct Workspace {
    pub machine: Machine,
    /// Before `scratch`, so that its work has stopped when that is deleted.
    pub background: Background,
    languages: Mutex<Vec<&'static Language>>,
    scratch: TempDir,
}

impl Workspace {
    pub fn new() -> Result<Arc<Self>> {
        let scratch = tempfile::Builder::new().prefix("dpcheck-").tempdir().map_err(|error| {
            Error::at(
                &env::temp_dir(),
                format!("no scratch folder can be made here (see TMPDIR): {}", error.kind()),
            )
        })?;
        SCRATCH_FOLDERS.lock().expect(NO_PANIC).push(scratch.path().into());
        let (machine, background, languages) = Default::default();
        Ok(Arc::new(Self { machine, background, languages, scratch }))
    }

    /// Those of the programs that have been built here.
    pub(super) fn languages(&self) -> MutexGuard<'_, Vec<&'static Language>> {
        self.languages.lock().expect(NO_PANIC)
    }

    /// For a process that is about to end without dropping its workspaces.
    pub fn remove_all_folders() {
        for folder in SCRATCH_FOLDERS.lock().expect(NO_PANIC).iter() {
            _ = fs::remove_dir_all(folder);
        }
    }

    /// An empty folder, which lasts as long as the workspace.
    pub fn new_folder(&self) -> Result<PathBuf> {
        Ok(path::absolute(tempfile::tempdir_in(&self.scratch)?.keep())?)
    }
}
