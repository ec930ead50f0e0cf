//! The one shrinker. It knows nothing of a case but its simpler neighbours, and their order.

mod attempts;
mod budget;
mod descent;
mod minimality;

use attempts::Attempts;

use super::examine::Examiner;
use crate::error::Result;
use crate::task::engines::Cleared;
use crate::task::{Culprit, Failure, Solution};

pub struct Shrunk {
    pub failure: Box<Failure>,
    /// If it was shown that no smaller case fails: how many there are.
    pub minimal: Option<u64>,
}

/// `solution` is the one that failed, unless the failure is the oracle's own. With `cleared`, the
/// smaller cases past those are listed and tried as well.
pub fn shrink(
    failure: Box<Failure>,
    examiner: Examiner,
    solution: Option<&dyn Solution>,
    cleared: Option<Cleared>,
    interrupted: &dyn Fn() -> bool,
) -> Result<Shrunk> {
    let mut attempts = Attempts::new(failure, examiner, solution, interrupted);
    descent::descend(&mut attempts)?;
    let minimal = match cleared {
        None => None,
        // The search held only some of the cases that it cleared to the laws.
        Some(_) if matches!(attempts.best.culprit, Culprit::Law(_)) => {
            minimality::prove(&mut attempts, Cleared::default())?
        }
        Some(cleared) => minimality::prove(&mut attempts, cleared)?,
    };
    let minimal = minimal.filter(|_| examiner.task.space.partial_listing().is_none());
    Ok(Shrunk { failure: attempts.best, minimal })
}
