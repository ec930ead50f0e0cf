//! The report of `check`, as text.

use super::checked::Checked;
use crate::cli::args::Check;
use crate::cli::commands::common::failure;
use crate::report::counterexample::OUTPUT;
use crate::report::evidence;
use crate::report::style::{BAD, BOLD, GOOD, WARNING, styled};
use crate::runner::MIB;
use crate::runner::sanitizer::{Finding, Sanitized};
use crate::text::{Frame, block, counted, escaped, grouped, quoted};

const FINDING_INPUT: Frame = Frame { lines: 8, width: 74 };

pub fn report(checked: &Checked, args: &Check, seed: u64, rerun: Option<String>) -> String {
    let mut notes = notes(checked, args);
    if let Some(found) = &checked.counterexample {
        return format!("{}\nSeed {seed}", failure(found, notes, rerun.as_deref()));
    }
    notes.insert(0, pass(checked, args, seed));
    notes.join("\n\n")
}

fn pass(checked: &Checked, args: &Check, seed: u64) -> String {
    let Checked { task, evidence, limits, measured, .. } = checked;
    let mut lines = vec![evidence::cases(evidence)];
    if args.only.is_none() {
        lines
            .push(evidence::cleared(task, evidence).unwrap_or("not exhaustive at any size".into()));
    }
    lines.extend(evidence::remarks(task));
    lines.extend(evidence::edges(evidence));
    if !task.faults.is_empty() {
        let (caught, known) = (checked.faults_caught(), task.faults.len());
        lines.push(format!("these cases catch {caught} of {known} known faults"));
    }
    // Only cold runs are measured.
    if measured.cold_runs > 0 {
        lines.push(format!(
            "slowest case {:.3} s of {} s, peak memory {} of {} MiB",
            measured.slowest.as_secs_f64(),
            limits.cpu.as_secs_f64(),
            measured.peak_memory.div_ceil(MIB),
            limits.memory / MIB,
        ));
    }
    if measured.warm_runs > 0 {
        let (warm, cold) = (counted(measured.warm_runs, "run"), grouped(measured.cold_runs));
        lines.push(format!("{warm} warm, {cold} cold"));
    }
    lines.extend(checked.sanitized.as_ref().filter(|it| it.wanted > 0).map(sanitizer_totals));
    lines.extend(evidence::skipped(&evidence.skipped));

    let verdict =
        if checked.is_incomplete() { styled(BAD, "INCOMPLETE") } else { styled(GOOD, "PASS") };
    let mut claim = "no case failed".to_string();
    if evidence.tally.unanswered == evidence.tally.cases {
        claim += &styled(WARNING, ", but no answer was compared");
    }
    if evidence.cut_short {
        claim += &styled(WARNING, ", but time ran out before all had run");
    }
    if checked.is_close_to_time_limit() {
        let seconds = measured.slowest.as_secs_f64();
        claim += &styled(WARNING, format!(", close to the limit at {seconds:.2} s"));
    }
    evidence::under(&format!("{verdict} {}: {claim}, seed {seed}", task.name), &lines)
}

fn sanitizer_totals(Sanitized { finished, wanted, findings }: &Sanitized) -> String {
    let findings = counted(findings.len() as u64, "finding");
    match finished {
        0 => "the sanitizers could not be built or run here".into(),
        _ => format!("sanitizers finished {finished} of {wanted} edge cases: {findings}"),
    }
}

fn notes(checked: &Checked, args: &Check) -> Vec<String> {
    let mut notes = Vec::new();
    if checked.limits.stack < checked.limits.memory {
        let (stack, note) = (checked.limits.stack / MIB, styled(WARNING, "Note:"));
        notes.push(format!(
            "{note} a hard limit here (ulimit -Hs) held the stack to {stack} MiB. A judge allows more."
        ));
    }
    if let Some(output) = &checked.other_output {
        let note = styled(WARNING, "The program's output changes from run to run.");
        notes.push(format!("{note} Another run printed:\n{}", block(output, OUTPUT)));
    }
    if let Some(fault) = checked.hint {
        let hint = styled(BOLD, "Hint:");
        notes.push(format!("{hint} the program behaves as if {}.", fault.description));
    }
    let source = args.source.as_ref().map(quoted).unwrap_or_default();
    let findings = checked.sanitized.iter().flat_map(|sanitized| &sanitized.findings);
    notes.extend(findings.map(|finding| warning(finding, &source)));
    notes
}

fn warning(finding: &Finding, source: &str) -> String {
    let mut text =
        format!("{} a sanitizer found {}", styled(WARNING, "Warning:"), escaped(&finding.message));
    if let Some(line) = finding.line {
        text += &format!("\n  at {source}:{line}\n{}", block(&finding.code, OUTPUT));
    }
    text + &format!("\n  on this input:\n{}", block(&finding.input, FINDING_INPUT))
}
