//! What a search that passed has shown, as lines of text.

use itertools::Itertools;

use super::style::{BAD, BOLD, styled};
use crate::harness::search::{Coverage, Evidence};
use crate::harness::store::Skipped;
use crate::task::Task;
use crate::text::{counted, grouped, quoted};

/// `4,100 cases: 40 fixed, 60 tiny, 4,000 random`.
pub fn cases(evidence: &Evidence) -> String {
    let stages = evidence.stages.iter().map(|it| format!("{} {}", grouped(it.cases), it.name));
    format!("{}: {}", counted(evidence.tally.cases, "case"), stages.format(", "))
}

/// `None` if no size was finished.
pub fn cleared(task: &Task, evidence: &Evidence) -> Option<String> {
    let (size, cases) = (evidence.cleared.size, evidence.cleared.cases);
    (cases > 0).then(|| match task.space.partial_listing() {
        None => format!("exhaustive up to size {size}: all {} agree", counted(cases, "pattern")),
        Some(order) => format!("all {} up to size {size}: {order}", counted(cases, "listed case")),
    })
}

/// What a described problem says of how far its answers reached, and of its generator.
pub fn remarks(task: &Task) -> Vec<String> {
    [task.oracle.remarks(), task.space.remarks()].concat()
}

/// `None` for a problem that declares no edge cases.
pub fn edges(evidence: &Evidence) -> Option<String> {
    let (all, uncovered) = (evidence.coverage.len(), evidence.uncovered().collect_vec());
    let mut line = format!("{} of {all} edge cases covered", all - uncovered.len());
    if !uncovered.is_empty() {
        line += &format!("; {}: {}", styled(BAD, "not covered"), uncovered.join("; "));
    }
    (all > 0).then_some(line)
}

pub fn skipped(files: &[Skipped]) -> impl Iterator<Item = String> {
    files.iter().map(|file| format!("skipped {}: {}", quoted(&file.path), file.why))
}

pub fn edge_table(problem: &str, coverage: &[Coverage]) -> String {
    let row = |name: &str, cases: &str, all: &str| format!("{name:42} {cases:>9} {all:>10}");
    let mut lines =
        vec![styled(BOLD, row(&format!("Edge cases of {problem}"), "cases", "all three"))];
    for edge in coverage {
        let name = format!("  {}", edge.name);
        let mut line = row(&name, &grouped(edge.hits.cases), &grouped(edge.hits.naive_finished));
        if !edge.is_covered() {
            line += &styled(BAD, "  NOT COVERED");
        } else if edge.hits.naive_finished == 0 {
            line += "  memo = table only";
        }
        lines.push(line);
    }
    lines.join("\n")
}

/// A heading, with lines indented under it.
pub fn under(heading: &str, lines: &[String]) -> String {
    lines.iter().fold(heading.to_string(), |text, line| text + "\n  " + line)
}
