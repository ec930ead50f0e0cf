//! What a solver prints.

use std::borrow::Cow;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::ops::Deref;
use std::path::Path;
use std::str::FromStr;
use std::sync::OnceLock;

use itertools::Itertools;

use super::Count;
use crate::error::{self, Error};
use crate::text::{decoded, quoted, with_plain_line_ends};

const MAX_FILE_BYTES: u64 = 64 << 20;

/// The right output for a case: counts, one a line, or any other number or text.
///
/// Two answers are equal if their tokens are. An answer dereferences to its counts, and has none
/// unless every token is one.
///
/// ```
/// use dpcheck::Answer;
///
/// assert_eq!(Answer::from(-7).parse(), Ok(-7));
/// assert_eq!(Answer::from("YES\n1 2"), Answer::lines(["YES", "1", "2"]));
/// assert_eq!(Answer::from(5)[0].bits(), 3);
/// ```
#[derive(Clone)]
pub struct Answer(Repr);

/// Counts are not turned into text until they are shown: most are only ever compared.
#[derive(Clone)]
enum Repr {
    Counts(Vec<Count>),
    Text {
        /// With any spaces at its end, which only a checker sees.
        text: String,
        /// The reference that printed it, or the file that it is from.
        author: Option<Box<str>>,
        counts: OnceLock<Vec<Count>>,
    },
}

impl Answer {
    /// One value a line.
    pub fn lines(values: impl IntoIterator<Item: fmt::Display>) -> Self {
        values.into_iter().join("\n").into()
    }

    /// The whole answer as one value, such as an `i64`.
    pub fn parse<T: FromStr>(&self) -> Result<T, T::Err> {
        self.to_string().trim().parse()
    }

    pub(crate) fn read(path: &Path) -> error::Result<Self> {
        let read = |file| io::read_to_string(decoded(file).take(MAX_FILE_BYTES));
        let text = File::open(path).and_then(read).map_err(|error| Error::at(path, error))?;
        Ok(Self::written_in(path, &text))
    }

    /// Editors and web pages leave spaces that are not ASCII, and drop the last newline.
    pub(crate) fn written_in(path: &Path, text: &str) -> Self {
        let is_odd_space = |it: char| it.is_whitespace() && it != '\n';
        let text = with_plain_line_ends(text).replace(is_odd_space, " ");
        Self::printed_by(&quoted(path), format!("{}\n", text.trim_suffix('\n')))
    }

    pub(crate) fn printed_by(author: &str, text: String) -> Self {
        Self(Repr::Text { text, author: Some(author.into()), counts: OnceLock::new() })
    }

    pub(crate) fn author(&self) -> Option<&str> {
        if let Repr::Text { author, .. } = &self.0 { author.as_deref() } else { None }
    }

    /// Exactly as its author printed it.
    pub(crate) fn as_printed(&self) -> Cow<'_, str> {
        match &self.0 {
            Repr::Text { text, author: Some(_), .. } => text.into(),
            _ => format!("{self}\n").into(),
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.as_printed().trim().is_empty()
    }

    /// Whether it is nothing but zeros, as a solver that does no work would print.
    pub(crate) fn is_zero(&self) -> bool {
        match &self.0 {
            Repr::Counts(counts) => counts.iter().all(Count::is_zero),
            Repr::Text { text, .. } => text.split_ascii_whitespace().all(|token| token == "0"),
        }
    }
}

impl Deref for Answer {
    type Target = [Count];

    fn deref(&self) -> &[Count] {
        match &self.0 {
            Repr::Counts(counts) => counts,
            Repr::Text { text, counts, .. } => counts.get_or_init(|| {
                text.split_ascii_whitespace().map(str::parse).try_collect().unwrap_or_default()
            }),
        }
    }
}

impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Repr::Counts(ours), Repr::Counts(theirs)) => ours == theirs,
            _ => same_tokens(&self.to_string(), &other.to_string()),
        }
    }
}

impl Eq for Answer {}

/// Spacing and line ends make no difference.
pub fn same_tokens(one: &str, other: &str) -> bool {
    one.split_ascii_whitespace().eq(other.split_ascii_whitespace())
}

impl<C: Into<Count>> From<C> for Answer {
    fn from(count: C) -> Self {
        Self(Repr::Counts(vec![count.into()]))
    }
}

impl FromIterator<Count> for Answer {
    fn from_iter<I: IntoIterator<Item = Count>>(counts: I) -> Self {
        Self(Repr::Counts(counts.into_iter().collect()))
    }
}

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self(Repr::Text { text, author: None, counts: OnceLock::new() })
    }
}

impl From<&str> for Answer {
    fn from(text: &str) -> Self {
        text.to_string().into()
    }
}

macro_rules! answer_from_integer {
    ($($type:ty),*) => {$(
        impl From<$type> for Answer {
            fn from(number: $type) -> Self {
                u64::try_from(number).map_or_else(|_| number.to_string().into(), Self::from)
            }
        }
    )*};
}

answer_from_integer!(i32, i64, i128, isize, u128, usize);

impl From<u32> for Answer {
    fn from(number: u32) -> Self {
        u64::from(number).into()
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Repr::Counts(counts) => counts.iter().format("\n").fmt(f),
            Repr::Text { text, .. } => f.write_str(text.trim_ascii_end()),
        }
    }
}

impl fmt::Debug for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Answer({:?})", self.to_string())
    }
}

/// What a function under test may return: a number, a string, or a `Vec` with one item a line.
pub trait Printed {
    /// The value as a program would print it.
    fn printed(&self) -> String;
}

macro_rules! printed_as_displayed {
    ($($type:ty),*) => {$(
        impl Printed for $type {
            fn printed(&self) -> String {
                self.to_string()
            }
        }
    )*};
}

printed_as_displayed!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);
printed_as_displayed!(String, &str, Count, Answer);

impl<T: Printed> Printed for Vec<T> {
    fn printed(&self) -> String {
        self.iter().map(T::printed).join("\n")
    }
}
