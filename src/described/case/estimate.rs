//! What an expression can still be, in a case that is only partly made.
//!
//! Each name that has no value yet stands for the interval that it may come to have. The result
//! holds every value that the expression can end up with, and perhaps more.

mod narrow;

pub use narrow::first_possible;

use super::data::{Cursor, Data};
use super::evaluate::aspect_of;
use super::value::Value;
use crate::described::language::model::{
    Aspect, Comparison, Expr, ListId, Model, Operator, ROOT, Term, VarId,
};
use crate::described::number::{Interval, Num};

/// A case in the making.
pub struct Partial {
    pub data: Data,
    pub cursor: Cursor,
    /// By list: whether a row of it is being made.
    pub is_open: Vec<bool>,
    /// By aggregate: its total over the rows that are finished.
    pub totals: Vec<Option<Num>>,
}

impl Partial {
    pub fn new(model: &Model) -> Self {
        let mut is_open = vec![false; model.lists.len()];
        is_open[ROOT] = true;
        let (cursor, totals) = (vec![0; model.lists.len()], vec![None; model.aggregates.len()]);
        Self { data: Data::empty(model), cursor, is_open, totals }
    }
}

/// The number that is about to be chosen, and what it is supposed to be.
#[derive(Clone, Copy)]
pub struct Focus<'a> {
    pub var: VarId,
    pub aspect: &'a Aspect,
    pub range: &'a Interval,
}

#[derive(Clone, Copy)]
pub struct Estimator<'a> {
    pub model: &'a Model,
    pub partial: &'a Partial,
    pub focus: Option<Focus<'a>>,
    /// What `i` is in `a[i]`. `None` for any position.
    pub position: Option<usize>,
    /// Open lists deeper than this are taken to be at some later row.
    pub known_depth: usize,
}

enum Lookup<'a> {
    Known(&'a Value),
    /// It is the name's next value.
    Next,
    Later,
}

impl<'a> Estimator<'a> {
    pub fn new(model: &'a Model, partial: &'a Partial) -> Self {
        Self { model, partial, focus: None, position: None, known_depth: usize::MAX }
    }

    pub fn may_hold(&self, condition: &Expr) -> bool {
        self.range(condition).is_none_or(|truth| truth.high > Num::ZERO)
    }

    /// `None` if a name is known to have no value here.
    pub fn range(&self, expr: &Expr) -> Option<Interval> {
        let both = |sides: &[Expr; 2]| Some((self.range(&sides[0])?, self.range(&sides[1])?));
        Some(match expr {
            Expr::Number(number) => Interval::point(number.clone()),
            Expr::Text(_) => unreachable!("a string is only ever compared"),
            Expr::Term(term) => self.term(term)?,
            Expr::Position => self.position.map_or_else(|| self.any_position(), Interval::point),
            Expr::Aggregate(id) => self.aggregate(*id)?,
            Expr::Abs(inner) => self.range(inner)?.abs(),
            Expr::Arithmetic(operator, sides) => {
                let (left, right) = both(sides)?;
                self.arithmetic(*operator, &left, &right)
            }
            Expr::Compare(comparison, sides, _) => {
                let (left, right) = both(sides)?;
                compare(*comparison, &left, &right)
            }
            Expr::CompareText(comparison, sides) => {
                match (self.text(&sides[0])?, self.text(&sides[1])?) {
                    (Some(left), Some(right)) => Interval::point(comparison.holds(left, right)),
                    _ => Interval::PERHAPS,
                }
            }
            Expr::And(sides) => both(sides).map(|(a, b)| self.arithmetic(Operator::Min, &a, &b))?,
            Expr::Or(sides) => both(sides).map(|(a, b)| self.arithmetic(Operator::Max, &a, &b))?,
            Expr::Not(inner) => Interval::point(Num::ONE).plus(&self.range(inner)?.negated()),
            Expr::IsPrime(inner) => match self.range(inner)?.as_point() {
                Some(number) => Interval::point(number.is_prime()),
                None => Interval::PERHAPS,
            },
        })
    }

    /// What a name that has no value yet may come to have, or for a string its length.
    pub fn unknown(&self, var: VarId) -> Interval {
        let variable = &self.model.variables[var];
        let mut range = variable.range.clone();
        let estimate = |bound| self.range(bound);
        variable.at_least.iter().flat_map(estimate).for_each(|it| range.raise_low(it.low));
        variable.at_most.iter().flat_map(estimate).for_each(|it| range.lower_high(it.high));
        // Then the name's list must be empty, and any interval will do.
        if range.is_empty() { variable.range.clone() } else { range }
    }

