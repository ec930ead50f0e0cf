//! A problem package in the legacy format of Kattis and DOMjudge, with one description in it.

mod config;
mod validators;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use config::{Config, Validation};
use itertools::Itertools;
use regex::Regex;

use super::description::{Description, Helpers};
use super::programs::Building;
use crate::described::language::syntax::tree::Word;
use crate::described::oracle::{Reference, Validator};
use crate::error::{Error, Result, Skipped};
use crate::runner::{Program, Role, Workshop};
use crate::task::{Case, Conditions, Ending, Solution, Task, Verdict, is_interrupted};
use crate::text::quoted;

const WRONG: [&str; 4] =
    ["wrong_answer", "run_time_error", "time_limit_exceeded", "partially_accepted"];
const INPUT_VALIDATORS: [&str; 2] = ["input_validators", "input_format_validators"];
/// The format leaves it to the judge, and this is what they give.
const DEFAULT_MEMORY_MB: u64 = 1024;

/// What a package holds beside its problem.
#[derive(Default)]
pub struct Package {
    /// The submissions that are meant to fail.
    pub wrong: Vec<PathBuf>,
    /// What could not be built or used.
    pub skipped: Vec<Skipped>,
    /// By the name of each reference: whether it has been found wrong.
    set_aside: HashMap<String, Arc<AtomicBool>>,
}

impl Package {
    /// Where the description has a setting of its own, that wins.
    pub fn load(folder: &Path, references: &[PathBuf], workshop: Workshop) -> Result<(Task, Self)> {
        let (config, mut package) = (Config::load(folder)?, Self::default());
        let mut description = Description::load(&description_in(folder)?)?;
        let settings = &mut description.settings;
        settings.time_limit = settings.time_limit.or(config.time_limit);
        settings.memory_limit_mb =
            settings.memory_limit_mb.or(config.memory_mb).or(Some(DEFAULT_MEMORY_MB));
        if settings.samples.is_none() && folder.join("data/sample").is_dir() {
            settings.samples = Some(Word { text: "data/sample".into(), span: Default::default() });
        }
        if let Validation::Default(tokens) = config.validation {
            description.tokens = tokens.with_settings(settings);
        }
        package.wrong = package.programs(folder, &WRONG.map(|name| format!("submissions/{name}")));

        let is_known =
            |it: &PathBuf| it.ends_with("accepted") || WRONG.iter().any(|end| it.ends_with(end));
        for other in entries(&folder.join("submissions")).into_iter().filter(|it| !is_known(it)) {
            package.skip(other, "it is not a folder of accepted or of wrong submissions".into());
        }

        let building = &Building { references, workshop, setup: description.setup() };
        let task = description.into_task(|description, samples| {
            let mut helpers = building.helpers(description)?;
            if building.references.is_empty() {
                package.add_accepted(folder, building, samples, &mut helpers);
            }
            package.add_input_validators(folder, &config, building, samples, &mut helpers)?;
            if matches!(config.validation, Validation::Custom) && helpers.checker.is_none() {
                let paths = package.programs(folder, &["output_validators"]);
                helpers.checker = Some(Arc::new(validators::Output::build(
                    folder,
                    &paths,
                    &config.flags,
                    building,
                )?));
            }
            let flags =
                helpers.references.iter().map(|it| (it.name.clone(), it.is_set_aside.clone()));
            package.set_aside = flags.collect();
            Ok(helpers)
        })?;
        Ok((task, package))
    }

    /// Stops consulting these references.
    pub fn set_aside(&self, names: &[String]) {
        let flags = names.iter().filter_map(|name| self.set_aside.get(name));
        flags.for_each(|flag| flag.store(true, Relaxed));
    }

    pub fn has_a_reference(&self) -> bool {
        self.set_aside.values().any(|flag| !flag.load(Relaxed))
    }

    fn skip(&mut self, path: PathBuf, why: String) {
        self.skipped.push(Skipped { path, why });
    }

