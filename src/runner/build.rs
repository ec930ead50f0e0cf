//! From a file as somebody saved it to commands that run it, all inside a scratch folder.

mod builder;
mod cache;
mod compiler;
mod folder;
mod java;
mod language;
mod layout;
mod options;
mod site;
mod source;
mod tool;
mod tools;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub use builder::Built;
use itertools::Itertools;
use language::LANGUAGES;
pub use language::Language;
use site::Site;
use source::extension;
pub use tools::Tools;

use super::limits::RunLimits;
use crate::error::{Error, Result};

/// The folders of a program's two builds.
const PROGRAM: &str = "usual";
const SANITIZED: &str = "sanitized";

pub enum Target {
    Source(PathBuf, Tools),
    Command(Vec<OsString>),
    /// A folder with its own `build` or `run`.
    Scripts(PathBuf),
}

/// Whether its extension is that of a known language.
pub fn is_source(path: &Path) -> bool {
    Language::of_file(&extension(path), None).is_some()
}

impl Target {
    /// A source file, or a folder that is one program.
    pub fn at(path: &Path, tools: Tools) -> Result<Self> {
        if !path.is_dir() {
            return Ok(Self::Source(path.into(), tools));
        }
        if folder::has_scripts(path) {
            return Ok(Self::Scripts(path.into()));
        }
        let (main, companions) = folder::main_and_companions(path)?;
        Ok(Self::Source(main, Tools { companions, ..tools }))
    }

    pub fn language(&self) -> Result<&'static Language> {
        match self {
            Self::Command(command) => {
                Ok(Language::of_interpreter(&command[0]).unwrap_or(&Language::UNKNOWN))
            }
            Self::Scripts(_) => Ok(&Language::UNKNOWN),
            Self::Source(path, tools) => {
                let interpreter = tools.interpreter.first().map(OsString::as_os_str);
                Language::of_file(&extension(path), interpreter).ok_or_else(|| {
                    let known = LANGUAGES.iter().flat_map(|language| language.extensions).unique();
                    let advice = "Run anything else as `-- COMMAND`";
                    Error::at(
                        path,
                        format!("expected a file ending in .{}. {advice}", known.format(", .")),
                    )
                })
            }
        }
    }

    pub fn build(
        &self,
        folder: &Path,
        limits: RunLimits,
        interrupted: &(dyn Fn() -> bool + Sync),
    ) -> Result<Built> {
        let language = self.language()?;
        match self {
            Self::Command(command) => Ok(Built::new(language, folder, command.clone())),
            Self::Scripts(path) => folder::build_by_scripts(path, folder, interrupted),
            Self::Source(path, tools) => {
                Site::new(language, path, folder, limits, interrupted)?.build(tools)
            }
        }
    }
}
