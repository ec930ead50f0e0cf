//! The simpler neighbours of a case: fewer values first, then values nearer zero.
//!
//! Each step edits the values with no regard for the constraints. The assembler then follows the
//! edited case, and moves whatever no longer fits, so related values move together.

mod cut;
mod markers;
mod strings;
mod values;

use fastrand::Rng;

use super::case::data::Data;
use super::generate::maker::Maker;
use crate::task::Move;

/// In a larger case, steps that change one value are too many to try.
const SMALL_CASE: usize = 300;

pub fn simpler<'a>(
    maker: &'a Maker,
    data: &'a Data,
    size: usize,
) -> impl Iterator<Item = Move<'a>> + 'a {
    let (model, is_small) = (&*maker.model, size <= SMALL_CASE);
    let edits = cut::all(model, data, is_small)
        .chain(strings::shorter(model, data, is_small))
        .chain(values::together(model, data))
        .chain(values::poured(model, data))
        .chain(strings::plainer(model, data, is_small))
        .chain(values::in_runs(model, data, is_small))
        .chain(values::one_by_one(model, data).take(if is_small { usize::MAX } else { 0 }));
    edits.filter(move |edited| edited != data).map(move |edited| {
        Box::new(move || maker.following(&edited, None, &mut Rng::with_seed(0)).ok()) as _
    })
}
