//! Reading and showing other people's text without letting it drive the terminal or the shell.

use std::ffi::OsStr;
use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;
use itertools::Itertools;
use os_display::Quotable;

/// UTF-8 text from bytes that are UTF-8, or UTF-16 with a BOM.
pub fn decoded(bytes: impl Read) -> impl Read {
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(bytes)
}

/// With each CRLF or lone CR as LF.
pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The start of somebody's text, quoted and safe to print.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("{:?}…", &text[..cut]),
        None => format!("{text:?}"),
    }
}

/// At most `width` letters, the last of which shows if any were left out.
pub fn cropped(text: &str, width: usize) -> String {
    match text.chars().nth(width) {
        Some(_) => text.chars().take(width - 1).chain(['…']).collect(),
        None => text.into(),
    }
}

/// A path or an argument, as it would be typed into a shell.
pub fn quoted(text: impl AsRef<OsStr>) -> String {
    text.as_ref().maybe_quote().to_string()
}

/// Line breaks and tabs stay. Anything else that is not printable is spelled out.
pub fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        match character {
            '\n' | '\t' | '\\' | '"' | '\'' => safe.push(character),
            _ => safe.extend(character.escape_debug()),
        }
    }
    safe
}

/// How much of a text is shown.
#[derive(Clone, Copy)]
pub struct Frame {
    pub lines: usize,
    pub width: usize,
}

/// Escaped and indented, with the middle of a long text and the ends of long lines left out.
pub fn block(text: &str, frame: Frame) -> String {
    let line = |line: &str| {
        let line = escaped(&cropped(line, frame.width)).replace('\t', "    ");
        format!("    {}", cropped(&line, frame.width))
    };
    let lines = text.trim_end_matches('\n').split('\n');
    let omitted = lines.clone().count().saturating_sub(frame.lines);
    if omitted <= 1 {
        return lines.map(line).join("\n");
    }
    let head = frame.lines.div_ceil(2);
    let gap = format!("    … {} more lines …", grouped(omitted as u64));
    let tail = lines.clone().skip(head + omitted).map(line);
    lines.take(head).map(line).chain([gap]).chain(tail).join("\n")
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    match (number / 1000, number % 1000) {
        (0, units) => units.to_string(),
        (thousands, units) => format!("{},{units:03}", grouped(thousands)),
    }
}

/// `1 case`, `2 cases`.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}
