//! The part of a long output in which it first goes wrong.

use crate::text::{Frame, block, grouped};

/// So many letters are kept to the left of the place, in a line that is too long.
const LEAD: usize = 24;

/// Indented, and within the frame. The token with the index `token` is in view, or else the end.
pub fn around(text: &str, token: usize, frame: Frame) -> String {
    let text = text.trim_end();
    let place =
        text.split_ascii_whitespace().nth(token).or(text.split_ascii_whitespace().next_back());
    let offset = place.map_or(0, |place| place.as_ptr().addr() - text.as_ptr().addr());
    let (lines, before) = (text.lines().count(), &text[..offset]);
    let (row, line_start) =
        (before.matches('\n').count(), before.rfind('\n').map_or(0, |at| at + 1));
    let first = row.saturating_sub(frame.lines / 2).min(lines.saturating_sub(frame.lines));
    let number_width = grouped(lines.min(first + frame.lines) as u64).len();

    let shown = text.lines().enumerate().skip(first).take(frame.lines).map(|(index, line)| {
        let column = if index == row { before[line_start..].chars().count() } else { 0 };
        let line = match line.char_indices().nth(column.saturating_sub(LEAD)) {
            Some((cut, _)) if column > frame.width - LEAD => format!("…{}", &line[cut..]),
            _ => line.into(),
        };
        if lines <= frame.lines {
            return line;
        }
        format!("line {:>number_width$}: {line}", grouped(index as u64 + 1))
    });
    block(&Vec::from_iter(shown).join("\n"), frame)
}
