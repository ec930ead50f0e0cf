//! From a source in its own folder to the commands that start it.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::compiler::Compiler;
use super::language::{Args, Language, Tool};
use super::site::Site;
use super::source::Source;
use super::{PROGRAM, SANITIZED, WARNINGS};
use crate::error::{Error, Result, bail};
use crate::runner::role::Role;
use crate::task::NamedFiles;
use crate::text::{escaped, quoted};

/// The ways to start a program.
#[derive(Clone)]
pub struct Built {
    pub language: &'static Language,
    pub folder: PathBuf,
    pub cold: Vec<OsString>,
    pub warm: Option<Vec<OsString>>,
    pub sanitized: Option<Vec<OsString>>,
    pub deep_recursion: Option<Vec<OsString>>,
    pub deep_warm: Option<Vec<OsString>>,
    pub faster: Option<Vec<OsString>>,
    /// `None` for a command.
    pub source: Option<Source>,
    pub files: Option<NamedFiles>,
}

impl Built {
    /// What the compiler said of a source that it built.
    pub fn warnings(&self) -> String {
        fs::read_to_string(self.folder.join(PROGRAM).join(WARNINGS)).unwrap_or_default()
    }

    /// With no other way than `cold`.
    pub fn new(language: &'static Language, folder: &Path, cold: Vec<OsString>) -> Self {
        let (warm, sanitized, deep_recursion, deep_warm, faster, source, files) =
            Default::default();
        Self {
            language,
            folder: folder.into(),
            cold,
            warm,
            sanitized,
            deep_recursion,
            deep_warm,
            faster,
            source,
            files,
        }
    }

    pub fn naming_original(&self, text: &str) -> String {
        self.source.as_ref().map_or_else(|| text.into(), |source| source.naming_original(text))
    }
}

impl Site<'_> {
    pub fn build(mut self) -> Result<Built> {
        let Self { language, ref tools, order, .. } = self;
        for (flag, given, has) in [
            ("compiler", &tools.compiler, language.compiler),
            ("interpreter", &tools.interpreter, language.interpreter),
        ] {
            if !given.words.is_empty() && has.is_none() {
                bail!("--{flag} does not apply to {}", language.name);
            }
        }

        for path in &self.companions {
            fs::copy(path, self.source.copy.with_file_name(path.file_name().unwrap_or_default()))?;
        }
        let interpreter = language.interpreter.map(|usual| self.interpreter(usual)).transpose()?;
        if let Some(imports) = language.imports {
            let is_installed = |name: &str| self.is_installed(interpreter.as_deref(), name);
            self.modules = imports.copy(&self.source, is_installed)?;
        }
        let mut built = Built::new(language, self.folder, self.binary(PROGRAM));
        if let Some(usual) = language.compiler {
            let compiled = Compiler::new(&self, usual)?.compile()?;
            let forks_itself = language.forks_itself && compiled.starts_quickly;
            built.warm = forks_itself.then(|| self.binary(PROGRAM));
            built.sanitized = compiled.has_sanitized_build.then(|| self.binary(SANITIZED));
        }
        if let Some((usual, interpreter)) = language.interpreter.zip(interpreter) {
            self.check_syntax(&interpreter)?;
            let given = |args: Args| {
                (!args.is_empty()).then(|| self.with_args(&interpreter, args, PROGRAM))
            };
            built.cold = self.with_args(&interpreter, usual.args, PROGRAM);
            built.warm = given(language.trusted_warm)
                .filter(|_| order.role != Role::Solution)
                .or_else(|| given(language.warm));
            let deep =
                |args| given(language.deep_recursion).map(|it| self.with_args(&it, args, PROGRAM));
            (built.deep_recursion, built.deep_warm) =
                (deep(usual.args), deep(language.trusted_warm));
            built.faster =
                language.faster.map(|it| self.with_args(&[it.into()], usual.args, PROGRAM));
        }
        Ok(Built { source: Some(self.source), ..built })
    }

    fn binary(&self, variant: &str) -> Vec<OsString> {
        self.with_args(&[], &["{out}/program"], variant)
    }

    fn interpreter(&self, usual: Tool) -> Result<Vec<OsString>> {
        let chosen = &self.tools.interpreter;
        let mut command = self.with_options(usual, chosen);
        // With arguments of the user's own, the first word may be a wrapper such as `env`.
        if chosen.words.len() <= 1
            && !self.language.locate.is_empty()
            && let Ok(said) = self.run(&self.with_args(&command, self.language.locate, PROGRAM))?
            && let Some(path) = said.lines().next().filter(|path| Path::new(path).is_file())
        {
            command[0] = path.into();
        }
        Ok(command)
    }

    fn is_installed(&self, interpreter: Option<&[OsString]>, module: &str) -> Result<bool> {
        let finds_module = self.language.finds_module;
        let Some(interpreter) = interpreter.filter(|_| !finds_module.is_empty()) else {
            return Ok(false);
        };
        let mut command = self.with_args(interpreter, finds_module, PROGRAM);
        command.push(module.into());
        Ok(self.run(&command)?.is_ok())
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

    pub fn does_not_build(&self, said: &str) -> Error {
        let mut said = self.source.naming_original(said.trim_end());
        if let Some((_, advice)) = self.language.advice.filter(|(sign, _)| said.contains(sign)) {
            said += &format!("\n\n{advice}");
        }
        self.order.does_not_build(&self.source.original, &said)
    }
}
