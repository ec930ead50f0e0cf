//! The simplest failure so far, and the trying of candidates to replace it.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use super::budget::Budget;
use crate::error::Result;
use crate::harness::examine::{Examined, Examiner, Trial};
use crate::task::{Case, Culprit, Effort, Failure, Solution};

/// For a failure among the user's own references, whose runs can take any time.
const TIME_WITH_REFERENCES: Duration = Duration::from_secs(2);

pub struct Attempts<'a> {
    pub best: Box<Failure>,
    pub examiner: Examiner<'a>,
    pub budget: Budget,
    solution: Option<&'a dyn Solution>,
    interrupted: &'a dyn Fn() -> bool,
    /// By the hash of the case.
    tried: HashMap<u64, Attempt>,
    hasher: RandomState,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Attempt {
    /// It shows the same bug, and is now the best.
    Adopted,
    /// It passes, or is not a valid case.
    Harmless,
    /// It fails in another way, or could not be judged.
    Inconclusive,
}

impl<'a> Attempts<'a> {
    /// `solution` is the one that failed, unless the failure is the oracle's own.
    pub fn new(
        failure: Box<Failure>,
        examiner: Examiner<'a>,
        solution: Option<&'a dyn Solution>,
        interrupted: &'a dyn Fn() -> bool,
    ) -> Self {
        let time = solution.and_then(|solution| solution.shrinking_time(&failure));
        let time = time.or(examiner.task.oracle.references().map(|_| TIME_WITH_REFERENCES));
        Self {
            budget: Budget::new(time, failure.verdict),
            best: failure,
            examiner,
            solution,
            interrupted,
            tried: HashMap::new(),
            hasher: RandomState::new(),
        }
    }

    pub fn size(&self) -> usize {
        self.best.case.size()
    }

    pub fn may_go_on(&self) -> bool {
        self.budget.allows_a_step() && !(self.interrupted)()
    }

    pub fn attempt(&mut self, candidate: Case) -> Result<Attempt> {
        let key = self.hasher.hash_one(&candidate);
        if let Some(&known) = self.tried.get(&key) {
            return Ok(known);
        }
        if !self.may_go_on() {
            return Ok(Attempt::Inconclusive);
        }
        self.budget.charge(candidate.size());
        let trial = Trial::new(candidate, self.effort());
        let attempt = match self.examiner.examine(&trial, self.solution, self.interrupted)? {
            Examined::Failed(failure) if failure.shows_the_same_bug_as(&self.best) => {
                if failure.case.size() < self.size() {
                    self.budget.reward_progress();
                }
                self.best = failure;
                return Ok(Attempt::Adopted);
            }
            Examined::Passed(Some(_)) | Examined::Invalid => Attempt::Harmless,
            Examined::Passed(None) | Examined::Failed(_) | Examined::Cancelled => {
                Attempt::Inconclusive
            }
        };
        self.tried.insert(key, attempt);
        Ok(attempt)
    }

    /// What it takes to see the best failure again.
    pub fn effort(&self) -> Effort {
        match self.best.culprit {
            Culprit::Solution => Effort { insistent: self.best.needs_answers(), ..Effort::QUICK },
            Culprit::Law(_) => Effort::DECISIVE,
            Culprit::Solvers(_) | Culprit::GivenAnswer => Effort::DECISIVE.with_laws(false),
        }
    }
}
