//! One value of a case.

use std::fmt;
use std::sync::Arc;

use super::text::Text;

use crate::described::number::Num;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// The name belongs to a choice that this row did not make.
    Absent,
    Number(Num),
    Text(Arc<Text>),
}

impl Value {
    pub fn number(&self) -> Option<&Num> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text.as_str()) } else { None }
    }

    pub fn is_present(&self) -> bool {
        !matches!(self, Self::Absent)
    }

    /// A number itself, and a string's length.
    pub fn measure(&self) -> Option<Num> {
        match self {
            Self::Absent => None,
            Self::Number(number) => Some(number.clone()),
            Self::Text(text) => Some(text.len().into()),
        }
    }

    /// What it adds to the size of a case: 1 for a number, and a string's letters.
    pub fn size(&self) -> usize {
        match self {
            Self::Absent => 0,
            Self::Number(_) => 1,
            Self::Text(text) => text.len(),
        }
    }
}

impl From<Num> for Value {
    fn from(number: Num) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        String::from(text).into()
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(Arc::new(Text::new(text)))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Absent => Ok(()),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => f.write_str(text.as_str()),
        }
    }
}
