//! What a search that passed has shown, as lines of text.

use itertools::Itertools;

use super::screen::wrapped;
use super::style::{BAD, styled};
use crate::error::Skipped;
use crate::harness::search::Record;
use crate::task::{Basis, Comparison, Obstacle, Quantity, Task};
use crate::text::{counted, escaped, excerpt, grouped, quoted};

const MAX_SKIPPED_SHOWN: usize = 12;
const MAX_DIGITS_SHOWN: usize = 24;
/// With this share of one answer, a solution that always prints it would nearly pass.
const MOSTLY: f64 = 0.9;
const MIN_CASES_TO_TELL: u64 = 20;

/// `4,100 cases`, and if verbose `: 40 fixed, 60 tiny, 4,000 random`.
pub fn cases(record: &Record, is_verbose: bool) -> String {
    let phases = record.phases.iter().map(|it| format!("{} {}", grouped(it.cases), it.name));
    let cases = counted(record.tally.cases, "case");
    if is_verbose { format!("{cases}: {}", phases.format(", ")) } else { cases }
}

/// `None` if no size was finished.
pub fn cleared(task: &Task, record: &Record) -> Option<String> {
    let (size, cases) = (record.cleared.size, record.cleared.cases);
    (cases > 0).then(|| match task.space.partial_listing() {
        None => format!("exhaustive up to size {size}: all {} agree", counted(cases, "pattern")),
        Some(order) => format!("all {} up to size {size}: {order}", counted(cases, "listed case")),
    })
}

/// How far the answers reached, and what held the search back.
pub fn remarks(task: &Task, record: &Record) -> Vec<String> {
    let mut remarks = match task.oracle.basis() {
        Basis::Solvers { .. } => Vec::new(),
        Basis::References(comparison) => compared(&comparison),
    };
    remarks.extend(task.space.obstacle().map(|Obstacle { constraint, rejected, tried }| {
        let ([rejected, tried], worst) = ([rejected, tried].map(grouped), excerpt(&constraint));
        format!("{rejected} of {tried} tries at a random case were rejected, most over {worst}")
    }));
    remarks.extend(record.slow_start.map(|time| {
        let seconds = time.as_secs_f64();
        format!(
            "starting takes {seconds:.2} s a case, so the least number of cases took extra time"
        )
    }));
    remarks
}

fn compared(comparison: &Comparison) -> Vec<String> {
    let Comparison { answered, rejected, .. } = *comparison;
    let mut remarks = match (answered, &comparison.references[..]) {
        (0, _) if comparison.unanswered == 0 => Vec::new(),
        (0, _) => vec!["no answer was compared: only crashes, time and memory were checked".into()],
        (_, []) => {
            vec![
                "with no reference, no answer was compared but those of samples and saved cases"
                    .into(),
            ]
        }
        _ => {
            let unreached =
                unreached(comparison).map(|it| format!("no compared case reached {it}"));
            [extent(comparison)].into_iter().chain(unreached).collect()
        }
    };
    if let Some(common) = &comparison.commonest
        && answered >= MIN_CASES_TO_TELL
        && common.cases as f64 >= MOSTLY * answered as f64
    {
        let (share, answer) = (100 * common.cases / answered, excerpt(&common.text));
        remarks.push(format!("nearly all answers were the same: {share}% were {answer}"));
    }
    if rejected > 0 {
        remarks.push(format!("the validators rejected {}", counted(rejected, "case")));
    }
    remarks
}

fn extent(Comparison { unanswered, quantities, .. }: &Comparison) -> String {
    let short = || quantities.iter().filter_map(|it| Some((it, it.stopped_at.as_ref()?)));
    // Values are only worth naming where no size held the references back.
    let has_short_size = short().any(|(quantity, _)| quantity.is_size);
    let named = short().filter(|(quantity, _)| quantity.is_size == has_short_size);
    match &*named.map(|(quantity, value)| equation(quantity, value)).join(", ") {
        _ if *unanswered == 0 => "answers compared on every case".into(),
        "" => format!("answers compared, except on {} (only run)", counted(*unanswered, "case")),
        limits => format!("answers compared up to {limits}; beyond that, only run"),
    }
}

/// The bounds that no case with an answer has reached, such as `n = 100000`.
pub fn unreached(comparison: &Comparison) -> Option<String> {
    let quantities = comparison.quantities.iter();
    let mut bounds =
        quantities.flat_map(|it| it.unreached_bounds.iter().map(|bound| equation(it, bound)));
    Some(bounds.join(", ")).filter(|bounds| !bounds.is_empty())
}

fn equation(Quantity { name, .. }: &Quantity, value: &str) -> String {
    match value.len() {
        ..=MAX_DIGITS_SHOWN => format!("{name} = {value}"),
        digits => format!("{name} = {}… ({digits} digits)", &value[..MAX_DIGITS_SHOWN / 4]),
    }
}

/// `None` for a problem that declares no edge cases.
pub fn edges(record: &Record) -> Option<String> {
    let (all, uncovered) = (record.coverage.len(), record.uncovered().collect_vec());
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
        text + "\n" + &wrapped(&textwrap::indent(line, "  "), "    ")
    })
}
