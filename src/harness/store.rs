//! Saved cases: `<problem>/<name>.in` in the judge's format, with the answer in `<name>.out`.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;

use crate::error::{Error, Result, Skipped};
use crate::files::{Paired, Test, has_extension, visible_files};
use crate::fingerprint::fingerprint;
use crate::task::{Allotment, Answer, Batch, Case, Known, Origin, Phase, Ruling, Task, Trial};
use crate::text::{counted, cropped, quoted};

const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];
const NO_INPUT: &str = "an answer without its .in file";

#[derive(Default)]
pub struct SavedCases {
    pub cases: Vec<SavedCase>,
    pub skipped: Vec<Skipped>,
}

pub struct SavedCase {
    pub path: PathBuf,
    pub trial: Trial,
}

/// The visible files under `path`, without answers. An answer whose input is gone is an error.
pub fn files(path: &Path) -> Result<Vec<PathBuf>> {
    let (answers, files): (Vec<_>, _) =
        visible_files(path)?.into_iter().partition(|it| is_answer(it));
    match answers.iter().find(|answer| lacks_its_input(answer)) {
        Some(answer) => Err(Error::at(answer, NO_INPUT)),
        None => Ok(files),
    }
}

fn is_answer(file: &Path) -> bool {
    ANSWER_EXTENSIONS.iter().any(|it| has_extension(file, it))
}

fn lacks_its_input(file: &Path) -> bool {
    is_answer(file) && !file.with_extension("in").exists()
}

pub fn no_longer_valid(path: PathBuf, error: &Error) -> Skipped {
    Skipped { path, why: format!("it is no longer valid: {}", error.cause()) }
}

/// What this ruling on a saved case leaves unused: the case, or the answer that was saved with it.
pub fn outdated(path: &Path, trial: &Trial, ruling: &Ruling) -> Option<Skipped> {
    let short = |answer: &Answer| cropped(&answer.to_string().split_whitespace().join(" "), 30);
    let (path, why) = match (ruling, &trial.given) {
        (Ruling::Invalid(Some(rejection)), _) => (path.into(), rejection.to_string()),
        (Ruling::Invalid(None), _) => (path.into(), "it is outside the judge's limits".into()),
        (Ruling::Known(Known { answer, has_changed: true, .. }), Some(saved)) => {
            let (saved, author, now) = (short(saved), answer.author()?, short(answer));
            (
                answer_path(path),
                format!("the saved answer is {saved}, but {author} now prints {now}"),
            )
        }
        _ => return None,
    };
    Some(Skipped { path, why })
}

impl SavedCases {
    /// The problem's, under `regressions`. Having none yet is fine.
    pub fn load(task: &Task, regressions: &Path) -> Result<Self> {
        let mut saved = Self::default();
        for folder in task.names().map(|name| regressions.join(name)) {
            if folder.try_exists().map_err(|error| Error::at(&folder, error))? {
                saved.add(task, Paired::new(visible_files(&folder)?), task.is_editable)?;
            }
        }
        // Somebody may have taken the option for a way to run a folder of tests.
        let folders = ["", "sample", "secret", "data/sample", "data/secret"];
        let entries =
            folders.iter().flat_map(|it| fs::read_dir(regressions.join(it))).flatten().flatten();
        let unread = entries.filter(|entry| has_extension(&entry.path(), "in")).count();
        if unread > 0 {
            let (tests, folder) =
                (counted(unread as u64, "test"), quoted(regressions.join(&task.name)));
            let why = format!(
                "{tests} in it went unread, as saved cases are in {folder}. Run tests with `check --only`"
            );
            saved.skipped.push(Skipped { path: regressions.into(), why });
        }
        Ok(saved)
    }

    /// One test or a folder of them, each to be run as a judge would run it.
    pub fn only(task: &Task, path: &Path, regressions: &Path) -> Result<Self> {
        let [own, saved] = [path, regressions].map(|it| it.canonicalize().ok());
        let is_saved = own.zip(saved).is_some_and(|(own, saved)| own.starts_with(saved));
        let (mut tests, may_be_outdated) = (Self::default(), is_saved && task.is_editable);
        if path.is_dir() {
            tests.add(task, Paired::new(visible_files(path)?), may_be_outdated)?;
        } else {
            let trial = Trial { may_be_outdated, ..load(task, path)? };
            tests.cases.push(SavedCase { path: path.into(), trial });
        }
        for SavedCase { path, trial } in &mut tests.cases {
            // A pipe cannot be read twice.
            let bytes = path.is_file().then(|| fs::read(&path)).transpose();
            let bytes = bytes.map_err(|error| Error::at(path, error))?;
            (trial.case, trial.cold) = (trial.case.clone().with_file(bytes.map(Arc::from)), true);
        }
        if tests.cases.is_empty() { Err(Error::at(path, "holds no test")) } else { Ok(tests) }
    }

