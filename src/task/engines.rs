//! Where generated cases come from. Each random engine makes a generator's choices in its own way.

pub mod arbitrary;
mod exhaustive;
mod generate;
pub mod proptest;
pub mod quickcheck;

use std::{fmt, iter};

pub use exhaustive::{Cleared, Listed, MAX_LISTED_SIZE, sizes_within};

use super::{CaseSpace, Cases, Limits};

/// A source of cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Engine {
    /// A proptest strategy.
    Proptest,
    /// A quickcheck `Arbitrary` impl.
    Quickcheck,
    /// Random bytes, decoded as the fuzz targets decode theirs.
    Arbitrary,
    /// Every case up to a size, smallest first.
    Exhaustive,
}

impl Engine {
    /// Every engine.
    pub const ALL: [Self; 4] =
        [Self::Proptest, Self::Quickcheck, Self::Arbitrary, Self::Exhaustive];

    /// An endless stream that depends on nothing but the seed. `Exhaustive` has none.
    pub(crate) fn cases(self, space: &dyn CaseSpace, seed: u64, limits: Limits) -> Cases<'_> {
        match self {
            Self::Proptest => Box::new(proptest::cases(space, seed, limits)),
            Self::Quickcheck => Box::new(quickcheck::cases(space, seed, limits)),
            Self::Arbitrary => Box::new(arbitrary::cases(space, seed, limits)),
            Self::Exhaustive => Box::new(iter::empty()),
        }
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}
