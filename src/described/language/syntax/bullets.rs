//! Constraints that were pasted as a list, with a mark before each.

use itertools::Itertools;

use crate::described::language::mistake::{Parsed, Span};

const MARKS: [char; 5] = ['*', '+', '•', '·', '◦'];
/// These could also be a minus sign.
const DASHES: [char; 2] = ['-', '–'];

/// The lines of a section, each without its mark.
pub fn without_marks(source: &str, lines: &[Span]) -> Parsed<Vec<Span>> {
    let text = |line: &Span| &source[line.range()];
    let dashed: Option<Vec<_>> = lines.iter().map(|line| after(text(line), &DASHES)).collect();
    let is_a_list = dashed.is_some_and(|lines| {
        lines.len() > 1 && lines.iter().any(|line| !is_symmetric(line) && is_seldom_negated(line))
    });
    let unmarked = |line: &Span| {
        let rest = match after(text(line), &DASHES) {
            Some(rest) if is_a_list => rest,
            Some(rest) if is_symmetric(rest) => text(line),
            Some(_) => {
                let help = "take out a bullet, or the space after a minus sign";
                let dash = Span { end: line.start + text(line).ceil_char_boundary(1), ..*line };
                return dash.refuse("this could be a bullet or a minus sign", help);
            }
            None => after(text(line), &MARKS).unwrap_or(text(line)),
        };
        Ok(Span { start: line.end - rest.len(), ..*line })
    };
    lines.iter().map(unmarked).collect()
}

/// The rest of a line that starts with one of these and a space.
fn after<'a>(line: &'a str, marks: &[char]) -> Option<&'a str> {
    line.strip_prefix(marks).filter(|it| it.starts_with(char::is_whitespace)).map(str::trim_start)
}

/// `5 <= x <= 5` makes sense only with a minus sign before it.
fn is_symmetric(chain: &str) -> bool {
    let operands = chain.split(['<', '=', '≤', '⩽']).map(str::trim).filter(|it| !it.is_empty());
    operands.collect_tuple().is_some_and(|(first, _, last)| first == last)
}

/// Whether it starts with 0, 1 or no number at all.
fn is_seldom_negated(line: &str) -> bool {
    let mut parts =
        line.trim_start_matches('$').split(|it: char| !it.is_ascii_digit() && it != 'e');
    matches!(parts.next(), Some("" | "0" | "1"))
}
