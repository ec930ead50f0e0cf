//! The terminal that a report must fit: 80 columns, and 24 rows of which the prompt takes one.

use itertools::Itertools;
use textwrap::core::display_width;

pub const WIDTH: usize = 80;
pub const ROWS: usize = 23;

/// How many rows it takes, once the terminal has wrapped its lines.
pub fn rows(text: &str) -> usize {
    text.lines().map(|line| display_width(line).div_ceil(WIDTH).max(1)).sum()
}

/// Broken between words. The rest of a broken line is indented by `indent`.
pub fn wrapped(text: &str, indent: &str) -> String {
    let options = textwrap::Options::new(WIDTH).subsequent_indent(indent);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation).break_words(false);
    text.lines().map(|line| textwrap::fill(line, &options)).join("\n")
}
