//! The simplest failure so far, and the trying of candidates to replace it.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use super::budget::Budget;
use crate::error::Result;
use crate::harness::examine::Examiner;
use crate::task::{
    Case, Culprit, Deadline, Effort, Failure, Ruling, Solution, Trial, Verdict, is_interrupted,
};

/// Each attempt at a timeout costs a whole time limit, so there are at most so many.
const TIME_LIMITS_FOR_A_TIMEOUT: u32 = 8;

pub struct Attempts<'a> {
    pub best: Box<Failure>,
    pub examiner: Examiner<'a>,
    pub budget: Budget,
    solution: Option<&'a dyn Solution>,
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
    ) -> Self {
        let deadline = match solution.and_then(Solution::time_limit) {
            // Any smaller case would only be a closer call.
            Some(_) if failure.borderline => Deadline::after(Duration::ZERO),
            Some(limit) if failure.verdict == Verdict::TimeLimit => {
                examiner.deadline.at_most(limit * TIME_LIMITS_FOR_A_TIMEOUT)
            }
            _ => examiner.deadline,
        };
        let (tried, hasher) = Default::default();
        Self { best: failure, examiner, budget: Budget::new(deadline), solution, tried, hasher }
    }

    pub fn size(&self) -> usize {
        self.best.case.size()
    }

    pub fn attempt(&mut self, candidate: Case) -> Result<Attempt> {
        let key = self.hasher.hash_one(&candidate);
        if let Some(&known) = self.tried.get(&key) {
            return Ok(known);
        }
        if !self.budget.allows_a_step() {
            return Ok(Attempt::Inconclusive);
        }
        self.budget.charge(candidate.size());
        let trial = Trial::new(candidate, self.effort());
        let ruling = self.examiner.examine(&trial, self.solution);
        // A program that the user has just stopped may seem to be at fault.
        let attempt = match if is_interrupted() { Ruling::Unknown } else { ruling? } {
            Ruling::Broken(failure) if failure.shows_the_same_bug_as(&self.best) => {
                if failure.case.size() < self.size() {
                    self.budget.reward_progress();
                }
                self.best = failure;
                return Ok(Attempt::Adopted);
            }
            Ruling::Known(_) | Ruling::Invalid(_) => Attempt::Harmless,
            Ruling::Unknown | Ruling::Broken(_) => Attempt::Inconclusive,
        };
        self.tried.insert(key, attempt);
        Ok(attempt)
    }

    /// What it takes to see the best failure again.
    pub fn effort(&self) -> Effort {
        match self.best.culprit {
            Culprit::Solution => Effort { insistent: self.best.needs_answers(), ..Effort::QUICK },
            Culprit::Law(_) => Effort::DECISIVE,
            _ => Effort::DECISIVE.with_laws(false),
        }
    }
}
