//! Reading a case as people really save it, and saying exactly what is wrong when it is.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::RangeInclusive;

use encoding_rs_io::DecodeReaderBytesBuilder;
use itertools::Itertools;

use super::Problem;

/// Reading stops here, so an endless stream is refused.
const MAX_MIB: u64 = 16;

/// Why an input is not a case.
#[derive(Debug, thiserror::Error)]
pub enum InputError {
    /// The text breaks the format or the limits.
    #[error("line {line}: expected {expected}, found {found}")]
    Unexpected {
        /// Counted from 1, blank lines included.
        line: usize,
        /// What belongs there.
        expected: String,
        /// What is there.
        found: String,
    },
    /// The text could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The lines of a case, for [`Problem::parse`].
///
/// Encodings, line ends, blank lines and spacing are dealt with here. Lines are read on demand, so
/// a bad header is refused before the rest arrives.
pub struct Input<'a> {
    text: io::Take<&'a mut dyn BufRead>,
    line: String,
    line_number: usize,
    after_carriage_return: bool,
}

/// UTF-8 text from bytes that are UTF-8, or UTF-16 with a BOM.
pub(crate) fn decoded(bytes: impl Read) -> impl Read {
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(bytes)
}

/// Reads exactly one case in the judge's format.
pub fn parse<P: Problem>(bytes: impl Read) -> Result<P, InputError> {
    let text: &mut dyn BufRead = &mut BufReader::new(decoded(bytes));
    let text = text.take(MAX_MIB << 20);
    let mut input =
        Input { text, line: String::new(), line_number: 0, after_carriage_return: false };
    let case = P::parse(&mut input)?;
    if input.advance()? { Err(input.unexpected("the end of the input")) } else { Ok(case) }
}

/// The start of somebody's text, quoted and safe to print.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("{:?}…", &text[..cut]),
        None => format!("{text:?}"),
    }
}

impl Input<'_> {
    /// Reads a line of whole numbers, each with its name and the values it may take.
    pub fn numbers<const N: usize>(
        &mut self,
        fields: [(&str, RangeInclusive<usize>); N],
    ) -> Result<[usize; N], InputError> {
        let names = fields.iter().map(|(name, _)| name).join(" ");
        let tokens = self.tokens(format_args!("a line with {names}"), N)?;
        let mut numbers = [0; N];
        for ((number, token), (name, range)) in numbers.iter_mut().zip(tokens).zip(&fields) {
            *number = self.number(token, name, range)?;
        }
        Ok(numbers)
    }

    /// Reads a line of exactly `len` whole numbers, each called `name`.
    pub fn list(
        &mut self,
        name: &str,
        len: usize,
        range: RangeInclusive<usize>,
    ) -> Result<Vec<usize>, InputError> {
        let tokens = self.tokens(format_args!("a line with {len} × {name}"), len)?;
        tokens.into_iter().map(|token| self.number(token, name, &range)).collect()
    }

    /// Reads a line of letters from an ASCII `alphabet`, in either case, however spaced.
    pub fn row(
        &mut self,
        name: impl Display,
        alphabet: &[u8],
        len: RangeInclusive<usize>,
    ) -> Result<Vec<u8>, InputError> {
        self.require(&name)?;
        let mut meaning = [None; 128];
        for &letter in alphabet {
            meaning[usize::from(letter.to_ascii_lowercase())] = Some(letter);
            meaning[usize::from(letter.to_ascii_uppercase())] = Some(letter);
        }
        let mut letters = Vec::with_capacity(self.line.len());
        for typed in self.line.chars().filter(|typed| !typed.is_whitespace()) {
            letters.push(meaning.get(typed as usize).copied().flatten().ok_or_else(|| {
                let expected = format!("{name}, in the letters {}", alphabet.escape_ascii());
                self.error(expected, format!("{typed:?} in {}", excerpt(&self.line)))
            })?);
        }
        if !len.contains(&letters.len()) {
            let found = format!("{} in {}", letters.len(), excerpt(&self.line));
            let plural = if *len.end() == 1 { "" } else { "s" };
            return Err(self.error(format!("{name}, with {} letter{plural}", span(&len)), found));
        }
        Ok(letters)
    }

    /// Like [`row`](Self::row), but refuses what could be several words on one line.
    pub fn word(
        &mut self,
        name: impl Display,
        alphabet: &[u8],
        len: RangeInclusive<usize>,
    ) -> Result<Vec<u8>, InputError> {
        let letters = self.row(&name, alphabet, len)?;
        let pieces = self.line.split_whitespace().count();
        if pieces != 1 && pieces != letters.len() {
            return Err(self.unexpected(format_args!("{name}, alone on its line")));
        }
        Ok(letters)
    }

    /// An error about the line that was read last.
    pub fn error(&self, expected: impl Display, found: impl Display) -> InputError {
        let (expected, found) = (expected.to_string(), found.to_string());
        InputError::Unexpected { line: self.line_number, expected, found }
    }

    fn unexpected(&self, expected: impl Display) -> InputError {
        self.error(expected, excerpt(&self.line))
    }

    fn tokens(&mut self, expected: impl Display, len: usize) -> Result<Vec<String>, InputError> {
        self.require(&expected)?;
        let tokens = self.line.split_whitespace().take(len + 1).map(String::from).collect_vec();
        if tokens.len() == len { Ok(tokens) } else { Err(self.unexpected(expected)) }
    }

    fn number(
        &self,
        token: String,
        name: &str,
        range: &RangeInclusive<usize>,
    ) -> Result<usize, InputError> {
        let number = token.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| self.error(format!("{name} to be {}", span(range)), excerpt(&token)))
    }

    fn require(&mut self, expected: impl Display) -> Result<(), InputError> {
        if self.advance()? { Ok(()) } else { Err(self.error(expected, "the end of the input")) }
    }

    /// Moves to the next line that is not blank, if there is one.
    fn advance(&mut self) -> Result<bool, InputError> {
        let mut bytes = Vec::new();
        self.line_number += 1;
        loop {
            let buffer = self.text.fill_buf()?;
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (at_end, line_end) = (buffer.is_empty(), end.map(|end| buffer[end]));
            bytes.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            let used = end.map_or(buffer.len(), |end| end + 1);
            self.text.consume(used);
            if self.text.limit() == 0 {
                return Err(self.error(format_args!("less than {MAX_MIB} MiB of input"), "more"));
            }
            if line_end.is_none() && !at_end {
                continue;
            }
            let ends_crlf =
                self.after_carriage_return && bytes.is_empty() && line_end == Some(b'\n');
            self.after_carriage_return = line_end == Some(b'\r');
            String::from_utf8_lossy(&bytes).trim().clone_into(&mut self.line);
            if at_end || !self.line.is_empty() {
                return Ok(!self.line.is_empty());
            }
            self.line_number += usize::from(!ends_crlf);
            bytes.clear();
        }
    }
}

fn span(range: &RangeInclusive<usize>) -> String {
    [range.start(), range.end()].into_iter().dedup().join(" to ")
}
