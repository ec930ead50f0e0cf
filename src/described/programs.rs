//! Building the programs that a description names, each for its role.

use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::description::{Description, Helpers};
use super::oracle::{Reference, Validator};
use super::space::Generator;
use super::syntax::tree::Word;
use crate::error::{Error, Result};
use crate::parallel::map_in_parallel;
use crate::runner::{Exit, Program, Utility, Workspace};
use crate::task::{Answer, Case, Checker};
use crate::text::{Frame, block, escaped, quoted};

const CHECKER_FILES: [&str; 3] = ["input.txt", "output.txt", "answer.txt"];
const SAID: Frame = Frame { lines: 8, width: 120 };

pub struct Building<'a> {
    /// If there are any, they replace the description's.
    pub references: &'a [PathBuf],
    pub warm: bool,
    pub workspace: &'a Arc<Workspace>,
    pub interrupted: &'a (dyn Fn() -> bool + Sync),
}

impl Building<'_> {
    pub fn helpers(&self, description: &mut Description) -> Result<Helpers> {
        let mut whens = mem::take(&mut description.whens);
        let settings = &description.settings;
        let locate = |paths: &[Word]| {
            paths.iter().map(|path| description.locate(path)).collect::<Result<Vec<_>>>()
        };
        let (validators, generators) =
            (locate(&settings.validators)?, locate(&settings.generators)?);
        let checker = locate(settings.checker.as_slice())?;
        let references = if self.references.is_empty() {
            settings
                .references
                .iter()
                .map(|it| description.locate(&it.path))
                .collect::<Result<_>>()?
        } else {
            whens = self.references.iter().map(|_| Vec::new()).collect();
            self.references.to_vec()
        };

        let mut helpers = Helpers::default();
        for ((path, program), when) in
            references.iter().zip(self.build_all(&references, &[])?).zip(whens)
        {
            helpers.references.push(Reference::new(quoted(path), Box::new(program), when));
        }
        for program in self.utilities(&validators, &[])? {
            helpers.validators.push(Box::new(program));
        }
        for program in self.utilities(&generators, &[])? {
            helpers.generators.push(Box::new(program));
        }
        helpers.checker =
            self.utilities(&checker, &CHECKER_FILES)?.pop().map(|it| Arc::new(it) as _);
        Ok(helpers)
    }

    /// All at once, since compiling is much of a short run.
    fn build_all(&self, paths: &[PathBuf], arguments: &[&str]) -> Result<Vec<Program>> {
        let build = |path: &Path| {
            Program::build_trusted(path, arguments, self.warm, self.workspace, self.interrupted)
        };
        map_in_parallel(paths.len(), paths, |path| build(path)).into_iter().collect()
    }

    fn utilities(&self, paths: &[PathBuf], arguments: &[&str]) -> Result<Vec<Named>> {
        let programs = paths.iter().zip(self.build_all(paths, arguments)?);
        Ok(programs
            .map(|(path, program)| Named { name: quoted(path), utility: Utility::new(program) })
            .collect())
    }
}

struct Named {
    name: String,
    utility: Utility,
}

impl Named {
    fn own_failure(&self, role: &str, what: &str, exit: &Exit, case: Option<&Case>) -> Error {
        let mut message = format!("the {role} {} is at fault: {what}", self.name);
        if let Some(case) = case {
            message += &format!("\nInput:\n{}", block(&case.to_string(), SAID));
        }
        if !exit.stderr.trim().is_empty() {
            message += &format!("\nEnd of stderr:\n{}", block(&exit.stderr, SAID));
        }
        Error::Other(message)
    }

    fn check(&self, case: &Case, output: &str, answer: &str) -> Result<Exit> {
        let input = case.to_string();
        let files: Vec<_> = CHECKER_FILES.into_iter().zip([&*input, output, answer]).collect();
        let exit = self.utility.call("", &files, &|code| code == 0)?;
        match exit.code {
            Some(0..=2) => Ok(exit),
            _ => Err(self.own_failure("checker", &exit.how, &exit, Some(case))),
        }
    }
}

/// The last line that it wrote, which is where programs say why.
fn last_words(exit: &Exit) -> Option<String> {
    const MAX_LETTERS: usize = 200;
    let line =
        exit.stdout.lines().chain(exit.stderr.lines()).rfind(|line| !line.trim().is_empty())?;
    Some(line.trim().chars().take(MAX_LETTERS).collect())
}

impl Validator for Named {
    fn objection(&self, case: &Case, cold: bool) -> Result<Option<String>> {
        // A warm rejection only costs a case, so it is not worth a cold start.
        let exit = self.utility.call(&case.to_string(), &[], &|_| !cold)?;
        match exit.code {
            Some(0 | 42) => Ok(None),
            None if exit.was_stopped => {
                Err(self.own_failure("validator", &exit.how, &exit, Some(case)))
            }
            _ => Ok(Some(format!(
                "{} rejects it: {}",
                self.name,
                escaped(&last_words(&exit).unwrap_or(exit.how))
            ))),
        }
    }
}

impl Generator for Named {
    fn name(&self) -> &str {
        &self.name
    }

    fn generate(&self, seed: u64) -> Result<String> {
        let exit = self.utility.call_with(&seed.to_string())?;
        if exit.code != Some(0) {
            return Err(self.own_failure(
                "generator",
                &format!("with the seed {seed}, {}", exit.how),
                &exit,
                None,
            ));
        }
        Ok(exit.stdout)
    }
}

impl Checker for Named {
    fn objection(&self, case: &Case, expected: &Answer, output: &str) -> Result<Option<String>> {
        let answer = format!("{expected}\n");
        let exit = self.check(case, output, &answer)?;
        if exit.code == Some(0) {
            return Ok(None);
        }
        // A checker that crashes may also exit with 1. If so, it rejects the right answer too.
        let on_the_answer = self.check(case, &answer, &answer)?;
        if on_the_answer.code != Some(0) {
            let what = "it rejects the reference's own answer, so one of the two is wrong";
            return Err(self.own_failure("checker", what, &on_the_answer, Some(case)));
        }
        Ok(Some(match last_words(&exit) {
            Some(why) => format!("the checker rejects it: {why}"),
            None => "the checker rejects it".into(),
        }))
    }
}
