//! Programs that are right, and held back by their interpreter.

use std::time::Duration;

use super::Hint;
use super::suspect::Suspect;
use crate::error::Result;
use crate::runner::{Feed, Variant};
use crate::task::{Solution, Verdict};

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
    let Suspect { program, interrupted, .. } = *suspect;
    if !suspect.has(Verdict::TimeLimit) || !program.has_a_faster_interpreter() {
        return Ok(None);
    }
    let input = suspect.failure.case.to_string();
    let hint = |text: String| Hint::new("slow-interpreter", text);
    if let Some(faster) = suspect.probe(Variant::FasterInterpreter, Feed::stdin(&input))? {
        let text = format!(
            "PyPy passes this case, in {:.2?}. If the judge offers it, try --interpreter pypy3.",
            faster.time
        );
        return Ok(suspect.solves(&faster)?.then(|| hint(text)));
    }
    // Time that is spent inside numpy is no shorter under PyPy.
    if program.source().contains("numpy") {
        return Ok(None);
    }
    let limit = program.limits.cpu;
    let patience = (limit * OVERTIME_FACTOR).min(limit + MAX_OVERTIME);
    let Some(patient) =
        program.probe(Variant::AsItIs, Feed::stdin(&input), patience, interrupted)?
    else {
        return Ok(None);
    };
    let text = format!(
        "given time, CPython finishes this case in {:.2?}. PyPy is often several times as fast, \
         so try it if the judge offers it.",
        patient.time
    );
    Ok(suspect.solves(&patient)?.then(|| hint(text)))
}
