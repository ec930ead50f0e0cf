//! What decides a build, so that the cache can tell when it would come out the same.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use itertools::Itertools;
use regex::Regex;

use super::cache::{Cache, Entry, Key, stamp};
use super::site::Site;
use super::{PROGRAM, header, tool};

/// The starts of the variables that a compiler heeds.
#[rustfmt::skip]
const ENVIRONMENT: &[&str] = &[
    "PATH", "CPATH", "C_INCLUDE", "CPLUS_INCLUDE", "LIBRARY_PATH", "COMPILER_PATH", "GCC_", "CCC_",
    "CCACHE_", "LD_", "NIX_", "SDKROOT", "MACOSX_", "JAVA_", "CLASSPATH", "KOTLIN", "RUST",
];
/// With one of these in it, a source's text does not decide what is built.
const VOLATILE: &str = r#"__(TIME|DATE|TIMESTAMP)__|__has_include|incbin|#\s*embed|\b(include\w*|env|option_env)!|#\[path"#;
/// The options that name no file.
const PLAIN_OPTION: &str = r"^(-std=|--edition=|-O|-W[a-z-]{2}|-D|-U|-g|-pedantic)[\w+=-]*$";
/// A precompiled header only stands for the real one where nothing but comments comes before it.
const STARTS_WITH_EVERYTHING: &str =
    r#"\A(\s|//[^\n\\]*\n|/\*(?s:.)*?\*/)*#\s*include\s*[<"]bits/stdc\+\+\.h[>"]"#;

pub struct Caching {
    pub cache: Cache,
    /// Of the tool, its options and its environment.
    tool: Key,
    /// Of those, and the sources.
    pub sources: Key,
    precompiles: bool,
}

impl Caching {
    /// `command` is the compiler with its options. `None` unless all that decides the build can
    /// be known.
    pub fn new(site: &Site, command: &[OsString]) -> Option<Self> {
        let matches =
            |pattern, text: &str| Regex::new(pattern).expect("it is valid").is_match(text);
        let text = fs::read_to_string(&site.source.copy).ok()?;
        let modules: Vec<_> = site.modules.iter().map(fs::read_to_string).try_collect().ok()?;
        let mut options = site.tools.compiler.words.iter().skip(1);
        // A compiler lists what it read for one source only.
        if site.language.version.is_empty()
            || !options.all(|it| matches(PLAIN_OPTION, &it.to_string_lossy()))
            || !site.companions.is_empty()
            || [&text].into_iter().chain(&modules).any(|text| matches(VOLATILE, text))
        {
            return None;
        }
        let cache = Cache::open()?;
        let version =
            site.run(&site.with_args(&command[..1], site.language.version, PROGRAM)).ok()?.ok()?;
        let mut tool = Key::default();
        let is_heeded = |(name, _): &(OsString, _)| {
            ENVIRONMENT.iter().any(|it| name.as_encoded_bytes().starts_with(it.as_bytes()))
        };
        for (name, value) in env::vars_os().filter(is_heeded).sorted() {
            [name, value].iter().for_each(|part| tool.add(part));
        }
        command.iter().for_each(|word| tool.add(word));
        [&version, &stamp(&located(&command[0])?)?].iter().for_each(|part| tool.add(part));

        let mut sources = tool.clone();
        sources.add(&text);
        for (path, text) in site.modules.iter().zip(&modules) {
            sources.add(path.strip_prefix(site.folder).ok()?);
            sources.add(text);
        }
        site.language.support_files.iter().for_each(|(_, text)| sources.add(text));
        // A new file beside the source would take the place of a system's header.
        for included in
            Regex::new(r#"#\s*include\s*"(.*?)""#).expect("it is valid").captures_iter(&text)
        {
            sources.add_bytes(&[site.source.original.with_file_name(&included[1]).exists().into()]);
        }
        let precompiles =
            version.contains("Free Software Foundation") && matches(STARTS_WITH_EVERYTHING, &text);
        Some(Self { cache, tool, sources, precompiles })
    }

    /// A folder of headers that has `text` as `bits/stdc++.h`, precompiled by `command`.
    pub fn precompiled(&self, command: &[OsString], text: &str) -> Option<Entry> {
        self.cache.find(&self.header_key(command, text)?)
    }

    /// Precompiling takes twice as long as a build, so it is done while the search runs.
    pub fn precompile_later(&self, site: &Site, command: &[OsString], text: &str) {
        let Some(key) = self.header_key(command, text) else { return };
        let (cache, text, mut compiler) = (self.cache.clone(), text.to_owned(), site.tool(command));
        let list = site.folder.join("header.d");
        site.order.background.queue(move |must_stop| {
            let Some(_only_builder) = cache.try_lock("header") else { return };
            if cache.find(&key).is_some() {
                return;
            }
            cache.store(&key, SystemTime::now(), |files| {
                // The header itself must be there too, for a source that includes it twice.
                let header = files.join(header::PATH);
                fs::create_dir(header.parent()?).and_then(|()| fs::write(&header, text)).ok()?;
                compiler.arg(&header).args(listing_reads(&list));
                tool::run(&mut compiler, must_stop).ok()?.ok()?;
                Some(files_read(&list)?.into_iter().filter(|it| !it.starts_with(files)).collect())
            });
        });
    }

    fn header_key(&self, command: &[OsString], text: &str) -> Option<Key> {
        let mut key = self.precompiles.then(|| self.tool.clone())?;
        command.iter().for_each(|word| key.add(word));
        key.add(text);
        Some(key)
    }
}

/// The options that make a C or C++ compiler list the files that it reads.
pub fn listing_reads(list: &Path) -> [OsString; 3] {
    ["-MD".into(), "-MF".into(), list.into()]
}

/// The list is a rule for `make`.
pub fn files_read(list: &Path) -> Option<Vec<PathBuf>> {
    let rule = fs::read_to_string(list).ok()?;
    let words = shlex::split(rule.split_once(": ")?.1)?;
    Some(words.into_iter().filter(|word| !word.trim().is_empty()).map(PathBuf::from).collect())
}

fn located(tool: &OsString) -> Option<PathBuf> {
    if tool.as_encoded_bytes().contains(&b'/') {
        return Some(tool.into());
    }
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(tool))
        .find(|path| path.is_file())
}
