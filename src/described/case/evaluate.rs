//! The value of an expression in a case.

use super::data::{Cursor, Data};
use super::value::Value;
use crate::described::language::model::{Aspect, Expr, Model, Operator, Term};
use crate::described::number::Num;

#[derive(Clone, Copy, PartialEq)]
pub enum Undefined {
    /// A name has no value here, so a condition says nothing.
    Absent,
    /// A division by 0, or a power that is too large. A condition is then false.
    Arithmetic,
}

pub struct Evaluator<'a> {
    pub model: &'a Model,
    pub data: &'a Data,
    pub cursor: &'a mut Cursor,
    /// What `i` is in `a[i]`.
    pub position: usize,
    /// A condition may compare each row with a total, which must not be worked out for each.
    totals: Option<&'a mut Totals>,
}

/// By aggregate: the row of its list's parent in which it was last worked out, and the result.
pub type Totals = Vec<Option<(usize, Result<Num, Undefined>)>>;

impl<'a> Evaluator<'a> {
    pub fn new(model: &'a Model, data: &'a Data, cursor: &'a mut Cursor) -> Self {
        Self { model, data, cursor, position: 0, totals: None }
    }

    pub fn keeping(self, totals: &'a mut Totals) -> Self {
        Self { totals: Some(totals), ..self }
    }

    pub fn holds(&mut self, condition: &Expr) -> bool {
        match self.number(condition) {
            Ok(truth) => truth != Num::ZERO,
            Err(why) => why == Undefined::Absent,
        }
    }

    /// `None` unless it is a whole number from 0 on.
    pub fn count(&mut self, expr: &Expr) -> Option<usize> {
        self.number(expr).ok()?.to_usize()
    }

    pub fn number(&mut self, expr: &Expr) -> Result<Num, Undefined> {
        Ok(match expr {
            Expr::Number(number) => number.clone(),
            Expr::Text(_) => unreachable!("a string is only ever compared"),
            Expr::Term(term) => {
                aspect_of(self.value(term)?, &term.aspect).ok_or(Undefined::Absent)?
            }
            Expr::Position => self.position.into(),
            Expr::Aggregate(id) => self.aggregate(*id)?,
            Expr::Abs(inner) => self.number(inner)?.abs(),
            Expr::Arithmetic(operator, sides) => {
                let (left, right) = (self.number(&sides[0])?, self.number(&sides[1])?);
                operator.apply(&left, &right).ok_or(Undefined::Arithmetic)?
            }
            Expr::Compare(comparison, sides, _) => {
                comparison.holds(&self.number(&sides[0])?, &self.number(&sides[1])?).into()
            }
            Expr::CompareText(comparison, sides) => {
                comparison.holds(self.text(&sides[0])?, self.text(&sides[1])?).into()
            }
            Expr::And(sides) => self.short_circuit(sides, Num::ZERO)?,
            Expr::Or(sides) => self.short_circuit(sides, Num::ONE)?,
            Expr::Not(inner) => (self.number(inner)? == Num::ZERO).into(),
            Expr::IsPrime(inner) => self.number(inner)?.is_prime().into(),
        })
    }

    /// Of a number or a string.
    pub fn any_value(&mut self, expr: &Expr) -> Option<Value> {
        match expr {
            Expr::Term(term) if term.aspect == Aspect::Value => {
                self.value(term).ok().filter(|it| it.is_present()).cloned()
            }
            _ => self.number(expr).ok().map(Value::Number),
        }
    }

    /// The row of its name's list that the term means.
    pub fn row(&mut self, term: &Term) -> Result<usize, Undefined> {
        let list = self.model.variables[term.var].list;
        let Some(index) = &term.index else { return Ok(self.cursor[list]) };
        let index = self.number(index)?.to_usize().and_then(|index| index.checked_sub(1));
        let rows = self.data.rows(self.model, list, self.cursor);
        rows.zip(index).and_then(|(mut rows, index)| rows.nth(index)).ok_or(Undefined::Absent)
    }

    fn value(&mut self, term: &Term) -> Result<&'a Value, Undefined> {
        self.data.columns[term.var].get(self.row(term)?).ok_or(Undefined::Absent)
    }

    fn text<'e>(&mut self, expr: &'e Expr) -> Result<&'e str, Undefined>
    where
        'a: 'e,
    {
        match expr {
            Expr::Text(text) => Ok(text),
            Expr::Term(term) => self.value(term)?.text().ok_or(Undefined::Absent),
            _ => unreachable!("only names and quotes are strings"),
        }
    }

    /// If the left side is `decisive`, the right may divide by 0. It must still have its names.
    fn short_circuit(&mut self, sides: &[Expr; 2], decisive: Num) -> Result<Num, Undefined> {
        let (left, right) = (self.number(&sides[0])?, self.number(&sides[1]));
        if left == decisive && right != Err(Undefined::Absent) { Ok(left) } else { right }
    }

    fn aggregate(&mut self, id: usize) -> Result<Num, Undefined> {
        let aggregate = &self.model.aggregates[id];
        let parent_row = self.cursor[self.model.lists[aggregate.list].parent];
        if let Some((row, total)) = self.totals.as_ref().and_then(|totals| totals[id].as_ref())
            && *row == parent_row
        {
            return total.clone();
        }
        let total = self.folded(id);
        let stays_the_same =
            !aggregate.looks_aside && self.data.is_filled(self.model, aggregate.list);
        if let Some(totals) = self.totals.as_mut().filter(|_| stays_the_same) {
            totals[id] = Some((parent_row, total.clone()));
        }
        total
    }

    fn folded(&mut self, id: usize) -> Result<Num, Undefined> {
        let aggregate = &self.model.aggregates[id];
        let rows =
            self.data.rows(self.model, aggregate.list, self.cursor).ok_or(Undefined::Absent)?;
        let outer_row = self.cursor[aggregate.list];
        let mut total = (aggregate.fold == Operator::Add).then_some(Num::ZERO);
        let folded = rows.into_iter().try_for_each(|row| {
            self.cursor[aggregate.list] = row;
            self.fold_row(id, &mut total)
        });
        self.cursor[aggregate.list] = outer_row;
        folded.and(total.ok_or(Undefined::Absent))
    }

    /// Takes the cursor's row into an aggregate's total.
    pub fn fold_row(&mut self, id: usize, total: &mut Option<Num>) -> Result<(), Undefined> {
        let aggregate = &self.model.aggregates[id];
        match (self.number(&aggregate.term), &*total) {
            (Ok(term), Some(so_far)) => *total = aggregate.fold.apply(so_far, &term),
            (Ok(term), None) => *total = Some(term),
            (Err(Undefined::Absent), _) => {}
            (Err(why), _) => return Err(why),
        }
        Ok(())
    }
}

#[inline]
pub fn aspect_of(value: &Value, aspect: &Aspect) -> Option<Num> {
    match (aspect, value) {
        (Aspect::Value | Aspect::Length, _) => value.measure(),
        (Aspect::Count(letter), Value::Text(text)) => Some(text.count(*letter).into()),
        (Aspect::Count(_), _) => None,
    }
}
