//! Several solutions as one table, with those that fail alike together.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::{Row, Table};
use crate::harness::Counterexample;
use crate::report::counterexample::whereabouts;
use crate::report::screen::wrapped;
use crate::report::style::{BAD, BOLD, GOOD, WARNING, styled};
use crate::runner::MIB;
use crate::task::Verdict;
use crate::text::{cropped, escaped, grouped, quoted};

/// An input up to this long is shown, on one line.
const SHORT_INPUT: usize = 64;

impl Table<'_> {
    /// `pass` is what is said of one that did not fail.
    pub fn text(&self, pass: &str) -> String {
        let folder = self.common_folder();
        let name = |row: &Row| quoted(row.path.strip_prefix(&folder).unwrap_or(row.path));
        let title = "Solution";
        let names = self.0.iter().map(name).chain([title.into()]);
        let width = names.map(|name| name.chars().count()).max().unwrap_or(0);
        let line = |name: &str, verdict: String, [time, memory, size, hint]: [&str; 4]| {
            format!("{name:width$}  {verdict} {time:>7} {memory:>8} {size:>7}  {hint}")
                .trim_end()
                .to_string()
        };

        let mut lines =
            Vec::from_iter(folder.file_name().map(|_| format!("In {}:", quoted(&folder))));
        lines.extend([styled(
            BOLD,
            line(title, format!("{:13}", "Verdict"), ["Time", "Memory", "Size", "Hint"]),
        )]);
        for (index, group) in self.groups().into_iter().enumerate() {
            if index > 0 {
                lines.push(String::new());
            }
            for row in &group {
                let (style, verdict) =
                    row.failure().map_or((GOOD, pass.into()), |it| (BAD, it.replace('-', " ")));
                let measured = row.measured.filter(|it| it.cold_runs > 0);
                let time = measured.map(|it| format!("{:.2} s", it.slowest.as_secs_f64()));
                let memory = measured.map(|it| format!("{} MiB", it.peak_memory.div_ceil(MIB)));
                let size =
                    row.counterexample.as_ref().map(|it| grouped(it.failure.case.size() as u64));
                let close = row.close_limit().map(|it| styled(WARNING, format!("close to {it:?}")));
                let hint = row.hint.as_ref().map(|hint| hint.name.into());
                let cells = [time, memory, size, hint.or(close)];
                let cells = cells.each_ref().map(|cell| cell.as_deref().unwrap_or_default());
                lines.push(line(&name(row), styled(style, format!("{verdict:13}")), cells));
            }
            lines.extend(
                details(&group).iter().map(|detail| wrapped(&format!("    {detail}"), "      ")),
            );
        }
        lines.join("\n")
    }

    /// Those that passed, and then the failures from the commonest on.
    fn groups(&self) -> Vec<Vec<&Row<'_>>> {
        let likeness = |row: &&Row| {
            let failure = row.counterexample.as_ref().map(|found| &found.failure);
            let wrong = failure.filter(|it| it.verdict == Verdict::WrongAnswer);
            let output = wrong.map(|it| it.actual.split_whitespace().join(" "));
            (
                row.failure(),
                failure.map(|it| it.case.clone()),
                output,
                row.built.as_ref().err().map(|it| it.in_a_line()),
            )
        };
        let mut groups = self.0.iter().into_group_map_by(likeness).into_values().collect_vec();
        groups.iter_mut().for_each(|group| group.sort_by_key(|row| row.path));
        groups.sort_by_key(|group| {
            (group[0].failure().is_some(), usize::MAX - group.len(), group[0].path)
        });
        groups
    }

    fn common_folder(&self) -> PathBuf {
        let mut folders = self.0.first().into_iter().flat_map(|row| row.path.ancestors().skip(1));
        let common = folders.find(|folder| self.0.iter().all(|row| row.path.starts_with(folder)));
        common.unwrap_or(Path::new("")).into()
    }
}

fn details(group: &[&Row]) -> Vec<String> {
    if let Err(error) = group[0].built {
        return vec![cropped(&error.in_a_line(), 150)];
    }
    let Some(found) = &group[0].counterexample else { return Vec::new() };
    let reasons =
        group.iter().flat_map(|row| &row.counterexample).map(|it| escaped(&it.failure.reason));
    let hints = group.iter().flat_map(|row| &row.hint).map(|hint| format!("Hint: {}", hint.text));
    [input(found)]
        .into_iter()
        .chain(reasons.unique().take(3))
        .chain(hints.unique())
        .chain(whereabouts(&found.saved))
        .collect()
}

fn input(found: &Counterexample) -> String {
    let text = found.failure.case.to_string();
    let summary = found.summary.as_deref().filter(|_| text.len() > SHORT_INPUT);
    let whole = || escaped(&cropped(&text.lines().take(SHORT_INPUT).join(" / "), 2 * SHORT_INPUT));
    format!("Input: {}", summary.map_or_else(whole, |summary| cropped(summary, 2 * SHORT_INPUT)))
}
