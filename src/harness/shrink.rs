//! The one shrinker. It knows nothing of a case but its simpler neighbours, and their order.

mod attempts;
mod budget;
mod descent;
mod minimality;

use std::time::Duration;

use attempts::Attempts;

use super::examine::Examiner;
use crate::error::Result;
use crate::task::engines::Cleared;
use crate::task::{Culprit, Failure, Solution};

pub struct Shrunk {
    pub failure: Box<Failure>,
    /// If it was shown that no smaller case fails: how many there are.
    pub minimal: Option<u64>,
    /// How long it went on, if the deadline ended it.
    pub cut_off: Option<Duration>,
}

/// `solution` is the one that failed, unless the failure is the oracle's own. With `cleared`, the
/// smaller cases past those are listed and tried as well.
pub fn shrink(
    failure: Box<Failure>,
    examiner: Examiner,
    solution: Option<&dyn Solution>,
    cleared: Option<Cleared>,
) -> Result<Shrunk> {
    let mut attempts = Attempts::new(failure, examiner, solution);
    let cut_off =
        (!descent::descend(&mut attempts)?).then(|| attempts.budget.time_taken()).flatten();
    let minimal = match cleared {
        None => None,
        // The search held only some of the cases that it cleared to the laws.
        Some(_) if matches!(attempts.best.culprit, Culprit::Law(_)) => {
            minimality::prove(&mut attempts, Cleared::default())?
        }
        Some(cleared) => minimality::prove(&mut attempts, cleared)?,
    };
    let minimal = minimal.filter(|_| examiner.task.space.partial_listing().is_none());
    Ok(Shrunk { failure: attempts.best, minimal, cut_off })
}
