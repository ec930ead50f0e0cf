//! Running a language's tools on a copy of the source, inside the program's own folder.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;
use std::{fs, thread};

use super::language::{Language, Tool};
use super::source::{self, Source, extension};
use super::tool;
use crate::error::{Error, Result};
use crate::runner::limits::{MIB, RunLimits};
use crate::text::{escaped, quoted};

/// The user's own compiler and interpreter, each with its arguments. Empty for the usual one.
#[derive(Default)]
pub struct Tools {
    pub compiler: Vec<OsString>,
    pub interpreter: Vec<OsString>,
}

/// The ways to start a program.
pub struct Built {
    pub language: &'static Language,
    pub cold: Vec<OsString>,
    pub warm: Option<Vec<OsString>>,
    pub sanitized: Option<Vec<OsString>>,
    /// `None` for a command.
    pub source: Option<Source>,
}

impl Built {
    pub fn naming_original(&self, text: &str) -> String {
        self.source.as_ref().map_or_else(|| text.into(), |source| source.naming_original(text))
    }
}

pub struct Builder<'a> {
    language: &'static Language,
    folder: &'a Path,
    source: Source,
    main: String,
    limits: RunLimits,
    interrupted: &'a (dyn Fn() -> bool + Sync),
}

impl<'a> Builder<'a> {
    pub fn new(
        language: &'static Language,
        path: &Path,
        folder: &'a Path,
        limits: RunLimits,
        interrupted: &'a (dyn Fn() -> bool + Sync),
    ) -> Result<Self> {
        let layout = (language.layout)(source::read(path)?);
        let copy = folder.join(format!("{}.{}", layout.stem, extension(path)));
        fs::write(&copy, layout.text)?;
        if let Some(shim) = language.shim {
            fs::write(folder.join(shim.file), shim.text)?;
        }
        Ok(Self {
            language,
            folder,
            source: Source { original: path.into(), copy },
            main: layout.main,
            limits,
            interrupted,
        })
    }

    pub fn build(self, tools: &Tools) -> Result<Built> {
        let language = self.language;
        for (flag, given, has) in [
            ("compiler", &tools.compiler, language.compiler),
            ("interpreter", &tools.interpreter, language.interpreter),
        ] {
            if !given.is_empty() && has.is_none() {
                return Err(Error::Other(format!("--{flag} does not apply to {}", language.name)));
            }
        }

        let compile = |binary, extra: &[&str]| {
            let Some(compiler) = language.compiler else { return Ok(()) };
            let command =
                [self.command(compiler, &tools.compiler, binary), self.expand(extra, binary)];
            self.run(&command.concat()).map(drop)
        };
        let has_sanitizers = thread::scope(|scope| {
            let sanitized = (!language.sanitizers.is_empty())
                .then(|| scope.spawn(|| compile("sanitized", language.sanitizers).is_ok()));
            if language.quick_start.is_empty() || compile("program", language.quick_start).is_err()
            {
                compile("program", &[])?;
            }
            Ok::<_, Error>(sanitized.is_some_and(|build| build.join().unwrap_or(false)))
        })?;

        let interpreter =
            language.interpreter.map(|usual| self.interpreter(usual, &tools.interpreter));
        let start =
            interpreter.transpose()?.unwrap_or_else(|| self.expand(&["{binary}"], "program"));
        let with = |args| [start.clone(), self.expand(args, "program")].concat();
        if !language.syntax_check.is_empty() {
            self.run(&with(language.syntax_check))?;
        }
        Ok(Built {
            language,
            cold: with(language.run),
            warm: language.shim.map(|shim| with(shim.args)),
            sanitized: has_sanitizers.then(|| self.expand(&["{binary}"], "sanitized")),
            source: Some(self.source),
        })
    }

    fn interpreter(&self, usual: Tool, chosen: &[OsString]) -> Result<Vec<OsString>> {
        let mut command = self.command(usual, chosen, "program");
        // With arguments of the user's own, the first word may be a wrapper such as `env`.
        if command.len() == 1 && !self.language.locate.is_empty() {
            let found =
                self.run(&[command.clone(), self.expand(self.language.locate, "")].concat())?;
            command[0] = Some(found.trim())
                .filter(|path| Path::new(path).is_file())
                .map_or(command[0].clone(), Into::into);
        }
        // The program runs in another folder than this one.
        if command[0].as_encoded_bytes().contains(&b'/') {
            command[0] = std::path::absolute(&command[0])?.into();
        }
        Ok(command)
    }

    /// The user's tool or the usual one, with those usual arguments that the user did not set.
    fn command(
        &self,
        Tool { name: tool, args }: Tool,
        chosen: &[OsString],
        binary: &str,
    ) -> Vec<OsString> {
        // `-O2` gives way to `-Os`, and `-std=gnu11` to `-std=c99`.
        let is_set = |arg: &OsStr| {
            let arg = arg.to_string_lossy();
            let option = arg
                .starts_with('-')
                .then(|| arg.split_once(|c: char| c == '=' || c.is_ascii_digit()))
                .flatten();
            option.is_some_and(|(option, _)| {
                chosen.iter().skip(1).any(|given| given.to_string_lossy().starts_with(option))
            })
        };
        let mut usual = self.expand(args, binary);
        usual.retain(|arg| !is_set(arg));
        [if chosen.is_empty() { vec![tool.into()] } else { chosen.to_vec() }, usual].concat()
    }

    fn expand(&self, args: &[&str], binary: &str) -> Vec<OsString> {
        let expand = |&arg: &&str| match arg {
            "{source}" => self.source.copy.clone().into(),
            "{binary}" => self.folder.join(binary).into(),
            "{folder}" => self.folder.into(),
            "{shim}" => self.folder.join(self.language.shim.map_or("", |shim| shim.file)).into(),
            "{main}" => self.main.clone().into(),
            // Half as much again, so that the limit is met by measured memory and not by the heap.
            _ => arg
                .replace("{memory}", &(self.limits.memory / MIB * 3 / 2).max(32).to_string())
                .into(),
        };
        args.iter().map(expand).collect()
    }

    /// Tools run in the user's folder, where version managers look for their settings.
    fn run(&self, command: &[OsString]) -> Result<String> {
        let mut tool = Command::new(&command[0]);
        tool.args(&command[1..])
            .envs(self.language.environment.iter().copied())
            .env("TMPDIR", self.folder);
        let ran = tool::run(&mut tool, self.interrupted);
        let ran = ran.map_err(|error| {
            Error::Other(format!("cannot run {}: {error}", quoted(&command[0])))
        })?;
        ran.map_err(|said| {
            let said = self.source.naming_original(&said).replace('\r', "");
            Error::at(
                &self.source.original,
                format!("does not build\n{}", escaped(said.trim_end())),
            )
        })
    }
}
