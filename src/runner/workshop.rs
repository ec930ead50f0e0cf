//! Where a command's programs are built, each for its role.

use std::ffi::OsString;
use std::path::{self, Path};
use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;

use super::build::{Built, Language, Order, refuse_unclear, suggests};
use super::limits::{Overrides, RunLimits};
use super::program::Program;
use super::role::Role;
use super::workspace::Workspace;
use crate::error::Result;
use crate::task::{Setup, ToolChoice};

/// A reference, a checker or the like is not held to the problem's limits.
const HELPERS_LIMITS: Overrides =
    Overrides { time: Some(Duration::from_mins(1)), memory_mb: Some(2048), output_mb: Some(128) };

#[derive(Clone, Copy)]
pub struct Workshop<'a> {
    pub workspace: &'a Arc<Workspace>,
    /// From the command line. They win over the problem's own.
    pub tools: &'a [ToolChoice],
    /// For solutions.
    pub overrides: Overrides,
    pub warm: bool,
}

impl Workshop<'_> {
    /// `path` is a source file, a binary, or a folder that is one program.
    pub fn build(&self, path: &Path, role: Role, setup: &Setup) -> Result<Program> {
        self.build_with(self.tools, path, role, setup, false)
    }

    /// The one solution of a command, after the other programs. It gets a second build with
    /// sanitizers, and the command line's one compiler or interpreter if that suits no other.
    pub fn build_only_solution(&self, path: &Path, setup: &Setup) -> Result<Program> {
        let others = self.workspace.languages().clone();
        let aimed = |choice: &ToolChoice| {
            let is_spare = !others.iter().any(|language| suggests(choice, language))
                && self.tools.iter().filter(|other| other.kind == choice.kind).count() == 1;
            let own = is_spare.then(|| path.to_string_lossy().into_owned());
            ToolChoice { program: choice.program.clone().or(own), ..choice.clone() }
        };
        let tools = self.tools.iter().map(aimed).collect_vec();
        refuse_unclear(&tools)?;
        self.build_with(&tools, path, Role::Solution, setup, true)
    }

    fn build_with(
        &self,
        tools: &[ToolChoice],
        path: &Path,
        role: Role,
        setup: &Setup,
        sanitizes: bool,
    ) -> Result<Program> {
        let overrides = if role == Role::Solution { self.overrides } else { HELPERS_LIMITS };
        let order = Order {
            role,
            choices: &[&setup.tools, tools].concat(),
            limits: &|language| RunLimits::new(setup, language.allowance, overrides),
            prefers_newest_standard: setup.prefers_newest_standard,
            sanitizes,
            folder: &self.workspace.new_folder()?,
            background: &self.workspace.background,
        };
        let mut built = order.build(path)?;
        built.warm.take_if(|_| !self.warm);
        built.files =
            setup.files.clone().filter(|_| matches!(role, Role::Solution | Role::Reference));
        self.workspace.languages().push(built.language);
        let limits = (order.limits)(built.language);
        Ok(Program::new(built, role, limits, self.workspace))
    }

    /// A solution that needs no building.
    pub fn command(&self, words: &[OsString], setup: &Setup) -> Result<Program> {
        let language = Language::of_interpreter(&words[0]).unwrap_or(&Language::UNKNOWN);
        let mut built = Built::new(language, &self.workspace.new_folder()?, words.to_vec());
        built.files = setup.files.clone();
        if built.files.is_some() {
            // It runs in a folder of its own then, so that none of the user's files is overwritten.
            for word in built.cold.iter_mut().filter(|word| Path::new(word).is_file()) {
                *word = path::absolute(&word)?.into();
            }
        }
        let limits = RunLimits::new(setup, language.allowance, self.overrides);
        Ok(Program::new(built, Role::Solution, limits, self.workspace))
    }
}
