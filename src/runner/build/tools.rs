//! What a program is to be built with.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::language::Language;
use super::source::extension;

/// The user's own compiler and interpreter, each with its arguments. Empty for the usual one.
#[derive(Clone, Default)]
pub struct Tools {
    pub compiler: Vec<OsString>,
    pub interpreter: Vec<OsString>,
    /// It helps with the checking, and may include `testlib.h` from beside it.
    pub is_trusted: bool,
    /// Whether to make a second build, with sanitizers.
    pub sanitizes: bool,
    /// The other files of a program that is a folder.
    pub companions: Vec<PathBuf>,
}

impl Tools {
    /// Among files of several languages, each tool is kept for those that its name suggests.
    pub fn for_file(&self, path: &Path) -> Self {
        let language = Language::of_file(&extension(path), None);
        let kept = |words: &[OsString]| {
            let is_meant = |word: &OsString| language.is_some_and(|it| it.has_a_tool_like(word));
            if words.iter().any(is_meant) { words.to_vec() } else { Vec::new() }
        };
        Self {
            compiler: kept(&self.compiler),
            interpreter: kept(&self.interpreter),
            ..self.clone()
        }
    }
}
