//! A line of the form `key: value`.

use std::path::PathBuf;
use std::time::Duration;

use itertools::Itertools;

use super::expression::all_conditions;
use super::lexer::quoted;
use super::tokens::Tokens;
use super::tree::{Description, Reference, Word};
use crate::described::language::mistake::{Mistake, Parsed, Span, suggest};
use crate::task::{NamedFiles, ToolChoice, ToolKind};

#[rustfmt::skip]
const KEYS: [&str; 14] = [
    "input", "where", "reference", "samples", "time limit", "memory limit", "tolerance",
    "ignore case", "checker", "validator", "generator", "compiler", "interpreter", "files",
];
const SECONDS: &[(&str, f64)] =
    &[("", 1.0), ("s", 1.0), ("sec", 1.0), ("second", 1.0), ("seconds", 1.0), ("ms", 1e-3)];
const MEGABYTES: &[(&str, f64)] =
    &[("", 1.0), ("mb", 1.0), ("mib", 1.0), ("megabytes", 1.0), ("gb", 1024.0), ("gib", 1024.0)];

/// The words before a colon, if the line has one before any quote.
pub fn key(line: &str) -> Option<String> {
    let (key, _) = line.split_once(':').filter(|(key, _)| !key.contains(['"', '\'', '“', '‘']))?;
    Some(key.split_whitespace().join(" ").to_lowercase())
}

pub fn parse(source: &str, line: Span, key: &str, description: &mut Description) -> Parsed<()> {
    let Description { settings, doubtful_commas, .. } = description;
    let (before, after) = source[line.range()].split_once(':').expect("it has a key");
    let key_span = Span { end: line.start + before.len(), ..line };
    let text = after.trim_start();
    let span = Span { start: line.end - text.len(), ..line };
    let value = Word { text: text.into(), span };
    match key {
        "input" | "where" => {
            return span.refuse("a section starts on the next line", "move this there");
        }
        "reference" => settings.references.push(reference(source, &value, doubtful_commas)?),
        "samples" => set(&mut settings.samples, path(&value)?, key_span)?,
        "checker" => set(&mut settings.checker, path(&value)?, key_span)?,
        "validator" => settings.validators.push(path(&value)?),
        "generator" => settings.generators.push(path(&value)?),
        _ if let Some(tool) = tool(before, text) => {
            if text.is_empty() {
                let help = "write it like `g++ -std=c++20` or `pypy3`";
                return span.refuse("expected a command", help);
            }
            settings.tools.push(tool);
        }
        "files" => set(&mut settings.files, files(&value)?, key_span)?,
        "time limit" => set(&mut settings.time_limit, time_limit(&value)?, key_span)?,
        "memory limit" => {
            let megabytes = amount(&value, MEGABYTES, 1.0..=65536.0, "256 MB")?;
            set(&mut settings.memory_limit_mb, megabytes as u64, key_span)?;
        }
        "tolerance" => {
            let error = amount(&value, &[("", 1.0)], 0.0..=1.0, "1e-6")?;
            set(&mut settings.tolerance, error, key_span)?;
        }
        "ignore case" => set(&mut settings.ignore_case, yes_or_no(&value)?, key_span)?,
        _ => {
            let help = suggest(key, KEYS, &format!("the settings are: {}", KEYS[2..].join(", ")));
            return key_span.refuse("there is no such setting", help);
        }
    }
    Ok(())
}

fn set<T>(setting: &mut Option<T>, value: T, key: Span) -> Parsed<()> {
    match setting.replace(value) {
        Some(_) => key.refuse("this is set twice", "keep one of the two"),
        None => Ok(()),
    }
}

fn yes_or_no(value: &Word) -> Parsed<bool> {
    match &*value.text.to_lowercase() {
        "yes" | "true" => Ok(true),
        "no" | "false" => Ok(false),
        _ => value.span.refuse("expected yes or no", "write `yes` or `no`"),
    }
}

