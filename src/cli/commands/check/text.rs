//! The report of `check`, as text.

use super::checked::Checked;
use crate::cli::args::Check;
use crate::cli::commands::common::Failed;
use crate::cli::commands::several::{Table, UNFINISHED};
use crate::cli::registry::Registry;
use crate::harness::search::Evidence;
use crate::report::evidence;
use crate::report::screen::wrapped;
use crate::report::style::{BAD, BOLD, GOOD, WARNING, styled};
use crate::runner::MIB;
use crate::runner::sanitizer::{Finding, Sanitized};
use crate::task::Task;
use crate::text::{Frame, block, counted, cropped, escaped, excerpt, grouped, quoted};

const FINDING: Frame = Frame { lines: 8, width: 76 };

pub fn report(
    registry: &Registry,
    checked: &Checked,
    args: &Check,
    seed: u64,
    rerun: Option<String>,
) -> String {
    let notes = notes(checked, args);
    if let Some(found) = &checked.counterexample {
        let seed = args.only.is_none().then_some(seed);
        return Failed { registry, found, notes, seed, rerun }.text(args.reporting.verbose);
    }
    notes.iter().fold(pass(checked, args, seed), |text, note| text + "\n\n" + &wrapped(note, "  "))
}

pub fn interrupted(task: &Task, table: &Table, seed: u64) -> String {
    let (label, name) = (styled(BAD, "FAIL"), escaped(&task.name));
    format!("{}\n\n{label} {name}: interrupted, seed {seed}", table.text(UNFINISHED))
}

pub fn several(task: &Task, evidence: &Evidence, table: &Table, args: &Check, seed: u64) -> String {
    let (passed, all) = (table.passed(), table.len());
    let label = if passed == all { label(evidence) } else { styled(BAD, "FAIL") };
    let claim =
        format!("{passed} of {} passed{}", counted(all as u64, "solution"), caveats(evidence));
    let mut lines = if passed > 0 { tried(task, evidence, args) } else { Vec::new() };
    lines.extend(evidence::skipped(&evidence.skipped));
    let headline = format!("{label} {}: {claim}, seed {seed}", escaped(&task.name));
    format!("{}\n\n{}", table.text("pass"), evidence::under(&headline, &lines))
}

fn label(evidence: &Evidence) -> String {
    if evidence.uncovered().next().is_some() {
        styled(BAD, "INCOMPLETE")
    } else {
        styled(GOOD, "PASS")
    }
}

/// What makes a pass mean less.
fn caveats(evidence: &Evidence) -> String {
    let mut caveats = String::new();
    if evidence.tally.cases > 0 && evidence.tally.unanswered == evidence.tally.cases {
        caveats += &styled(WARNING, ", but no answer was compared");
    }
    if evidence.cut_short {
        caveats += &styled(WARNING, ", but time ran out before all had run");
    }
    caveats
}

fn tried(task: &Task, evidence: &Evidence, args: &Check) -> Vec<String> {
    let is_verbose = args.reporting.verbose;
    let mut lines = vec![evidence::cases(evidence, is_verbose)];
    match evidence::cleared(task, evidence) {
        Some(line) if is_verbose || task.space.partial_listing().is_some() => lines.push(line),
        None if is_verbose && args.only.is_none() => {
            lines.push("not exhaustive at any size".into())
        }
        _ => {}
    }
    if args.only.is_none() {
        lines.extend(evidence::remarks(task));
    } else if evidence.tally.unanswered > 0 {
        lines.push(format!(
            "{} had no answer, and were only run",
            grouped(evidence.tally.unanswered)
        ));
    }
    lines.extend(evidence::edges(evidence));
    lines
}

fn pass(checked: &Checked, args: &Check, seed: u64) -> String {
    let Checked { task, evidence, limits, measured, .. } = checked;
    let mut lines = tried(task, evidence, args);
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
    if measured.warm_runs > 0 && args.reporting.verbose {
        let (warm, cold) = (counted(measured.warm_runs, "run"), grouped(measured.cold_runs));
        lines.push(format!("{warm} warm, {cold} cold"));
    }
    lines.extend(checked.sanitized.as_ref().filter(|it| it.wanted > 0).map(sanitizer_totals));
    lines.extend(evidence::skipped(&evidence.skipped));

    let mut claim = format!("no case failed{}", caveats(evidence));
    if checked.is_close_to_time_limit() {
        let seconds = measured.slowest.as_secs_f64();
        claim += &styled(WARNING, format!(", close to the limit at {seconds:.2} s"));
    }
    evidence::under(
        &format!("{} {}: {claim}, seed {seed}", label(evidence), escaped(&task.name)),
        &lines,
    )
}

fn sanitizer_totals(Sanitized { finished, wanted, findings }: &Sanitized) -> String {
    let findings = counted(findings.len() as u64, "finding");
    match finished {
        0 => "the sanitizers could not be built or run here".into(),
        _ => format!("sanitizers finished {finished} of {wanted} edge cases: {findings}"),
    }
}

/// The likeliest cause comes first, since later notes may not fit.
fn notes(checked: &Checked, args: &Check) -> Vec<String> {
    let mut notes = Vec::from_iter(
        checked.hint.as_ref().map(|it| format!("{} {}", styled(BOLD, "Hint:"), it.text)),
    );
    let source = args.sources.first().map_or_default(quoted);
    let findings = checked.sanitized.iter().flat_map(|sanitized| &sanitized.findings);
    match checked.counterexample {
        None => notes.extend(findings.map(|it| {
            format!("{}\n  on this input:\n{}", warning(it, &source), block(&it.input, FINDING))
        })),
        Some(_) if args.reporting.verbose => notes.extend(findings.map(|it| warning(it, &source))),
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

fn warning(finding: &Finding, source: &str) -> String {
    let message = escaped(&cropped(&finding.message, 125));
    let text = format!("{} a sanitizer found {message}", styled(WARNING, "Warning:"));
    match finding.line {
        Some(line) => format!("{text}\n  at {source}:{line}\n{}", block(&finding.code, FINDING)),
        None => text,
    }
}
