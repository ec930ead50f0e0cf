//! A counterexample as text.

use crate::harness::{Counterexample, Origin, Saved};
use crate::task::{Culprit, Failure, FixedKind};
use crate::text::{Frame, block, counted, escaped, grouped, quoted};

const INPUT: Frame = Frame { lines: 14, width: 74 };
pub const OUTPUT: Frame = Frame { lines: 6, width: 120 };
/// A solver's answer, or the message of its panic.
const STATEMENT: Frame = Frame { lines: 6, width: 200 };
const STDERR: Frame = Frame { lines: 12, width: 200 };

/// The headline, the evidence, any `notes`, and the history.
pub fn describe(found: &Counterexample, notes: Vec<String>) -> String {
    let mut parts = vec![headline(&found.problem, &found.failure), evidence(&found.failure)];
    parts.extend(notes);
    parts.push(history(found));
    parts.join("\n\n")
}

pub fn headline(problem: &str, failure: &Failure) -> String {
    let verdict = failure.verdict.name().replace('-', " ");
    let borderline = if failure.borderline { " (borderline)" } else { "" };
    format!("{problem}: {verdict}{borderline}: {}", escaped(&failure.reason))
}

/// The input, and what was said of it.
fn evidence(failure: &Failure) -> String {
    let mut sections = vec![section("Input", &failure.case.to_string(), INPUT)];
    if let Some(derived) = &failure.derived {
        sections.push(section("Its answer", &failure.expected, OUTPUT));
        sections.push(section("Derived input", &derived.to_string(), INPUT));
        sections.push(section("Its answer", &failure.actual, OUTPUT));
        return sections.join("\n");
    }
    if !matches!(failure.culprit, Culprit::Solvers(_)) {
        let is_known = failure.culprit != Culprit::Solution || failure.trusted.is_some();
        sections.push(section(
            "Expected",
            if is_known { &failure.expected } else { "(not known)" },
            OUTPUT,
        ));
        sections.push(section("Actual", &failure.actual, OUTPUT));
    }
    for statement in &failure.solvers {
        sections.push(section(&statement.solver, &statement.said, STATEMENT));
    }
    if !failure.stderr.trim().is_empty() {
        sections.push(section("End of stderr", &failure.stderr, STDERR));
    }
    sections.join("\n")
}

fn section(title: &str, body: &str, frame: Frame) -> String {
    let body = if body.trim().is_empty() { "(nothing)" } else { body };
    format!("{title}:\n{}", block(body, frame))
}

/// Where it came from, how far it shrank, and where it is now.
fn history(found: &Counterexample) -> String {
    let mut text = format!("Found by {}", origin(&found.origin));
    let size = found.failure.case.size();
    if size < found.found_size {
        let [from, to] = [found.found_size, size].map(|size| grouped(size as u64));
        text += &format!(", shrunk from size {from} to {to}");
    }
    text += &match found.minimal {
        Some(0) => ".\nThere is no smaller case.".into(),
        Some(tried) => format!(".\nNo smaller case fails: {} tried.", counted(tried, "pattern")),
        None => ".".into(),
    };
    text + &match &found.saved {
        Saved::At(path) => format!("\nSaved as {}", quoted(path)),
        Saved::Failed { cause } => format!("\nIt could not be saved: {cause}"),
        Saved::NotAsked => String::new(),
    }
}

fn origin(origin: &Origin) -> String {
    match origin {
        Origin::Saved(path) => format!("the saved case {}", quoted(path)),
        Origin::Fixed { kind: FixedKind::Sample, .. } => "an official sample".into(),
        Origin::Fixed { kind: FixedKind::Edge, name } => format!("the edge case {name}"),
        Origin::Fixed { kind: FixedKind::Slow, name } => format!("the slow case {name}"),
        Origin::Fixed { kind: FixedKind::Sweep, name } => format!("the sweep of sizes, at {name}"),
        Origin::Fixed { kind: FixedKind::Supplied, name } => format!("`{name}`"),
        Origin::Engine(engine) => format!("the {engine} engine"),
        Origin::Climb => "timing the reference".into(),
        Origin::OwnTest => "the test's own generator".into(),
        Origin::Artifact(path) => format!("the fuzzer's artifact {}", quoted(path)),
    }
}
