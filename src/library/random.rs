//! A problem's cases for quickcheck and arbitrary.

use std::sync::Arc;

use super::candidates::Candidates;
use crate::coded::{Problem, Space, to_case};
use crate::task::engines;
use crate::task::{Case, Limits};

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

impl<P: Problem, const BEYOND_JUDGE: bool> Random<P, BEYOND_JUDGE> {
    const LIMITS: Limits = if BEYOND_JUDGE { Limits::Solver } else { Limits::Judge };

    fn from_case(case: Case) -> Self {
        Self(case.value::<P>().clone())
    }
}

impl<P: Problem, const BEYOND_JUDGE: bool> quickcheck::Arbitrary for Random<P, BEYOND_JUDGE> {
    fn arbitrary(source: &mut quickcheck::Gen) -> Self {
        Self::from_case(engines::quickcheck::case(&Space::<P>::NEW, source, Self::LIMITS))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let (space, case) = (Arc::new(Space::<P>::NEW), to_case(self.0.clone()));
        Box::new(Candidates::new(space, case, Self::LIMITS).map(Self::from_case))
    }
}

impl<'a, P: Problem, const BEYOND_JUDGE: bool> arbitrary::Arbitrary<'a>
    for Random<P, BEYOND_JUDGE>
{
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
        Ok(Self::from_case(engines::arbitrary::decode(&Space::<P>::NEW, bytes, Self::LIMITS)))
    }
}
