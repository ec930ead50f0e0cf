//! A folder of `NAME.in`, each with `NAME.out` or `NAME.ans`.

use std::fs::{self, File};
use std::path::Path;

use itertools::Itertools;

use crate::described::generate::maker::Maker;
use crate::error::{Error, Result};
use crate::task::{Answer, FixedCase, FixedKind};

pub fn load(maker: &Maker, folder: &Path) -> Result<Vec<FixedCase>> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map_ok(|entry| entry.path()).try_collect());
    let mut paths: Vec<_> = entries.map_err(|error| Error::at(folder, error))?;
    paths.retain(|path| {
        path.extension().is_some_and(|extension| extension == "in")
            && !path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b".")
    });
    paths.iter().sorted().map(|path| sample(maker, path)).collect()
}

fn sample(maker: &Maker, path: &Path) -> Result<FixedCase> {
    let mut file = File::open(path).map_err(|error| Error::at(path, error))?;
    let case = maker
        .read(&mut file)
        .map_err(|error| Error::at(path, format!("does not fit the description: {error}")))?;
    let answer_path =
        ["out", "ans"].map(|end| path.with_extension(end)).into_iter().find(|it| it.exists());
    let given = answer_path.map(|path| Answer::read(&path)).transpose()?;
    let name = format!("sample-{}", path.file_stem().unwrap_or_default().to_string_lossy());
    Ok(FixedCase { kind: FixedKind::Sample, name, case, given })
}
