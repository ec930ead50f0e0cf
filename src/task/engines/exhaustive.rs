//! Listing every case, one whole size at a time.

use crate::task::CaseSpace;

/// A problem may have no case of most sizes, so listing needs an end of its own.
pub const MAX_LISTED_SIZE: usize = 1000;

/// Every case of up to this size has passed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cleared {
    pub size: usize,
    pub cases: u64,
}

/// How many cases there are of one size.
pub struct Listed {
    pub size: usize,
    pub cases: u64,
}

impl Cleared {
    /// After the next size has passed too.
    pub fn and(self, next: Listed) -> Self {
        Self { size: next.size, cases: self.cases + next.cases }
    }
}

/// Each size from 0 on, for as long as their cases total at most `budget`.
pub fn sizes_within(space: &dyn CaseSpace, budget: u64) -> impl Iterator<Item = Listed> {
    (0..=MAX_LISTED_SIZE).scan(budget, |left, size| {
        let cases = space.all_of_size(size)?.take(left.saturating_add(1) as usize).count() as u64;
        *left = left.checked_sub(cases)?;
        Some(Listed { size, cases })
    })
}
