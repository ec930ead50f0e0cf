//! When shrinking has gone on long enough.
//!
//! In process the budget is a count, so that the result is the same on every machine. A program's
//! runs can take any time, so it has a clock too.

use std::time::{Duration, Instant};

use crate::task::Verdict;

const MAX_ATTEMPTS: u64 = 80_000;
/// The sizes of all attempts together. It is what bounds the shrinking of a large case.
const MAX_TOTAL_SIZE: u64 = 30_000_000;
/// Before a program's clock counts, it gets this many attempts at steps from the failing case. Few
/// need more, so a slow machine gives the same result as a quick one.
const ASSURED_STEPS: u64 = 400;
const ASSURED_TIME: Duration = Duration::from_secs(20);
/// Large cases cost too much for that.
const ASSURED_TOTAL_SIZE: u64 = 2_000_000;
/// While smaller cases keep coming the deadline moves on, up to this multiple of the time given.
const MAX_OVERTIME: u32 = 4;

pub struct Budget {
    attempts: u64,
    total_size: u64,
    clock: Option<Clock>,
}

struct Clock {
    start: Instant,
    given: Duration,
    /// How long after `start` shrinking ends.
    allowed: Duration,
    /// Each attempt at a timeout costs a whole time limit, so it gets no assurance or overtime.
    strict: bool,
}

impl Budget {
    pub fn new(time: Option<Duration>, verdict: Verdict) -> Self {
        let (start, strict) = (Instant::now(), verdict == Verdict::TimeLimit);
        let clock = time.map(|given| Clock { start, given, allowed: given, strict });
        Self { attempts: 0, total_size: 0, clock }
    }

    pub fn charge(&mut self, size: usize) {
        self.attempts += 1;
        self.total_size += size as u64;
    }

    pub fn reward_progress(&mut self) {
        if let Some(clock) = self.clock.as_mut().filter(|clock| !clock.strict) {
            let earned = clock.start.elapsed() + clock.given;
            clock.allowed = earned.clamp(clock.allowed, clock.given * MAX_OVERTIME);
        }
    }

    /// For an attempt that is likely to help, or that a claim in the report depends on.
    pub fn allows_a_step(&self) -> bool {
        let assured = |clock: &Clock| {
            !clock.strict
                && self.attempts < ASSURED_STEPS
                && self.total_size < ASSURED_TOTAL_SIZE
                && clock.start.elapsed() < ASSURED_TIME
        };
        self.allows_a_long_shot() || self.clock.as_ref().is_some_and(assured)
    }

    pub fn allows_a_long_shot(&self) -> bool {
        self.attempts < MAX_ATTEMPTS
            && self.total_size < MAX_TOTAL_SIZE
            && self.clock.as_ref().is_none_or(|clock| clock.start.elapsed() < clock.allowed)
    }

    /// Whether this many more attempts can be expected to fit, at the pace so far.
    pub fn has_room_for(&self, attempts: u64) -> bool {
        let in_time = |clock: &Clock| {
            let growth = (self.attempts + attempts) as f64 / self.attempts.max(1) as f64;
            clock.start.elapsed().mul_f64(growth) < clock.allowed
        };
        self.attempts + attempts <= ASSURED_STEPS || self.clock.as_ref().is_none_or(in_time)
    }
}
