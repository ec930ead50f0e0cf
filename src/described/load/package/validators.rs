//! A package's validators, which say yes with the exit code 42.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use itertools::Itertools;

use crate::described::load::programs::{Building, Convention, Named};
use crate::described::oracle::Validator;
use crate::error::{Error, Result};
use crate::runner::{Program, Role, Utility};
use crate::task::{Answer, Case, Checker, Objection, Rejection};

/// One program, with each group's flags. An input that suits any group of tests is valid.
pub struct Input {
    by_group: Vec<Named>,
    /// The next input is likely to suit the same.
    last_suited: AtomicUsize,
}

impl Input {
    pub fn new(name: String, program: &Program, flags_by_group: &[Vec<String>]) -> Self {
        let named = |flags: &Vec<String>| Named {
            name: name.clone(),
            utility: Utility::new(program.with_arguments(flags)),
            convention: Convention::Package,
        };
        Self { by_group: flags_by_group.iter().map(named).collect(), last_suited: 0.into() }
    }
}

impl Validator for Input {
    fn objection(&self, case: &Case, cold: bool) -> Result<Option<Rejection>> {
        let (groups, mut first_objection) = (self.by_group.iter().enumerate().cycle(), None);
        for (index, group) in groups.skip(self.last_suited.load(Relaxed)).take(self.by_group.len())
        {
            let Some(objection) = Validator::objection(group, case, cold)? else {
                self.last_suited.store(index, Relaxed);
                return Ok(None);
            };
            first_objection.get_or_insert(objection);
        }
        Ok(first_objection)
    }
}

/// An output must satisfy all of them.
pub struct Output(Vec<Named>);

impl Output {
    /// Nothing can be judged without them, so one that cannot be built is an error.
    pub fn build(
        package: &Path,
        paths: &[PathBuf],
        flags: &[String],
        building: &Building,
    ) -> Result<Self> {
        if paths.is_empty() {
            return Err(Error::at(
                package,
                "has `validation: custom`, but no output validator that can be used",
            ));
        }
        let arguments = Convention::Package
            .checker_arguments()
            .into_iter()
            .chain(flags.iter().map(String::as_str));
        building
            .utilities(paths, Role::Checker, &arguments.collect_vec(), Convention::Package)
            .map(Self)
    }
}

impl Checker for Output {
    fn objection(&self, case: &Case, expected: &Answer, output: &str) -> Result<Option<Objection>> {
        self.0
            .iter()
            .find_map(|it| Checker::objection(it, case, expected, output).transpose())
            .transpose()
    }
}
