//! A copy of a source in the program's own folder, and running a language's tools on it.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::language::{Args, Language, Tool};
use super::options::clash;
use super::source::{self, COPY_FOLDER, Source, extension};
use super::tools::{Chosen, Tools};
use super::{Order, PROGRAM, tool};
use crate::error::{Error, Result};
use crate::runner::environment;
use crate::runner::limits::MIB;
use crate::task::is_interrupted;
use crate::text::quoted;

/// The judge's own, which is also as much as every JVM accepts.
const MAX_JVM_STACK_MIB: u64 = 512;

/// All that a tool printed: as an error, if it failed.
pub type Said = std::result::Result<String, String>;

pub struct Site<'a> {
    pub language: &'static Language,
    pub order: &'a Order<'a>,
    pub tools: Tools,
    pub folder: &'a Path,
    pub source: Source,
    /// The other files of a program that is a folder.
    pub companions: Vec<PathBuf>,
    /// The copies of the modules that it imports from beside it.
    pub modules: Vec<PathBuf>,
    main: String,
}

impl<'a> Site<'a> {
    pub fn new(
        order: &'a Order,
        language: &'static Language,
        tools: Tools,
        path: &Path,
        companions: Vec<PathBuf>,
    ) -> Result<Self> {
        let folder = order.folder;
        let layout = (language.layout)(source::read(path)?);
        let mut name = format!("{}.{}", layout.stem, extension(path));
        // The source may import a neighbour of that very name.
        while language.imports.is_some()
            && path.with_file_name(&name).exists()
            && !path.ends_with(&name)
        {
            name = name.replacen('.', "_.", 1);
        }
        let copy = folder.join(COPY_FOLDER).join(name);
        fs::create_dir_all(folder.join(COPY_FOLDER))?;
        fs::write(&copy, layout.text)?;
        let site = Self {
            language,
            folder,
            source: Source { original: path.into(), copy },
            modules: Vec::new(),
            main: layout.main,
            order,
            tools,
            companions,
        };
        language.support_files.iter().try_for_each(|(name, text)| site.write(name, text))?;
        Ok(site)
    }

    /// A file of dpcheck's own, by its path in the program's folder.
    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.folder))?;
        Ok(fs::write(path, text)?)
    }

    /// The user's tool or the usual one, with those usual options that the user did not set.
    pub fn with_options(&self, usual: Tool, chosen: &Chosen) -> Vec<OsString> {
        let Chosen { words: chosen, folder } = chosen;
        let mut command = if chosen.is_empty() { vec![usual.name.into()] } else { chosen.to_vec() };
        // The tool may run in another folder than the one that its path starts in.
        if command[0].as_encoded_bytes().contains(&b'/')
            && let Ok(path) = std::path::absolute(folder.join(&command[0]))
        {
            command[0] = path.into();
        }
        let options = usual.options.iter().map(|option| self.expand(option, PROGRAM.as_ref()));
        command.extend(options.filter(|option| !chosen.iter().any(|given| clash(option, given))));
        command
    }

    /// `out` is the folder of the build, in the program's own.
    pub fn with_args(
        &self,
        command: &[OsString],
        args: Args,
        out: impl AsRef<Path>,
    ) -> Vec<OsString> {
        let args = args.iter().map(|arg| self.expand(arg, out.as_ref()));
        command.iter().cloned().chain(args).collect()
    }

    fn expand(&self, arg: &str, out: &Path) -> OsString {
        let Some((before, rest)) = arg.split_once('{') else { return arg.into() };
        let (name, after) = rest.split_once('}').expect("a placeholder is closed");
        let memory_mb = (self.order.limits)(self.language).memory / MIB;
        let value: OsString = match name {
            "source" => self.source.copy.clone().into(),
            "out" => self.folder.join(out).into(),
            "folder" => self.folder.into(),
            "main" => self.main.clone().into(),
            // Half as much again, so that the limit is met by measured memory and not by the heap.
            "heap" => (memory_mb * 3 / 2).max(32).to_string().into(),
            "stack" => memory_mb.min(MAX_JVM_STACK_MIB).to_string().into(),
            _ => unreachable!("there is no placeholder {name}"),
        };
        [OsStr::new(before), &value, OsStr::new(after)].into_iter().collect()
    }

    /// Tools run in the user's folder, where version managers look for their settings, or else
    /// beside the description that chose the compiler.
    pub fn tool(&self, command: &[OsString]) -> Command {
        let mut tool = Command::new(&command[0]);
        environment::for_tool_or_command(&mut tool);
        tool.args(&command[1..]).envs(self.language.tool_environment.iter().copied());
        tool.current_dir(Path::new(".").join(&self.tools.compiler.folder));
        tool.env("TMPDIR", self.folder);
        tool
    }

    pub fn run(&self, command: &[OsString]) -> Result<Said> {
        tool::run(&mut self.tool(command), &is_interrupted)
            .map_err(|error| Error::Other(format!("cannot run {}: {error}", quoted(&command[0]))))
    }
}
