//! From a file as somebody saved it to commands that run it, all inside a scratch folder.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;

use encoding_rs::{EUC_KR, UTF_8};
use itertools::Itertools;

use super::language::{LANGUAGES, Language};
use super::limits::{MIB, RunLimits};
use super::tool;
use crate::harness::text::{escaped, quoted};
use crate::harness::{Error, Result};

const MAX_SOURCE_MIB: u64 = 16;

pub enum Target<'a> {
    Source(&'a Path, Tools),
    Command(&'a [OsString]),
}

/// The user's own compiler and interpreter, each with its arguments. Empty for the usual one.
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
    /// The copy that was built, and the file that it was copied from. `None` for a command.
    pub source: Option<(PathBuf, PathBuf)>,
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

/// A tool's output, naming the user's file and not our copy of it.
pub fn naming_original(text: &str, (copy, original): &(PathBuf, PathBuf)) -> String {
    text.replace(&*copy.to_string_lossy(), &original.to_string_lossy())
}

fn extension(path: &Path) -> String {
    match &*path.extension().unwrap_or_default().to_string_lossy() {
        // The one extension whose case matters to compilers.
        "C" => "cpp".into(),
        extension => extension.to_lowercase(),
    }
}

/// Korean editors on Windows save CP949 with nothing to mark it.
fn read_source(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_SOURCE_MIB * MIB).read_to_end(&mut bytes));
    if read.map_err(|error| Error::at(path, error))? as u64 == MAX_SOURCE_MIB * MIB {
        return Err(Error::at(path, format!("expected less than {MAX_SOURCE_MIB} MiB of source")));
    }
    let encoding = if str::from_utf8(&bytes).is_ok() { UTF_8 } else { EUC_KR };
    Ok(encoding.decode(&bytes).0.into_owned())
}

struct Builder<'a> {
    language: &'static Language,
    folder: &'a Path,
    source: (PathBuf, PathBuf),
    main: String,
    limits: RunLimits,
    interrupted: &'a (dyn Fn() -> bool + Sync),
}

impl<'a> Builder<'a> {
    fn new(
        language: &'static Language,
        path: &Path,
        folder: &'a Path,
        limits: RunLimits,
        interrupted: &'a (dyn Fn() -> bool + Sync),
    ) -> Result<Self> {
        let layout = (language.layout)(read_source(path)?);
        let copy = folder.join(format!("{}.{}", layout.stem, extension(path)));
        fs::write(&copy, layout.text)?;
        if let Some((name, text, _)) = language.shim {
            fs::write(folder.join(name), text)?;
        }
        Ok(Self {
            language,
            folder,
            source: (copy, path.into()),
            main: layout.main,
            limits,
            interrupted,
        })
    }

    fn build(self, tools: &Tools) -> Result<Built> {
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
            warm: language.shim.map(|(_, _, args)| with(args)),
            sanitized: has_sanitizers.then(|| self.expand(&["{binary}"], "sanitized")),
            source: Some(self.source),
        })
    }

    fn interpreter(&self, usual: (&str, &[&str]), chosen: &[OsString]) -> Result<Vec<OsString>> {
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
        (tool, args): (&str, &[&str]),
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
            "{source}" => self.source.0.clone().into(),
            "{binary}" => self.folder.join(binary).into(),
            "{folder}" => self.folder.into(),
            "{shim}" => self.folder.join(self.language.shim.map_or("", |shim| shim.0)).into(),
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
            let said = naming_original(&said, &self.source).replace('\r', "");
            Error::at(&self.source.1, format!("does not build\n{}", escaped(said.trim_end())))
        })
    }
}
