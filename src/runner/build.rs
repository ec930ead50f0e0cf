//! From a file as somebody saved it to commands that run it, all inside a scratch folder.

mod builder;
mod java;
mod language;
mod layout;
mod options;
mod source;
mod tool;

use std::ffi::OsString;
use std::path::Path;

use builder::Builder;
pub use builder::{Built, Tools};
use itertools::Itertools;
use language::LANGUAGES;
pub use language::Language;
use source::extension;

use super::limits::RunLimits;
use crate::error::{Error, Result};

pub enum Target<'a> {
    Source(&'a Path, Tools),
    Command(&'a [OsString]),
}

impl Target<'_> {
    pub fn language(&self) -> Result<&'static Language> {
        match self {
            Self::Command(command) => {
                Ok(Language::of_interpreter(&command[0]).unwrap_or(&Language::UNKNOWN))
            }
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
            Self::Command(command) => Ok(Built {
                language,
                folder: folder.into(),
                cold: command.to_vec(),
                warm: None,
                sanitized: None,
                source: None,
            }),
            Self::Source(path, tools) => {
                Builder::new(language, path, folder, limits, interrupted)?.build(tools)
            }
        }
    }
}
