//! Shorter strings, and strings of earlier letters.

use itertools::Itertools;

use crate::described::case::data::Data;
use crate::described::case::value::Value;
use crate::described::language::model::{Kind, Model, VarId};
use crate::task::runs;

const STRINGS_IN_A_LARGE_CASE: usize = 8;
const RUNS_IN_A_LARGE_CASE: usize = 32;
/// How many of the earliest letters are tried in place of a later one.
const EARLY_LETTERS: usize = 3;

/// Every string equal to `old` changes with it, since a bug may depend on their being equal.
fn renamed(data: &Data, old: &str, new: &str) -> Data {
    let mut data = data.clone();
    let equals = data.columns.iter_mut().flatten().filter(|value| value.text() == Some(old));
    equals.for_each(|value| *value = new.into());
    data
}

fn replaced(data: &Data, var: VarId, row: usize, new: &str) -> Data {
    let mut data = data.clone();
    data.columns[var][row] = new.into();
    data
}

/// Each string with each run of its letters, and what `edit` makes of those.
fn edited<'a>(
    model: &'a Model,
    data: &'a Data,
    is_small: bool,
    edit: fn(&Kind, &[char], std::ops::Range<usize>) -> Vec<String>,
) -> impl Iterator<Item = Data> + 'a {
    let limit = move |in_a_large_case| if is_small { usize::MAX } else { in_a_large_case };
    model.variables.iter().enumerate().flat_map(move |(var, variable)| {
        let strings = data.columns[var]
            .iter()
            .enumerate()
            .filter_map(|(row, value)| Some((row, value.text()?)));
        strings.take(limit(STRINGS_IN_A_LARGE_CASE)).flat_map(move |(row, old)| {
            let letters = old.chars().collect_vec();
            let is_shared =
                data.columns.iter().flatten().filter(|it| it.text() == Some(old)).count() > 1;
            let edits = runs(letters.len())
                .take(limit(RUNS_IN_A_LARGE_CASE))
                .flat_map(move |run| edit(&variable.kind, &letters, run));
            edits.flat_map(move |new| {
                is_shared
                    .then(|| renamed(data, old, &new))
                    .into_iter()
                    .chain([replaced(data, var, row, &new)])
            })
        })
    })
}

pub fn shorter<'a>(
    model: &'a Model,
    data: &'a Data,
    is_small: bool,
) -> impl Iterator<Item = Data> + 'a {
    let has_free_lengths = model.variables.iter().any(|it| it.is_size && !it.is_number());
    let cuts = edited(model, data, is_small, |kind, letters, run| match kind {
        Kind::Tokens(_) => Vec::new(),
        _ => vec![letters[..run.start].iter().chain(&letters[run.end..]).collect()],
    });
    let renamings = unused_names(model, data).take(if is_small { usize::MAX } else { 0 });
    cuts.chain(renamings).take(if has_free_lengths { usize::MAX } else { 0 })
}

/// Each longer string becomes a letter that is no string yet, since a cut may make two names equal.
fn unused_names<'a>(model: &'a Model, data: &'a Data) -> impl Iterator<Item = Data> + 'a {
    model.variables.iter().zip(&data.columns).flat_map(move |(variable, column)| {
        let names = || column.iter().filter_map(Value::text);
        let Kind::Letters(alphabet) = &variable.kind else { return Vec::new() };
        let mut letters = alphabet.iter().map(char::to_string);
        let Some(unused) = letters.find(|letter| !names().contains(letter.as_str())) else {
            return Vec::new();
        };
        let longer = names().filter(|name| name.chars().count() > 1).unique();
        longer.map(|name| renamed(data, name, &unused)).collect()
    })
}

pub fn plainer<'a>(
    model: &'a Model,
    data: &'a Data,
    is_small: bool,
) -> impl Iterator<Item = Data> + 'a {
    let filled = edited(model, data, is_small, |kind, letters, run| match kind {
        Kind::Letters(alphabet) => {
            let options = alphabet.iter().take(if run.len() == 1 { EARLY_LETTERS } else { 1 });
            let with = |&letter: &char| {
                let mut letters = letters.to_vec();
                letters[run.clone()].fill(letter);
                String::from_iter(letters)
            };
            options.map(with).collect()
        }
        Kind::Tokens(tokens) if run.len() == letters.len() => {
            tokens.iter().map(|it| it.to_string()).collect()
        }
        Kind::Pattern(pattern) => {
            let plainest = pattern.example(letters.len(), &mut |_| 0).chars().collect_vec();
            let middle = plainest.get(run.clone()).unwrap_or(&plainest);
            vec![letters[..run.start].iter().chain(middle).chain(&letters[run.end..]).collect()]
        }
        _ => Vec::new(),
    });
    merged_letters(model, data).chain(filled)
}

/// One letter becomes an earlier one, in every string at once.
fn merged_letters<'a>(model: &'a Model, data: &'a Data) -> impl Iterator<Item = Data> + 'a {
    let alphabets = model
        .variables
        .iter()
        .filter_map(|it| if let Kind::Letters(letters) = &it.kind { Some(letters) } else { None });
    alphabets.unique().flat_map(move |alphabet| {
        let used = data
            .columns
            .iter()
            .flatten()
            .filter_map(Value::text)
            .flat_map(str::chars)
            .unique()
            .collect_vec();
        let first_unused = alphabet.iter().find(|letter| !used.contains(letter));
        let pairs =
            alphabet.iter().enumerate().filter(move |(_, letter)| used.contains(letter)).flat_map(
                move |(rank, &from)| {
                    let earlier = alphabet[..rank].iter().enumerate();
                    earlier
                        .filter(move |&(rank, to)| rank < EARLY_LETTERS || Some(to) == first_unused)
                        .map(move |(_, &to)| (from, to))
                },
            );
        pairs.map(move |(from, to)| {
            let mut data = data.clone();
            for value in data.columns.iter_mut().flatten() {
                if let Some(text) = value.text() {
                    *value = text.replace(from, to.encode_utf8(&mut [0; 4])).as_str().into();
                }
            }
            data
        })
    })
}
