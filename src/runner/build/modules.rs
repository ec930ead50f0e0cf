//! The modules that a source imports from beside it.
//!
//! Only those that it names are copied along with it, so no other neighbour can shadow anything.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Component, Path, PathBuf};

use itertools::Itertools;
use regex::Regex;
use walkdir::WalkDir;

use super::source::{COPY_FOLDER, Source, extension};
use crate::error::{Error, Result};

/// How a language names another file.
#[derive(Clone, Copy)]
pub struct Imports {
    /// Matches a statement that may import something.
    pub statement: &'static str,
    /// Within that, its one group captures each path or name that may be a neighbour's.
    pub name: &'static str,
    /// Those that a name may leave out.
    pub extensions: &'static [&'static str],
    /// A folder of installed packages, which is looked for in each folder above the source.
    pub packages: Option<&'static str>,
}

impl Imports {
    /// Copies what the source imports, and what that imports in turn, and returns the copies. A
    /// name for which `is_installed` holds is left to the language.
    pub fn copy(
        &self,
        source: &Source,
        is_installed: impl Fn(&str) -> Result<bool>,
    ) -> Result<Vec<PathBuf>> {
        let original = std::path::absolute(&source.original)?.with_file_name("");
        let beside_copy = source.copy.with_file_name("");
        let (mut unread, mut copies) = (vec![(source.copy.clone(), PathBuf::new())], Vec::new());
        while let Some((file, folder)) = unread.pop() {
            for name in self.names_in(&String::from_utf8_lossy_owned(fs::read(file)?)) {
                let named = folder.join(&name);
                let with_extensions =
                    self.extensions.iter().map(|it| named.with_added_extension(it));
                let found = with_extensions.chain([named.clone()]);
                let found =
                    found.filter(|it| stays_inside(it) && original.join(it).exists()).collect_vec();
                if found.is_empty() || is_installed(&name)? {
                    continue;
                }
                for path in found.iter().flat_map(|path| self.files_at(&original, path)) {
                    let (copy, folder) = (beside_copy.join(&path), path.with_file_name(""));
                    fs::create_dir_all(beside_copy.join(&folder))?;
                    if !copy.exists() {
                        fs::copy(original.join(&path), &copy).map_err(|it| Error::at(&path, it))?;
                        unread.push((copy.clone(), folder));
                        copies.push(copy);
                    }
                }
            }
        }
        if let Some(name) = self.packages
            && let Some(packages) =
                original.ancestors().map(|it| it.join(name)).find(|it| it.is_dir())
            && let Some(top) = source.copy.ancestors().nth(Path::new(COPY_FOLDER).iter().count())
        {
            symlink(packages, top.join(name))?;
        }
        Ok(copies)
    }

    fn names_in(&self, text: &str) -> Vec<String> {
        let [statement, name] =
            [self.statement, self.name].map(|it| Regex::new(it).expect("it is valid"));
        let names = statement.find_iter(text).flat_map(|found| name.captures_iter(found.as_str()));
        names.map(|found| found.extract::<1>().1[0].to_owned()).unique().collect()
    }

    /// The file itself, or a folder's sources. All paths start at `root`.
    fn files_at(&self, root: &Path, path: &Path) -> Vec<PathBuf> {
        let files = WalkDir::new(root.join(path)).sort_by_file_name().into_iter().flatten();
        let is_wanted = |file: &walkdir::DirEntry| {
            file.path().is_file()
                && (file.depth() == 0 || self.extensions.contains(&&*extension(file.path())))
        };
        files
            .filter(is_wanted)
            .flat_map(|it| it.path().strip_prefix(root).map(PathBuf::from))
            .collect()
    }
}

/// Whether a path that starts beside the copy keeps within the folders that were made for it.
fn stays_inside(path: &Path) -> bool {
    let room_above = Path::new(COPY_FOLDER).iter().count() - 1;
    let step = |depth: usize, component| match component {
        Component::Normal(_) => Some(depth + 1),
        Component::CurDir => Some(depth),
        Component::ParentDir => depth.checked_sub(1),
        Component::RootDir | Component::Prefix(_) => None,
    };
    path.components().try_fold(room_above, step).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runner::build::Language;

    /// The files that are copied, where `random` is installed. The first file is the source.
    fn copied(files: &[(&str, &str)]) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().join("a/b/c/d/home");
        let beside_copy = folder.path().join(COPY_FOLDER);
        for (path, text) in files
            .iter()
            .map(|it| (home.join(it.0), it.1))
            .chain([(beside_copy.join("Main"), files[0].1)])
        {
            fs::create_dir_all(path.parent().unwrap()).and(fs::write(path, text)).unwrap();
        }
        let source = Source { original: home.join(files[0].0), copy: beside_copy.join("Main") };
        let imports =
            Language::of_file(&extension(&source.original), None).unwrap().imports.unwrap();
        let copies = imports.copy(&source, |name| Ok(name == "random")).unwrap();
        let name = |copy: &PathBuf| copy.strip_prefix(&beside_copy).unwrap().display().to_string();
        copies.iter().map(name).sorted().collect()
    }

    #[test]
    fn python_gets_what_it_imports_and_no_stray_neighbour() {
        let files = [
            ("a.py", "import random, one as x\nfrom lib.deep import f"),
            ("one.py", "import two"),
            ("two.py", "import one"),
            ("lib/deep.py", ""),
            ("lib/big.txt", ""),
            ("random.py", ""),
            ("org.py", ""),
        ];
        assert_eq!(copied(&files), ["lib/deep.py", "one.py", "two.py"]);
    }

    #[test]
    fn rust_gets_its_modules_with_theirs() {
        let source = "pub mod one;\n#[path = \"../lib.rs\"] mod lib;\nmod inline {}";
        let files = [
            ("a.rs", source),
            ("one.rs", "mod two;"),
            ("one/two.rs", ""),
            ("../lib.rs", ""),
            ("inline.rs", ""),
        ];
        assert_eq!(copied(&files), ["../lib.rs", "one.rs", "one/two.rs"]);
    }

    #[test]
    fn javascript_gets_relative_imports_but_none_is_written_outside_its_folder() {
        let source = "import {\n a } from './one.js'; require('../two'); require('../../../../far');\nread('./input.txt')";
        let files = [
            ("a.js", source),
            ("one.js", ""),
            ("../two.js", ""),
            ("../../../../far.js", ""),
            ("input.txt", ""),
        ];
        assert_eq!(copied(&files), ["../two.js", "one.js"]);
    }
}
