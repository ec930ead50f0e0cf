//! Finding a way in which one compiler builds one source.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, thread};

use itertools::Itertools;
use regex::Regex;

use super::cache::{Key, copy_files};
use super::caching::{Caching, files_read, listing_reads};
use super::language::{Args, Tool};
use super::options::clash;
use super::site::Site;
use super::source::extension;
use super::standards::{most_fitting, share_an_error};
use super::{PROGRAM, SANITIZED, WARNINGS, header};
use crate::error::Result;
use crate::parallel::map_in_parallel;

/// In what a compiler says when the trouble lies with a quick start, and not with the source.
const ABOUT_QUICK_STARTS: [&str; 5] =
    ["dpcheck_warm", "ld returned", "linker command failed", "linking with", "-static"];
const LEAN_FOLDER: &str = "lean";

pub struct Compiler<'a> {
    site: &'a Site<'a>,
    /// The tool with its options.
    command: Vec<OsString>,
    args: Args,
    /// More arguments, for a program that has other files.
    more: Vec<OsString>,
    lean_header: Option<String>,
    caching: Option<Caching>,
}

pub struct Compiled {
    pub starts_quickly: bool,
    pub has_sanitized_build: bool,
}

/// One way to build the source.
#[derive(Clone, Copy, PartialEq)]
struct Way {
    standard: Option<&'static str>,
    is_lean: bool,
    sanitizers: Args,
    quick_start: Args,
}

/// The folder that a way has built the program in, or else what the compiler said.
type Attempt = std::result::Result<(Way, PathBuf), String>;

impl<'a> Compiler<'a> {
    pub fn new(site: &'a Site, usual: Tool) -> Result<Self> {
        let text = fs::read_to_string(&site.source.copy)?;
        let mut more = include_options(site, &text)?;
        let is_unit = |path: &&PathBuf| site.language.extensions.contains(&&*extension(path));
        let units = site.companions.iter().filter(is_unit).filter_map(|path| path.file_name());
        more.extend(units.map(|name| site.source.copy.with_file_name(name).into()));

        let lean_header = header::lean_header(&text).filter(|_| site.language.has_headers);
        if let Some(text) = &lean_header {
            site.write(&format!("{LEAN_FOLDER}/{}", header::PATH), text)?;
        }
        let command = site.with_options(usual, &site.tools.compiler);
        let caching = Caching::new(site, &command);
        Ok(Self { site, command, args: usual.args, more, lean_header, caching })
    }

    /// Into the folders [`PROGRAM`] and [`SANITIZED`].
    pub fn compile(&self) -> Result<Compiled> {
        let site = self.site;
        let with_real_header = self.ways_with_the_real_header();
        let preferred = Way { is_lean: self.lean_header.is_some(), ..with_real_header[0] };
        let all = [preferred].into_iter().chain(with_real_header.iter().copied());
        let mut all = all.flat_map(|way| self.with_each_start(way));
        let first = all.find(|&way| self.is_cached(way)).unwrap_or(preferred);

        let wants_sanitizers = site.order.sanitizes && !site.language.sanitizers.is_empty();
        let sanitized = |way| Way { sanitizers: site.language.sanitizers, quick_start: &[], ..way };
        let sanitize = |way| wants_sanitizers.then(|| self.run(sanitized(way)).ok()?.ok())?;
        let (attempt, mut with_sanitizers) = thread::scope(|scope| {
            let with_sanitizers = scope.spawn(|| sanitize(first));
            (self.attempt(first), with_sanitizers.join().expect("building does not panic"))
        });
        let (way, folder) = match attempt? {
            Ok(built) => built,
            Err(said) => {
                let built = self.fall_back(&with_real_header, first, said)?;
                with_sanitizers = sanitize(built.0);
                built
            }
        };

        self.keep(way, &folder, PROGRAM)?;
        if let Some((way, folder)) = &with_sanitizers {
            self.keep(*way, folder, SANITIZED)?;
        }
        Ok(Compiled {
            starts_quickly: !way.quick_start.is_empty(),
            has_sanitized_build: with_sanitizers.is_some(),
        })
    }

    /// Gives a build its place, and makes the next one of its kind quicker.
    fn keep(&self, way: Way, folder: &Path, name: &str) -> Result<()> {
        if way.is_lean
            && let (Some(caching), Some(text)) = (&self.caching, &self.lean_header)
        {
            caching.precompile_later(self.site, &self.with_options(way), text);
        }
        Ok(fs::rename(folder, self.site.folder.join(name))?)
    }

    /// One for each standard, unless the user chose that.
    fn ways_with_the_real_header(&self) -> Vec<Way> {
        let site = self.site;
        let quick_start = site.language.quick_starts.first().copied().unwrap_or_default();
        let way = |standard| Way { standard, is_lean: false, sanitizers: &[], quick_start };
        let is_chosen = |option: &str| self.command.iter().any(|it| clash(option.as_ref(), it));
        let Some(standards) = site.language.standards.filter(|it| !is_chosen(it.judges)) else {
            return vec![way(None)];
        };
        let knows = |standard: &str| {
            let command = [&self.command[..], &[standard.into()]].concat();
            matches!(site.run(&site.with_args(&command, standards.probe, PROGRAM)), Ok(Ok(_)))
        };
        let in_order = standards.in_order(site.order.prefers_newest_standard, knows);
        in_order.into_iter().map(|standard| way(Some(standard))).collect()
    }

