//! Builds that are kept from one run to the next.
//!
//! An entry is a folder, named by a hash of all that was given to the compiler. Beside what was
//! built it has a *stamp* of every file that the compiler read, and of each that it wrote. It is
//! used only while all of those are unchanged. Any trouble with the cache only costs a build.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, io};

use itertools::Itertools;
use sha2::{Digest, Sha256};
use tempfile::TempDir;
use walkdir::WalkDir;

const MAX_BYTES: u64 = 1 << 30;
const STAMPS: &str = "stamps";
const LOCK: &str = "lock";

#[derive(Clone, Default)]
pub struct Key(Sha256);

impl Key {
    pub fn add(&mut self, part: impl AsRef<OsStr>) {
        self.add_bytes(part.as_ref().as_encoded_bytes());
    }

    pub fn add_bytes(&mut self, bytes: &[u8]) {
        self.0.update(bytes.len().to_le_bytes());
        self.0.update(bytes);
    }

    fn name(&self) -> String {
        format!("{:02x}", self.0.clone().finalize().iter().format(""))
    }
}

#[derive(Clone)]
pub struct Cache {
    root: PathBuf,
    max_bytes: u64,
}

pub struct Entry {
    /// Has what was built.
    pub files: PathBuf,
    /// The files that it was made of.
    pub read: Vec<PathBuf>,
}

impl Cache {
    /// `None` if `DPCHECK_CACHE` is empty, or its folder cannot be made.
    pub fn open() -> Option<Self> {
        let root = env::var_os("DPCHECK_CACHE")
            .map(PathBuf::from)
            .or_else(|| Some(dirs::cache_dir()?.join("dpcheck")))?;
        // A folder of its own, since whatever is in it may be deleted.
        let root = std::path::absolute(root).ok()?.join("builds");
        fs::create_dir_all(&root).ok().map(|()| Self { root, max_bytes: MAX_BYTES })
    }

    pub fn find(&self, key: &Key) -> Option<Entry> {
        let folder = self.root.join(key.name());
        let stamps = fs::read_to_string(folder.join(STAMPS)).ok()?;
        let holds = |line: &str| {
            line.split_once(' ')
                .is_some_and(|(old, path)| stamp(&folder.join(path)).is_some_and(|new| new == old))
        };
        if stamps.is_empty() || !stamps.lines().all(holds) {
            return None;
        }
        _ = File::open(&folder).and_then(|folder| folder.set_modified(SystemTime::now()));
        let paths = stamps.lines().filter_map(|line| Some(Path::new(line.split_once(' ')?.1)));
        let read = paths.filter(|path| path.is_absolute()).map(PathBuf::from).collect();
        Some(Entry { files: folder.join("files"), read })
    }

    pub fn holds(&self, path: &Path) -> bool {
        path.starts_with(&self.root)
    }

    /// `None` if another thread or process holds the lock of this name.
    pub fn try_lock(&self, name: &str) -> Option<File> {
        let file = File::create(self.root.join(format!("{name}.{LOCK}"))).ok()?;
        file.try_lock().ok().map(|()| file)
    }

    /// Keeps what `fill` writes to the folder that it is given. It returns the files that the
    /// compiler read, which began at `start`.
    pub fn store(
        &self,
        key: &Key,
        start: SystemTime,
        fill: impl FnOnce(&Path) -> Option<Vec<PathBuf>>,
    ) -> Option<Entry> {
        let draft = TempDir::new_in(&self.root).ok()?;
        let files = draft.path().join("files");
        fs::create_dir(&files).ok()?;
        let read = fill(&files)?;
        // One that changed while the compiler ran may have been read either way.
        if !read.iter().all(|path| {
            path.is_absolute()
                && path.metadata().and_then(|it| it.modified()).is_ok_and(|at| at < start)
        }) {
            return None;
        }
        let written = files_in(&files)
            .map(|it| it.strip_prefix(draft.path()).expect("it is in there").into());
        let line = |path: PathBuf| {
            Some(format!("{} {}\n", stamp(&draft.path().join(&path))?, path.to_str()?))
        };
        let stamps: String = written.chain(read).map(line).collect::<Option<_>>()?;
        fs::write(draft.path().join(STAMPS), stamps).ok()?;

        let folder = self.root.join(key.name());
        if self.find(key).is_none() {
            _ = fs::remove_dir_all(&folder);
            _ = fs::rename(draft.path(), &folder);
        }
        self.evict();
        self.find(key)
    }

