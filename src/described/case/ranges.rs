//! The range that each name has in any case, worked out from all the conditions together.

use super::data::MAX_VALUES;
use super::estimate::{Estimator, Focus, Partial, first_possible};
use crate::described::language::mistake::Parsed;
use crate::described::language::model::{
    Condition, Expr, Kind, ListId, Model, Operator, ROOT, Role, VarId,
};
use crate::described::language::pattern::UNBOUNDED;
use crate::described::number::{Interval, MAX_DIGITS, Num};

/// A bound may pass through this many names.
const MAX_ROUNDS: usize = 24;
/// For one search by halving.
const MAX_HALVINGS: u64 = 8000;

pub fn work_out(model: &mut Model) -> Parsed<()> {
    let parts = || model.conditions.iter().flat_map(|condition| model.parts(&condition.expr));
    let digits =
        parts().map(|part| if let Expr::Number(it) = part { it.digits() } else { 0 }).max();
    // Products of the description's own numbers have fewer digits. A power such as 10^n may not, but
    // longer numbers are slow to work with, so they are only tried if need be.
    let usual = digits.unwrap_or(0) * 2 + 320;
    let has_powers = parts().any(|part| matches!(part, Expr::Arithmetic(Operator::Power, _)));
    match work_out_within(model, usual) {
        Err(_) if has_powers && usual <= MAX_DIGITS => work_out_within(model, MAX_DIGITS + 1),
        result => result,
    }
}

/// A bound with more digits counts as none.
fn work_out_within(model: &mut Model, digits: usize) -> Parsed<()> {
    let far = digits as i32;
    let (unbounded, huge) = (Num::ONE.shifted(far), Num::ONE.shifted(far * 2 + 40));
    model.huge = huge.clone();
    for variable in model.variables.iter_mut().filter(|variable| variable.role != Role::Selector) {
        variable.range = match &variable.kind {
            Kind::Number { .. } => Interval::new(-&huge, huge.clone()),
            Kind::Letters(_) => Interval::new(Num::ZERO, huge.clone()),
            Kind::Tokens(tokens) => {
                Interval::around(tokens.iter().map(|it| it.chars().count().into()))
                    .expect("there is one")
            }
            Kind::Pattern(pattern) if pattern.lengths.max == UNBOUNDED => {
                Interval::new(pattern.lengths.min, huge.clone())
            }
            Kind::Pattern(pattern) => Interval::new(pattern.lengths.min, pattern.lengths.max),
        };
    }

    let bounder = Bounder { unbounded };
    for _ in 0..MAX_ROUNDS {
        // Halving is costly while ranges are vast, so it waits until sums and differences are done.
        if !bounder.tighten_all(model, false)? && !bounder.tighten_all(model, true)? {
            break;
        }
    }
    (0..model.variables.len()).try_for_each(|var| bounder.require_bounds(model, var))?;
    (0..model.lists.len()).try_for_each(|list| require_room(model, list))
}

struct Bounder {
    /// A bound from here on only echoes that some name has none.
    unbounded: Num,
}

impl Bounder {
    /// Says whether any range changed.
    fn tighten_all(&self, model: &mut Model, by_halving: bool) -> Parsed<bool> {
        let mut changed = false;
        for var in 0..model.variables.len() {
            let old = model.variables[var].range.clone();
            let mut range =
                self.tightened(model, var, by_halving, |it| always_applies(model, it, var))?;
            // `W` in `1 <= w <= W` takes its bound from `w` even if the list may be empty.
            if by_halving && range == old && self.lacks_a_bound(&range) {
                let loose = self.tightened(model, var, true, |_| true).unwrap_or(old.clone());
                if range.low < -&self.unbounded {
                    range.low = loose.low;
                }
                if range.high > self.unbounded {
                    range.high = loose.high;
                }
            }
            // An end that only creeps along with another unbounded name has not really moved.
            let is_real = |end: &Num| end.abs() < self.unbounded;
            let kept = |new: Num, old: &Num| if is_real(&new) { new } else { old.clone() };
            range = Interval::new(kept(range.low, &old.low), kept(range.high, &old.high));
            changed |= range != old;
            model.variables[var].range = range;
        }
        Ok(changed)
    }

    fn tightened(
        &self,
        model: &Model,
        var: VarId,
        by_halving: bool,
        applies: impl Fn(&Condition) -> bool,
    ) -> Parsed<Interval> {
        let variable = &model.variables[var];
        let mut partial = Partial::new(model);
        for (list, is_open) in partial.is_open.iter_mut().enumerate() {
            *is_open = model.encloses(list, variable.list);
        }
        let (aspect, decimals) = (&variable.measured_aspect(), variable.decimals());
        let base = Estimator::new(model, &partial);
        let mut range = variable.range.clone();
        if let Some(of) = variable.member_of {
            range.raise_low(model.variables[of].range.low.clone());
            range.lower_high(model.variables[of].range.high.clone());
        }
        for condition in
            model.conditions.iter().filter(|it| model.mentions(&it.expr, var) && applies(it))
        {
            let before = range.clone();
            Estimator { focus: Some(Focus { var, aspect, range: &before }), ..base }
                .narrow(&condition.expr, &mut range);
            let mut units = range.in_units(decimals);
            let may_hold = |units: &Interval| {
                let range = &units.shifted(-(decimals as i32));
                Estimator { focus: Some(Focus { var, aspect, range }), ..base }
                    .may_hold(&condition.expr)
            };
            if by_halving && !units.is_empty() {
                units = halved(units, &may_hold);
            }
            if units.is_empty() || !may_hold(&units) {
                // A name may have no possible value if its list is always empty, which is no use either.
                let name = &variable.name;
                let message =
                    format!("no value of `{name}` satisfies this and the other constraints");
                return condition.span.refuse(message, "loosen it, or one of the others");
            }
            range = units.shifted(-(decimals as i32));
        }
        Ok(range)
    }

