//! Shrinking steps for the libraries that drive shrinking themselves.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::task::{Case, CaseSpace, Limits};

const FIRST_HELPING: usize = 8;

/// The strictly simpler, valid neighbours of a case.
pub struct Candidates {
    space: Arc<dyn CaseSpace>,
    case: Case,
    limits: Limits,
    fetched: usize,
    ready: VecDeque<Case>,
}

impl Candidates {
    pub fn new(space: Arc<dyn CaseSpace>, case: Case, limits: Limits) -> Self {
        Self { space, case, limits, fetched: 0, ready: VecDeque::new() }
    }

    /// `simpler` borrows the case and cannot be kept, so it is read in ever larger helpings.
    fn next_unfiltered(&mut self) -> Option<Case> {
        while self.ready.is_empty() {
            let rest = self.space.simpler(&self.case).skip(self.fetched);
            let helping = Vec::from_iter(rest.take(self.fetched + FIRST_HELPING));
            if helping.is_empty() {
                return None;
            }
            self.fetched += helping.len();
            self.ready.extend(helping.into_iter().filter_map(|make| make()));
        }
        self.ready.pop_front()
    }
}

impl Iterator for Candidates {
    type Item = Case;

    fn next(&mut self) -> Option<Case> {
        loop {
            let candidate = self.next_unfiltered()?;
            if candidate < self.case
                && (self.limits == Limits::Solver || self.space.is_within_judge_limits(&candidate))
            {
                return Some(candidate);
            }
        }
    }
}
