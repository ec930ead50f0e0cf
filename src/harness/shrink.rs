//! The one shrinker. It knows nothing of a case but its simpler neighbours, and their order.

mod attempts;
mod budget;
mod descent;
mod minimality;

use std::time::Duration;

use attempts::Attempts;

use super::examine::Examiner;
use crate::error::Result;
use crate::panics::catch;
use crate::task::engines::Cleared;
use crate::task::{Culprit, Failure, Solution};

pub struct Shrunk {
    pub failure: Box<Failure>,
    /// If it was shown that no smaller case fails: how many there are.
    pub minimal: Option<u64>,
    pub cut_off: Option<CutOff>,
}

/// Why shrinking ended early.
#[derive(Clone, Debug)]
pub enum CutOff {
    /// After this long.
    Deadline(Duration),
    /// With this message. The case that it had reached still fails.
    Panic(String),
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
    let (minimal, cut_off) = match catch(|| descend_and_prove(&mut attempts, cleared)) {
        Ok(ended) => ended?,
        Err(message) => (None, Some(CutOff::Panic(message))),
    };
    let minimal = minimal.filter(|_| examiner.task.space.partial_listing().is_none());
    Ok(Shrunk { failure: attempts.best, minimal, cut_off })
}

fn descend_and_prove(
    attempts: &mut Attempts,
    cleared: Option<Cleared>,
) -> Result<(Option<u64>, Option<CutOff>)> {
    let is_finished = descent::descend(attempts)?;
    let cut_off = attempts.budget.time_taken().filter(|_| !is_finished).map(CutOff::Deadline);
    let minimal = match cleared {
        None => None,
        // The search held only some of the cases that it cleared to the laws.
        Some(_) if matches!(attempts.best.culprit, Culprit::Law(_)) => {
            minimality::prove(attempts, Cleared::default())?
        }
        Some(cleared) => minimality::prove(attempts, cleared)?,
    };
    Ok((minimal, cut_off))
}
