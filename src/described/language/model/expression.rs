//! The expressions of a description, with their names resolved, and what can be told from their form.

use std::sync::Arc;

use super::{Comparison, ListId, Model, Operator, VarId};
use crate::described::number::Num;

/// A truth is the number 0 or 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(Num),
    Text(Arc<str>),
    Term(Term),
    /// The undeclared name in `a[i]`.
    Position,
    /// An index into [`Model::aggregates`].
    Aggregate(usize),
    Abs(Box<Expr>),
    Arithmetic(Operator, Box<[Expr; 2]>),
    /// The number is the least amount by which the two sides can differ.
    Compare(Comparison, Box<[Expr; 2]>, Num),
    CompareText(Comparison, Box<[Expr; 2]>),
    And(Box<[Expr; 2]>),
    Or(Box<[Expr; 2]>),
    Not(Box<Expr>),
    IsPrime(Box<Expr>),
}

/// A name's value in the current row, or at an index.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub var: VarId,
    pub index: Option<Box<Expr>>,
    pub aspect: Aspect,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Aspect {
    Value,
    Length,
    /// How often a string has this letter.
    Count(char),
}

/// `term` in each row of a list, folded by `Add`, `Min` or `Max`.
pub struct Aggregate {
    pub fold: Operator,
    pub list: ListId,
    pub term: Expr,
    /// Whether some rows lack a name of the term.
    pub may_skip_rows: bool,
    /// Whether the term also reads a position, or the row of a list that lies beside this one.
    pub looks_aside: bool,
    /// Whether a row's term is known once that row is made. That of `count(a, max(a))` is not.
    pub has_running_total: bool,
}

impl Model {
    pub fn children<'a>(&'a self, expr: &'a Expr) -> &'a [Expr] {
        match expr {
            Expr::Number(_) | Expr::Text(_) | Expr::Position => &[],
            Expr::Term(term) => term.index.as_deref().map_or(&[], std::slice::from_ref),
            Expr::Aggregate(id) => std::slice::from_ref(&self.aggregates[*id].term),
            Expr::Abs(one) | Expr::Not(one) | Expr::IsPrime(one) => std::slice::from_ref(one),
            Expr::Arithmetic(_, two)
            | Expr::Compare(_, two, _)
            | Expr::CompareText(_, two)
            | Expr::And(two)
            | Expr::Or(two) => &two[..],
        }
    }

    /// `expr` and everything inside it.
    pub fn parts<'a>(&'a self, expr: &'a Expr) -> Vec<&'a Expr> {
        [expr]
            .into_iter()
            .chain(self.children(expr).iter().flat_map(|part| self.parts(part)))
            .collect()
    }

    pub fn terms<'a>(&'a self, expr: &'a Expr) -> impl Iterator<Item = &'a Term> {
        self.parts(expr).into_iter().filter_map(Expr::as_term)
    }

    pub fn mentions(&self, expr: &Expr, var: VarId) -> bool {
        self.terms(expr).any(|term| term.var == var)
    }

    /// Whether it reads only the current row of each list.
    pub fn is_plain(&self, expr: &Expr) -> bool {
        self.parts(expr).into_iter().all(|part| match part {
            Expr::Aggregate(_) | Expr::Position => false,
            Expr::Term(term) => term.index.is_none(),
            _ => true,
        })
    }

    /// The most decimals that its value can have.
    pub fn decimals(&self, expr: &Expr) -> u32 {
        const MAX_EXPONENT: usize = 8;
        match expr {
            Expr::Number(number) => number.decimals(),
            Expr::Term(term) => self.variables[term.var].decimals(),
            Expr::Aggregate(id) => self.decimals(&self.aggregates[*id].term),
            Expr::Abs(inner) => self.decimals(inner),
            Expr::Arithmetic(operator, sides) => {
                let [left, right] = sides.each_ref().map(|side| self.decimals(side));
                match operator {
                    Operator::Multiply => left + right,
                    Operator::Divide => 0,
                    Operator::Power => left.saturating_mul(MAX_EXPONENT as u32).min(1000),
                    _ => left.max(right),
                }
            }
            _ => 0,
        }
    }

    pub fn compare(&self, comparison: Comparison, left: Expr, right: Expr) -> Expr {
        let step = Num::ONE.shifted(-(self.decimals(&left).max(self.decimals(&right)) as i32));
        Expr::Compare(comparison, Box::new([left, right]), step)
    }

