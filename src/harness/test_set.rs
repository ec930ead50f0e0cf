//! A set of tests within the judge's limits that covers every edge case and catches every fault.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::engines::Engine;
use super::examine::{Entry, is_within};
use super::oracle::cross_check;
use super::tally::EdgeList;
use super::{Coverage, Error, Result, Tally, store};
use crate::problem::{Fault, Limits, Problem};

const DEFAULT_TESTS: usize = 50;
/// How many random cases may be tried on the faults that the others miss.
const MAX_HUNTED: usize = 100_000;

pub struct TestSet {
    /// Smallest first.
    pub tests: Vec<Test>,
    /// How many of them the naive solver confirmed, besides the memo and the table.
    pub naive_finished: u64,
    pub coverage: Vec<Coverage>,
    pub faults: usize,
    pub uncaught: Vec<&'static str>,
}

pub struct Test {
    pub name: String,
    size: usize,
    input: String,
    output: String,
}

/// The fixed cases, `random` more (by default, enough to make about 50), and one for each fault
/// that those miss.
pub fn build<P: Problem>(seed: u64, random: Option<usize>) -> Result<TestSet> {
    let mut set = Builder {
        tests: Vec::new(),
        seen: HashSet::new(),
        tally: Tally::default(),
        edges: EdgeList::default(),
        uncaught: P::FAULTS.iter().collect(),
    };
    for (number, entry) in (1..).zip(Entry::<P>::samples()) {
        set.add(format!("sample-{number}"), entry)?;
    }
    for (name, case) in P::edge_cases().into_iter().chain(P::slow_cases()) {
        set.add(name, Entry::thorough(case, None))?;
    }

    let mut cases = Engine::Proptest.cases::<P>(seed, Limits::Judge);
    let random = random.unwrap_or(DEFAULT_TESTS.saturating_sub(set.tests.len()).max(5));
    let (wanted, mut number) = (set.tests.len() + random, 0);
    // Most generated cases are tiny, so each test is the largest of a few.
    for few in (1..=8).cycle().take(random.saturating_mul(100)) {
        let Some(case) = cases.by_ref().take(few).max_by_key(P::size) else { break };
        if set.tests.len() == wanted {
            break;
        }
        number +=
            usize::from(set.add(format!("random-{}", number + 1), Entry::thorough(case, None))?);
    }
    for case in cases.take(MAX_HUNTED) {
        if set.uncaught.is_empty() {
            break;
        }
        let expected = case.table().to_string();
        if let Some(fault) = set.uncaught.iter().find(|fault| fault.is_caught_by(&case, &expected))
        {
            set.add(format!("catches-{}", fault.name), Entry::thorough(case, None))?;
        }
    }
    Ok(set.finish())
}

struct Builder<P: 'static> {
    tests: Vec<Test>,
    seen: HashSet<P>,
    tally: Tally,
    edges: EdgeList,
    uncaught: Vec<&'static Fault<P>>,
}

impl<P: Problem> Builder<P> {
    /// Says whether the case was new, and within the limits.
    fn add(&mut self, name: String, Entry { case, given, effort, .. }: Entry<P>) -> Result<bool> {
        let input = case.to_string();
        if !is_within(Limits::Judge, &case) || !self.seen.insert(case.clone()) {
            return Ok(false);
        }
        let agreed =
            cross_check(&case, effort.with_laws(false), given.as_ref()).map_err(|failure| {
                Error::Other(format!("{} on {name}. Run `verify` to see how", failure.reason))
            })?;
        self.tally.add_pass(&case, &agreed, &self.edges);
        let output = format!("{}\n", agreed.answer);
        self.uncaught.retain(|fault| !fault.is_caught_by(&case, &output));
        self.tests.push(Test { name, size: case.size(), input, output });
        Ok(true)
    }

    fn finish(mut self) -> TestSet {
        self.tests.sort_by_key(|test| test.size);
        let digits = self.tests.len().to_string().len();
        for (number, test) in (1..).zip(&mut self.tests) {
            test.name = format!("{number:0digits$}-{}", test.name);
        }
        TestSet {
            tests: self.tests,
            naive_finished: self.tally.naive_finished,
            coverage: self.tally.coverage(&self.edges, Limits::Judge),
            faults: P::FAULTS.len(),
            uncaught: self.uncaught.iter().map(|fault| fault.name).collect(),
        }
    }
}

impl TestSet {
    /// Writes nothing at all if any file is there already with other contents, or the
    /// folder holds another set.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let files = self.tests.iter().flat_map(|test| {
            let path = |extension| folder.join(format!("{}.{extension}", test.name));
            [(path("in"), &test.input), (path("out"), &test.output)]
        });
        let files = files.collect_vec();
        let in_the_way = |path| Error::at(path, "exists with other contents, and was left alone");
        for (path, contents) in &files {
            if store::differs(path, contents)? {
                return Err(in_the_way(path));
            }
        }
        let is_numbered_test = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            store::has_extension(path, "in")
                && name.split_once('-').is_some_and(|(number, _)| number.parse::<u32>().is_ok())
        };
        let present =
            fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let ours: HashSet<_> = files.iter().map(|(path, _)| path).collect();
        if let Some(other) = present.filter(is_numbered_test).find(|path| !ours.contains(path)) {
            return Err(Error::at(&other, "belongs to another test set. Choose an empty folder"));
        }
        for (path, contents) in &files {
            if !store::write_new(path, contents)? {
                return Err(in_the_way(path));
            }
        }
        Ok(())
    }
}
