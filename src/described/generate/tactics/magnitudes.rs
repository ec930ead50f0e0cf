//! Sizes and values of every magnitude, scaled apart, so that short lists of huge values come up,
//! and long lists of a few.

use super::bounds::greatest;
use super::uniform::even;
use super::{Below, Distribution, Pick, Style, Tactic, evenly};
use crate::described::language::model::{Model, Role, Variable};
use crate::described::number::{Interval, Num};
use crate::task::Scale;

const SMALL_SIZES: [usize; 8] = [1, 2, 3, 4, 4, 5, 6, 8];
const MEDIUM_SIZES: [usize; 8] = [8, 10, 12, 15, 18, 30, 60, 200];
const TINY_VALUES: [usize; 8] = [1, 2, 3, 4, 6, 10, 20, 100];

pub const TACTIC: Tactic = Tactic {
    distributions: &[any_magnitude as Distribution; 2],
    restyle,
    ..Tactic::named("magnitudes")
};

fn restyle(style: &mut Style, model: &Model, scale: Scale, below: Below) {
    let widest = model
        .variables
        .iter()
        .filter(|it| !it.is_size)
        .map(Variable::width)
        .max()
        .unwrap_or(Num::ZERO);
    let common_radius = value_radius(&widest, scale, below);
    for (var, (name_style, variable)) in style.names.iter_mut().zip(&model.variables).enumerate() {
        name_style.is_fair = below(4) > 0;
        if variable.is_size {
            name_style.distribution = [even, greatest][below(2)];
            name_style.radius = match scale {
                // Many tests would share out what one could have.
                Scale::Large | Scale::Maximum if model.is_outer_size(var) && below(3) > 0 => {
                    below(2).into()
                }
                Scale::Medium if below(4) > 0 => MEDIUM_SIZES[below(MEDIUM_SIZES.len())].into(),
                Scale::Large => up_to(&variable.width(), below),
                Scale::Maximum if below(4) > 0 => {
                    name_style.distribution = greatest;
                    variable.width()
                }
                _ => SMALL_SIZES[below(SMALL_SIZES.len())].into(),
            };
        } else if variable.role != Role::Selector && variable.points_into.is_empty() {
            name_style.radius = match below(4) {
                0 => value_radius(&variable.width(), scale, below),
                _ => common_radius.shifted(below(2) as i32 * variable.decimals() as i32),
            };
        }
    }
}

fn value_radius(widest: &Num, scale: Scale, below: Below) -> Num {
    match below(8) {
        2.. if scale == Scale::Maximum => widest.clone(),
        0..=3 => TINY_VALUES[below(TINY_VALUES.len())].into(),
        4 | 5 => up_to(widest, below),
        _ => widest.clone(),
    }
}

/// Each number of digits is as likely as the next.
fn up_to(most: &Num, below: Below) -> Num {
    let digits =
        most.to_i64().map_or_else(|| most.digits(), |most| most.max(1).ilog10() as usize + 1);
    Num::from(1 + below(9)).shifted(below(digits + 1) as i32).min(most.clone())
}

pub fn any_magnitude(pick: &mut Pick) -> Num {
    let Pick { window, below, .. } = pick;
    let (anchor, radius) = (window.nearest_zero(), up_to(&window.width(), below));
    evenly(&Interval::new(window.clamp(&anchor - &radius), window.clamp(&anchor + &radius)), below)
}
