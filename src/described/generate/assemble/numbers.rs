//! Choosing a number: a value, a string's length, or how often it has a letter.

use super::recipe::Use;
use super::{Assembled, Assembler, DeadEnd};
use crate::described::case::estimate::{Estimator, Focus, first_possible};
use crate::described::language::model::{Aspect, VarId};
use crate::described::number::{Interval, Num};

/// A search looks this near to the proposal first, which is cheaper than halving the whole range.
const NEAR: usize = 64;
const WORK_PER_SEARCH: u64 = 20_000;
/// A long search that finds nothing will most likely do so again, so its steps past the first few
/// cost this many times as much. That soon ends a case that cannot be made.
const FRUITLESS_FACTOR: u64 = 25;
const SHORT_SEARCH: u64 = 200;

impl Assembler<'_> {
    /// `within` is the range to start from, if not the name's own.
    pub(super) fn number(
        &mut self,
        var: VarId,
        aspect: &Aspect,
        within: Option<Interval>,
    ) -> Assembled<Num> {
        let variable = &self.model.variables[var];
        let (stuck, decimals) = (DeadEnd::Stuck(variable.span), variable.decimals());
        let mut range = within.unwrap_or_else(|| self.outer_range(var));
        let recipe = self.recipe;
        let uses = || recipe.names[var].uses.iter().filter(|it| it.aspects.contains(aspect));
        for usage in uses() {
            self.narrow(usage, var, aspect, &mut range);
        }
        let mut units = range.in_units(decimals);
        if *aspect == Aspect::Value {
            self.follow_trend(var, &mut units);
        }
        if units.is_empty() {
            return Err(stuck);
        }

        let slot = self.slot(var, aspect, units);
        let (proposal, units) = (self.chooser.number(&slot), slot.range);
        let mut chosen = units.clamp(proposal);
        if *aspect == Aspect::Value && recipe.names[var].is_distinct {
            chosen = self.take_unused(var, chosen, &units).ok_or(stuck)?;
        }
        let may_hold = |assembler: &Self, units: &Interval| {
            let range = &units.shifted(-(decimals as i32));
            uses().all(|usage| assembler.may_hold(usage, var, Some(Focus { var, aspect, range })))
        };
        // Narrowing is exact for a plain bound.
        let is_settled = uses().all(|usage| usage.is_bound) && !recipe.names[var].is_distinct;
        if !is_settled
            && uses().next().is_some()
            && !may_hold(self, &Interval::point(chosen.clone()))
        {
            let upwards_first = self.chooser.below(2) == 1;
            let given = self.work_left.min(WORK_PER_SEARCH);
            let mut left = given;
            let found =
                nearest(&chosen, &units, upwards_first, &mut left, &|units| may_hold(self, units));
            let steps = given - left;
            let fruitless = if found.is_some() { 0 } else { steps.saturating_sub(SHORT_SEARCH) };
            self.work_left = self.work_left.saturating_sub(steps + fruitless * FRUITLESS_FACTOR);
            chosen = found.ok_or(stuck)?;
        }
        Ok(chosen.shifted(-(decimals as i32)))
    }

    pub(super) fn outer_range(&mut self, var: VarId) -> Interval {
        if let Some(range) = &self.names[var].outer_range {
            return range.clone();
        }
        let variable = &self.model.variables[var];
        let mut range = variable.range.clone();
        for usage in &self.recipe.names[var].outer_bounds {
            self.narrow(usage, var, &variable.measured_aspect(), &mut range);
        }
        self.names[var].outer_range.insert(range).clone()
    }

    /// An estimator for each position at which the condition reads the name's current row.
    pub(super) fn estimators<'e>(
        &'e self,
        usage: &'e Use,
        var: VarId,
        focus: Option<Focus<'e>>,
    ) -> impl Iterator<Item = Estimator<'e>> {
        let estimator = Estimator { focus, ..Estimator::new(self.model, &self.partial) };
        let at_positions = usage.strides.iter().filter_map(move |stride| {
            let index = self.index_in_list(self.model.variables[var].list) + 1;
            Some(Estimator { position: Some(stride.position_of(index)?), ..estimator })
        });
        at_positions.chain(usage.strides.is_empty().then_some(estimator))
    }

    fn narrow(&self, usage: &Use, var: VarId, aspect: &Aspect, range: &mut Interval) {
        let before = range.clone();
        if !before.is_empty() {
            let focus = Focus { var, aspect, range: &before };
            for estimator in self.estimators(usage, var, Some(focus)) {
                estimator.narrow(&self.model.conditions[usage.condition].expr, range);
            }
        }
    }

    pub(super) fn may_hold(&self, usage: &Use, var: VarId, focus: Option<Focus>) -> bool {
        let condition = &self.model.conditions[usage.condition].expr;
        self.estimators(usage, var, focus).all(|estimator| estimator.may_hold(condition))
    }

    /// Goes on from the value before, and leaves one for each row to come.
    fn follow_trend(&self, var: VarId, units: &mut Interval) {
        let variable = &self.model.variables[var];
        let Some(trend) = variable.trend else { return };
        let (rows, row) = (self.current_rows(variable.list), self.partial.cursor[variable.list]);
        let previous =
            self.partial.data.columns[var][rows.start..].iter().rev().find_map(|it| it.number());
        let previous = previous.map(|number| number.shifted(variable.decimals() as i32));
        let step = Num::from(trend.strict);
        let kept_back = &step * &(rows.end - row - 1).into();
        let outer = self.names[var].outer_range.as_ref().unwrap_or(&variable.range);
        let outer = outer.in_units(variable.decimals());
        if trend.rising {
            previous.into_iter().for_each(|previous| units.raise_low(&previous + &step));
            units.lower_high(&outer.high - &kept_back);
        } else {
            previous.into_iter().for_each(|previous| units.lower_high(&previous - &step));
            units.raise_low(&outer.low + &kept_back);
        }
    }

    /// The first number from `wanted` on that no earlier row has, going round to the range's start.
    fn take_unused(&mut self, var: VarId, wanted: Num, units: &Interval) -> Option<Num> {
        // A row that is tried again has not kept what it took.
        if self.attempts[self.model.variables[var].list] > 0 {
            return Some(wanted);
        }
        let taken = &mut self.names[var].taken;
        let mut free = [&wanted, &units.low].into_iter().map(|from| taken.first_free(from));
        let free = free.find(|free| *free <= units.high)?;
        taken.take(&free);
        Some(free)
    }
}

/// A number of `range` near to `wanted` that `may_hold` does not rule out.
fn nearest(
    wanted: &Num,
    range: &Interval,
    upwards_first: bool,
    work_left: &mut u64,
    may_hold: &dyn Fn(&Interval) -> bool,
) -> Option<Num> {
    let near =
        Interval::new(range.clamp(wanted - &NEAR.into()), range.clamp(wanted + &NEAR.into()));
    [&near, range].into_iter().find_map(|range| {
        [upwards_first, !upwards_first].into_iter().find_map(|upwards| {
            let (low, high) = if upwards { (wanted, &range.high) } else { (&range.low, wanted) };
            first_possible(Interval::new(low.clone(), high.clone()), !upwards, work_left, may_hold)
        })
    })
}
