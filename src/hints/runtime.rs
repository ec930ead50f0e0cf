//! Programs that are right, and held back by their interpreter.

use std::time::Duration;

use itertools::Itertools;

use super::Hint;
use super::suspect::Suspect;
use crate::error::Result;
use crate::runner::{Feed, Probed, Variant};
use crate::task::{Ending, FixedKind, Solution, Verdict};

/// With no PyPy to try, a program gets this many times the limit to finish, but at most this more.
const OVERTIME_FACTOR: u32 = 4;
const MAX_OVERTIME: Duration = Duration::from_secs(8);

pub fn recursion_limit(suspect: &Suspect) -> Result<Option<Hint>> {
    if !suspect.failure.stderr.contains("RecursionError") {
        return Ok(None);
    }
    let input = suspect.failure.case.to_string();
    let Some(deep) = suspect.probe(Variant::DeepRecursion, Feed::stdin(&input))? else {
        return Ok(None);
    };
    let text = "the program passes this case with a higher recursion limit. Call \
                sys.setrecursionlimit(10**6) first, or use a loop.";
    Ok(suspect.solves(&deep)?.then(|| Hint::new("recursion-limit", text)))
}

pub fn slow_interpreter(suspect: &Suspect) -> Result<Option<Hint>> {
    let Suspect { program, deadline, .. } = *suspect;
    if !suspect.has(Verdict::TimeLimit) || !program.has_a_faster_interpreter() {
        return Ok(None);
    }
    let (input, limit) = (suspect.failure.case.to_string(), program.limits.cpu);
    let hint_if_enough = |variant, time, probed: &Probed, text: String| {
        let is_enough = suspect.solves(probed)? && copes_at_full_size(suspect, variant, time)?;
        Ok(is_enough.then(|| Hint::new("slow-interpreter", text)))
    };
    if let Some(faster) = suspect.probe(Variant::FasterInterpreter, Feed::stdin(&input))? {
        let text = format!(
            "PyPy passes this case, in {:.2?}. If the judge offers it, try --interpreter pypy3.",
            faster.time
        );
        return hint_if_enough(Variant::FasterInterpreter, limit, &faster, text);
    }
    // Time that is spent inside numpy is no shorter under PyPy.
    if program.text().contains("numpy") {
        return Ok(None);
    }
    let patience = (limit * OVERTIME_FACTOR).min(limit + MAX_OVERTIME);
    let Some(patient) = program.probe(Variant::AsItIs, Feed::stdin(&input), patience, deadline)?
    else {
        return Ok(None);
    };
    let text = format!(
        "given time, CPython finishes this case in {:.2?}. PyPy is often several times as fast, \
         so try it if the judge offers it.",
        patient.time
    );
    hint_if_enough(Variant::AsItIs, patience, &patient, text)
}

/// Shrinking leaves a case that is only just too slow, which says little of a quadratic program.
fn copes_at_full_size(suspect: &Suspect, variant: Variant, time: Duration) -> Result<bool> {
    let cases = suspect.task.space.fixed_cases(FixedKind::Slow).into_iter().map(|fixed| fixed.case);
    let larger = cases.filter(|case| case.size() > suspect.failure.case.size());
    for case in larger.sorted().rev() {
        if suspect.task.oracle.is_valid(&case)? {
            let input = &case.to_string();
            let probed =
                suspect.program.probe(variant, Feed::stdin(input), time, suspect.deadline)?;
            return Ok(probed.is_some_and(|it| matches!(it.ending, Ending::Finished { .. })));
        }
    }
    Ok(true)
}
