//! The problems of one binary: those that it was built with, and the descriptions that it is given.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
#[cfg(unix)]
use std::sync::Arc;

use itertools::Itertools;
use walkdir::WalkDir;

use super::args;
use super::console::as_argument;
use crate::described::{Description, EXTENSION, is_description};
use crate::error::{Error, Result, bail};
use crate::task::{Solution, Task};
#[cfg(unix)]
use crate::{
    described::{Building, Package},
    runner::{Overrides, Workshop, Workspace, refuse_unclear},
};

/// How deep in the current folder a description is looked for.
const SEARCH_DEPTH: usize = 4;
const MAX_SEARCHED: usize = 20_000;

#[derive(Default)]
pub struct Registry {
    built_in: Vec<Task>,
    described: Vec<Described>,
    #[cfg(unix)]
    workspace: Option<Arc<Workspace>>,
}

struct Described {
    /// As the user typed it.
    path: String,
    /// Those of the command line that bear on its programs.
    options: Vec<OsString>,
    task: Task,
    #[cfg(unix)]
    package: Option<Package>,
}

/// How a description's programs are to be built.
#[derive(Clone, Copy)]
pub struct Programs<'a> {
    pub options: &'a args::Programs,
    /// Whether a solution is still to come, to take a tool that suits none of them.
    pub has_one_solution: bool,
    pub solutions: &'a [PathBuf],
    pub warm: bool,
}

impl Registry {
    pub fn add(&mut self, task: Task) {
        self.built_in.push(task);
    }

    pub fn built_in(&self) -> &[Task] {
        &self.built_in
    }

    /// Makes sure that each of these names a problem, and loads those that are paths.
    pub fn load(&mut self, problems: &[String], programs: Programs) -> Result<()> {
        #[cfg(unix)]
        if !programs.has_one_solution {
            refuse_unclear(&programs.options.tools())?;
        }
        for problem in problems {
            let is_built_in = self.built_in.iter().any(|task| task.names().contains(&&**problem));
            if is_built_in || self.described.iter().any(|it| it.path == *problem) {
                continue;
            }
            let path = Path::new(problem);
            if !path.is_file() && !may_be_package(path) && !is_description(path) {
                return Err(self.unknown(problem));
            }
            let described = self.build(problem, programs)?;
            self.described.push(described);
        }
        if self.described.is_empty() && !programs.options.references.is_empty() {
            bail!("--reference goes with a description. A built-in problem has its own solvers");
        }
        Ok(())
    }

    #[cfg(unix)]
    fn build(&mut self, problem: &str, programs: Programs) -> Result<Described> {
        let (path, Programs { options, warm, .. }) = (Path::new(problem), programs);
        let (workspace, tools, overrides) =
            (&self.workspace()?, &options.tools(), Overrides::default());
        let workshop = Workshop { workspace, tools, overrides, warm };
        let references = &options.references;
        let (task, package) = if path.is_dir() {
            Package::load(path, references, workshop).map(|(task, it)| (task, Some(it)))?
        } else {
            let mut description = Description::load(path)?;
            description.solutions = programs.solutions.into();
            let building = Building { references, workshop, setup: description.setup() };
            (description.into_task(|it, _| building.helpers(it))?, None)
        };
        Ok(Described { path: problem.into(), options: options.to_words(), task, package })
    }

    #[cfg(not(unix))]
    fn build(&mut self, problem: &str, programs: Programs) -> Result<Described> {
        let path = Path::new(problem);
        if path.is_dir() {
            return Err(needs_unix());
        }
        let task = Description::load(path)?.into_task(|Description { settings, .. }, _| {
            let named =
                settings.references.len() + settings.validators.len() + settings.generators.len();
            if named + programs.options.references.len() > 0 || settings.checker.is_some() {
                return Err(needs_unix());
            }
            Ok(Default::default())
        })?;
        Ok(Described { path: problem.into(), options: Vec::new(), task })
    }

    /// All programs share one, so that one can run alone.
    #[cfg(unix)]
    pub fn workspace(&mut self) -> Result<Arc<Workspace>> {
        let workspace = self.workspace.take().map_or_else(Workspace::new, Ok)?;
        Ok(self.workspace.insert(workspace).clone())
    }

