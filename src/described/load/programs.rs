//! Building the programs that a description names, each for its role.

mod named;

use std::mem;
use std::path::PathBuf;
use std::sync::Arc;

pub use named::{Convention, Named};

use super::description::{Description, Helpers};
use crate::described::language::syntax::tree::Word;
use crate::described::oracle::Reference;
use crate::error::Result;
use crate::parallel::{cores, map_in_parallel};
use crate::runner::{Deepening, Program, Role, Utility, Workshop, refuse_unclear};
use crate::task::Setup;
use crate::text::quoted;

pub struct Building<'a> {
    /// If there are any, they replace the description's.
    pub references: &'a [PathBuf],
    pub workshop: Workshop<'a>,
    pub setup: Setup,
}

impl Building<'_> {
    pub fn helpers(&self, description: &mut Description) -> Result<Helpers> {
        refuse_unclear(&self.setup.tools)?;
        let mut whens = mem::take(&mut description.whens);
        let settings = &description.settings;
        let locate = |paths: &[Word]| {
            paths.iter().map(|path| description.locate(path)).collect::<Result<Vec<_>>>()
        };
        let (validators, generators) =
            (locate(&settings.validators)?, locate(&settings.generators)?);
        let checker = locate(settings.checker.as_slice())?;
        let references = if self.references.is_empty() {
            locate(&Vec::from_iter(settings.references.iter().map(|it| it.path.clone())))?
        } else {
            whens = self.references.iter().map(|_| Vec::new()).collect();
            self.references.to_vec()
        };

        let mut helpers = Helpers::default();
        for ((path, program), when) in
            references.iter().zip(self.build_each(&references, Role::Reference)).zip(whens)
        {
            let reference = Reference::new(quoted(path), Box::new(Deepening::new(program?)));
            helpers.references.push(Reference { when, ..reference });
        }
        let build =
            |paths, role, arguments| self.utilities(paths, role, arguments, Convention::Testlib);
        for program in build(&validators, Role::Validator, &[])? {
            helpers.validators.push(Box::new(program));
        }
        for program in build(&generators, Role::Generator, &[])? {
            helpers.generators.push(Box::new(program));
        }
        let arguments = Convention::Testlib.checker_arguments();
        let checker = build(&checker, Role::Checker, &arguments)?.pop();
        helpers.checker = checker.map(|it| Arc::new(it) as _);
        Ok(helpers)
    }

    /// Several at once, since compiling is much of a short run.
    pub fn build_each(&self, paths: &[PathBuf], role: Role) -> Vec<Result<Program>> {
        let build = |path: &PathBuf| self.workshop.build(path, role, &self.setup);
        map_in_parallel(cores().min(paths.len()), paths, build)
    }

    pub fn utilities(
        &self,
        paths: &[PathBuf],
        role: Role,
        arguments: &[&str],
        convention: Convention,
    ) -> Result<Vec<Named>> {
        let named = |(path, program): (&PathBuf, Result<Program>)| {
            let utility = Utility::new(program?.with_arguments(arguments));
            Ok(Named { name: quoted(path), utility, convention })
        };
        paths.iter().zip(self.build_each(paths, role)).map(named).collect()
    }
}