    fn add(&mut self, task: &Task, files: Paired, may_be_outdated: bool) -> Result<()> {
        for path in files.spare_answers {
            if !may_be_outdated && lacks_its_input(&path) {
                return Err(Error::at(&path, NO_INPUT));
            }
            self.skipped.push(Skipped { path, why: "it pairs with no input".into() });
        }
        let without_answer = |input| Test { input, answer: None };
        let others = files.others.into_iter().map(without_answer);
        let tests = files.tests.into_iter().chain(others).sorted_by_key(|it| it.input.clone());
        for Test { input: path, answer } in tests {
            let is_meant_as_case = has_extension(&path, "in") || answer.is_some();
            match read_case(task, &path) {
                Ok(case) => {
                    let given = answer.as_deref().map(Answer::read).transpose()?;
                    let trial = Trial { may_be_outdated, ..Trial::thorough(case, given) };
                    self.cases.push(SavedCase { path, trial });
                }
                Err(_) if !is_meant_as_case => self.skipped.push(Skipped::stray(path)),
                Err(error) if may_be_outdated => self.skipped.push(no_longer_valid(path, &error)),
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    pub fn phase<'a>(&self) -> Phase<'a> {
        let batch = |it: &SavedCase| Batch::one(Origin::Saved(it.path.clone()), it.trial.clone());
        Phase::new("saved", Allotment::Unlimited, Vec::from_iter(self.cases.iter().map(batch)))
    }
}

/// If such a file cannot be read, it is a damaged case, and not just something else.
pub fn is_meant_as_case(path: &Path) -> bool {
    has_extension(path, "in") || has_answer(path)
}

pub fn read_case(task: &Task, path: &Path) -> Result<Case> {
    let mut file = File::open(path).map_err(|error| Error::at(path, error))?;
    task.space.read(&mut file).map_err(|error| Error::at(path, error))
}

/// Where the answer to the case in `input_path` is, if it has one.
pub fn answer_path(input_path: &Path) -> PathBuf {
    let [usual, other] = ANSWER_EXTENSIONS.map(|extension| input_path.with_extension(extension));
    match (usual.exists(), other.exists()) {
        (true, _) => usual,
        (_, true) => other,
        _ => Paired::answer_to(input_path).unwrap_or(usual),
    }
}

/// A broken link counts, so that reading it gives an error.
pub fn has_answer(input_path: &Path) -> bool {
    let found = answer_path(input_path).symlink_metadata();
    !found.is_err_and(|error| error.kind() == ErrorKind::NotFound)
}

pub fn load(task: &Task, path: &Path) -> Result<Trial> {
    let case = read_case(task, path)?;
    let given = has_answer(path).then(|| Answer::read(&answer_path(path))).transpose()?;
    Ok(Trial::thorough(case, given))
}

pub enum Name<'a> {
    /// This, with the case's hash after it only if the name holds another case.
    Chosen(&'a str),
    /// This, with the case's hash after it.
    Hashed(&'a str),
}

/// Never writes over another case.
pub fn save(folder: &Path, name: Name, case: &Case, answer: Option<&Answer>) -> Result<PathBuf> {
    let (input, output) = (case.to_string(), answer.map(|answer| format!("{answer}\n")));
    let (Name::Chosen(stem) | Name::Hashed(stem)) = name;
    let hashed = format!("{stem}-{:08x}", fingerprint(input.as_bytes()) as u32);
    let mut names = vec![hashed.clone()];
    if let Name::Chosen(_) = name {
        names.insert(0, stem.into());
    }
    for name in names.into_iter().chain((2..100).map(|number| format!("{hashed}-{number}"))) {
        let input_path = folder.join(format!("{name}.in"));
        let answer_path = answer_path(&input_path);
        let taken = match &output {
            Some(output) => differs(&answer_path, output)?,
            None => answer_path.exists() && !input_path.exists(),
        };
        // The input goes first: without its answer it is still a valid saved case.
        if !taken && write_new(&input_path, &input)? {
            if let Some(output) = &output {
                write_new(&answer_path, output)?;
            }
            return Ok(input_path);
        }
    }
    Err(Error::at(folder, "every name for this case is taken"))
}

/// Whether the file exists and holds something else.
pub fn differs(path: &Path, contents: &str) -> Result<bool> {
    match fs::read(path) {
        Ok(held) => Ok(held != contents.as_bytes()),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        Err(error) => Err(Error::at(path, error)),
    }
}

/// Writes a file whole or not at all, and never over another. Says whether it now holds `contents`.
pub fn write_new(path: &Path, contents: &str) -> Result<bool> {
    let write = || {
        let folder = path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        // `File::create_new` gives the usual permissions, where a temporary file's are private.
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        file.write_all(contents.as_bytes())?;
        file.persist_noclobber(path).map_err(|error| error.error)
    };
    match write() {
        Ok(_) => Ok(true),
        Err(_) if path.exists() => Ok(!differs(path, contents)?),
        Err(error) => Err(Error::at(path, error)),
    }
}
