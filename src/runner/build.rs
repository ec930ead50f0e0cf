//! From a file as somebody saved it to commands that run it, all inside a scratch folder.

mod builder;
mod cache;
mod caching;
mod compiler;
mod folder;
mod header;
mod java;
mod language;
mod layout;
mod modules;
mod options;
mod site;
mod source;
mod standards;
mod tool;
mod tools;

use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::{self, Path, PathBuf};

pub use builder::Built;
use itertools::Itertools;
use language::LANGUAGES;
pub use language::Language;
use site::Site;
use source::{Source, extension};
use tools::Tools;
pub use tools::{refuse_unclear, suggests};

use super::background::Background;
use super::limits::RunLimits;
use super::role::Role;
use crate::error::{Error, Result};
use crate::task::ToolChoice;
use crate::text::escaped;

/// The folders of a program's two builds.
const PROGRAM: &str = "usual";
const SANITIZED: &str = "sanitized";
/// In the folder of a build: what the compiler printed.
const WARNINGS: &str = "dpcheck-warnings.txt";

/// How one program is to be built.
pub struct Order<'a> {
    pub role: Role,
    pub choices: &'a [ToolChoice],
    pub limits: &'a (dyn Fn(&Language) -> RunLimits + Sync),
    pub prefers_newest_standard: bool,
    /// Whether to make a second build, with sanitizers.
    pub sanitizes: bool,
    /// An empty one, of its own.
    pub folder: &'a Path,
    pub background: &'a Background,
}

/// Whether its extension is that of a known language.
pub fn is_source(path: &Path) -> bool {
    Language::of_file(&extension(path), None).is_some()
}

/// On some file systems every file may be run, so its name must look like a binary's too.
fn is_binary(path: &Path) -> bool {
    let may_be_run =
        path.metadata().is_ok_and(|it| it.is_file() && it.permissions().mode() & 0o111 != 0);
    may_be_run && matches!(&*extension(path), "" | "out")
}

impl Order<'_> {
    /// `path` is a source file, a binary, or a folder that is one program.
    pub fn build(&self, path: &Path) -> Result<Built> {
        if is_binary(path) {
            let source = Source { original: path.into(), copy: path::absolute(path)? };
            let built =
                Built::new(&Language::UNKNOWN, self.folder, vec![source.copy.clone().into()]);
            return Ok(Built { source: Some(source), ..built });
        }
        if !path.is_dir() {
            return self.build_source(path, Vec::new());
        }
        if folder::has_scripts(path) {
            return folder::build_by_scripts(path, self);
        }
        let (main, companions) = folder::main_and_companions(path)?;
        self.build_source(&main, companions)
    }

    fn build_source(&self, path: &Path, companions: Vec<PathBuf>) -> Result<Built> {
        let tools = Tools::choose(self.choices, path, self.role)?;
        let interpreter = tools.interpreter.words.first().map(OsString::as_os_str);
        let language = Language::of_file(&extension(path), interpreter).ok_or_else(|| {
            let known = LANGUAGES.iter().flat_map(|language| language.extensions).unique();
            let advice = "Give anything else as a binary, or run it as `-- COMMAND`";
            Error::at(path, format!("expected a file ending in .{}. {advice}", known.format(", .")))
        })?;
        Site::new(self, language, tools, path, companions)?.build()
    }

    fn does_not_build(&self, path: &Path, said: &str) -> Error {
        let said = escaped(said.replace('\r', "").trim_end());
        Error::DoesNotBuild { role: self.role.name(), path: path.into(), said }
    }
}
