//! Where cases come from. Each random engine makes a generator's choices in its own way.

mod arbitrary;
mod proptest;
mod quickcheck;

use std::fmt;

pub use self::arbitrary::decode;
pub use self::proptest::strategy;
use super::examine::is_within;
use crate::problem::{Draw, Limits, Problem};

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
    pub(crate) fn cases<P: Problem>(
        self,
        seed: u64,
        limits: Limits,
    ) -> Box<dyn Iterator<Item = P>> {
        match self {
            Self::Proptest => Box::new(proptest::cases(seed, limits)),
            Self::Quickcheck => Box::new(quickcheck::cases(seed, limits)),
            Self::Arbitrary => Box::new(arbitrary::cases(seed, limits)),
            Self::Exhaustive => Box::new(std::iter::empty()),
        }
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// A random case within the judge's limits, for `quickcheck!` tests and `arbitrary` fuzz targets.
///
/// `Random<P, true>` may also go beyond those limits, as far as the problem's own solvers do.
///
/// ```
/// use dpcheck::{Problem, Random, problems::StoneBridges};
///
/// fn agree(Random(case): Random<StoneBridges>) -> bool {
///     case.memo() == case.table()
/// }
/// quickcheck::quickcheck(agree as fn(_) -> _);
/// ```
#[derive(Clone, Debug)]
pub struct Random<P, const BEYOND_JUDGE: bool = false>(pub P);

impl<P, const BEYOND_JUDGE: bool> Random<P, BEYOND_JUDGE> {
    const LIMITS: Limits = if BEYOND_JUDGE { Limits::Solver } else { Limits::Judge };
}

/// Generates until a case is within the limits. `up_to(n)` is the engine's choice from `0..=n`,
/// and `unsteered_seed` is for [`Draw::new`].
fn generate<P: Problem>(
    unsteered_seed: u64,
    limits: Limits,
    mut up_to: impl FnMut(usize) -> usize,
) -> P {
    let cases = (0..1000)
        .map(|retry| P::generate(&mut Draw::new(&mut up_to, unsteered_seed ^ retry, limits)));
    let found = cases.into_iter().find(|case| is_within(limits, case));
    found.unwrap_or_else(|| panic!("{} generates no case within the judge's limits", P::NAME))
}
