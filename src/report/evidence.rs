//! What a search that passed has shown, as lines of text.

use itertools::Itertools;

use super::screen::wrapped;
use super::style::{BAD, styled};
use crate::error::Skipped;
use crate::harness::search::Evidence;
use crate::task::Task;
use crate::text::{counted, escaped, grouped, quoted};

const MAX_SKIPPED_SHOWN: usize = 12;

/// `4,100 cases`, and if verbose `: 40 fixed, 60 tiny, 4,000 random`.
pub fn cases(evidence: &Evidence, is_verbose: bool) -> String {
    let stages = evidence.stages.iter().map(|it| format!("{} {}", grouped(it.cases), it.name));
    let cases = counted(evidence.tally.cases, "case");
    if is_verbose { format!("{cases}: {}", stages.format(", ")) } else { cases }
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
    let line = |file: &Skipped| format!("skipped {}: {}", quoted(&file.path), escaped(&file.why));
    let rest = files.len().checked_sub(MAX_SKIPPED_SHOWN).filter(|&rest| rest > 0);
    let rest = rest.map(|rest| format!("skipped {rest} more, which --json lists"));
    files.iter().take(MAX_SKIPPED_SHOWN).map(line).chain(rest)
}

/// A heading, with lines indented under it.
pub fn under(heading: &str, lines: &[String]) -> String {
    lines.iter().fold(heading.to_string(), |text, line| {
        text + "\n" + &wrapped(&format!("  {line}"), "    ")
    })
}
