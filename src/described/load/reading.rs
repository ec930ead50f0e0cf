//! From a description's text to the one model that it can mean.

use regex::Regex;

use crate::described::case::ranges;
use crate::described::language::meaning::{Meaning, analyse};
use crate::described::language::mistake::{Parsed, Span};
use crate::described::language::syntax::{self, tree};

pub struct Reading {
    pub tree: tree::Description,
    pub meaning: Meaning,
}

/// Line ends must be LF.
pub fn read(source: &str) -> Parsed<Reading> {
    let reading = read_as_written(source)?;
    // In `l <= x, y <= r`, the comma must join x and y if nothing else gives them their bounds.
    for &comma in &reading.tree.doubtful_commas {
        let parted = format!("{};{}", &source[..comma.start], &source[comma.end..]);
        if read_as_written(&parted).is_ok() {
            return comma.refuse("this comma can be read in two ways", both_ways(source, comma));
        }
    }
    Ok(reading)
}

fn read_as_written(source: &str) -> Parsed<Reading> {
    let tree = syntax::parse(source)?;
    let mut meaning = analyse(source.into(), &tree)?;
    ranges::work_out(&mut meaning.model)?;
    Ok(Reading { tree, meaning })
}

fn both_ways(source: &str, comma: Span) -> String {
    let comparison = Regex::new(r"[<>]=?|[≤≥⩽⩾]|\\[lg](eq?|t)").expect("it is valid");
    let before = source[..comma.start].rsplit(['\n', ';']).next().unwrap_or_default();
    let before = before.rsplit(" when ").next().unwrap_or_default().trim();
    let after = source[comma.end..].split(['\n', ';', '#']).next().unwrap_or_default().trim();
    let start = comparison.find_iter(before).last().map_or_default(|it| &before[..it.end()]);
    let end = comparison.find(after).map_or_default(|it| &after[it.start()..]);
    format!("write `{before}; {after}` or `{before} {end}; {start} {after}`")
}