    /// Those in these folders that are worth building.
    fn programs(&mut self, package: &Path, folders: &[impl AsRef<Path>]) -> Vec<PathBuf> {
        let python_2 = Regex::new(r"\A#!.*python2|\b(raw_input|xrange)\(").expect("it is valid");
        let mut programs = folders.iter().flat_map(|it| entries(&package.join(it))).collect_vec();
        programs.retain(|path| {
            let is_python_2 =
                || fs::read_to_string(path).is_ok_and(|text| python_2.is_match(&text));
            let why = match path.extension().and_then(|it| it.to_str()) {
                Some("h" | "hpp" | "md") => return false,
                Some("ctd" | "viva") => "it is not a program",
                Some("py" | "py2") if is_python_2() => "it is Python 2",
                _ if path.is_file() && !crate::runner::is_source(path) => {
                    "its language is not known"
                }
                _ => return true,
            };
            self.skip(path.clone(), why.into());
            false
        });
        programs
    }

    fn build(
        &mut self,
        paths: Vec<PathBuf>,
        role: Role,
        building: &Building,
    ) -> Vec<(PathBuf, Program)> {
        let built = building.build_each(&paths, role);
        let usable = paths.into_iter().zip(built).filter_map(|(path, built)| match built {
            Ok(program) => Some((path, program)),
            Err(error) => {
                self.skip(path, error.in_a_line());
                None
            }
        });
        usable.collect()
    }

    fn add_accepted(
        &mut self,
        folder: &Path,
        building: &Building,
        samples: &[Case],
        helpers: &mut Helpers,
    ) {
        let paths = self.programs(folder, &["submissions/accepted"]);
        // The first answers most cases, so it should be a quick one.
        let built = self.build(paths, Role::Reference, building).into_iter();
        for (path, program) in built.sorted_by_key(|(_, program)| program.slowness()) {
            let cold = Conditions { cold: true, ..Conditions::alone(&is_interrupted) };
            let crash = |case| match program.run(case, cold).ok()?.ending {
                Ending::Failed { verdict: Verdict::RuntimeError, reason, .. } => Some(reason),
                _ => None,
            };
            // Most likely it needs something that this machine lacks.
            match samples.iter().map(crash).collect::<Option<Vec<_>>>().as_deref() {
                Some([reason, ..]) => {
                    self.skip(path, format!("it crashes on every sample: {reason}"))
                }
                _ => {
                    let reference = Reference::new(name(folder, &path), Box::new(program));
                    helpers.references.push(Reference { is_accepted: true, ..reference });
                }
            }
        }
    }

    fn add_input_validators(
        &mut self,
        folder: &Path,
        config: &Config,
        building: &Building,
        samples: &[Case],
        helpers: &mut Helpers,
    ) -> Result<()> {
        let paths = self.programs(folder, &INPUT_VALIDATORS);
        for (path, program) in self.build(paths, Role::Validator, building) {
            let validator =
                validators::Input::new(name(folder, &path), &program, &config.input_flags);
            let objections: Vec<_> =
                samples.iter().map(|case| validator.objection(case, true)).try_collect()?;
            match objections.into_iter().collect::<Option<Vec<_>>>().as_deref() {
                Some([why, ..]) => self.skip(path, format!("it accepts no sample: {why}")),
                _ => helpers.validators.push(Box::new(validator)),
            }
        }
        Ok(())
    }
}

fn name(package: &Path, program: &Path) -> String {
    quoted(
        program
            .strip_prefix(package.join("submissions"))
            .or(program.strip_prefix(package))
            .unwrap_or(program),
    )
}

/// In order, and without the names that the format ignores.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let is_ignored =
        |name: &str| name.starts_with(['.', '-']) || name.ends_with('~') || name == "__pycache__";
    entries
        .filter(|it| !is_ignored(&it.file_name().to_string_lossy()))
        .map(|it| it.path())
        .sorted()
        .collect()
}

fn description_in(folder: &Path) -> Result<PathBuf> {
    match &entries(folder)
        .into_iter()
        .filter(|it| crate::described::is_description(it))
        .collect_vec()[..]
    {
        [only] => Ok(only.clone()),
        [] => Err(Error::at(
            folder,
            "has no .problem file. Describe the input in one, as docs/descriptions.md shows",
        )),
        _ => {
            Err(Error::at(folder, "has several .problem files. Name one of them, or keep only one"))
        }
    }
}
