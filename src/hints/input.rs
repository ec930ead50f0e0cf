//! Mistakes in reading the input.

use std::path::{Component, Path};

use itertools::Itertools;
use regex::Regex;

use super::Hint;
use super::suspect::Suspect;
use crate::error::Result;
use crate::runner::{Feed, Probed, Variant};
use crate::task::{Answer, Case, Ending, Solution, Verdict, same_tokens};
use crate::text::excerpt;

const MAX_FILE_NAMES: usize = 8;
const CONFIRMATIONS: usize = 8;
/// Ways to read stdin that leave no trace on it.
const UNSEEN_READS: [&str; 4] = ["/dev/stdin", "/dev/fd/", "/proc/self/fd/", "mmap"];

pub fn untidy_file(suspect: &Suspect) -> Result<Option<Hint>> {
    let tidy = suspect.failure.case.to_string();
    let Some(file) = suspect.failure.case.file().filter(|&it| it != tidy.as_bytes()) else {
        return Ok(None);
    };
    let Some(probed) = suspect.probe(Variant::AsItIs, Feed::stdin(&tidy))? else { return Ok(None) };
    let difference = match file {
        [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => "a byte order mark",
        _ if file.contains(&b'\r') => "CRLF line ends",
        _ => "other spaces or line breaks",
    };
    let text = format!("the program is right on the input as shown. The file has {difference}.");
    Ok(suspect.solves(&probed)?.then(|| Hint::new("untidy-file", text)))
}

pub fn opens_a_file(suspect: &Suspect) -> Result<Option<Hint>> {
    let (source, input) = (suspect.program.text(), suspect.failure.case.to_string());
    let names = file_names(&source);
    let opens_the_right_one =
        suspect.task.setup.files.as_ref().is_some_and(|it| source.contains(&it.input));
    if names.is_empty() || opens_the_right_one {
        return Ok(None);
    }
    let Some(usual) = suspect.probe(Variant::AsItIs, Feed::stdin(&input))? else { return Ok(None) };
    if usual.read_stdin {
        return Ok(None);
    }
    let hint = |name| {
        let text = "and does not read standard input, which is where a judge puts the input. If \
                    the problem has named files, its description can say so with `files:`.";
        Some(Hint::new("opens-a-file", format!("the program opens {} {text}", excerpt(name))))
    };
    let is_missed = |name: &&&str| {
        let is_complaint = |line: &str| line.contains("No such file") || line.contains("ENOENT");
        usual.stderr.lines().any(|line| is_complaint(line) && line.contains(**name))
    };
    if let Some(name) = names.iter().find(is_missed) {
        return Ok(hint(name));
    }
    let stays_inside = |name: &&str| {
        Path::new(name)
            .components()
            .all(|it| matches!(it, Component::Normal(_) | Component::CurDir))
    };
    let results = names.iter().copied().filter(stays_inside).collect_vec();
    for &name in &results {
        let feed = Feed { stdin: b"", files: &[(name, &input)], results: &results };
        let Ok(Some(fed)) = suspect.probe(Variant::AsItIs, feed) else { continue };
        // It may write its answer to a file too.
        let has_written = fed.results.iter().any(|text| !text.is_empty() && *text != input);
        let has_changed = !same_tokens(&fed.output, &usual.output)
            || matches!(
                (&fed.ending, &usual.ending),
                (Ending::Finished { .. }, Ending::Failed { .. })
            );
        let is_kept = fed.results.contains(&input);
        if is_kept && (has_changed || has_written) && !fed.read_stdin {
            return Ok(hint(name));
        }
    }
    Ok(None)
}

/// The strings in a source that look like one.
fn file_names(source: &str) -> Vec<&str> {
    let pattern = r#"["']((?:[^"'\n]*[/\\])?(?:[\w -]*\w\.[A-Za-z]\w{0,3}|input|in))["']"#;
    let pattern = Regex::new(pattern).expect("it is valid");
    let names = pattern.captures_iter(source).filter_map(|found| Some(found.get(1)?.as_str()));
    names.filter(|name| !name.ends_with(".h")).unique().take(MAX_FILE_NAMES).collect()
}

pub fn keeps_the_newline(suspect: &Suspect) -> Result<Option<Hint>> {
    if !suspect.has(Verdict::WrongAnswer) && !suspect.has(Verdict::RuntimeError) {
        return Ok(None);
    }
    let is_right_without = |case: &Case, answer: &Answer| match suspect
        .probe(Variant::AsItIs, Feed::stdin(case.to_string().trim_end()))?
    {
        Some(Probed { ending: Ending::Finished { .. }, output, .. }) => {
            suspect.accepts(case, answer, &output)
        }
        _ => Ok(false),
    };
    let Some(answer) = &suspect.failure.trusted else { return Ok(None) };
    if !is_right_without(&suspect.failure.case, answer)? {
        return Ok(None);
    }
    // In an input of several tests, the earlier ones would still have their newlines.
    let singles =
        suspect.cases()?.iter().filter(|(case, _)| suspect.task.space.parts(case).len() < 2);
    for (case, answer) in singles.take(CONFIRMATIONS) {
        if !is_right_without(case, answer)? {
            return Ok(None);
        }
    }
    let text = "the program is right if the input has no final newline, so it takes the newline \
                for part of the data. Strip each line that it reads.";
    Ok(Some(Hint::new("newline-kept", text)))
}

pub fn ignores_it(suspect: &Suspect) -> Result<Option<Hint>> {
    let failure = suspect.failure;
    let is_same = |output: &str| same_tokens(output, &failure.actual);
    if !suspect.is_always(|_, output| is_same(output))? {
        return Ok(None);
    }
    let others = suspect.others()?;
    if !others.iter().all(|it| is_same(&it.output))
        || others.iter().map(|it| &it.expected).all_equal()
    {
        return Ok(None);
    }
    let source = suspect.program.text();
    let may_read_unseen = source.is_empty()
        || suspect.task.setup.files.is_some()
        || UNSEEN_READS.iter().any(|way| source.contains(way));
    let probed = suspect.probe(Variant::AsItIs, Feed::stdin(&failure.case.to_string()))?;
    let never_reads = probed.is_some_and(|it| !it.read_stdin) && !may_read_unseen;
    let what = if failure.actual.trim().is_empty() { "nothing" } else { "the same" };
    let why = if never_reads { " It never reads standard input." } else { "" };
    let text = format!("the program prints {what} for every input that was tried.{why}");
    Ok(Some(Hint::new("same-output", text)))
}
