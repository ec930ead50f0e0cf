//! The cases that a described problem always gets: each bound, in short lists and at full size.

use fastrand::Rng;
use itertools::Itertools;

use super::maker::Maker;
use super::model::ROOT;
use super::sources::{Spread, Style};
use super::values::Num;
use crate::task::{FixedCase, FixedKind};

const SHORT: usize = 4;

pub fn extremes(maker: &Maker) -> Vec<FixedCase> {
    let (model, all) = (&*maker.model, &maker.model.huge);
    let is_inner = |var: usize| model.variables[var].list != ROOT;
    let has_inner_sizes =
        (0..model.variables.len()).any(|var| model.variables[var].is_size && is_inner(var));
    // Whether a size counts things that have sizes of their own, as the number of tests does.
    let is_outer = |var| has_inner_sizes && !is_inner(var);
    let (mut cases, mut rng) = (Vec::new(), Rng::with_seed(0));
    let mut add = |kind, name: String, sizes: &dyn Fn(usize) -> Num, spread| {
        let made = maker
            .in_style(Style::fixed(model, sizes, all, spread), &mut |limit| rng.usize(..limit));
        cases.extend(made.map(|case| FixedCase { kind, name, case, given: None }));
    };

    for (values, spread) in
        [("least", Spread::Least), ("greatest", Spread::Greatest), ("extreme", Spread::Ends)]
    {
        add(FixedKind::Edge, format!("smallest-with-{values}-values"), &|_| Num::ZERO, spread);
        add(FixedKind::Edge, format!("short-with-{values}-values"), &|_| SHORT.into(), spread);
    }
    let one_large = |var| if is_outer(var) { Num::ZERO } else { all.clone() };
    for (values, spread) in [
        ("least", Spread::Least),
        ("greatest", Spread::Greatest),
        ("rising", Spread::Rising),
        ("falling", Spread::Falling),
        ("random", Spread::Even),
    ] {
        add(FixedKind::Slow, format!("full-size-with-{values}-values"), &one_large, spread);
    }
    if has_inner_sizes {
        add(FixedKind::Slow, "most-tests".into(), &|_| all.clone(), Spread::Even);
    }
    cases.into_iter().unique_by(|fixed| fixed.case.clone()).collect()
}
