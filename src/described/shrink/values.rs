//! Numbers nearer zero.

use std::iter;

use itertools::Itertools;

use crate::described::case::data::Data;
use crate::described::case::value::Value;
use crate::described::language::model::{Model, VarId};
use crate::described::number::Num;
use crate::task::runs;

const RUNS_IN_A_LARGE_CASE: usize = 16;
/// Pairs are formed among so many values.
const VALUES_IN_PAIRS: usize = 16;

#[derive(Clone, Copy)]
struct Place<'a> {
    var: VarId,
    row: usize,
    number: &'a Num,
}

/// The names whose values can change without the case's shape changing.
fn free_names(model: &Model) -> impl Iterator<Item = VarId> + Clone {
    (0..model.variables.len())
        .filter(|&var| model.variables[var].is_number() && !model.variables[var].is_size)
}

fn changed(data: &Data, vars: &[VarId], change: impl Fn(VarId, usize, &Num) -> Num) -> Data {
    let mut data = data.clone();
    for &var in vars {
        for (row, value) in data.columns[var].iter_mut().enumerate() {
            if let Value::Number(number) = value {
                *number = change(var, row, number);
            }
        }
    }
    data
}

/// `number` moved towards zero by `step`, but not past it.
fn nearer(number: &Num, step: &Num) -> Num {
    if *number < Num::ZERO {
        (number + step).min(Num::ZERO)
    } else {
        (number - step).max(Num::ZERO)
    }
}

/// The whole of `distance`, then half of it, a quarter, and so on down to the name's last decimal.
fn steps(distance: &Num, decimals: u32) -> impl Iterator<Item = Num> + Clone + use<> {
    const MAX_STEPS: usize = 200;
    let units = distance.abs().shifted(decimals as i32).floor();
    let halves = iter::successors(Some(units), |step| Some(step.divided_by(2)))
        .take_while(|step| *step > Num::ZERO);
    halves.take(MAX_STEPS).map(move |step| step.shifted(-(decimals as i32)))
}

/// Changes to all values, or to all of one name, that keep how they relate to each other.
pub fn together<'a>(model: &'a Model, data: &'a Data) -> impl Iterator<Item = Data> + 'a {
    let plain =
        free_names(model).filter(|&var| model.variables[var].points_into.is_empty()).collect_vec();
    let groups = [plain].into_iter().chain(free_names(model).map(|var| vec![var])).unique();
    groups.flat_map(move |vars| {
        let numbers = vars.iter().flat_map(|&var| &data.columns[var]).filter_map(Value::number);
        let sizes = numbers.map(Num::abs).sorted().dedup().collect_vec();
        let least = vars
            .iter()
            .map(|&var| model.variables[var].range.nearest_zero().abs())
            .max()
            .unwrap_or(Num::ZERO);
        let spare = sizes.first().map_or(Num::ZERO, |smallest| smallest - &least);
        type Change = Box<dyn Fn(&Num) -> Num>;
        let mut changes: Vec<Change> = vec![Box::new(|_| Num::ZERO)];
        // Each value's rank keeps their order.
        for first_rank in [least.clone(), &least + &Num::ONE] {
            let sizes = sizes.clone();
            changes.push(Box::new(move |number| {
                let rank = &first_rank + &sizes.partition_point(|size| *size < number.abs()).into();
                if *number < Num::ZERO { -&rank } else { rank }
            }));
        }
        changes.push(Box::new(Num::abs));
        changes.push(Box::new(move |number| nearer(number, &spare)));
        for divisor in [1_000_000, 1000, 10, 3, 2, 1] {
            changes.push(Box::new(move |number| {
                nearer(number, &(&number.abs() - &number.abs().divided_by(divisor)))
            }));
        }
        changes.push(Box::new(|number| nearer(number, &Num::ONE)));
        changes.into_iter().map(move |change| changed(data, &vars, |_, _, number| change(number)))
    })
}