    /// After the way `failed` has, of which the compiler `said` this.
    fn fall_back(&self, ways: &[Way], failed: Way, said: String) -> Result<(Way, PathBuf)> {
        let (ends, between) = ways.split_at(ways.len().min(2));
        let mut failures = Vec::new();
        for round in [ends, between] {
            let attempt =
                |&way: &Way| if way == failed { Ok(Err(said.clone())) } else { self.attempt(way) };
            for attempt in map_in_parallel(round.len(), round, attempt) {
                match attempt? {
                    Ok(built) => return Ok(built),
                    Err(said) => failures.push(said),
                }
            }
            if matches!(&failures[..], [one, other] if share_an_error(one, other)) {
                break;
            }
        }
        Err(self.site.does_not_build(most_fitting(&failures)))
    }

    /// Its own quick start, the later ones, and last none at all.
    fn with_each_start(&self, way: Way) -> impl Iterator<Item = Way> {
        let starts = self.site.language.quick_starts.iter().copied().chain([Args::default()]);
        let starts = starts.skip_while(move |&start| start != way.quick_start);
        starts.map(move |quick_start| Way { quick_start, ..way })
    }

    fn attempt(&self, way: Way) -> Result<Attempt> {
        let is_worth_another =
            |said: &String| ABOUT_QUICK_STARTS.iter().any(|it| said.contains(it));
        let attempts = self.with_each_start(way).map(|way| self.run(way));
        let attempts = attempts
            .take_while_inclusive(|it| matches!(it, Ok(Err(said)) if is_worth_another(said)));
        attempts.last().expect("there is always the way without a quick start")
    }

    fn is_cached(&self, way: Way) -> bool {
        self.caching.as_ref().is_some_and(|it| it.cache.find(&self.key(it, way)).is_some())
    }

    fn key(&self, caching: &Caching, way: Way) -> Key {
        let mut key = caching.sources.clone();
        let lean_header = self.lean_header.as_deref().filter(|_| way.is_lean);
        let parts = [way.standard, lean_header].map(Option::unwrap_or_default);
        [&parts, way.sanitizers, way.quick_start, self.args]
            .concat()
            .iter()
            .for_each(|it| key.add(it));
        self.more.iter().for_each(|word| key.add(word));
        key
    }

    /// The compiler, with all the options that bear on how headers are read.
    fn with_options(&self, way: Way) -> Vec<OsString> {
        let options = way.standard.iter().chain(way.sanitizers).map(OsString::from);
        self.command.iter().cloned().chain(options).collect()
    }

    fn run(&self, way: Way) -> Result<Attempt> {
        let site = self.site;
        let out = tempfile::tempdir_in(site.folder)?.keep();
        let caching = self.caching.as_ref().map(|caching| (caching, self.key(caching, way)));
        let cached = caching.as_ref().and_then(|(caching, key)| caching.cache.find(key));
        if cached.is_some_and(|entry| copy_files(&entry.files, &out).is_ok()) {
            return Ok(Ok((way, out)));
        }

        let mut command = self.with_options(way);
        let lean_header = self.lean_header.as_ref().filter(|_| way.is_lean);
        let precompiled =
            lean_header.and_then(|it| self.caching.as_ref()?.precompiled(&command, it));
        if way.is_lean {
            let folder = precompiled.as_ref().map(|entry| entry.files.clone());
            command.extend(["-I".into(), folder.unwrap_or(site.folder.join(LEAN_FOLDER)).into()]);
        }
        command = site.with_args(&command, way.quick_start, &out);
        command.extend_from_slice(&self.more);
        command = site.with_args(&command, self.args, &out);
        let list =
            (site.language.has_headers && caching.is_some()).then(|| out.with_added_extension("d"));
        command.extend(list.iter().flat_map(|list| listing_reads(list)));

        let start = SystemTime::now();
        match site.run(&command)? {
            // It is kept beside the build, so that one from the cache has it too.
            Ok(said) => fs::write(out.join(WARNINGS), said)?,
            Err(said) => return Ok(Err(said)),
        }
        if let Some((caching, key)) = caching {
            caching.cache.store(&key, start, |files| {
                copy_files(&out, files).ok()?;
                let listed = list.as_deref().map_or(Some(Vec::new()), files_read)?;
                // The compiler does not list what a precompiled header was made of.
                let all = listed.into_iter().chain(precompiled.into_iter().flat_map(|it| it.read));
                let is_ours = |it: &Path| it.starts_with(site.folder) || caching.cache.holds(it);
                Some(all.filter(|path| !is_ours(path)).collect())
            });
        }
        Ok(Ok((way, out)))
    }
}

/// What lets the copy include the headers that lie beside the original.
fn include_options(site: &Site, text: &str) -> Result<Vec<OsString>> {
    let folder = std::path::absolute(&site.source.original)?.with_file_name("");
    let has_own_includes = Regex::new(r"#\s*include\s*[^<\s]").expect("it is valid").is_match(text);
    let options = [
        // Only `#include "…"` looks here, so no neighbour takes the place of a system's header.
        has_own_includes.then_some("-iquote"),
        // ac-library is included with angle brackets.
        folder.join("atcoder").is_dir().then_some("-idirafter"),
    ];
    let options = options.into_iter().flatten().filter(|_| site.language.has_headers);
    Ok(options.flat_map(|option| [option.into(), folder.clone().into()]).collect())
}
