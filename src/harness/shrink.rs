//! The one shrinker. It knows nothing of a case but [`Problem::simpler`] and the order.

use std::collections::{HashMap, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use super::engines::Engine;
use super::examine::{Entry, Examined, Examiner, is_within};
use super::oracle::Effort;
use super::panics::catch;
use super::search::{Cleared, sizes_within};
use super::{Failure, Result, Verdict};
use crate::problem::{Limits, Problem};

const MAX_ATTEMPTS: usize = 20_000;
const FRESH_DRAWS: usize = 3_000;
const FRESH_ATTEMPTS: usize = 300;
/// How many smaller cases may be listed in the hope of proving that none fails.
const MAX_LISTED: u64 = 60_000;

/// The total order that every step descends: fewest letters first, then the case's own order.
fn is_simpler<P: Problem>(candidate: &P, case: &P) -> bool {
    (candidate.size(), candidate) < (case.size(), case)
}

/// The strictly simpler, valid neighbours of a case, for engines that drive shrinking themselves.
pub struct Candidates<P> {
    case: P,
    limits: Limits,
    fetched: usize,
    ready: VecDeque<P>,
}

impl<P: Problem> Candidates<P> {
    pub fn new(case: P, limits: Limits) -> Self {
        Self { case, limits, fetched: 0, ready: VecDeque::new() }
    }

    /// `simpler` borrows the case, so its items are fetched in ever larger helpings.
    fn next_unfiltered(&mut self) -> Option<P> {
        if self.ready.is_empty() {
            self.ready.extend(self.case.simpler().skip(self.fetched).take(self.fetched + 8));
            self.fetched += self.ready.len();
        }
        self.ready.pop_front()
    }
}

impl<P: Problem> Iterator for Candidates<P> {
    type Item = P;

    fn next(&mut self) -> Option<P> {
        loop {
            let candidate = self.next_unfiltered()?;
            if is_simpler(&candidate, &self.case) && is_within(self.limits, &candidate) {
                return Some(candidate);
            }
        }
    }
}

pub struct Shrinker<'a, P> {
    pub case: P,
    pub failure: Box<Failure>,
    examiner: &'a Examiner<'a, P>,
    effort: Effort,
    /// By hash: whether the case passed. It may also have failed in another way.
    tried: HashMap<u64, bool>,
    hasher: RandomState,
    deadline: Instant,
    /// While smaller cases keep coming, the deadline moves on, but not past `last_deadline`.
    patience: Duration,
    last_deadline: Instant,
    interrupted: &'a dyn Fn() -> bool,
}

#[derive(PartialEq)]
enum Attempt {
    Adopted,
    Passed,
    Inconclusive,
}

impl<'a, P: Problem> Shrinker<'a, P> {
    /// `effort` is what it took to see the failure.
    pub fn new(
        (case, failure): (P, Box<Failure>),
        examiner: &'a Examiner<'a, P>,
        effort: Effort,
        patience: Duration,
        interrupted: &'a dyn Fn() -> bool,
    ) -> Self {
        let (tried, hasher, deadline) =
            (HashMap::new(), RandomState::new(), Instant::now() + patience);
        // A timeout's attempts are too costly to allow more of.
        let overtime =
            if failure.verdict == Verdict::TimeLimit { Duration::ZERO } else { patience * 3 };
        let last_deadline = deadline + overtime;
        Self {
            case,
            failure,
            examiner,
            effort,
            tried,
            hasher,
            deadline,
            patience,
            last_deadline,
            interrupted,
        }
    }

    /// Takes simpler cases that fail in the same way, until none does or patience runs out.
    pub fn descend(&mut self) -> Result<()> {
        // A solver that always fails gets there in one run, which matters if each is a timeout.
        let smallest = (0..self.case.size().min(64)).find_map(|size| P::all_of_size(size)?.next());
        if let Some(smallest) = smallest {
            self.attempt(smallest)?;
        }
        // `simpler` may lean on the very code that is broken. If so, keep what has been reached.
        while catch(|| Ok(self.round()? || self.start_afresh()?)).unwrap_or(Result::Ok(false))? {}
        Ok(())
    }

