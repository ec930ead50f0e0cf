//! The report of `replay`.

use itertools::Itertools;
use serde_json::json;

use super::verdict::Clear;
use super::{Context, Report, Standing, evidence, json};
use crate::error::Skipped;
use crate::harness::Counterexample;
use crate::task::Evidence;
use crate::text::{counted, grouped, quoted};

/// Further failures get one line each.
const FAILURES_SHOWN: usize = 3;

#[derive(Default)]
pub struct Replays {
    /// For each case that passed: the evidence for its answer, if it has one.
    pub passed: Vec<Option<Evidence>>,
    /// The files that only the parsers ran on.
    pub parsed: u64,
    pub failures: Vec<Counterexample>,
    pub skipped: Vec<Skipped>,
    /// The command that runs the user's own program on the same cases.
    pub retest: Option<String>,
}

impl Replays {
    pub fn cases(&self) -> u64 {
        (self.passed.len() + self.failures.len()) as u64 + self.parsed
    }

    pub fn report(&self, context: &Context) -> Report {
        let Self { failures, skipped, .. } = self;
        let (cases, rerun) = (self.cases(), |it| (context.rerun)(it, None));
        let json = json::merged(
            json::verdict(cases, failures.first(), failures.first().and_then(rerun), &Clear::Pass),
            json!({
                "failures": failures.iter().map(|it| json::counterexample(it, rerun(it))).collect_vec(),
                "skipped": json::skipped(skipped),
            }),
        );
        if failures.is_empty() {
            return Report { standing: Standing::Passed, text: self.pass(), json };
        }
        let each = failures.iter().enumerate().map(|(index, found)| match found.path() {
            Some(path) if index >= FAILURES_SHOWN => {
                format!("{} {}\n", Standing::Failed.label(), quoted(path))
            }
            _ => context.failure(found, Vec::new()) + "\n\n",
        });
        let text =
            format!("{}{} of {} failed", each.format(""), failures.len(), counted(cases, "case"));
        Report { standing: Standing::Failed, text, json }
    }

    fn pass(&self) -> String {
        let resting_on = |kind| self.passed.iter().filter(|&&it| it == Some(kind)).count() as u64;
        let naive_gave_up = resting_on(Evidence::QuickSolvers);
        let solved = resting_on(Evidence::AllSolvers) + naive_gave_up;
        let (cases, mut claims) = (counted(solved, "case"), Vec::new());
        if naive_gave_up > 0 {
            claims.push(format!("the solvers are right on {cases}"));
            claims.push(format!("naive ran out of steps on {}", grouped(naive_gave_up)));
        } else if solved > 0 {
            claims.push(format!("the three solvers are right on {cases}"));
        }
        if let described @ 1.. = self.passed.len() as u64 - solved {
            let (valid, seconded) =
                (counted(described, "valid case"), resting_on(Evidence::SecondedReference));
            claims.push(format!(
                "of {valid}, a reference confirms the answer to {}",
                grouped(seconded)
            ));
        }
        if self.parsed > 0 {
            claims.push(format!("the parsers handle {}", counted(self.parsed, "fuzzer artifact")));
        }
        let verdict = format!("{} {}", Standing::Passed.label(), claims.join("; "));
        let retest = self.retest.as_ref().map_or_default(|command| {
            format!("\nYour own program was not run. To retest it:\n    {command}")
        });
        evidence::under(&verdict, &evidence::skipped(&self.skipped).collect_vec()) + &retest
    }
}