    fn lacks_a_bound(&self, range: &Interval) -> bool {
        range.abs().high >= self.unbounded
    }

    fn require_bounds(&self, model: &Model, var: VarId) -> Parsed<()> {
        let variable = &model.variables[var];
        let name = &variable.name;
        let (no_lower, no_upper) =
            (variable.range.low < -&self.unbounded, variable.range.high > self.unbounded);
        let lacks = |what: &str, bound: String| {
            variable.span.refuse(what, format!("add `{bound}` under `where:`"))
        };
        match (no_lower, no_upper) {
            (false, false) if variable.is_number() || variable.range.high <= MAX_VALUES.into() => {
                Ok(())
            }
            (false, false) => {
                let help = format!("a case may have {MAX_VALUES} values and letters");
                variable.span.refuse(format!("`{name}` can be too long"), help)
            }
            _ if !variable.is_number() => lacks(
                &format!("the length of `{name}` has no upper bound"),
                format!("len({name}) <= 100"),
            ),
            (true, true) => variable.span.refuse(
                format!("`{name}` has no bounds"),
                format!("add `1 <= {name} <= 100` under `where:`, or say that it is a string"),
            ),
            (true, _) => lacks(&format!("`{name}` has no lower bound"), format!("1 <= {name}")),
            (_, true) => lacks(&format!("`{name}` has no upper bound"), format!("{name} <= 100")),
        }
    }
}

/// Without the values at each end that cannot hold. An end stays if its search is cut short.
fn halved(units: Interval, may_hold: &dyn Fn(&Interval) -> bool) -> Interval {
    let end = |end: &Num, from_top| {
        let mut work_left = MAX_HALVINGS;
        if may_hold(&Interval::point(end.clone())) {
            return Some(end.clone());
        }
        first_possible(units.clone(), from_top, &mut work_left, may_hold)
            .or((work_left == 0).then(|| end.clone()))
    };
    match (end(&units.low, false), end(&units.high, true)) {
        (Some(low), Some(high)) => Interval::new(low, high),
        _ => Interval::new(Num::ONE, Num::ZERO),
    }
}

/// Whether the condition says something of every value of `var`, and not only of those that come
/// with a row of another list, or with a certain choice.
fn always_applies(model: &Model, condition: &Condition, var: VarId) -> bool {
    let own = &model.variables[var];
    let partial = Partial::new(model);
    let has_a_row = |mut list: ListId| {
        while !model.encloses(list, own.list) {
            if Estimator::new(model, &partial).count(list).low < Num::ONE {
                return false;
            }
            list = model.lists[list].parent;
        }
        true
    };
    let extremes_exist = model.parts(&condition.expr).into_iter().all(|part| match part {
        Expr::Aggregate(id) => {
            let aggregate = &model.aggregates[*id];
            aggregate.fold == Operator::Add || has_a_row(aggregate.list)
        }
        _ => true,
    });
    let terms_exist = model.terms(&condition.expr).all(|term| {
        let other = &model.variables[term.var];
        let is_chosen = other.presence.as_ref().is_none_or(|theirs| {
            let ours = own.presence.as_ref().filter(|ours| ours.selector == theirs.selector);
            ours.is_some_and(|ours| {
                ours.choices.iter().all(|choice| theirs.choices.contains(choice))
            })
        });
        let is_in_list = match term.index.as_deref() {
            None => true,
            Some(Expr::Position) if own.list != ROOT => {
                model.lists[other.list].count == model.lists[own.list].count
            }
            Some(Expr::Position) => has_a_row(other.list),
            Some(_) => false,
        };
        is_chosen && is_in_list
    });
    has_a_row(condition.list) && extremes_exist && terms_exist
}

fn require_room(model: &Model, list: ListId) -> Parsed<()> {
    let count = Estimator::new(model, &Partial::new(model)).count(list);
    // Each side of a grid may be large, as long as not both are.
    let is_product = matches!(model.lists[list].count, Expr::Arithmetic(..));
    if count.low > MAX_VALUES.into() || (count.high > MAX_VALUES.into() && !is_product) {
        let help = format!("a case may have {MAX_VALUES} values, so give its count a lower limit");
        return model.lists[list].span.refuse("this list can be too long", help);
    }
    Ok(())
}
