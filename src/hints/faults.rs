//! Naming a program's bug, where it behaves exactly like one known fault.
//!
//! The program must match the fault on the counterexample, on a case that tells the fault from each
//! other one, and on many more where it is wrong or right.

use std::cell::LazyCell;

use super::Hint;
use super::suspect::Suspect;
use crate::error::Result;
use crate::harness::examine::Judged;
use crate::task::engines::Engine;
use crate::task::{
    Answer, Case, Conditions, Ending, KnownFault, Limits, Task, Verdict, same_tokens,
};

const POOL: usize = 1500;
const MAX_PROBE_SIZE: usize = 400;
/// Probes on which the fault is wrong, and as many on which it is right.
const CONFIRMATIONS: usize = 25;

/// A case, and what the suspected fault prints for it.
#[derive(Clone)]
struct Probe<'a> {
    case: &'a Case,
    output: Answer,
}

pub fn known_fault(suspect: &Suspect) -> Result<Option<Hint>> {
    let Suspect { task, failure, .. } = *suspect;
    if !suspect.has(Verdict::WrongAnswer) {
        return Ok(None);
    }
    let fits = |fault: &&KnownFault| {
        output(fault, &failure.case).is_some_and(|output| same_tokens(&output, &failure.actual))
    };
    let pool = LazyCell::new(|| pool(task, &failure.case));
    'faults: for fault in task.faults.iter().filter(fits) {
        let Some(probes) = probes(task, fault, &pool) else { continue };
        for Probe { case, output } in probes {
            if !matches!(suspect.judged(case, &output)?, Judged::Passed { .. }) {
                continue 'faults;
            }
        }
        return Ok(Some(Hint::as_if(fault.name, fault.description)));
    }
    Ok(None)
}

fn pool(task: &Task, counterexample: &Case) -> Vec<Case> {
    let random = Engine::Proptest.cases(&*task.space, 0, Limits::Judge).take(POOL);
    let small = random.filter(|case| case.size() <= MAX_PROBE_SIZE);
    [counterexample.clone()].into_iter().chain(small).collect()
}

/// `None` if the pool cannot tell the suspect from some other fault.
fn probes<'a>(task: &Task, suspect: &KnownFault, pool: &'a [Case]) -> Option<Vec<Probe<'a>>> {
    // Past 32 bits, the output would depend on the program's integer type as well.
    let is_large = |token: &str| token.parse::<i64>().is_ok() && token.parse::<i32>().is_err();
    let probe = |case| {
        let output = output(suspect, case).filter(|text| !text.split_whitespace().any(is_large))?;
        Some(Probe { case, output: output.into() })
    };
    let all: Vec<_> = pool.iter().filter_map(probe).collect();

    let is_right = |probe: &&Probe| {
        task.oracle.solve(probe.case, None).is_ok_and(|answer| answer == probe.output)
    };
    let wrong = all.iter().filter(|probe| !is_right(probe)).take(CONFIRMATIONS);
    let mut probes = Vec::from_iter(wrong.chain(all.iter().filter(is_right).take(CONFIRMATIONS)));
    for other in task.faults.iter().filter(|other| other.name != suspect.name) {
        let tells_apart = |probe: &&Probe| {
            output(other, probe.case).map(Answer::from) != Some(probe.output.clone())
        };
        if !probes.iter().any(tells_apart) {
            probes.push(all.iter().find(tells_apart)?);
        }
    }
    Some(probes.into_iter().cloned().collect())
}

fn output(fault: &KnownFault, case: &Case) -> Option<String> {
    let outcome = fault.solution.run(case, Conditions::alone(&|| false)).ok()?;
    matches!(outcome.ending, Ending::Finished { .. }).then_some(outcome.output)
}
