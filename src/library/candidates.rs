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
    ready: VecDeque<Option<Case>>,
}

impl Candidates {
    pub fn new(space: Arc<dyn CaseSpace>, case: Case, limits: Limits) -> Self {
        Self { space, case, limits, fetched: 0, ready: VecDeque::new() }
    }

    /// `simpler` borrows the case and cannot be kept, so it is read in ever larger helpings.
    fn next_move(&mut self) -> Option<Option<Case>> {
        if self.ready.is_empty() {
            let rest = self.space.simpler(&self.case).skip(self.fetched);
            self.ready.extend(rest.take(self.fetched + FIRST_HELPING).map(|make| make()));
            self.fetched += self.ready.len();
        }
        self.ready.pop_front()
    }
}

impl Iterator for Candidates {
    type Item = Case;

    fn next(&mut self) -> Option<Case> {
        loop {
            let Some(candidate) = self.next_move()? else { continue };
            if candidate < self.case
                && (self.limits == Limits::Solver || self.space.is_within_judge_limits(&candidate))
            {
                return Some(candidate);
            }
        }
    }
}
