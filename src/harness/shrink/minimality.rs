//! Showing that no smaller case fails, by trying them all.

use super::attempts::{Attempt, Attempts};
use crate::error::Result;
use crate::task::engines::{Cleared, sizes_within};

/// With more smaller cases than this, no proof is attempted.
const MAX_LISTED: u64 = 60_000;

/// Tries the smaller cases past those that are `cleared`, smallest first, and adopts the first that
/// shows the bug. Returns the number of smaller cases, if every one of them was seen to pass.
pub fn prove(attempts: &mut Attempts, mut cleared: Cleared) -> Result<Option<u64>> {
    let space = &*attempts.examiner.task.space;
    let (size, known) = (attempts.size(), cleared);
    let mut all_harmless = true;
    for listed in sizes_within(space, MAX_LISTED).take(size) {
        if known.cases > 0 && listed.size <= known.size {
            continue;
        }
        if !attempts.budget.has_room_for(listed.cases) {
            return Ok(None);
        }
        for candidate in space.all_of_size(listed.size).into_iter().flatten() {
            match attempts.attempt(candidate)? {
                // A broken law can hand over another case than the one that was tried.
                Attempt::Adopted if attempts.size() != listed.size => return Ok(None),
                Attempt::Adopted => return Ok(all_harmless.then_some(cleared.cases)),
                Attempt::Harmless => {}
                Attempt::Inconclusive if attempts.budget.allows_a_step() => all_harmless = false,
                Attempt::Inconclusive => return Ok(None),
            }
        }
        cleared = cleared.and(listed);
    }
    // The list may hold one case for several equivalent ones. If this case is not on it, the bug
    // may tell equivalent cases apart, and then the list says nothing of the others.
    let is_complete = space.all_of_size(0).is_some()
        && cleared.size + 1 == size
        && space.is_listed(&attempts.best.case);
    Ok((all_harmless && is_complete).then_some(cleared.cases))
}