fn time_limit(value: &Word) -> Parsed<Duration> {
    if value.text.parse().is_ok_and(|it: f64| it >= 100.0) {
        let help = format!("write `{0} ms` or `{0} s`", value.text);
        return value.span.refuse("this could be milliseconds or seconds", help);
    }
    amount(value, SECONDS, 0.001..=3600.0, "2 s").map(Duration::from_secs_f64)
}

/// For a key such as `compiler` or `interpreter for brute.py`.
fn tool(key: &str, command: &str) -> Option<ToolChoice> {
    let (name, program) = key.split_once(" for ").map_or((key, None), |it| (it.0, Some(it.1)));
    let kinds = [ToolKind::Compiler, ToolKind::Interpreter];
    let kind =
        kinds.into_iter().find(|kind| name.trim().eq_ignore_ascii_case(&kind.to_string()))?;
    let program = program.map(|it| it.trim().into());
    Some(ToolChoice { kind, program, command: command.into(), folder: PathBuf::new() })
}

fn files(value: &Word) -> Parsed<NamedFiles> {
    let names = value.text.split([' ', '\t', ',']).filter(|name| !name.is_empty());
    let names = names.map(|name| quoted(name).map_or(name, |(inside, _)| inside));
    let is_plain =
        |name: &str| !name.contains(['/', '\\', '\0']) && !["", ".", ".."].contains(&name);
    match names.collect_tuple() {
        Some((input, output)) if input != output && is_plain(input) && is_plain(output) => {
            Ok(NamedFiles { input: input.into(), output: output.into() })
        }
        _ => value.span.refuse(
            "expected two different file names, without folders",
            "write it like `input.txt output.txt`",
        ),
    }
}

fn path(value: &Word) -> Parsed<Word> {
    let (text, len) = quoted(&value.text).unwrap_or((&value.text, value.text.len()));
    if len < value.text.len() {
        return value.span.refuse("expected one path", "give each a line of its own");
    }
    if text.is_empty() {
        return value.span.refuse("expected a path", "it is relative to this file");
    }
    Ok(Word { text: text.into(), span: value.span })
}

fn reference(source: &str, value: &Word, doubtful_commas: &mut Vec<Span>) -> Parsed<Reference> {
    let after_path = quoted(&value.text).map_or(0, |(_, len)| len);
    let stands_alone = |&(at, word): &(usize, &str)| {
        at > after_path
            && value.text[..at].ends_with(char::is_whitespace)
            && value.text[at + word.len()..].starts_with(char::is_whitespace)
    };
    let Some((at, word)) = value.text.match_indices("when").find(stands_alone) else {
        return Ok(Reference { path: path(value)?, when: None });
    };
    let start = value.span.start;
    let tokens = &mut Tokens::new(source, Span { start: start + at + word.len(), ..value.span })?;
    let when = Some(all_conditions(tokens)?);
    tokens.finish()?;
    doubtful_commas.append(&mut tokens.doubtful_commas);
    let text = value.text[..at].trim_end();
    let span = Span { start, end: start + text.len() };
    Ok(Reference { path: path(&Word { text: text.into(), span })?, when })
}

/// A number with one of these units after it.
fn amount(
    value: &Word,
    units: &[(&str, f64)],
    allowed: std::ops::RangeInclusive<f64>,
    example: &str,
) -> Parsed<f64> {
    let text = value.text.to_lowercase().replace('−', "-").replace("10^", "1e");
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = units.iter().find(|(unit, _)| *unit == &text[number.len()..]);
    let amount = number.trim().parse::<f64>().ok().zip(unit).map(|(number, unit)| number * unit.1);
    amount.filter(|amount| allowed.contains(amount)).ok_or_else(|| {
        let message = format!("expected an amount from {} to {}", allowed.start(), allowed.end());
        Mistake::new(value.span, message, format!("write it like `{example}`"))
    })
}