    /// The name's value, or for a string its length.
    pub fn measure(&self, var: VarId) -> Expr {
        Expr::Term(Term { var, index: None, aspect: self.variables[var].measured_aspect() })
    }
}

impl Expr {
    pub fn number(number: impl Into<Num>) -> Self {
        Self::Number(number.into())
    }

    pub fn name(var: VarId) -> Self {
        Self::Term(Term { var, index: None, aspect: Aspect::Value })
    }

    pub fn with(self, operator: Operator, right: Self) -> Self {
        Self::Arithmetic(operator, Box::new([self, right]))
    }

    pub fn as_term(&self) -> Option<&Term> {
        if let Self::Term(term) = self { Some(term) } else { None }
    }

    /// With each part for which `other` gives one replaced by that. Totals are not looked into.
    pub fn replacing(&self, other: &dyn Fn(&Self) -> Option<Self>) -> Self {
        let one = |inner: &Self| Box::new(inner.replacing(other));
        let two = |sides: &[Self; 2]| Box::new(sides.each_ref().map(|it| it.replacing(other)));
        other(self).unwrap_or_else(|| match self {
            Self::Abs(inner) => Self::Abs(one(inner)),
            Self::Not(inner) => Self::Not(one(inner)),
            Self::IsPrime(inner) => Self::IsPrime(one(inner)),
            Self::Arithmetic(operator, sides) => Self::Arithmetic(*operator, two(sides)),
            Self::Compare(how, sides, step) => Self::Compare(*how, two(sides), step.clone()),
            Self::CompareText(how, sides) => Self::CompareText(*how, two(sides)),
            Self::And(sides) => Self::And(two(sides)),
            Self::Or(sides) => Self::Or(two(sides)),
            _ => self.clone(),
        })
    }

    /// `None` unless it is an index of the form `k * i + c`.
    pub fn stride(&self) -> Option<Stride> {
        self.as_line().filter(|stride| stride.scale != 0)
    }

    fn as_line(&self) -> Option<Stride> {
        let (operator, [left, right]) = match self {
            Self::Position => return Some(Stride { scale: 1, offset: 0 }),
            Self::Number(number) => return Some(Stride { scale: 0, offset: number.to_i64()? }),
            Self::Arithmetic(operator, sides) => {
                (operator, [sides[0].as_line()?, sides[1].as_line()?])
            }
            _ => return None,
        };
        match operator {
            Operator::Add => left.plus(right),
            Operator::Subtract => left.plus(right.times(-1)?),
            Operator::Multiply if left.scale == 0 => right.times(left.offset),
            Operator::Multiply if right.scale == 0 => left.times(right.offset),
            _ => None,
        }
    }
}

/// The index `scale * i + offset`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stride {
    pub scale: i64,
    pub offset: i64,
}

impl Stride {
    /// The `i` that gives this index, if there is one from 1 on.
    pub fn position_of(self, index: usize) -> Option<usize> {
        let scaled = (index as i64).checked_sub(self.offset)?;
        let position = usize::try_from(scaled.checked_div(self.scale)?).ok()?;
        (scaled % self.scale == 0 && position > 0).then_some(position)
    }

    fn plus(self, other: Self) -> Option<Self> {
        let scale = self.scale.checked_add(other.scale)?;
        Some(Self { scale, offset: self.offset.checked_add(other.offset)? })
    }

    fn times(self, factor: i64) -> Option<Self> {
        let scale = self.scale.checked_mul(factor)?;
        Some(Self { scale, offset: self.offset.checked_mul(factor)? })
    }
}

impl Operator {
    /// `None` for a division by 0, or a power that is too large.
    pub fn apply(self, left: &Num, right: &Num) -> Option<Num> {
        match self {
            Self::Add => Some(left + right),
            Self::Subtract => Some(left - right),
            Self::Multiply => Some(left * right),
            Self::Divide => left.div_floor(right),
            Self::Remainder => left.mod_floor(right),
            Self::Power => left.pow(right),
            Self::Min => Some(left.min(right).clone()),
            Self::Max => Some(left.max(right).clone()),
        }
    }
}

impl Comparison {
    pub fn holds<T: Ord + ?Sized>(self, left: &T, right: &T) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::Unequal => left != right,
        }
    }
}