    /// One pass over the candidates. After a small gain it goes on from the same place in the new
    /// case's list, since the bolder steps before that have only just failed.
    fn round(&mut self) -> Result<bool> {
        let (size, mut place, mut improved) = (self.case.size(), 0, false);
        'candidates: while self.case.size() * 4 >= size * 3 {
            let current = self.case.clone();
            for candidate in current.simpler().skip(place) {
                if self.is_spent() || self.tried.len() >= MAX_ATTEMPTS {
                    return Ok(false);
                }
                if is_simpler(&candidate, &current) && self.attempt(candidate)? == Attempt::Adopted
                {
                    improved = true;
                    continue 'candidates;
                }
                place += 1;
            }
            break;
        }
        Ok(improved)
    }

    /// A way out of a local minimum: a smaller case that fails need not resemble this one.
    fn start_afresh(&mut self) -> Result<bool> {
        let size = self.case.size();
        let random = Engine::Arbitrary.cases::<P>(0, Limits::Solver).take(FRESH_DRAWS);
        for candidate in random.filter(|candidate| candidate.size() < size).take(FRESH_ATTEMPTS) {
            if self.attempt(candidate)? == Attempt::Adopted {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Tries every smaller case, where there are few enough, and takes the first that fails. The
    /// result is what was *shown* to pass, if that is everything smaller. `known` passed before.
    pub fn prove_minimal(&mut self, known: Cleared) -> Result<Option<u64>> {
        let (mut cleared, mut all_passed) = (known, true);
        for (size, cases) in sizes_within::<P>(MAX_LISTED, self.case.size().saturating_sub(1)) {
            if known.cases > 0 && size <= known.size {
                continue;
            }
            let start = Instant::now();
            for (done, candidate) in P::all_of_size(size).into_iter().flatten().enumerate() {
                // A hundred attempts show whether the rest of this size can be done in time.
                let forecast = || start + start.elapsed().mul_f64(cases as f64 / done as f64);
                if self.is_spent() || (done == 100 && forecast() > self.deadline) {
                    return Ok(None);
                }
                match self.attempt(candidate)? {
                    Attempt::Adopted => return Ok(all_passed.then_some(cleared.cases)),
                    Attempt::Passed => {}
                    Attempt::Inconclusive => all_passed = false,
                }
            }
            cleared = Cleared { size, cases: cleared.cases + cases };
        }
        // A failure that depends on which letters are used is not one that patterns can rule out.
        let shown =
            all_passed && cleared.size + 1 == self.case.size() && self.case.pattern() == self.case;
        Ok((shown && P::all_of_size(0).is_some()).then_some(cleared.cases))
    }

    fn is_spent(&self) -> bool {
        Instant::now() >= self.deadline || (self.interrupted)()
    }

    fn attempt(&mut self, candidate: P) -> Result<Attempt> {
        let key = self.hasher.hash_one(&candidate);
        let mut passed = self.tried.get(&key).copied();
        if passed.is_none() && !self.is_spent() {
            let entry = Entry::new(candidate, self.effort);
            passed = match self.examiner.examine(&entry, self.interrupted)? {
                Examined::Failed(failure) if failure.is_like(&self.failure) => {
                    if entry.case.size() < self.case.size() {
                        let earned = Instant::now() + self.patience / 2;
                        self.deadline = earned.clamp(self.deadline, self.last_deadline);
                    }
                    (self.case, self.failure) = (entry.case, failure);
                    return Ok(Attempt::Adopted);
                }
                Examined::Passed { .. } | Examined::OutOfLimits => Some(true),
                Examined::Failed(_) | Examined::Cancelled => Some(false),
            };
            self.tried.extend(passed.map(|passed| (key, passed)));
        }
        Ok(if passed == Some(true) { Attempt::Passed } else { Attempt::Inconclusive })
    }
}