    fn is_known(&self, list: ListId) -> bool {
        self.partial.is_open[list] && self.model.lists[list].depth <= self.known_depth
    }

    /// The list's rows, if it has begun in the rows around it.
    fn rows(&self, list: ListId) -> Option<std::ops::Range<usize>> {
        let Partial { data, cursor, .. } = self.partial;
        data.rows(self.model, list, cursor).filter(|_| self.is_known(self.model.lists[list].parent))
    }

    /// `None` for an index outside the list.
    fn look_up(&self, term: &Term) -> Option<Lookup<'a>> {
        let list = self.model.variables[term.var].list;
        let this_row = self.is_known(list).then(|| self.partial.cursor[list]);
        let row = match term.index.as_deref() {
            None => this_row,
            // Any position may be that of the row that is being made.
            Some(Expr::Position) if self.position.is_none() => this_row,
            Some(index) => match (self.range(index)?.as_point(), self.rows(list)) {
                (Some(index), Some(mut rows)) => Some(rows.nth(index.to_usize()?.checked_sub(1)?)?),
                _ => None,
            },
        };
        let column = &self.partial.data.columns[term.var];
        Some(match row {
            Some(row) if row < column.len() => Lookup::Known(&column[row]),
            Some(row) if row == column.len() => Lookup::Next,
            _ => Lookup::Later,
        })
    }

    fn is_focus(&self, term: &Term) -> bool {
        self.focus.is_some_and(|focus| focus.var == term.var && *focus.aspect == term.aspect)
            && matches!(self.look_up(term), Some(Lookup::Next))
    }

    fn term(&self, term: &Term) -> Option<Interval> {
        if self.is_focus(term) {
            return self.focus.map(|focus| focus.range.clone());
        }
        match (self.look_up(term)?, &term.aspect) {
            (Lookup::Known(value), aspect) => aspect_of(value, aspect).map(Interval::point),
            (_, Aspect::Count(_)) => {
                let length = self.term(&Term { aspect: Aspect::Length, ..term.clone() })?;
                Some(Interval::new(Num::ZERO, length.high))
            }
            _ => Some(self.unknown(term.var)),
        }
    }

    /// The string that the name's next value must be, if the condition says that two are equal.
    pub fn required_text(&self, condition: &Expr, var: VarId) -> Option<Value> {
        let Expr::CompareText(Comparison::Equal, sides) = condition else { return None };
        let is_next =
            |term: &Term| term.var == var && matches!(self.look_up(term), Some(Lookup::Next));
        let own = sides.iter().position(|side| side.as_term().is_some_and(is_next))?;
        self.text(&sides[1 - own])?.map(Value::from)
    }

    /// `Some(None)` for a string that is not known yet.
    fn text<'e>(&self, expr: &'e Expr) -> Option<Option<&'e str>>
    where
        'a: 'e,
    {
        match expr {
            Expr::Text(text) => Some(Some(text)),
            Expr::Term(term) => match self.look_up(term)? {
                Lookup::Known(value) => value.text().map(Some),
                Lookup::Next | Lookup::Later => Some(None),
            },
            _ => unreachable!("only names and quotes are strings"),
        }
    }

    fn any_position(&self) -> Interval {
        let Some(focus) = self.focus else {
            return Interval::new(Num::ONE, self.model.huge.clone());
        };
        let list = self.model.variables[focus.var].list;
        let most = if list == ROOT { self.model.huge.clone() } else { self.count(list).high };
        Interval::new(Num::ONE, most.max(Num::ONE))
    }

    pub fn count(&self, list: ListId) -> Interval {
        let list = &self.model.lists[list];
        let mut count = self.range(&list.count).unwrap_or(Interval::point(Num::ZERO));
        if list.presence.is_some() || count.low < Num::ZERO {
            count = Interval::new(Num::ZERO, count.high.max(Num::ZERO));
        }
        count
    }

    fn aggregate(&self, id: usize) -> Option<Interval> {
        let aggregate = &self.model.aggregates[id];
        let this_row = self.is_known(aggregate.list).then(|| self.range(&aggregate.term)).flatten();
        match (self.other_rows(id), this_row) {
            (Some(others), Some(this_row)) => {
                Some(self.arithmetic(aggregate.fold, &others, &this_row))
            }
            (others, this_row) => others.or(this_row),
        }
    }

    /// An aggregate over all rows but the one that is being made.
    fn other_rows(&self, id: usize) -> Option<Interval> {
        let aggregate = &self.model.aggregates[id];
        let (list, is_open) = (aggregate.list, self.is_known(aggregate.list));
        let (finished, to_come) = match self.rows(list).filter(|_| aggregate.has_running_total) {
            Some(rows) => {
                let to_come = if is_open { rows.end - self.partial.cursor[list] - 1 } else { 0 };
                (self.partial.totals[id].clone(), Interval::point(to_come))
            }
            None => {
                let mut to_come = self.count(list).plus(&Interval::point(-i64::from(is_open)));
                to_come.raise_low(Num::ZERO);
                (None, to_come)
            }
        };
        let finished = finished.map(Interval::point);
        let depth = self.known_depth.min(self.model.lists[list].depth - 1);
        let later = Self { known_depth: depth, ..*self };
        let one_row = (to_come.high > Num::ZERO).then(|| later.range(&aggregate.term)).flatten();
        if aggregate.fold != Operator::Add {
            return match (finished, one_row) {
                (Some(finished), Some(row)) => {
                    Some(self.arithmetic(aggregate.fold, &finished, &row).hull(&finished))
                }
                (finished, row) => finished.or(row),
            };
        }
        let zero = Interval::point(Num::ZERO);
        let mut one_row = one_row.unwrap_or(zero.clone());
        if aggregate.may_skip_rows {
            one_row = one_row.hull(&zero);
        }
        Some(finished.unwrap_or(zero).plus(&one_row.times(&to_come)))
    }

    fn arithmetic(&self, operator: Operator, left: &Interval, right: &Interval) -> Interval {
        let corners = || left.at_corners(right, |a, b| operator.apply(a, b));
        let anything = || Interval::new(-&self.model.huge, self.model.huge.clone());
        let are_points = left.as_point().and(right.as_point()).is_some();
        let result = match operator {
            Operator::Add => Some(left.plus(right)),
            Operator::Subtract => Some(left.plus(&right.negated())),
            Operator::Multiply | Operator::Min | Operator::Max => corners(),
            _ if are_points => operator.apply(&left.low, &right.low).map(Interval::point),
            Operator::Divide if right.contains(&Num::ZERO) => None,
            Operator::Divide => corners(),
            Operator::Remainder => Some(remainder(left, right)),
            Operator::Power if right.low < Num::ZERO => None,
            Operator::Power => Some(self.power(left, right)),
        };
        result.unwrap_or_else(anything)
    }

    fn power(&self, base: &Interval, exponent: &Interval) -> Interval {
        let raise =
            |base: &Num, exponent: &Num| base.pow(exponent).unwrap_or(self.model.huge.clone());
        let size = base.abs();
        let sizes = size.at_corners(exponent, |base, exponent| Some(raise(base, exponent)));
        let sizes = sizes.expect("a power that is too large is taken for huge");
        let is_even = exponent.as_point().and_then(Num::to_i64).is_some_and(|it| it % 2 == 0);
        if base.low >= Num::ZERO || is_even { sizes } else { sizes.hull(&sizes.negated()) }
    }
}

fn remainder(left: &Interval, divisor: &Interval) -> Interval {
    // Between two multiples of the divisor, the remainder rises with the number.
    let within_one_turn = divisor.as_point().and_then(|divisor| {
        let is_one_turn = left.low.div_floor(divisor)? == left.high.div_floor(divisor)?;
        let ends = [left.low.mod_floor(divisor)?, left.high.mod_floor(divisor)?];
        Interval::around(ends).filter(|_| is_one_turn)
    });
    within_one_turn.unwrap_or_else(|| divisor.hull(&Interval::point(Num::ZERO)))
}

fn compare(comparison: Comparison, left: &Interval, right: &Interval) -> Interval {
    let are_same = left.as_point().is_some() && left == right;
    let overlap = left.low <= right.high && right.low <= left.high;
    match comparison {
        Comparison::Less => Interval::new(left.high < right.low, left.low < right.high),
        Comparison::AtMost => Interval::new(left.high <= right.low, left.low <= right.high),
        Comparison::Equal => Interval::new(are_same, overlap),
        Comparison::Unequal => Interval::new(!overlap, !are_same),
    }
}
