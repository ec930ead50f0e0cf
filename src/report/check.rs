//! The reports of `check`: on one program, and on several.

use std::path::Path;

use itertools::Itertools;
use serde_json::{Value, json};

use super::counterexample::{self, Surroundings};
use super::screen::wrapped;
use super::style::{BOLD, WARNING, styled};
use super::verdict::Clear;
use super::{Context, Report, Standing, evidence, json, table};
use crate::diagnosis::{Checked, Row};
use crate::harness::Counterexample;
use crate::harness::search::Record;
use crate::runner::MIB;
use crate::runner::sanitizer::{Finding, Sanitized};
use crate::task::{Basis, Case, Culprit, Grounds, Task, Verdict};
use crate::text::{Frame, block, counted, cropped, escaped, excerpt, grouped, quoted};

const FINDING: Frame = Frame { lines: 8, width: 76 };

/// The search that the programs went through.
pub struct Search<'a> {
    pub task: &'a Task,
    pub record: &'a Record,
    pub seed: u64,
    /// It has no seed if only the user's own tests ran.
    pub context: Context<'a>,
}

impl Search<'_> {
    pub fn one(&self, checked: &Checked, source: Option<&Path>) -> Report {
        let (Self { record, context, .. }, found) = (self, checked.counterexample.as_ref());
        let (notes, clear) = (notes(checked, source, context.is_verbose), self.clear());
        let text = match found {
            Some(found) => {
                let skipped = Some(evidence::skipped(&record.skipped).join("\n"));
                context.failure(
                    found,
                    notes.into_iter().chain(skipped.filter(|it| !it.is_empty())).collect(),
                )
            }
            None => [self.pass(checked, &clear)]
                .into_iter()
                .chain(notes.iter().map(|it| wrapped(it, "  ")))
                .join("\n\n"),
        };
        let rerun = found.and_then(|found| (context.rerun)(found, None));
        let verdict = json::verdict(record.tally.cases, found, rerun, &clear);
        let json = json::merged(json::merged(verdict, self.json()), self.details(checked));
        let standing = if found.is_some() { Standing::Failed } else { clear.standing() };
        Report { standing, text, json }
    }

    pub fn several(&self, rows: &[Row], is_interrupted: bool) -> Report {
        let Self { task, record, context, .. } = self;
        let (passed, clear) =
            (rows.iter().filter(|row| table::failure(row).is_none()).count(), self.clear());
        let (standing, label, verdict) = match passed == rows.len() {
            true => (clear.standing(), clear.label(), clear.name()),
            false => (Standing::Failed, Standing::Failed.label(), "fail"),
        };
        // What a solution that did not fail is said to have done: in JSON, in the table and in the headline.
        let (name, shown, deed) = match clear {
            _ if is_interrupted => (table::UNFINISHED, table::UNFINISHED, ""),
            Clear::NoCrash => (clear.name(), "no crash", "did not crash"),
            Clear::Inconclusive(_) => (clear.name(), clear.name(), "did not fail"),
            Clear::Pass | Clear::Uncovered => ("pass", "pass", "passed"),
        };
        let mut claim = format!("{passed} of {} {deed}", counted(rows.len() as u64, "solution"));
        let mut lines = Vec::new();
        if is_interrupted {
            claim = "interrupted".into();
        } else if passed > 0 {
            claim +=
                &clear.cause().map_or_else(|| self.caveats(&clear), |it| format!(", but {it}"));
            lines.extend(clear.mend().into_iter().chain(self.tried()));
        }
        lines.extend(evidence::skipped(&record.skipped));
        let headline = format!("{label} {}: {claim}, seed {}", escaped(&task.name), self.seed);
        let text =
            format!("{}\n\n{}", table::text(rows, shown), evidence::under(&headline, &lines));
        let own = json!({ "verdict": verdict, "cases": record.tally.cases, "solutions": table::json(rows, name, context) });
        let why = if passed > 0 { clear.json() } else { json!({}) };
        Report { standing, text, json: json::merged(json::merged(own, why), self.json()) }
    }

    /// The verdict of each program that has not failed.
    fn clear(&self) -> Clear {
        let Self { task, record, context, .. } = self;
        // The user's own tests are all that was asked for.
        let has_judged_own_tests =
            context.seed.is_none() && record.tally.unanswered < record.tally.cases;
        let grounds =
            if has_judged_own_tests { Grounds::Sufficient } else { task.grounds(record.cut_short) };
        Clear::new(record, grounds)
    }

    /// What makes a pass mean less.
    fn caveats(&self, clear: &Clear) -> String {
        let (Record { tally, cut_short, .. }, mut caveats) = (self.record, String::new());
        if matches!(clear, Clear::NoCrash) {
            let others = if tally.unanswered < tally.cases { " generated" } else { "" };
            caveats +=
                &styled(WARNING, format!(", but with no reference no{others} answer was compared"));
        }
        if *cut_short {
            caveats += &styled(WARNING, ", but time ran out before all had run");
        }
        caveats
    }

    fn tried(&self) -> Vec<String> {
        let Self { task, record, context: Context { is_verbose, seed, .. }, .. } = *self;
        let mut lines = vec![evidence::cases(record, is_verbose)];
        match evidence::cleared(task, record) {
            Some(line) if is_verbose || task.space.partial_listing().is_some() => lines.push(line),
            None if is_verbose && seed.is_some() => lines.push("not exhaustive at any size".into()),
            _ => {}
        }
        if seed.is_some() {
            lines.extend(evidence::remarks(task, record));
        } else if record.tally.unanswered > 0 {
            let unanswered = grouped(record.tally.unanswered);
            lines.push(format!("{unanswered} had no answer, and were only run"));
        }
        lines.extend(evidence::edges(record));
        lines
    }

    fn faults_caught(&self) -> usize {
        self.task.faults.len() - self.record.uncaught_faults.len()
    }

    fn pass(&self, checked: &Checked, clear: &Clear) -> String {
        let Checked { limits, measured, .. } = checked;
        let mut lines = clear.mend().into_iter().chain(self.tried()).collect_vec();
        let slowest = measured.slowest.as_secs_f64();
        if let known @ 1.. = self.task.faults.len() {
            let caught = self.faults_caught();
            lines.push(format!("these cases catch {caught} of {known} known faults"));
        }
        // Only cold runs are measured.
        if measured.cold_runs > 0 {
            lines.push(format!(
                "slowest case {slowest:.3} s of {} s, peak memory {} of {} MiB",
                limits.cpu.as_secs_f64(),
                measured.peak_memory.div_ceil(MIB),
                limits.memory / MIB,
            ));
        }
        if measured.warm_runs > 0 && self.context.is_verbose {
            let (warm, cold) = (counted(measured.warm_runs, "run"), grouped(measured.cold_runs));
            lines.push(format!("{warm} warm, {cold} cold"));
        }
        lines.extend(checked.sanitized.as_ref().filter(|it| it.wanted > 0).map(sanitizer_totals));
        lines.extend(evidence::skipped(&self.record.skipped));

        let mut claim =
            clear.cause().unwrap_or_else(|| format!("no case failed{}", self.caveats(clear)));
        if checked.is_close_to_time_limit() {
            claim += &styled(WARNING, format!(", close to the limit at {slowest:.2} s"));
        }
        let (label, name) = (clear.label(), escaped(&self.task.name));
        evidence::under(&format!("{label} {name}: {claim}, seed {}", self.seed), &lines)
    }

    fn json(&self) -> Value {
        let Self { task, record, seed, .. } = self;
        json!({ "seed": seed.to_string(), "problems": [json::record(task, record)], "cut_short": record.cut_short })
    }

    /// In seconds and bytes.
    fn details(&self, checked: &Checked) -> Value {
        let Checked { limits, measured, sanitized, .. } = checked;
        let warning =
            |it: &Finding| json!({ "message": it.message, "line": it.line, "input": input(it) });
        json!({
            "faults_caught": self.faults_caught(),
            "time": {
                "slowest": measured.slowest.as_secs_f64(),
                "limit": limits.cpu.as_secs_f64(),
                "close": checked.is_close_to_time_limit(),
            },
            "memory": { "peak": measured.peak_memory, "limit": limits.memory, "stack": limits.stack },
            "runs": { "warm": measured.warm_runs, "cold": measured.cold_runs },
            "nondeterministic": checked.other_output.is_some(),
            "hint": table::hint(checked),
            "setting": checked.leeway.map(table::setting),
            "warnings": sanitized.iter().flat_map(|it| &it.findings).map(warning).collect_vec(),
            "sanitizers": sanitized.as_ref().map(|it| json!({ "finished": it.finished, "wanted": it.wanted })),
        })
    }
}

