//! What a solver prints.

use std::fmt;
use std::ops::Deref;

use itertools::Itertools;

use super::Count;

/// The right output for a case: its counts, one a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer(Vec<Count>);

impl Deref for Answer {
    type Target = [Count];

    fn deref(&self) -> &[Count] {
        &self.0
    }
}

impl<C: Into<Count>> From<C> for Answer {
    fn from(count: C) -> Self {
        Self(vec![count.into()])
    }
}

impl FromIterator<Count> for Answer {
    fn from_iter<I: IntoIterator<Item = Count>>(counts: I) -> Self {
        Self(counts.into_iter().collect())
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.iter().format("\n").fmt(f)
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
printed_as_displayed!(String, Count, Answer);

impl<T: Printed> Printed for Vec<T> {
    fn printed(&self) -> String {
        self.iter().map(T::printed).join("\n")
    }
}
