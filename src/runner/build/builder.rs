//! Running a language's tools on a copy of the source, inside the program's own folder.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, thread};

use super::language::{Args, Language, Tool};
use super::options::clash;
use super::source::{self, Source, extension};
use super::tool;
use crate::error::{Error, Result};
use crate::runner::environment;
use crate::runner::limits::{MIB, RunLimits};
use crate::text::{escaped, quoted};

/// The names of the two binaries.
const PROGRAM: &str = "program";
const SANITIZED: &str = "sanitized";
/// The judge's own, which is also as much as every JVM accepts.
const MAX_JVM_STACK_MIB: u64 = 512;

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

/// The ways to start a program.
pub struct Built {
    pub language: &'static Language,
    pub folder: PathBuf,
    pub cold: Vec<OsString>,
    pub warm: Option<Vec<OsString>>,
    pub sanitized: Option<Vec<OsString>>,
    pub deep_recursion: Option<Vec<OsString>>,
    pub faster: Option<Vec<OsString>>,
    /// `None` for a command.
    pub source: Option<Source>,
}

impl Built {
    /// With no other way than `cold`.
    pub fn new(language: &'static Language, folder: &Path, cold: Vec<OsString>) -> Self {
        let (warm, sanitized, deep_recursion, faster, source) = Default::default();
        Self {
            language,
            folder: folder.into(),
            cold,
            warm,
            sanitized,
            deep_recursion,
            faster,
            source,
        }
    }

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
        for (name, text) in language.support_files {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, text)?;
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