/// One name's sum, in as few values as can hold it. That frees rows where only the sum matters. Where
/// it overflows, a sum that wraps round just once to the same 32 bits may do.
pub fn poured<'a>(model: &'a Model, data: &'a Data) -> impl Iterator<Item = Data> + 'a {
    let is_an_amount =
        |&var: &VarId| model.variables[var].points_into.is_empty() && !model.is_distinct(var);
    free_names(model).filter(is_an_amount).flat_map(move |var| {
        let least = model.variables[var].range.nearest_zero();
        let numbers = data.columns[var].iter().filter_map(Value::number);
        let sum = numbers.fold(Num::ZERO, |sum, number| &sum + &(number - &least));
        let round = Num::from(if sum < Num::ZERO { -1_i64 << 32 } else { 1 << 32 });
        let wrapped = &sum.mod_floor(&round).expect("it is not 0") + &round;
        let wrapped = Some(wrapped).filter(|wrapped| wrapped.abs() < sum.abs());
        wrapped.into_iter().chain([sum]).map(move |amount| pour(model, data, var, amount))
    })
}

/// The name's values hold `amount` between them, beyond their least, and the last get theirs first.
fn pour(model: &Model, data: &Data, var: VarId, mut amount: Num) -> Data {
    let range = &model.variables[var].range;
    let (least, mut data) = (range.nearest_zero(), data.clone());
    for value in data.columns[var].iter_mut().rev().filter(|value| value.is_present()) {
        let number = range.clamp(&least + &amount);
        amount = &amount - &(&number - &least);
        *value = number.into();
    }
    data
}

/// A run of one name's values goes to zero.
pub fn in_runs<'a>(
    model: &'a Model,
    data: &'a Data,
    is_small: bool,
) -> impl Iterator<Item = Data> + 'a {
    free_names(model).flat_map(move |var| {
        let runs = runs(data.columns[var].len()).take(if is_small {
            usize::MAX
        } else {
            RUNS_IN_A_LARGE_CASE
        });
        runs.map(move |run| {
            changed(
                data,
                &[var],
                |_, row, number| if run.contains(&row) { Num::ZERO } else { number.clone() },
            )
        })
    })
}

/// One value, all that are equal to it, or two at once.
pub fn one_by_one<'a>(model: &'a Model, data: &'a Data) -> impl Iterator<Item = Data> + 'a {
    let places = move || {
        free_names(model).flat_map(move |var| {
            data.columns[var]
                .iter()
                .enumerate()
                .filter_map(move |(row, value)| Some(Place { var, row, number: value.number()? }))
        })
    };
    let steps_of = move |place: Place| {
        let variable = &model.variables[place.var];
        steps(&(place.number - &variable.range.nearest_zero()), variable.decimals())
    };
    let with = move |changes: &[(Place, Num)]| {
        let mut data = data.clone();
        changes
            .iter()
            .for_each(|(place, number)| data.columns[place.var][place.row] = number.clone().into());
        data
    };

    let equals = places().duplicates_by(|place| place.number).flat_map(move |place| {
        steps_of(place).map(move |step| {
            let equal = places().filter(|other| other.number == place.number);
            with(&equal.map(|other| (other, nearer(other.number, &step))).collect_vec())
        })
    });
    let singles = places().flat_map(move |place| {
        let rounder = [place.number.floor(), place.number.abs()].into_iter();
        rounder
            .chain(steps_of(place).map(move |step| nearer(place.number, &step)))
            .map(move |number| with(&[(place, number)]))
    });
    let pairs =
        places().take(VALUES_IN_PAIRS).collect_vec().into_iter().array_combinations().flat_map(
            move |[one, other]| {
                // Their difference stays, or else their sum, or they change places.
                let moves = steps_of(one).flat_map(move |step| {
                    let moved = nearer(one.number, &step);
                    let sum_kept = &(other.number + one.number) - &moved;
                    [nearer(other.number, &step), sum_kept]
                        .map(|second| [(one, moved.clone()), (other, second)])
                });
                let swap = [(one, other.number.clone()), (other, one.number.clone())];
                moves.chain([swap]).map(move |changes| with(&changes))
            },
        );
    equals.chain(singles).chain(pairs)
}