/// For a failure of the oracle or the checker, which leaves the programs without a verdict.
pub fn helper_at_fault(
    task: &Task,
    found: &Counterexample,
    rerun: Option<String>,
    is_verbose: bool,
) -> String {
    let who = match (task.oracle.basis(), &found.failure.culprit) {
        _ if found.failure.verdict == Verdict::CheckerError => "the checker is",
        (Basis::Solvers { .. }, _) => "the problem's own solvers are",
        (Basis::References(_), Culprit::GivenAnswer) => "a reference or a sample is",
        (Basis::References(_), _) => "a reference is",
    };
    let label = format!("{who} at fault, so the program has no verdict\n");
    let commands = Vec::from_iter(rerun.map(|command| format!("Rerun: {command}")));
    let surroundings = Surroundings { label, commands, is_verbose, ..Surroundings::default() };
    counterexample::report(found, &surroundings)
}

fn sanitizer_totals(Sanitized { finished, wanted, findings }: &Sanitized) -> String {
    let findings = counted(findings.len() as u64, "finding");
    match finished {
        0 => "the sanitizers could not be built or run here".into(),
        _ => format!("sanitizers finished {finished} of {wanted} edge cases: {findings}"),
    }
}

/// The likeliest cause comes first, since later notes may not fit.
fn notes(checked: &Checked, source: Option<&Path>, is_verbose: bool) -> Vec<String> {
    let mut notes = Vec::from_iter(
        checked.hint.as_ref().map(|it| format!("{} {}", styled(BOLD, "Hint:"), it.text)),
    );
    notes.extend(checked.leeway.map(table::offer));
    let source = source.map_or_default(quoted);
    let findings = checked.sanitized.iter().flat_map(|sanitized| &sanitized.findings);
    match checked.counterexample {
        None => notes.extend(findings.map(|it| {
            format!("{}\n  on this input:\n{}", warning(it, &source), block(&input(it), FINDING))
        })),
        Some(_) if is_verbose => notes.extend(findings.map(|it| warning(it, &source))),
        Some(_) => notes.extend(findings.take(1).map(|it| warning(it, &source))),
    }
    if let Some(output) = &checked.other_output {
        let note = styled(WARNING, "The program's output changes from run to run.");
        notes.push(format!("{note} Another run printed {}", excerpt(output.trim_end())));
    }
    if checked.limits.is_short_of_stack() {
        let (stack, note) = (checked.limits.stack / MIB, styled(WARNING, "Note:"));
        notes.push(format!(
            "{note} a hard limit here (ulimit -Hs) held the stack to {stack} MiB. A judge allows more."
        ));
    }
    notes
}

fn input(finding: &Finding) -> String {
    finding.case.as_ref().map_or_default(Case::to_string)
}

fn warning(finding: &Finding, source: &str) -> String {
    let message = escaped(&cropped(&finding.message, 125));
    let who = if finding.case.is_some() { "a sanitizer found" } else { "the compiler says that" };
    let text = format!("{} {who} {message}", styled(WARNING, "Warning:"));
    match finding.line {
        Some(line) => format!("{text}\n  at {source}:{line}\n{}", block(&finding.code, FINDING)),
        None => text,
    }
}
