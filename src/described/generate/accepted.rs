//! Cases that the validators have accepted. Where they reject nearly every random case, those made
//! by changing or joining these do far better.

use std::collections::{BTreeMap, VecDeque};

use fastrand::Rng;
use itertools::Itertools;

use super::join::joined;
use super::maker::Maker;
use crate::described::case::instance::Instance;
use crate::task::Case;

const MAX_SIZE: usize = 5_000;
/// Each size up to this has cases of its own, and past it each power of two.
const SMALL_SIZE: usize = 32;
const CASES_PER_SIZE: usize = 4;
const TRIES_AT_A_LARGER_ONE: usize = 12;

/// The latest few of each size.
#[derive(Clone, Default)]
pub struct Accepted(BTreeMap<usize, VecDeque<Case>>);

impl Accepted {
    pub fn add(&mut self, case: &Case) {
        let size = match case.size() {
            size @ ..=SMALL_SIZE => size,
            size @ ..=MAX_SIZE => size.next_power_of_two(),
            _ => return,
        };
        let cases = self.0.entry(size).or_default();
        if !cases.contains(case) {
            cases.push_front(case.clone());
            cases.truncate(CASES_PER_SIZE);
        }
    }

    /// One of them changed, or two joined. Small ones are likelier, as a reference can answer those.
    pub fn offspring(&self, maker: &Maker, rng: &mut Rng) -> Option<Case> {
        let mut parent = || {
            let sizes = self.0.len().max(1);
            let cases = self.0.values().nth(rng.usize(..sizes).min(rng.usize(..sizes)))?;
            rng.choice(cases)
        };
        let (first, second) = (parent()?, parent()?);
        if rng.bool() { maker.mutated(first, rng) } else { join(maker, first, second, rng) }
    }

    /// A few joined ones that still fit, the largest first.
    pub fn larger(&self, maker: &Maker, fits: impl Fn(&Case) -> bool, rng: &mut Rng) -> Vec<Case> {
        let parents = self.0.values().flatten().filter(|case| fits(case)).collect_vec();
        let joins = parents.iter().rev().cycle().take(TRIES_AT_A_LARGER_ONE).filter_map(|first| {
            let second = rng.choice(&parents)?;
            join(maker, first, second, rng)
        });
        joins.filter(|case| fits(case)).sorted().rev().dedup().collect()
    }
}

fn join(maker: &Maker, first: &Case, second: &Case, rng: &mut Rng) -> Option<Case> {
    let data = joined(&maker.model, Instance::data(first), Instance::data(second), rng.bool());
    maker.following(&data, None, rng).ok()
}
