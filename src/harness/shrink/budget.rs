//! When shrinking has gone on long enough.
//!
//! In process the budget is a count, so that the result is the same on every machine. A program's
//! runs can take any time, so it has a deadline too.

use std::time::{Duration, Instant};

use crate::task::Deadline;

const MAX_ATTEMPTS: u64 = 80_000;
/// The sizes of all attempts together. It is what bounds the shrinking of a large case.
const MAX_TOTAL_SIZE: u64 = 30_000_000;
/// With a deadline, shrinking also gives up once it has gone this long without a smaller case.
const PATIENCE: Duration = Duration::from_secs(2);
/// But not before so many attempts at small cases. Few need more, so a slow machine gives the same
/// result as a quick one.
const ASSURED_STEPS: u64 = 400;
const ASSURED_TOTAL_SIZE: u64 = 2_000_000;

pub struct Budget {
    attempts: u64,
    total_size: u64,
    start: Instant,
    deadline: Deadline,
    out_of_patience: Deadline,
}

impl Budget {
    pub fn new(deadline: Deadline) -> Self {
        let out_of_patience = patience_before(deadline);
        Self { attempts: 0, total_size: 0, start: Instant::now(), deadline, out_of_patience }
    }

    pub fn charge(&mut self, size: usize) {
        self.attempts += 1;
        self.total_size += size as u64;
    }

    pub fn reward_progress(&mut self) {
        self.out_of_patience = patience_before(self.deadline);
    }

    /// For an attempt that is likely to help, or that a claim in the report depends on.
    pub fn allows_a_step(&self) -> bool {
        let is_assured = self.attempts < ASSURED_STEPS && self.total_size < ASSURED_TOTAL_SIZE;
        self.allows_a_long_shot() || (is_assured && !self.deadline.has_passed())
    }

    pub fn allows_a_long_shot(&self) -> bool {
        self.attempts < MAX_ATTEMPTS
            && self.total_size < MAX_TOTAL_SIZE
            && !self.out_of_patience.has_passed()
    }

    /// Whether this many more attempts can be expected to fit, at the pace so far.
    pub fn has_room_for(&self, attempts: u64) -> bool {
        let needed = self.start.elapsed().mul_f64(attempts as f64 / self.attempts.max(1) as f64);
        let is_assured = self.attempts + attempts <= ASSURED_STEPS;
        let end = if is_assured { self.deadline } else { self.out_of_patience };
        end.left().is_none_or(|left| needed < left)
    }

    /// `None` unless the deadline has passed.
    pub fn time_taken(&self) -> Option<Duration> {
        self.deadline.has_passed().then(|| self.start.elapsed())
    }
}

fn patience_before(deadline: Deadline) -> Deadline {
    Deadline::after(deadline.left().map(|left| left.min(PATIENCE)))
}
