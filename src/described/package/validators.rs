//! A package's validators, which say yes with the exit code 42.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::described::oracle::Validator;
use crate::described::programs::{Building, Convention, Named};
use crate::error::{Error, Result};
use crate::runner::Utility;
use crate::task::{Answer, Case, Checker, Objection};

pub fn input(name: String, utility: Utility) -> Box<dyn Validator> {
    Box::new(Named { name, utility, convention: Convention::Package })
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
        building.utilities(paths, &arguments.collect_vec(), Convention::Package).map(Self)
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
