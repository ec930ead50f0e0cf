//! Finding out whether a solution's output changes from run to run.

use std::time::{Duration, Instant};

use crate::error::Result;
use crate::task::{Conditions, Ending, Failure, Solution, same_tokens};

const MAX_RUNS: usize = 8;
/// No further run starts after this.
const MAX_TIME: Duration = Duration::from_millis(400);

/// What another run printed for the failing case, if that was something else. A run that was
/// stopped at a limit printed only a part, so it is not compared.
pub fn other_output(
    solution: &dyn Solution,
    failure: &Failure,
    interrupted: &dyn Fn() -> bool,
) -> Result<Option<String>> {
    if failure.verdict.is_a_limit() {
        return Ok(None);
    }
    let (start, cold) =
        (Instant::now(), Conditions { cold: true, ..Conditions::alone(interrupted) });
    for _ in 0..MAX_RUNS {
        let outcome = solution.run(&failure.case, cold)?;
        if matches!(outcome.ending, Ending::Cancelled) {
            break;
        }
        if !same_tokens(&outcome.output, &failure.actual) {
            return Ok(Some(outcome.output));
        }
        if start.elapsed() > MAX_TIME {
            break;
        }
    }
    Ok(None)
}
