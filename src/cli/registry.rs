//! The problems of one binary, chosen by name at run time.

use std::marker::PhantomData;
use std::path::Path;

use itertools::Itertools;

use super::console::Output;
use super::{args, commands};
use crate::harness::power::{self, Power};
use crate::harness::replay::{self, Replayed};
use crate::harness::search::{Report, Settings, search};
use crate::harness::subject::Subject;
use crate::harness::test_set::{self, TestSet};
use crate::harness::{Error, Result, store};
use crate::problem::Problem;
use crate::runner::check::{Checked, Request, check};

/// Everything generic that the commands do with a problem.
pub trait Registered: Sync {
    fn name(&self) -> &'static str;
    fn alias(&self) -> Option<&'static str>;
    fn fault_names(&self) -> Vec<&'static str>;
    fn solve(&self, args: &args::Solve) -> Result<Output>;
    fn explain(&self, args: &args::Case) -> Result<Output>;
    fn verify(&self, settings: &Settings, inject: Option<&str>) -> Result<Report>;
    fn check(&self, request: &Request, settings: &Settings) -> Result<Checked>;
    fn power(&self, settings: &Settings, seeds: u64) -> Result<Vec<Power>>;
    fn test_set(&self, seed: u64, random: Option<usize>) -> Result<TestSet>;
    /// The case in this file, as it would be printed.
    fn reprint(&self, path: &Path) -> Result<String>;
    fn replay_case(&self, path: &Path, inject: Option<&str>) -> Result<Replayed>;
    fn replay_artifact(
        &self,
        path: &Path,
        inject: Option<&str>,
        regressions: &Path,
    ) -> Result<Replayed>;
    fn replay_parser(&self, path: &Path) -> Result<Replayed>;
}

impl<P: Problem> Registered for PhantomData<P> {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn alias(&self) -> Option<&'static str> {
        P::ALIAS
    }

    fn fault_names(&self) -> Vec<&'static str> {
        P::FAULTS.iter().map(|fault| fault.name).collect()
    }

    fn solve(&self, args: &args::Solve) -> Result<Output> {
        commands::solve::solve::<P>(args)
    }

    fn explain(&self, args: &args::Case) -> Result<Output> {
        commands::solve::explain::<P>(args)
    }

    fn verify(&self, settings: &Settings, inject: Option<&str>) -> Result<Report> {
        search::<P>(settings, injected(inject))
    }

    fn check(&self, request: &Request, settings: &Settings) -> Result<Checked> {
        check::<P>(request, settings)
    }

    fn power(&self, settings: &Settings, seeds: u64) -> Result<Vec<Power>> {
        power::measure::<P>(settings, seeds)
    }

    fn test_set(&self, seed: u64, random: Option<usize>) -> Result<TestSet> {
        test_set::build::<P>(seed, random)
    }

    fn reprint(&self, path: &Path) -> Result<String> {
        store::read_case::<P>(path).map(|case| case.to_string())
    }

    fn replay_case(&self, path: &Path, inject: Option<&str>) -> Result<Replayed> {
        replay::case::<P>(path, injected(inject))
    }

    fn replay_artifact(
        &self,
        path: &Path,
        inject: Option<&str>,
        regressions: &Path,
    ) -> Result<Replayed> {
        replay::artifact::<P>(path, injected(inject), regressions)
    }

    fn replay_parser(&self, path: &Path) -> Result<Replayed> {
        replay::parser_artifact::<P>(path)
    }
}

/// The fault of that name, if this problem is one that has it.
fn injected<P: Problem>(name: Option<&str>) -> Option<&'static dyn Subject<P>> {
    P::FAULTS.iter().find(|fault| Some(fault.name) == name).map(|fault| fault as _)
}

pub type Entry = &'static dyn Registered;

#[derive(Default)]
pub struct Registry(pub Vec<Entry>);

impl Registry {
    pub fn find(&self, name: &str) -> Option<Entry> {
        self.0
            .iter()
            .copied()
            .find(|problem| problem.name() == name || problem.alias() == Some(name))
    }

    pub fn get(&self, name: &str) -> Entry {
        self.find(name).expect("the argument parser accepts only these names")
    }

    /// The named problems, or all if none is named.
    pub fn select(&self, names: &[String]) -> Vec<Entry> {
        let named = names.iter().map(|name| self.get(name)).unique_by(|problem| problem.name());
        if names.is_empty() { self.0.clone() } else { named.collect() }
    }
}

/// Those of the problems that have the fault. It is an error if none does.
pub fn having_fault(problems: &[Entry], fault: &str) -> Result<Vec<Entry>> {
    let having = problems.iter().copied().filter(|problem| problem.fault_names().contains(&fault));
    Some(having.collect_vec()).filter(|having| !having.is_empty()).ok_or_else(|| {
        let list = |problem: &Entry| {
            format!("The faults of {} are: {}", problem.name(), problem.fault_names().join(", "))
        };
        Error::Other(format!(
            "there is no fault {fault:?}\n{}",
            problems.iter().map(list).join("\n")
        ))
    })
}
