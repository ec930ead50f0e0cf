//! A problem's samples, wherever its user or their tools have put them.

mod bundle;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::described::generate::maker::Maker;
use crate::described::is_description;
use crate::error::{Error, Result, Skipped};
use crate::files::{Paired, Test, has_extension, visible_entries};
use crate::task::{Answer, FixedCase, FixedKind};
use crate::text::quoted;

/// Where cargo-compete and oj keep samples. Other tools keep them beside the source.
const TOOL_FOLDERS: [&str; 3] = ["testcases", "test", ""];
/// What a package keeps beside a sample, for its statement.
const ILLUSTRATIONS: [&str; 8] = ["desc", "hint", "png", "jpg", "jpeg", "svg", "pdf", "yaml"];

#[derive(Default)]
pub struct Samples {
    pub cases: Vec<FixedCase>,
    pub skipped: Vec<Skipped>,
}

impl Samples {
    /// From a folder of nothing else, or from one file that holds several. Each must be valid.
    pub fn load(maker: &Maker, path: &Path) -> Result<Self> {
        let mut samples = Self::default();
        let entries = if path.is_dir() { visible_entries(path)? } else { vec![path.into()] };
        let (folders, files): (Vec<_>, _) = entries.into_iter().partition(|it| it.is_dir());
        let Paired { tests, spare_answers, others } = Paired::new(files);
        for test in tests {
            samples.cases.push(from_files(maker, &test)?);
            if test.answer.is_none() {
                let why = format!("it is not there, so {} has no answer", quoted(&test.input));
                samples.skip(test.input.with_extension("out"), why);
            }
        }
        for file in others {
            if bundle::is_one(&file) {
                samples.cases.extend(from_bundle(maker, &file)?);
            } else if !ILLUSTRATIONS.iter().any(|end| has_extension(&file, end)) {
                samples.skip(file, "it is not named like an input or an answer, such as 1.in");
            }
        }
        spare_answers.into_iter().for_each(|it| samples.skip(it, "it pairs with no input"));
        folders.into_iter().for_each(|it| samples.skip(it, "samples are not read from subfolders"));
        Ok(samples)
    }

    /// From where tools leave them. Those places hold other things too, so only numbered pairs
    /// count, and one that does not fit is named and left out. Tools name them after the `solutions`.
    pub fn find(maker: &Maker, description: &Path, solutions: &[PathBuf]) -> Self {
        let (mut samples, folder) =
            (Self::default(), description.parent().unwrap_or(Path::new("")));
        let in_folder = |name| visible_entries(&folder.join(name)).unwrap_or_default();
        let files = TOOL_FOLDERS.into_iter().flat_map(in_folder).filter(|it| it.is_file());
        let Paired { mut tests, others, .. } = Paired::new(files.collect());
        tests.retain(|it| it.answer.is_some() && is_named_like_a_sample(&name(&it.input)));
        let is_in_its_folder =
            |it: &PathBuf| it.parent().is_some_and(|it| it.ends_with("testcases"));
        let bundles = others.into_iter().filter(is_in_its_folder).chain(bundle::of_cph(folder));
        let bundles = bundles.filter(|it| bundle::is_one(it)).collect_vec();

        let is_alone = in_folder("").iter().filter(|it| is_description(it)).count() <= 1;
        let owners = solutions.iter().map(|it| name(it)).chain([name(description)]);
        let owners = owners.chain(is_alone.then(String::new)).collect_vec();
        let mut add = |path: &Path, read: &dyn Fn() -> Result<Vec<FixedCase>>| {
            if !owners.iter().any(|owner| is_named_after(path, owner)) {
                return samples
                    .skip(path.into(), "it may be another problem's. If not, use `samples:`");
            }
            match read() {
                Ok(cases) => samples.cases.extend(cases),
                Err(error) => samples.skip(path.into(), error.cause()),
            }
        };
        tests.iter().for_each(|test| add(&test.input, &|| Ok(vec![from_files(maker, test)?])));
        bundles.iter().for_each(|file| add(file, &|| from_bundle(maker, file)));
        samples
    }

    fn skip(&mut self, path: PathBuf, why: impl Into<String>) {
        self.skipped.push(Skipped { path, why: why.into() });
    }
}

fn name(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// Not a scratch file such as `input.txt`, nor a test that `gen` wrote, such as `07-random-3`.
fn is_named_like_a_sample(name: &str) -> bool {
    let is_generated = name.split_once('-').is_some_and(|(start, _)| start.parse::<u32>().is_ok());
    name.contains(char::is_numeric) && !is_generated
}

/// Whether the rest of the file's name is only what any sample's might have.
fn is_named_after(file: &Path, owner: &str) -> bool {
    static REST: LazyLock<Regex> = LazyLock::new(|| {
        let numbered = r"(([-_. ]|sample|example|test|case|input|in)*\d*)(\.in)?";
        // cph adds the source's extension, and a hash.
        Regex::new(&format!(r"^({numbered}|\.\w+_[0-9a-f]+)$")).expect("it is valid")
    });
    let name = name(file).to_lowercase();
    name.trim_prefix('.').strip_prefix(&owner.to_lowercase()).is_some_and(|it| REST.is_match(it))
}

fn from_files(maker: &Maker, Test { input, answer }: &Test) -> Result<FixedCase> {
    let mut file = File::open(input).map_err(|error| Error::at(input, error))?;
    let given = answer.as_deref().map(Answer::read).transpose()?;
    sample(maker, input, name(input), &mut file, given)
}

fn from_bundle(maker: &Maker, path: &Path) -> Result<Vec<FixedCase>> {
    let each = |(number, bundle::Sample { input, answer }): (usize, _)| {
        let given = answer.map(|text| Answer::written_in(path, &text));
        sample(maker, path, number.to_string(), &mut input.as_bytes(), given)
    };
    (1..).zip(bundle::read(path)?).map(each).collect()
}

fn sample(
    maker: &Maker,
    path: &Path,
    name: String,
    input: &mut dyn Read,
    given: Option<Answer>,
) -> Result<FixedCase> {
    let does_not_fit = |error| Error::at(path, format!("does not fit the description: {error}"));
    let case = maker.read(input).map_err(does_not_fit)?;
    Ok(FixedCase { kind: FixedKind::Sample, name: format!("sample-{name}"), case, given })
}
