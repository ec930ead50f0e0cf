//! Stepping from a failing case to ever simpler ones.

use super::attempts::{Attempt, Attempts};
use crate::error::Result;

use crate::task::engines::Engine;
use crate::task::{Case, Limits};

/// The smallest case of all is looked for among the sizes below this.
const LEAST_SIZES: usize = 64;
/// From this size on, few attempts can be afforded.
const LARGE_CASE: usize = 2_000;
/// To get out of a local minimum: how many random cases are made, and how many are tried.
const RESTART_POOL: usize = 3_000;
const RESTART_ATTEMPTS: usize = 300;

/// Takes simpler cases that show the same bug, until none does or the budget is spent. Says whether
/// none did.
pub fn descend(attempts: &mut Attempts) -> Result<bool> {
    let space = &*attempts.examiner.task.space;
    // A solver that always fails gets there in one run, which matters if each is a timeout.
    let mut sizes = 0..attempts.size().min(LEAST_SIZES);
    if let Some(smallest) = sizes.find_map(|size| space.all_of_size(size)?.next()) {
        attempts.attempt(smallest)?;
    }

    while try_simpler_cases(attempts)? {}
    let is_finished = attempts.budget.allows_a_step();
    if attempts.budget.allows_a_long_shot() {
        let pool = Engine::Proptest.cases(space, 0, Limits::Solver).take(RESTART_POOL);
        let pool = pool.take_while(|_| attempts.budget.allows_a_long_shot());
        let pool = Vec::from_iter(pool.filter(|case| case.size() < attempts.size()));
        while restart(attempts, &pool)? {
            while try_simpler_cases(attempts)? {}
        }
    }
    Ok(is_finished)
}

/// One pass over the case's simpler neighbours. Says whether any was adopted.
///
/// The boldest come first in the list. After a small gain the pass goes on from the same place in
/// the new case's list, since the bolder ones have only just failed. After a large gain it ends.
fn try_simpler_cases(attempts: &mut Attempts) -> Result<bool> {
    let space = &*attempts.examiner.task.space;
    let first_size = attempts.size();
    let large_gain_below = (first_size * 3).div_ceil(4);
    let (mut place, mut improved) = (0, false);
    'next_case: while attempts.size() >= large_gain_below {
        let current = attempts.best.case.clone();
        for make in space.simpler(&current).skip(place) {
            if !attempts.budget.allows_a_step() {
                return Ok(false);
            }
            let Some(candidate) = make() else {
                place += 1;
                continue;
            };
            // A large case's values can wait until it has stopped getting shorter.
            if candidate.size() == current.size()
                && (LARGE_CASE..first_size).contains(&current.size())
            {
                break;
            }
            if candidate < current && attempts.attempt(candidate)? == Attempt::Adopted {
                // The same step on values would creep, where the next, smaller one halves the gap.
                place += usize::from(attempts.size() == current.size());
                improved = true;
                continue 'next_case;
            }
            place += 1;
        }
        break;
    }
    Ok(improved)
}

/// A smaller case that fails need not resemble this one. Says whether the pool has one.
fn restart(attempts: &mut Attempts, pool: &[Case]) -> Result<bool> {
    let size = attempts.size();
    for candidate in pool.iter().filter(|case| case.size() < size).take(RESTART_ATTEMPTS) {
        if !attempts.budget.allows_a_long_shot() {
            break;
        }
        if attempts.attempt(candidate.clone())? == Attempt::Adopted {
            return Ok(true);
        }
    }
    Ok(false)
}
