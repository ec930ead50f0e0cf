//! The edge cases of a problem: as a table, and grouped into a few lines.

use itertools::Itertools;

use super::style::{BAD, BOLD, styled};
use crate::harness::search::Coverage;
use crate::text::grouped;

/// What the list may take of about three lines.
const MAX_LETTERS: usize = 200;

pub fn table(problem: &str, coverage: &[Coverage]) -> String {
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

/// The first of those that are covered, with like names run together.
pub fn list(coverage: &[Coverage]) -> String {
    let names =
        coverage.iter().filter(|edge| edge.is_covered()).map(|edge| &*edge.name).collect_vec();
    let (mut groups, mut listed) = (Vec::new(), 0);
    for group in names.chunk_by(|one, next| is_like(one, next)) {
        let group_text = run_together(group);
        if groups.iter().chain([&group_text]).map(String::len).sum::<usize>() > MAX_LETTERS {
            groups.push(format!("and {} more, which --verbose lists", names.len() - listed));
            break;
        }
        groups.push(group_text);
        listed += group.len();
    }
    groups.join("; ")
}

fn without_numbers(name: &str) -> String {
    name.replace(|letter: char| letter.is_ascii_digit(), "")
}

/// The bytes of the whole words that both start with.
fn shared_start(one: &str, other: &str) -> usize {
    let words = |name| str::split_inclusive(name, ' ');
    words(one)
        .zip(words(other))
        .take_while(|(a, b)| a == b && a.ends_with(' '))
        .map(|(a, _)| a.len())
        .sum()
}

fn is_like(one: &str, other: &str) -> bool {
    without_numbers(one) == without_numbers(other)
        || one[..shared_start(one, other)].split_whitespace().count() > 1
}

fn run_together(names: &[&str]) -> String {
    let (first, last) = (names[0], names[names.len() - 1]);
    if names.len() > 2 && names.iter().map(|name| without_numbers(name)).all_equal() {
        return format!("{first} … {last}");
    }
    let start = names.iter().map(|name| shared_start(first, name)).min().unwrap_or(0);
    format!("{}{}", &first[..start], names.iter().map(|name| &name[start..]).join(", "))
}