    fn unknown(&self, problem: &str) -> Error {
        let names = self.built_in.iter().map(|task| &task.name).join(", ");
        let path = Path::new(problem).with_extension(EXTENSION);
        if path.is_file() {
            return Error::Other(format!(
                "there is no problem {problem:?}. Did you mean {}?",
                crate::text::quoted(path)
            ));
        }
        Error::Other(format!(
            "there is no problem {problem:?}. The built-in ones are: {names}\n\n\
             For any other, describe its input in a file, and give that file's path as PROBLEM:\n\n    \
             # lis.problem\n    input:\n      n\n      a[n]\n    where:\n      1 <= n <= 1e5\n      |a| <= 1e9\n    \
             reference: brute.py\n\n\
             Then `check` tests a solution against the reference, and `verify`, `solve`, `explain`, `gen`\n\
             and `replay` work too. The language is in docs/descriptions.md."
        ))
    }

    /// By its name, or the path of its description. A description hides a built-in problem.
    pub fn find(&self, name: &str) -> Option<&Task> {
        let described = self.described.iter().find(|it| it.path == name || it.task.name == name);
        described
            .map(|it| &it.task)
            .or_else(|| self.built_in.iter().find(|task| task.names().contains(&name)))
    }

    pub fn get(&self, name: &str) -> &Task {
        self.find(name).expect("it has been loaded")
    }

    /// The named problems, or all that are built in if none is named.
    pub fn select(&self, names: &[String]) -> Vec<&Task> {
        let named =
            names.iter().map(|name| self.get(name)).unique_by(|&task| std::ptr::from_ref(task));
        if names.is_empty() { self.built_in.iter().collect() } else { named.collect() }
    }

    pub fn is_built_in(&self, task: &Task) -> bool {
        self.built_in.iter().any(|it| std::ptr::eq(it, task))
    }

    #[cfg(unix)]
    pub fn package(&self, task: &Task) -> Option<&Package> {
        self.described.iter().find(|it| std::ptr::eq(&it.task, task))?.package.as_ref()
    }

    /// For a described problem: its path, and the options that another command needs to load it alike.
    pub fn arguments(&self, name: &str) -> Option<Vec<OsString>> {
        let described = self.described.iter().find(|it| it.task.name == name)?;
        Some([&[as_argument(Path::new(&described.path))], &*described.options].concat())
    }
}

fn may_be_package(path: &Path) -> bool {
    let has_description = || {
        let mut entries = fs::read_dir(path).into_iter().flatten().flatten();
        entries.any(|entry| is_description(&entry.path()))
    };
    path.join("problem.yaml").is_file() || has_description()
}

/// The description, or the package, whose saved cases have this name: in the current folder, or else
/// the only one below it.
pub fn description_named(name: &str) -> Option<String> {
    let file = format!("{name}.{EXTENSION}");
    let below = WalkDir::new(".").max_depth(SEARCH_DEPTH).into_iter().flatten().take(MAX_SEARCHED);
    let path = match Path::new(&file).is_file() {
        true => Path::new(".").join(&file),
        false => below.filter(|it| it.file_name() == &*file).exactly_one().ok()?.into_path(),
    };
    let package = path.parent().filter(|folder| folder.join("problem.yaml").is_file());
    let path = package.unwrap_or(&path);
    let short = path.strip_prefix(".").ok().filter(|it| !it.as_os_str().is_empty());
    short.unwrap_or(path).to_str().map(String::from)
}

#[cfg(not(unix))]
pub fn needs_unix() -> Error {
    Error::Other("running other programs needs Linux or macOS. On Windows, use WSL".into())
}

/// The fault that `--inject` names, if this problem is one that has it.
pub fn injected<'a>(task: &'a Task, fault: Option<&str>) -> Option<&'a dyn Solution> {
    Some(&*task.fault(fault?)?.solution)
}

/// Those of the problems that have the fault. It is an error if none does.
pub fn having_fault<'a>(tasks: &[&'a Task], fault: &str) -> Result<Vec<&'a Task>> {
    let having = tasks.iter().copied().filter(|task| task.fault(fault).is_some()).collect_vec();
    if having.is_empty() {
        let known = tasks.iter().map(|task| task.list_faults()).unique().join("\n");
        bail!("there is no fault {fault:?}\n{known}");
    }
    Ok(having)
}
