//! A source file as somebody saved it, and the clean copy of it that is built.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use encoding_rs::{EUC_KR, UTF_8};
use regex::{Captures, Regex};

use crate::error::{Error, Result};
use crate::runner::limits::MIB;

const MAX_SOURCE_MIB: u64 = 16;
/// Where the copy lies in the program's folder. The levels leave room for imports from `../`.
pub const COPY_FOLDER: &str = "source/1/2/3";

#[derive(Clone)]
pub struct Source {
    pub original: PathBuf,
    pub copy: PathBuf,
}

impl Source {
    /// A tool's output, naming the user's file and not the copy.
    pub fn naming_original(&self, text: &str) -> String {
        // A cached build names the copy of the run that made it.
        static EARLIER_COPY: LazyLock<Regex> = LazyLock::new(|| {
            let pattern = format!(r"/\S*dpcheck-\w+/[.\w]+/{COPY_FOLDER}/(Main_*\.\w+)?");
            Regex::new(&pattern).expect("it is valid")
        });
        if text.is_empty() {
            return String::new();
        }
        let original = self.original.to_string_lossy();
        let text = text.replace(&*self.copy.to_string_lossy(), &original);
        let folder = self.original.with_file_name("");
        let own_name = |found: &Captures| match found.get(1) {
            Some(_) => original.clone(),
            None => folder.to_string_lossy(),
        };
        EARLIER_COPY.replace_all(&text, own_name).into_owned()
    }
}

pub fn extension(path: &Path) -> String {
    match &*path.extension().unwrap_or_default().to_string_lossy() {
        // The one extension whose case matters to compilers.
        "C" => "cpp".into(),
        extension => extension.to_lowercase(),
    }
}

/// Korean editors on Windows save CP949 with nothing to mark it.
pub fn read(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_SOURCE_MIB * MIB).read_to_end(&mut bytes));
    if read.map_err(|error| Error::at(path, error))? as u64 == MAX_SOURCE_MIB * MIB {
        return Err(Error::at(path, format!("expected less than {MAX_SOURCE_MIB} MiB of source")));
    }
    let encoding = if str::from_utf8(&bytes).is_ok() { UTF_8 } else { EUC_KR };
    Ok(encoding.decode(&bytes).0.into_owned())
}
