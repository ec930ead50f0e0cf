//! Reading a case as people really save it, and saying exactly what is wrong when it is.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::RangeInclusive;
use std::str::FromStr;

use itertools::Itertools;

use crate::text::{decoded, excerpt};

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

/// The lines of a case, for [`Problem::parse`](crate::Problem::parse).
///
/// Encodings, line ends, blank lines and spacing are dealt with here. Lines are read on demand, so
/// a bad header is refused before the rest arrives.
pub struct Input<'a> {
    text: io::Take<&'a mut dyn BufRead>,
    line: String,
    line_number: usize,
    after_carriage_return: bool,
}

impl Input<'_> {
    /// Reads one case with `read_case`, and refuses anything after it.
    pub(crate) fn read_whole<T>(
        bytes: impl Read,
        read_case: impl FnOnce(&mut Input) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        let text: &mut dyn BufRead = &mut BufReader::new(decoded(bytes));
        let text = text.take(MAX_MIB << 20);
        let mut input =
            Input { text, line: String::new(), line_number: 0, after_carriage_return: false };
        let case = read_case(&mut input)?;
        if input.advance()? { Err(input.unexpected("the end of the input")) } else { Ok(case) }
    }

    /// Reads a line of whole numbers, each with its name and the values it may take.
    pub fn numbers<const N: usize>(
        &mut self,
        fields: [(&str, RangeInclusive<usize>); N],
    ) -> Result<[usize; N], InputError> {
        self.named_numbers(fields)
    }

    /// Like [`numbers`](Self::numbers), where they may be negative.
    pub fn signed_numbers<const N: usize>(
        &mut self,
        fields: [(&str, RangeInclusive<i64>); N],
    ) -> Result<[i64; N], InputError> {
        self.named_numbers(fields)
    }

    /// Reads a line of exactly `len` whole numbers, each called `name`. An empty list takes no line.
    pub fn list(
        &mut self,
        name: &str,
        len: usize,
        range: RangeInclusive<usize>,
    ) -> Result<Vec<usize>, InputError> {
        self.tokens(name, len)?.iter().map(|token| self.number(token, name, &range)).collect()
    }

    /// Like [`list`](Self::list), where the numbers may be negative.
    pub fn signed_list(
        &mut self,
        name: &str,
        len: usize,
        range: RangeInclusive<i64>,
    ) -> Result<Vec<i64>, InputError> {
        self.tokens(name, len)?.iter().map(|token| self.number(token, name, &range)).collect()
    }

    /// Reads a line of exactly `len` tokens of any kind, each called `name`. An empty list takes
    /// no line.
    pub fn tokens(&mut self, name: &str, len: usize) -> Result<Vec<String>, InputError> {
        self.exact_tokens(format_args!("a line with {len} × {name}"), len)
    }

    /// Reads the tokens of a line, however many it has.
    pub fn line(&mut self, name: impl Display) -> Result<Vec<String>, InputError> {
        self.require(name)?;
        Ok(self.line.split_whitespace().map(String::from).collect())
    }

    /// Reads a line of letters from an ASCII `alphabet`, however spaced. A letter may be typed in
    /// the other case, unless the alphabet has that too.
    pub fn row(
        &mut self,
        name: impl Display,
        alphabet: &[u8],
        len: RangeInclusive<usize>,
    ) -> Result<Vec<u8>, InputError> {
        if *len.end() == 0 {
            return Ok(Vec::new());
        }
        self.require(&name)?;
        let mut meaning = [None; 128];
        for &letter in alphabet {
            meaning[usize::from(letter.to_ascii_lowercase())] = Some(letter);
            meaning[usize::from(letter.to_ascii_uppercase())] = Some(letter);
        }
        for &letter in alphabet {
            meaning[usize::from(letter)] = Some(letter);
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
        if pieces != 1 && pieces != letters.len() && !letters.is_empty() {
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

    fn named_numbers<T: FromStr + Ord + Display + Copy + Default, const N: usize>(
        &mut self,
        fields: [(&str, RangeInclusive<T>); N],
    ) -> Result<[T; N], InputError> {
        let names = fields.iter().map(|(name, _)| name).join(" ");
        let tokens = self.exact_tokens(format_args!("a line with {names}"), N)?;
        let mut numbers = [T::default(); N];
        for (index, (name, range)) in fields.iter().enumerate() {
            numbers[index] = self.number(&tokens[index], name, range)?;
        }
        Ok(numbers)
    }

    fn exact_tokens(
        &mut self,
        expected: impl Display,
        len: usize,
    ) -> Result<Vec<String>, InputError> {
        if len == 0 {
            return Ok(Vec::new());
        }
        self.require(&expected)?;
        let tokens = self.line.split_whitespace().take(len + 1).map(String::from).collect_vec();
        if tokens.len() == len { Ok(tokens) } else { Err(self.unexpected(expected)) }
    }

    fn number<T: FromStr + Ord + Display>(
        &self,
        token: &str,
        name: &str,
        range: &RangeInclusive<T>,
    ) -> Result<T, InputError> {
        let number = token.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| self.error(format!("{name} to be {}", span(range)), excerpt(token)))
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

fn span<T: PartialEq + Display>(range: &RangeInclusive<T>) -> String {
    [range.start(), range.end()].into_iter().dedup().join(" to ")
}
