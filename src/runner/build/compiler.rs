//! One compiler's builds of one source, by way of the cache.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use itertools::Itertools;
use regex::Regex;

use super::PROGRAM;
use super::cache::{Cache, Entry, Key, copy_files, stamp};
use super::language::{Args, Tool};
use super::site::{Said, Site};
use super::source::extension;
use crate::error::Result;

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
const READ_FILES: &str = "read.d";

pub struct Compiler<'a> {
    site: &'a Site<'a>,
    /// The tool with its options.
    command: Vec<OsString>,
    args: Args,
    /// More arguments, for a program that has other files.
    more: Vec<OsString>,
    caching: Option<Caching>,
}

struct Caching {
    cache: Cache,
    /// Of the tool, its options and its environment; and of those with the sources.
    tool: Key,
    sources: Key,
    precompiles: bool,
}

impl<'a> Compiler<'a> {
    pub fn new(site: &'a Site, usual: Tool) -> Result<Self> {
        let mut more = Vec::new();
        if let Some(option) = site
            .language
            .include_option
            .filter(|_| site.order.role != crate::runner::Role::Solution)
        {
            more.extend([
                option.into(),
                std::path::absolute(&site.source.original)?.with_file_name("").into(),
            ]);
        }
        let is_unit = |path: &&PathBuf| site.language.extensions.contains(&&*extension(path));
        let units = site.companions.iter().filter(is_unit).filter_map(|path| path.file_name());
        more.extend(units.map(|name| site.folder.join(name).into()));
        let command = site.with_options(usual, &site.tools.compiler);
        let caching = Caching::new(site, &command);
        Ok(Self { site, command, args: usual.args, more, caching })
    }

    /// Into the folder `variant`, with `options` that bear on headers, and `linking` that do not.
    pub fn compile(&self, variant: &str, options: Args, linking: Args) -> Result<Said> {
        let (site, out) = (self.site, self.site.folder.join(variant));
        fs::create_dir_all(&out)?;
        let mut command =
            site.with_args(&site.with_args(&self.command, options, variant), linking, variant);
        command.extend_from_slice(&self.more);
        let Some(caching) = &self.caching else {
            return site.run(&site.with_args(&command, self.args, variant));
        };

        let mut key = caching.sources.clone();
        if let Some(header) = self.precompiled(caching, options) {
            command.extend(["-I".into(), header.files.into()]);
            key.add(header.stamps);
        }
        let list = site.folder.join(format!("{variant}-{READ_FILES}"));
        let command = self.listing_reads(site.with_args(&command, self.args, variant), &list);
        command.iter().for_each(|word| {
            key.add(word.to_string_lossy().replace(&*site.folder.to_string_lossy(), ""))
        });
        if caching.cache.find(&key).is_some_and(|entry| copy_files(&entry.files, &out).is_ok()) {
            return Ok(Ok(String::new()));
        }
        let (start, said) = (SystemTime::now(), site.run(&command)?);
        if said.is_ok() {
            caching.cache.store(&key, start, |files| {
                copy_files(&out, files).ok().and_then(|()| self.files_read(&list))
            });
        }
        Ok(said)
    }

    /// `bits/stdc++.h`, which is most of the time of a build that includes it.
    fn precompiled(&self, caching: &Caching, options: Args) -> Option<Entry> {
        let (site, Caching { cache, precompiles: true, .. }) = (self.site, caching) else {
            return None;
        };
        let (mut key, name) = (caching.tool.clone(), format!("header-{}", options.len()));
        options.iter().for_each(|option| key.add(option));
        let _only_builder = cache.lock(&name)?;
        cache.find(&key).or_else(|| {
            cache.store(&key, SystemTime::now(), |files| {
                let (header, list) = (
                    site.folder.join(&name).with_extension("hpp"),
                    site.folder.join(name + READ_FILES),
                );
                fs::write(&header, "#include <bits/stdc++.h>\n")
                    .and(fs::create_dir(files.join("bits")))
                    .ok()?;
                let mut command = site.with_args(&self.command, options, PROGRAM);
                command.extend([
                    header.into(),
                    "-o".into(),
                    files.join("bits/stdc++.h.gch").into(),
                ]);
                site.run(&self.listing_reads(command, &list)).ok()?.ok()?;
                self.files_read(&list)
            })
        })
    }

    fn listing_reads(&self, mut command: Vec<OsString>, list: &Path) -> Vec<OsString> {
        if self.site.language.include_option.is_some() {
            command.extend(["-MD".into(), "-MF".into(), list.into()]);
        }
        command
    }

    /// Those outside the program's own folder, from a rule for `make`.
    fn files_read(&self, list: &Path) -> Option<Vec<PathBuf>> {
        if self.site.language.include_option.is_none() {
            return Some(Vec::new());
        }
        let rule = fs::read_to_string(list).ok()?;
        let files = shlex::split(rule.split_once(": ")?.1)?
            .into_iter()
            .filter(|word| !word.trim().is_empty());
        Some(files.map(PathBuf::from).filter(|path| !path.starts_with(self.site.folder)).collect())
    }
}

impl Caching {
    /// `None` unless all that decides the build can be known.
    fn new(site: &Site, command: &[OsString]) -> Option<Self> {
        let matches =
            |pattern, text: &str| Regex::new(pattern).expect("it is valid").is_match(text);
        let text = fs::read_to_string(&site.source.copy).ok()?;
        let has_plain_options = site
            .tools
            .compiler
            .words
            .iter()
            .skip(1)
            .all(|it| matches(PLAIN_OPTION, &it.to_string_lossy()));
        // A compiler lists what it read for one source only.
        if site.language.version.is_empty()
            || !has_plain_options
            || !site.companions.is_empty()
            || matches(VOLATILE, &text)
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
        site.language.support_files.iter().for_each(|(_, text)| sources.add(text));
        // A new file beside the source would take the place of a system's header.
        for included in
            Regex::new(r#"#\s*include\s*"(.*?)""#).expect("it is valid").captures_iter(&text)
        {
            sources.add_bytes(&[site.source.original.with_file_name(&included[1]).exists().into()]);
        }
        let precompiles = version.contains("Free Software Foundation")
            && site.language.extensions.contains(&"cpp")
            && matches(STARTS_WITH_EVERYTHING, &text);
        Some(Self { cache, tool, sources, precompiles })
    }
}

fn located(tool: &OsString) -> Option<PathBuf> {
    if tool.as_encoded_bytes().contains(&b'/') {
        return Some(tool.into());
    }
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(tool))
        .find(|path| path.is_file())
}
