//! What one random case is like. Its sizes and its values are scaled apart, so that short lists
//! of huge values come up, and long lists of a few.

use crate::described::model::{Kind, Model, Role, Variable};
use crate::described::values::Num;
use crate::task::Scale;

/// Chooses a number under its argument.
pub type Below<'a> = &'a mut dyn FnMut(usize) -> usize;

const SMALL_SIZES: [usize; 8] = [1, 2, 3, 3, 4, 5, 6, 8];
const MEDIUM_SIZES: [usize; 8] = [8, 10, 12, 15, 18, 30, 60, 200];
const TINY_VALUES: [usize; 8] = [1, 2, 3, 4, 6, 10, 20, 100];

pub struct Style {
    /// By name.
    pub habits: Vec<Habit>,
}

#[derive(Clone)]
pub struct Habit {
    /// How far from the allowed value nearest zero it goes, counted in its last decimal.
    pub reach: Num,
    pub spread: Spread,
    /// Whether a row leaves a fair share of a sum or of a rising range to the later ones.
    pub is_fair: bool,
    /// For a string: the letters that it uses.
    pub letters: Vec<char>,
}

/// How a name's values lie within its reach.
#[derive(Clone, Copy, PartialEq)]
pub enum Spread {
    Even,
    /// Each number of digits is as likely as the next.
    AnyMagnitude,
    /// A few values, over and over.
    Palette,
    /// At the ends, or next to them.
    Ends,
    NearPrevious,
    Rising,
    Falling,
    Least,
    Greatest,
}

impl Style {
    pub fn draw(model: &Model, scale: Scale, below: Below) -> Self {
        use Spread::*;
        const SPREADS: [Spread; 16] = [
            Even,
            Even,
            Even,
            Even,
            Even,
            Even,
            Even,
            AnyMagnitude,
            AnyMagnitude,
            Palette,
            Palette,
            Ends,
            NearPrevious,
            Rising,
            Falling,
            Greatest,
        ];
        let widest = model.variables.iter().map(width).max().unwrap_or(Num::ZERO);
        let common_reach = value_reach(&widest, below);
        let mut habit = |variable: &Variable| {
            let (reach, spread) = if variable.is_size {
                size_habit(&width(variable), scale, below)
            } else if variable.role == Role::Selector {
                (width(variable), [Even, Even, Even, Rising, Falling][below(5)])
            } else {
                let reach = match below(4) {
                    _ if !variable.points_into.is_empty() => width(variable),
                    0 => value_reach(&width(variable), below),
                    _ => common_reach.shifted(below(2) as i32 * variable.decimals() as i32),
                };
                (reach, SPREADS[below(SPREADS.len())])
            };
            Habit { reach, spread, is_fair: below(4) > 0, letters: palette(variable, below) }
        };
        Self { habits: model.variables.iter().map(&mut habit).collect() }
    }

    /// Each size as large as `size_reach` lets it be, and each other name within `value_reach`.
    pub fn fixed(
        model: &Model,
        size_reach: impl Fn(usize) -> Num,
        value_reach: &Num,
        spread: Spread,
    ) -> Self {
        let habit = |(var, variable): (usize, &Variable)| {
            let (reach, spread) = match variable {
                _ if variable.is_size => (size_reach(var), Spread::Greatest),
                _ if variable.role == Role::Selector => (width(variable), Spread::Even),
                _ if !variable.points_into.is_empty() => (width(variable), spread),
                _ => (value_reach.clone(), spread),
            };
            let alphabet =
                if let Kind::Letters(alphabet) = &variable.kind { &alphabet[..] } else { &[] };
            let letters = match spread {
                Spread::Least => alphabet.first().into_iter().copied().collect(),
                _ => alphabet.to_vec(),
            };
            Habit { reach, spread, is_fair: true, letters }
        };
        Self { habits: model.variables.iter().enumerate().map(habit).collect() }
    }

    /// For a case that came out too large, or could not be built at its size.
    pub fn cut_a_size(&mut self, model: &Model, below: Below) {
        let sizes = || (0..model.variables.len()).filter(|&var| model.variables[var].is_size);
        if let Some(var) = sizes().nth(below(sizes().count().max(1))) {
            let habit = &mut self.habits[var];
            habit.reach = habit.reach.clone().min(width(&model.variables[var])).divided_by(8);
        }
    }
}

fn width(variable: &Variable) -> Num {
    variable.range.in_units(variable.decimals()).width()
}

/// A number up to `most`, each number of digits being as likely as the next.
pub fn any_magnitude(most: &Num, below: Below) -> Num {
    let digits =
        most.to_i64().map_or_else(|| most.digits(), |most| most.max(1).ilog10() as usize + 1);
    let ceiling = Num::from(1 + below(9)).shifted(below(digits + 1) as i32);
    ceiling.min(most.clone())
}

fn value_reach(widest: &Num, below: Below) -> Num {
    match below(8) {
        0..=3 => TINY_VALUES[below(TINY_VALUES.len())].into(),
        4 | 5 => any_magnitude(widest, below),
        _ => widest.clone(),
    }
}

fn size_habit(width: &Num, scale: Scale, below: Below) -> (Num, Spread) {
    let spread = [Spread::Even, Spread::Greatest][below(2)];
    match scale {
        Scale::Medium if below(4) > 0 => (MEDIUM_SIZES[below(MEDIUM_SIZES.len())].into(), spread),
        Scale::Large => (any_magnitude(width, below), spread),
        Scale::Maximum if below(4) > 0 => (width.clone(), Spread::Greatest),
        _ => (SMALL_SIZES[below(SMALL_SIZES.len())].into(), spread),
    }
}

/// All of the alphabet, its first few letters, or a few at random that need not differ.
fn palette(variable: &Variable, below: Below) -> Vec<char> {
    let Kind::Letters(alphabet) = &variable.kind else { return Vec::new() };
    match below(4) {
        0 => alphabet.clone(),
        1 | 2 => alphabet.iter().copied().take(2 + below(2)).collect(),
        _ => (0..=below(5)).map(|_| alphabet[below(alphabet.len())]).collect(),
    }
}
