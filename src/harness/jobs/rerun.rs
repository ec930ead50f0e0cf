//! Finding out whether a solution's output changes from run to run.

use std::time::Duration;

use crate::error::Result;
use crate::task::{Conditions, Deadline, Ending, Failure, Solution, same_tokens};

const MAX_RUNS: usize = 8;
/// No further run starts after this.
const MAX_TIME: Duration = Duration::from_millis(400);

/// What another run printed for the failing case, if that was something else. A run that was
/// stopped at a limit printed only a part, so it is not compared.
pub fn other_output(
    solution: &dyn Solution,
    failure: &Failure,
    deadline: Deadline,
) -> Result<Option<String>> {
    if failure.verdict.is_a_limit() {
        return Ok(None);
    }
    let (last_start, cancelled) = (Deadline::after(MAX_TIME), &|| deadline.has_passed());
    let cold = Conditions { cold: true, ..Conditions::alone(cancelled) };
    for _ in 0..MAX_RUNS {
        let outcome = solution.run(&failure.case, cold)?;
        if matches!(outcome.ending, Ending::Cancelled) {
            break;
        }
        if !same_tokens(&outcome.output, &failure.actual) {
            return Ok(Some(outcome.output));
        }
        if last_start.has_passed() {
            break;
        }
    }
    Ok(None)
}
