//! The steps of a climb, each a little past the one before.

use super::levels::{MASK_BITS, is_climbed};
use crate::described::language::model::{Model, VarId, Variable};
use crate::described::number::Num;

/// The reach of the sizes while values climb.
const SHORT_LISTS: usize = 2;

#[derive(Clone)]
pub struct Step {
    /// By name.
    pub sizes: Vec<usize>,
    pub values: Num,
}

impl Step {
    pub fn largest_size(&self) -> usize {
        self.sizes.iter().copied().max().unwrap_or(0)
    }

    /// With each size half as far past its least.
    pub fn halved(&self, model: &Model) -> Self {
        let halved = |(&size, variable): (&usize, _)| size.midpoint(least_size(variable).min(size));
        Self {
            sizes: self.sizes.iter().zip(&model.variables).map(halved).collect(),
            ..self.clone()
        }
    }
}

/// One at a time while a bit mask could be at stake, by an eighth while a slower exponential could
/// be, and then by `factor`.
fn next_level(level: usize, factor: usize) -> usize {
    match level {
        ..=32 => level + 1,
        33..128 => level + level / 8,
        _ => level.saturating_mul(factor),
    }
}

pub fn least_size(variable: &Variable) -> usize {
    variable.range.low.to_usize().unwrap_or(0)
}

pub fn widest_values(model: &Model) -> Num {
    let plain = model.variables.iter().filter(|variable| is_climbed(variable) && !variable.is_size);
    plain.map(Variable::width).max().unwrap_or(Num::ZERO)
}

pub fn value_steps(model: &Model) -> Vec<Step> {
    const MAX_STEPS: usize = 120;
    let widest = widest_values(model);
    let short =
        |variable: &Variable| if variable.is_size { least_size(variable) + SHORT_LISTS } else { 0 };
    let sizes: Vec<_> = model.variables.iter().map(short).collect();
    let mut steps = vec![Step { sizes: sizes.clone(), values: Num::ONE }];
    while let Some(last) = steps.last().map(|step| &step.values).filter(|&last| *last < widest) {
        let values = match last.to_usize().filter(|&last| last < 1 << 60) {
            _ if steps.len() == MAX_STEPS => widest.clone(),
            Some(last) => next_level(last, 4).into(),
            None => last * last,
        };
        steps.push(Step { sizes: sizes.clone(), values });
    }
    steps
}

/// `most` gives the size at which a name stops, if its own bound is not less.
pub fn size_steps(model: &Model, values: Num, most: impl Fn(VarId) -> usize) -> Vec<Step> {
    let top = |var: VarId| {
        model.variables[var].range.high.to_usize().unwrap_or(usize::MAX).min(most(var))
    };
    let mut sizes: Vec<_> =
        model.variables.iter().map(|it| if it.is_size { least_size(it) } else { 0 }).collect();
    let mut steps = vec![Step { sizes: sizes.clone(), values: values.clone() }];
    loop {
        let growing: Vec<_> = (0..sizes.len())
            .filter(|&var| model.variables[var].is_size && sizes[var] < top(var))
            .collect();
        for &var in &growing {
            let is_small = sizes[var] <= MASK_BITS;
            sizes[var] = next_level(sizes[var], 2).min(top(var));
            if is_small || Some(&var) == growing.last() {
                steps.push(Step { sizes: sizes.clone(), values: values.clone() });
            }
        }
        if growing.is_empty() {
            return steps;
        }
    }
}