    /// Deletes the entries that have gone unused the longest, until the rest fit.
    fn evict(&self) {
        let folders = fs::read_dir(&self.root)
            .into_iter()
            .flatten()
            .flatten()
            .map(|it| it.path())
            .filter(|it| it.is_dir());
        let mut bytes = 0;
        for folder in
            folders.sorted_by_cached_key(|it| it.metadata().and_then(|it| it.modified()).ok()).rev()
        {
            bytes +=
                files_in(&folder).flat_map(|file| file.metadata()).map(|it| it.len()).sum::<u64>();
            if bytes > self.max_bytes {
                _ = fs::remove_dir_all(folder);
            }
        }
    }
}

/// It changes with any write, even one that puts the old time back.
pub fn stamp(path: &Path) -> Option<String> {
    let file = path.metadata().ok()?;
    Some(format!("{}:{}:{}.{}", file.ino(), file.len(), file.ctime(), file.ctime_nsec()))
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    WalkDir::new(folder)
        .into_iter()
        .flatten()
        .filter(|it| it.file_type().is_file())
        .map(|it| it.into_path())
}

pub fn copy_files(from: &Path, to: &Path) -> io::Result<()> {
    for file in WalkDir::new(from) {
        let file = file?;
        let copy = to.join(file.path().strip_prefix(from).expect("it is in there"));
        if file.file_type().is_dir() {
            fs::create_dir_all(copy)?
        } else {
            fs::copy(file.path(), copy).map(drop)?
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn key(name: &str) -> Key {
        let mut key = Key::default();
        key.add(name);
        key
    }

    fn store(cache: &Cache, name: &str, read: &[&Path]) -> Option<Entry> {
        cache.store(&key(name), SystemTime::now() + Duration::from_secs(1), |folder| {
            fs::write(folder.join("program"), [0; 1000]).unwrap();
            Some(read.iter().map(PathBuf::from).collect())
        })
    }

    #[test]
    fn an_entry_lasts_only_while_what_it_read_and_wrote_is_unchanged() {
        let folder = TempDir::new().unwrap();
        let (cache, header) = (
            Cache { root: folder.path().into(), max_bytes: MAX_BYTES },
            folder.path().join("a b.h"),
        );
        fs::write(&header, "1").unwrap();
        let damaged = store(&cache, "damaged", &[]).unwrap();
        assert!(
            store(&cache, "outdated", &[&header]).is_some() && store(&cache, "kept", &[]).is_some()
        );

        fs::write(damaged.files.join("program"), "").unwrap();
        fs::write(&header, "22").unwrap();
        let found = ["damaged", "outdated", "kept"].map(|name| cache.find(&key(name)).is_some());
        assert_eq!(found, [false, false, true]);
    }

    #[test]
    fn the_entry_that_went_unused_the_longest_makes_room() {
        let folder = TempDir::new().unwrap();
        let cache = Cache { root: folder.path().into(), max_bytes: 2500 };
        for (name, age) in [("used", 20), ("unused", 10)] {
            let entry = store(&cache, name, &[]).unwrap();
            let then = SystemTime::now() - Duration::from_secs(age);
            File::open(entry.files.parent().unwrap()).unwrap().set_modified(then).unwrap();
        }
        cache.find(&key("used")).unwrap();
        store(&cache, "new", &[]).unwrap();
        assert_eq!(["used", "unused"].map(|name| cache.find(&key(name)).is_some()), [true, false]);
    }
}
