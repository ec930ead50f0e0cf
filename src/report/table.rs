//! Several solutions as one table, with those that fail alike together.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde_json::{Value, json};

use super::counterexample::{cut_off, reason, whereabouts};
use super::screen::wrapped;
use super::style::{BAD, BOLD, GOOD, WARNING, styled};
use super::{Context, json};
use crate::diagnosis::{Checked, Row};
use crate::error::Error;
use crate::harness::Counterexample;
use crate::hints::Leeway;
use crate::runner::MIB;
use crate::task::Verdict;
use crate::text::{cropped, escaped, grouped, quoted};

/// The verdict of a solution that had not failed yet when the search was interrupted.
pub const UNFINISHED: &str = "unfinished";
/// An input up to this long is shown, on one line.
const SHORT_INPUT: usize = 64;

/// The verdict, as it is called in JSON, unless it passed.
pub fn failure(row: &Row) -> Option<&'static str> {
    match &row.checked {
        Err(Error::DoesNotBuild { .. }) => Some("compile-error"),
        // Its language or its tools are missing here, which is not its fault.
        Err(_) => Some("not-run"),
        Ok(_) => row.counterexample().map(|found| found.failure.verdict.name()),
    }
}

/// `pass` is the verdict of one that did not fail.
pub fn json(rows: &[Row], pass: &str, context: &Context) -> Vec<Value> {
    let solution = |row: &Row| {
        let checked = row.checked.as_ref().ok();
        let found = |it| json::counterexample(it, (context.rerun)(it, Some(row.path)));
        json!({
            "path": row.path.to_string_lossy(),
            "verdict": failure(row).unwrap_or(pass),
            "counterexample": row.counterexample().map(found),
            "hint": checked.and_then(hint),
            "setting": checked.and_then(|it| it.leeway).map(setting),
            "time": checked.map(|it| it.measured.slowest.as_secs_f64()),
            "memory": checked.map(|it| it.measured.peak_memory),
            "error": row.checked.as_ref().err().map(|error| error.cause()),
        })
    };
    rows.iter().map(solution).collect()
}

pub fn hint(checked: &Checked) -> Option<Value> {
    checked.hint.as_ref().map(|it| json!({ "fault": it.name, "description": it.description() }))
}

/// The line of a description that would accept the output.
pub fn setting(leeway: Leeway) -> String {
    match leeway {
        Leeway::IgnoreCase => "ignore case: yes".into(),
        Leeway::Tolerance(exponent) => format!("tolerance: 1e{exponent}"),
        Leeway::Checker => "checker: FILE".into(),
    }
}

pub fn offer(leeway: Leeway) -> String {
    let condition = match leeway {
        Leeway::IgnoreCase => "the judge ignores letter case",
        Leeway::Tolerance(_) => "the statement allows such an error",
        Leeway::Checker => "several answers are right, write a program that judges them",
    };
    let then = if leeway == Leeway::Checker { " and" } else { "," };
    format!("If {condition}{then} add `{}` to the description.", setting(leeway))
}

pub fn text(rows: &[Row], pass: &str) -> String {
    let folder = common_folder(rows);
    let name = |row: &Row| quoted(row.path.strip_prefix(&folder).unwrap_or(row.path));
    let title = "Solution";
    let names = rows.iter().map(name).chain([title.into()]);
    let width = names.map(|name| name.chars().count()).max().unwrap_or(0);
    let line = |name: &str, verdict: String, [time, memory, size, hint]: [String; 4]| {
        format!("{name:width$}  {verdict} {time:>7} {memory:>8} {size:>7}  {hint}")
            .trim_end()
            .to_string()
    };

    let mut lines = Vec::from_iter(folder.file_name().map(|_| format!("In {}:", quoted(&folder))));
    let titles = ["Time", "Memory", "Size", "Hint"].map(String::from);
    lines.push(styled(BOLD, line(title, format!("{:13}", "Verdict"), titles)));
    for (index, group) in groups(rows).into_iter().enumerate() {
        lines.extend((index > 0).then(String::new));
        for row in &group {
            let (style, verdict) = failure(row).map_or((GOOD, pass), |verdict| (BAD, verdict));
            let verdict = styled(style, format!("{:13}", verdict.replace('-', " ")));
            lines.push(line(&name(row), verdict, row.checked.as_ref().map_or_default(cells)));
        }
        lines.extend(
            details(&group).iter().map(|detail| wrapped(&format!("    {detail}"), "      ")),
        );
    }
    lines.join("\n")
}

fn cells(checked: &Checked) -> [String; 4] {
    let measured = Some(checked.measured).filter(|it| it.cold_runs > 0);
    let close = || styled(WARNING, format!("close to {:?}", checked.limits.cpu));
    let hint = checked.hint.as_ref().map(|hint| hint.name.into());
    [
        measured.map_or_default(|it| format!("{:.2} s", it.slowest.as_secs_f64())),
        measured.map_or_default(|it| format!("{} MiB", it.peak_memory.div_ceil(MIB))),
        checked.counterexample.as_ref().map_or_default(|it| grouped(it.failure.case.size() as u64)),
        hint.or(checked.is_close_to_time_limit().then(close)).unwrap_or_default(),
    ]
}

/// Those that passed, and then the failures from the commonest on.
fn groups<'a>(rows: &'a [Row]) -> Vec<Vec<&'a Row<'a>>> {
    let likeness = |row: &&Row| {
        let found = row.counterexample().map(|found| &found.failure);
        let wrong = found.filter(|it| it.verdict == Verdict::WrongAnswer);
        let output = wrong.map(|it| it.actual.split_whitespace().join(" "));
        let error = row.checked.as_ref().err().map(|it| it.in_a_line());
        (failure(row), found.map(|it| it.case.clone()), output, error)
    };
    let mut groups = rows.iter().into_group_map_by(likeness).into_values().collect_vec();
    groups.iter_mut().for_each(|group| group.sort_by_key(|row| row.path));
    groups.sort_by_key(|it| (failure(it[0]).is_some(), usize::MAX - it.len(), it[0].path));
    groups
}

fn common_folder(rows: &[Row]) -> PathBuf {
    let mut folders = rows.first().into_iter().flat_map(|row| row.path.ancestors().skip(1));
    let common = folders.find(|folder| rows.iter().all(|row| row.path.starts_with(folder)));
    common.unwrap_or(Path::new("")).into()
}

fn details(group: &[&Row]) -> Vec<String> {
    if let Err(error) = group[0].checked {
        return vec![cropped(&error.in_a_line(), 150)];
    }
    let Some(found) = group[0].counterexample() else { return Vec::new() };
    let reasons =
        group.iter().filter_map(|row| row.counterexample()).map(|it| escaped(&reason(it)));
    let checked = || group.iter().flat_map(|row| &row.checked);
    let hints = checked().flat_map(|it| &it.hint).map(|hint| format!("Hint: {}", hint.text));
    let hints = hints.chain(checked().flat_map(|it| it.leeway).map(offer)).unique();
    let lines = [input(found)].into_iter().chain(reasons.unique().take(3));
    lines.chain(hints).chain(cut_off(found)).chain(whereabouts(&found.saved)).collect()
}

fn input(found: &Counterexample) -> String {
    let text = found.failure.case.to_string();
    let summary = found.summary.as_deref().filter(|_| text.len() > SHORT_INPUT);
    let whole = || escaped(&cropped(&text.lines().take(SHORT_INPUT).join(" / "), 2 * SHORT_INPUT));
    format!("Input: {}", summary.map_or_else(whole, |summary| cropped(summary, 2 * SHORT_INPUT)))
}