        for path in &tools.companions {
            fs::copy(path, self.folder.join(path.file_name().unwrap_or_default()))?;
        }
        let has_sanitizers = match language.compiler {
            Some(compiler) => self.compile(compiler, tools)?,
            None => false,
        };
        let binary = |name| vec![self.folder.join(name).into()];
        let mut built = Built::new(language, self.folder, binary(PROGRAM));
        built.sanitized = has_sanitizers.then(|| binary(SANITIZED));
        if let Some(usual) = language.interpreter {
            let interpreter = self.interpreter(usual, &tools.interpreter)?;
            self.check_syntax(&interpreter)?;
            let given = |args: Args| {
                (!args.is_empty()).then(|| self.with_args(&interpreter, args, PROGRAM))
            };
            built.cold = self.with_args(&interpreter, usual.args, PROGRAM);
            built.warm = given(language.warm);
            built.deep_recursion = given(language.deep_recursion);
            built.faster =
                language.faster.map(|it| self.with_args(&[it.into()], usual.args, PROGRAM));
        }
        Ok(Built { source: Some(self.source), ..built })
    }

    /// Says whether there is a build with sanitizers too.
    fn compile(&self, usual: Tool, tools: &Tools) -> Result<bool> {
        let Language { sanitizers, quick_start, .. } = *self.language;
        let mut compiler = self.with_options(usual, &tools.compiler);
        if let Some(option) = self.language.include_option.filter(|_| tools.is_trusted) {
            let folder = std::path::absolute(&self.source.original)?.with_file_name("");
            compiler.extend([option.into(), folder.into()]);
        }
        let is_unit = |path: &&PathBuf| self.language.extensions.contains(&&*extension(path));
        compiler.extend(tools.companions.iter().filter(is_unit).map(OsString::from));
        let compile = |binary, extra: Args| {
            let command = self.with_args(&compiler, usual.args, binary);
            self.run(&self.with_args(&command, extra, binary))
        };
        thread::scope(|scope| {
            let sanitized = (!sanitizers.is_empty() && tools.sanitizes)
                .then(|| scope.spawn(|| matches!(compile(SANITIZED, sanitizers), Ok(Ok(_)))));
            if quick_start.is_empty() || compile(PROGRAM, quick_start)?.is_err() {
                compile(PROGRAM, &[])?.map_err(|said| self.does_not_build(&said))?;
            }
            Ok(sanitized.is_some_and(|build| build.join().unwrap_or(false)))
        })
    }

    fn interpreter(&self, usual: Tool, chosen: &[OsString]) -> Result<Vec<OsString>> {
        let mut command = self.with_options(usual, chosen);
        // With arguments of the user's own, the first word may be a wrapper such as `env`.
        if chosen.len() <= 1
            && !self.language.locate.is_empty()
            && let Ok(path) = self.run(&self.with_args(&command, self.language.locate, PROGRAM))?
            && Path::new(path.trim()).is_file()
        {
            command[0] = path.trim().into();
        }
        // The program runs in another folder than this one.
        if command[0].as_encoded_bytes().contains(&b'/') {
            command[0] = std::path::absolute(&command[0])?.into();
        }
        Ok(command)
    }

    fn check_syntax(&self, interpreter: &[OsString]) -> Result<()> {
        let Language { name, syntax_check, self_test, .. } = *self.language;
        if syntax_check.is_empty() {
            return Ok(());
        }
        let run = |args| self.run(&self.with_args(interpreter, args, PROGRAM));
        let Err(said) = run(syntax_check)? else { return Ok(()) };
        Err(match run(self_test)? {
            Ok(_) => self.does_not_build(&said),
            Err(said) => Error::Other(format!(
                "{} cannot run {name}. Choose another with --interpreter, or use `-- COMMAND`\n{}",
                quoted(&interpreter[0]),
                escaped(said.trim_end())
            )),
        })
    }

    /// The user's tool or the usual one, with those usual options that the user did not set.
    fn with_options(&self, usual: Tool, chosen: &[OsString]) -> Vec<OsString> {
        let mut command = if chosen.is_empty() { vec![usual.name.into()] } else { chosen.to_vec() };
        let options = usual.options.iter().map(|option| self.expand(option, PROGRAM));
        command.extend(options.filter(|option| !chosen.iter().any(|given| clash(option, given))));
        command
    }

    fn with_args(&self, command: &[OsString], args: Args, binary: &str) -> Vec<OsString> {
        command.iter().cloned().chain(args.iter().map(|arg| self.expand(arg, binary))).collect()
    }

    fn expand(&self, arg: &str, binary: &str) -> OsString {
        let Some((before, rest)) = arg.split_once('{') else { return arg.into() };
        let (name, after) = rest.split_once('}').expect("a placeholder is closed");
        let memory_mb = self.limits.memory / MIB;
        let value: OsString = match name {
            "source" => self.source.copy.clone().into(),
            "binary" => self.folder.join(binary).into(),
            "folder" => self.folder.into(),
            "main" => self.main.clone().into(),
            // Half as much again, so that the limit is met by measured memory and not by the heap.
            "heap" => (memory_mb * 3 / 2).max(32).to_string().into(),
            "stack" => memory_mb.min(MAX_JVM_STACK_MIB).to_string().into(),
            _ => unreachable!("there is no placeholder {name}"),
        };
        [OsStr::new(before), &value, OsStr::new(after)].into_iter().collect()
    }

    /// The tool's stdout if it succeeds, or else all that it said. Tools run in the user's folder,
    /// where version managers look for their settings.
    fn run(&self, command: &[OsString]) -> Result<std::result::Result<String, String>> {
        let mut tool = Command::new(&command[0]);
        environment::for_tool_or_command(&mut tool);
        tool.args(&command[1..]).envs(self.language.tool_environment.iter().copied());
        tool::run(tool.env("TMPDIR", self.folder), self.interrupted)
            .map_err(|error| Error::Other(format!("cannot run {}: {error}", quoted(&command[0]))))
    }

    fn does_not_build(&self, said: &str) -> Error {
        let said = self.source.naming_original(said).replace('\r', "");
        Error::DoesNotBuild { path: self.source.original.clone(), said: escaped(said.trim_end()) }
    }
}
