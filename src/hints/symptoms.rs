//! Mistakes that a problem knows how to probe for.

use std::time::Duration;

use super::Hint;
use super::suspect::Suspect;
use crate::error::Result;
use crate::harness::examine::Judged;
use crate::runner::{Feed, Variant};
use crate::task::{Case, Ending, Reaction, Verdict};

/// Beyond the time of a tiny case. The gap between the two keeps noise from deciding.
const QUICK: Duration = Duration::from_millis(120);
const SLOW: Duration = Duration::from_millis(400);

pub fn known_symptom(suspect: &Suspect) -> Result<Option<Hint>> {
    let is_timeout = suspect.has(Verdict::TimeLimit);
    if !is_timeout && !suspect.has(Verdict::WrongAnswer) {
        return Ok(None);
    }
    'symptoms: for symptom in &suspect.task.symptoms {
        let probes = (symptom.probes)();
        let sign = if is_timeout { Reaction::Slow } else { Reaction::Wrong };
        if !probes.iter().any(|&(_, reaction)| reaction == sign) {
            continue;
        }
        for (case, predicted) in &probes {
            let seen = if is_timeout { timed(suspect, case)? } else { judged(suspect, case)? };
            if seen != Some(*predicted) {
                continue 'symptoms;
            }
        }
        return Ok(Some(Hint::as_if(symptom.name, symptom.description)));
    }
    Ok(None)
}

fn judged(suspect: &Suspect, case: &Case) -> Result<Option<Reaction>> {
    Ok(match suspect.judged(case, &suspect.task.oracle.solve(case, None)?)? {
        Judged::Passed { .. } => Some(Reaction::Right),
        Judged::Failed(failure) if failure.verdict == Verdict::WrongAnswer => Some(Reaction::Wrong),
        _ => None,
    })
}

fn timed(suspect: &Suspect, case: &Case) -> Result<Option<Reaction>> {
    let Suspect { task, program, deadline, .. } = *suspect;
    // A program that is slow on every case has some other trouble.
    let Some(tiny) = program.measured().quickest_cold else { return Ok(None) };
    let input = case.to_string();
    let probed = program.probe(Variant::AsItIs, Feed::stdin(&input), tiny + SLOW, deadline)?;
    let Some(probed) = probed else { return Ok(None) };
    let answer = task.oracle.solve(case, None)?;
    Ok(match probed.ending {
        Ending::Failed { verdict: Verdict::TimeLimit, .. } if probed.time > tiny + QUICK => {
            Some(Reaction::Slow)
        }
        Ending::Finished { .. } if probed.time < tiny + QUICK => {
            let is_right = suspect.accepts(case, &answer, &probed.output)?;
            Some(if is_right { Reaction::Right } else { Reaction::Wrong })
        }
        _ => None,
    })
}
