//! How far a case goes, name by name.

use crate::described::case::instance::Instance;
use crate::described::case::value::Value;
use crate::described::language::model::{Model, Role, Variable};
use crate::described::number::Num;
use crate::task::Case;

/// The most bits that a mask in a 32-bit integer safely has.
pub const MASK_BITS: usize = 30;

/// By name: its greatest size, or how far its values are from the allowed one nearest zero.
#[derive(Clone)]
pub struct Levels(pub Vec<f64>);

impl Levels {
    pub fn of(model: &Model, case: &Case) -> Self {
        let level = |(variable, column): (&Variable, &Vec<Value>)| {
            let from = if variable.is_size { Num::ZERO } else { variable.range.nearest_zero() };
            let measures = column.iter().flat_map(Value::measure).filter(|_| is_climbed(variable));
            measures.map(|measure| (&measure - &from).to_f64().abs()).fold(0.0, f64::max)
        };
        Self(model.variables.iter().zip(&Instance::data(case).columns).map(level).collect())
    }

    pub fn fits_in(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(ours, theirs)| ours <= theirs)
    }

    pub fn raise_to(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(ours, theirs)| *ours = ours.max(*theirs));
    }

    /// The least that may cost about as much. Among small levels, a step or two can matter.
    pub fn somewhat_lower(self) -> Self {
        let lower = |level: f64| if level > MASK_BITS as f64 { level / 2.0 } else { level * 0.8 };
        Self(self.0.into_iter().map(lower).collect())
    }

    /// Whether each size is too large for a mask, or as large as it can be.
    pub fn is_past_masks(&self, model: &Model) -> bool {
        self.of_sizes(model)
            .all(|(size, level)| level >= size.range.high.to_f64().min(MASK_BITS as f64))
    }

    pub fn sizes(&self, model: &Model) -> impl Iterator<Item = f64> {
        self.of_sizes(model).map(|(_, level)| level)
    }

    fn of_sizes<'m>(&self, model: &'m Model) -> impl Iterator<Item = (&'m Variable, f64)> {
        model.variables.iter().zip(self.0.iter().copied()).filter(|(it, _)| it.is_size)
    }
}

/// The others follow from these, or have only a few values.
pub fn is_climbed(variable: &Variable) -> bool {
    variable.is_size
        || (variable.is_number()
            && variable.role == Role::Written
            && variable.points_into.is_empty())
}
