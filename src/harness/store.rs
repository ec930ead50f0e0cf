//! Saved cases: `<problem>/<name>.in` in the judge's format, with the answer in `<name>.out`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::examine::Entry;
use super::panics::catch;
use super::text::counted;
use super::{Error, Result, fingerprint};
use crate::problem::{self, Answer, Count, Problem, excerpt};

const MAX_ANSWER_BYTES: u64 = 64 << 20;

/// The files under `path`, in order, but for answers, notes and hidden files. An answer whose
/// input is gone is an error.
pub fn files(path: &Path) -> Result<Vec<PathBuf>> {
    let visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut files = Vec::new();
    for entry in
        WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(visible)
    {
        let entry = entry.map_err(|error| {
            let cause = error.io_error().map_or_else(|| error.to_string(), io::Error::to_string);
            Error::at(error.path().unwrap_or(path), cause)
        })?;
        let file = entry.path();
        if has_extension(file, "out") && !file.with_extension("in").exists() {
            return Err(Error::at(file, "an answer without its .in file"));
        }
        if !entry.file_type().is_dir() && !has_extension(file, "out") && !has_extension(file, "md")
        {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}

/// The problem's saved cases under `regressions`. Having none yet is fine.
pub fn load_all<P: Problem>(regressions: &Path) -> Result<Vec<(PathBuf, Entry<P>)>> {
    let mut cases = Vec::new();
    for folder in [P::NAME].into_iter().chain(P::ALIAS).map(|name| regressions.join(name)) {
        if folder.try_exists().map_err(|error| Error::at(&folder, error))? {
            for path in files(&folder)? {
                cases.push((path.clone(), load(&path)?));
            }
        }
    }
    Ok(cases)
}

pub fn read_case<P: Problem>(path: &Path) -> Result<P> {
    let file = File::open(path).map_err(|error| Error::at(path, error))?;
    problem::parse(file).map_err(|error| Error::at(path, error))
}

pub fn load<P: Problem>(path: &Path) -> Result<Entry<P>> {
    let case: P = read_case(path)?;
    let path = path.with_extension("out");
    if path.symlink_metadata().is_err_and(|error| error.kind() == ErrorKind::NotFound) {
        return Ok(Entry::thorough(case, None));
    }
    let given = read_answer(&path).map_err(|cause| Error::at(&path, cause))?;
    // A file that was cut short is damaged. It is no evidence against the solvers.
    let len = |solve: fn(&P) -> Answer| catch(|| solve(&case).len()).ok();
    match len(P::table) {
        Some(wanted) if wanted != given.len() && len(P::memo) == Some(wanted) => Err(Error::at(
            &path,
            format!("expected {}, found {}", counted(wanted as u64, "count"), given.len()),
        )),
        _ => Ok(Entry::thorough(case, Some(given))),
    }
}

fn read_answer(path: &Path) -> io::Result<Answer> {
    let text = io::read_to_string(problem::decoded(File::open(path)?).take(MAX_ANSWER_BYTES))?;
    let count = |token: &str| {
        let damaged = |_| io::Error::other(format!("expected a count, found {}", excerpt(token)));
        token.parse::<Count>().map_err(damaged)
    };
    text.split_whitespace().map(count).collect()
}

/// Saves a case as `name`, or as `name-<hash>` if that is `None` or holds another case.
pub fn save<P: Problem>(
    regressions: &Path,
    (name, fallback): (Option<&str>, &str),
    case: &P,
    answer: Option<&Answer>,
) -> Result<PathBuf> {
    let (folder, input) = (regressions.join(P::NAME), case.to_string());
    let hashed =
        format!("{}-{:08x}", name.unwrap_or(fallback), fingerprint(input.as_bytes()) as u32);
    let numbered = (2..100).map(|number| format!("{hashed}-{number}"));
    for name in name.map(String::from).into_iter().chain([hashed.clone()]).chain(numbered) {
        let [input_path, answer_path] =
            ["in", "out"].map(|end| folder.join(format!("{name}.{end}")));
        let output = answer.map(|answer| format!("{answer}\n"));
        let taken = match &output {
            Some(output) => differs(&answer_path, output)?,
            None => answer_path.exists() && !input_path.exists(),
        };
        // The input goes first: without its answer it is still a valid saved case.
        if !taken && write_new(&input_path, &input)? {
            output.map(|output| write_new(&answer_path, &output)).transpose()?;
            return Ok(input_path);
        }
    }
    Err(Error::at(&folder, "every name for this case is taken"))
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
