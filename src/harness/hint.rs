//! Naming a program's bug, where it behaves exactly like one known fault.
//!
//! No hint is better than a wrong one. So the program must match the fault on the counterexample,
//! on a case that tells the fault from each other one, and on many more where it is wrong or right.

use std::time::{Duration, Instant};

use super::engines::Engine;
use super::panics::catch;
use super::subject::{Outcome, Subject, Trial, same_output};
use super::{Counterexample, Result};
use crate::problem::{self, Fault, Limits, Problem};

const POOL: usize = 1500;
const MAX_PROBE_SIZE: usize = 400;
/// Probes on which the fault is wrong, and as many on which it is right.
const CONFIRMATIONS: usize = 25;
/// For one suspect's probes. A slower program gets no hint.
const PATIENCE: Duration = Duration::from_secs(2);

pub fn hint<P: Problem>(
    subject: &dyn Subject<P>,
    counterexample: &Counterexample,
    interrupted: &dyn Fn() -> bool,
) -> Result<Option<&'static Fault<P>>> {
    let Ok(case) = problem::parse::<P>(counterexample.input.as_bytes()) else { return Ok(None) };
    let actual = &counterexample.failure.actual;
    let fits =
        |fault: &&Fault<P>| output(fault, &case).is_some_and(|said| same_output(&said, actual));

    let mut pool = None;
    'suspects: for suspect in P::FAULTS.iter().filter(fits) {
        let pool = pool.get_or_insert_with(|| self::pool(&case));
        let Some(probes) = probes(suspect, pool) else { continue };
        let deadline = Instant::now() + PATIENCE;
        let cancelled = &|| interrupted() || Instant::now() > deadline;
        for (case, expected) in probes {
            let trial = Trial { case, expected: &expected, exact: false, cancelled };
            if cancelled() || !matches!(subject.run(&trial)?, Outcome::Passed) {
                continue 'suspects;
            }
        }
        return Ok(Some(suspect));
    }
    Ok(None)
}

fn pool<P: Problem>(counterexample: &P) -> Vec<P> {
    let random = Engine::Arbitrary.cases::<P>(0, Limits::Judge).take(POOL);
    let small = random.filter(|case| case.size() <= MAX_PROBE_SIZE);
    [counterexample.clone()].into_iter().chain(small).collect()
}

/// Cases with the suspect's output, or `None` if the pool cannot tell it from some other fault.
fn probes<'a, P: Problem>(suspect: &Fault<P>, pool: &'a [P]) -> Option<Vec<(&'a P, String)>> {
    // Past 32 bits, the output would depend on the program's integer type as well.
    let ordinary =
        |said: &String| said.split_whitespace().all(|count| count.parse::<i32>().is_ok());
    let said = |case| Some((case, output(suspect, case).filter(ordinary)?));
    let all: Vec<_> = pool.iter().filter_map(said).collect();

    let (right, wrong): (Vec<_>, Vec<_>) =
        all.iter().partition(|(case, said)| same_output(said, &case.table().to_string()));
    let mut probes: Vec<_> =
        [wrong, right].iter().flat_map(|some| some.iter().take(CONFIRMATIONS)).copied().collect();
    for other in P::FAULTS.iter().filter(|other| other.name != suspect.name) {
        let tells_apart = |(case, said): &&(&P, String)| output(other, case).as_ref() != Some(said);
        if !probes.iter().any(tells_apart) {
            probes.push(all.iter().find(tells_apart)?);
        }
    }
    Some(probes.into_iter().cloned().collect())
}

fn output<P>(fault: &Fault<P>, case: &P) -> Option<String> {
    catch(|| (fault.run)(case)).ok()?.ok()
}
