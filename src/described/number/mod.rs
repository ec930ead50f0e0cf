//! Exact numbers, and ranges of them.

mod interval;
mod num;

pub use interval::Interval;
pub use num::{MAX_DIGITS, Num};
