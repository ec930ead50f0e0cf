//! From a condition to the values of one number that can still satisfy it.

use super::Estimator;
use crate::described::language::model::{Comparison, Expr, Operator};
use crate::described::number::{Interval, Num};

#[derive(Clone, Copy)]
enum Side {
    AtLeast,
    AtMost,
}

impl Side {
    fn flipped(self) -> Self {
        match self {
            Self::AtLeast => Self::AtMost,
            Self::AtMost => Self::AtLeast,
        }
    }

    /// The end of `range` that makes this bound easiest to meet.
    fn easiest(self, range: Interval) -> Num {
        match self {
            Self::AtLeast => range.high,
            Self::AtMost => range.low,
        }
    }
}

impl Estimator<'_> {
    /// Cuts from `range` what the focus cannot be, as far as sums and differences show that.
    pub fn narrow(&self, condition: &Expr, range: &mut Interval) {
        let Expr::Compare(comparison, sides, step) = condition else { return };
        let (Some(left), Some(right)) = (self.range(&sides[0]), self.range(&sides[1])) else {
            return;
        };
        let gap = match comparison {
            Comparison::Unequal => return,
            Comparison::Less => step,
            Comparison::AtMost | Comparison::Equal => &Num::ZERO,
        };
        self.bound(&sides[0], Side::AtMost, &right.high - gap, range);
        self.bound(&sides[1], Side::AtLeast, &left.low + gap, range);
        if *comparison == Comparison::Equal {
            self.bound(&sides[0], Side::AtLeast, right.low, range);
            self.bound(&sides[1], Side::AtMost, left.high, range);
        }
    }

    /// Passes a bound on `expr` down to the focus.
    fn bound(&self, expr: &Expr, side: Side, limit: Num, range: &mut Interval) {
        match (expr, side) {
            (Expr::Term(term), Side::AtLeast) if self.is_focus(term) => range.raise_low(limit),
            (Expr::Term(term), Side::AtMost) if self.is_focus(term) => range.lower_high(limit),
            (Expr::Abs(inner), Side::AtMost) => {
                self.bound(inner, Side::AtLeast, -&limit, range);
                self.bound(inner, Side::AtMost, limit, range);
            }
            (Expr::Arithmetic(operator, sides), _) => {
                self.bound_sides(*operator, sides, side, limit, range)
            }
            (Expr::Aggregate(id), _) if self.is_known(self.model.aggregates[*id].list) => {
                let aggregate = &self.model.aggregates[*id];
                match (aggregate.fold, side) {
                    (Operator::Add, _) => {
                        let others = self.other_rows(*id).map_or(Num::ZERO, |it| side.easiest(it));
                        self.bound(&aggregate.term, side, &limit - &others, range);
                    }
                    (Operator::Max, Side::AtMost) | (Operator::Min, Side::AtLeast) => {
                        self.bound(&aggregate.term, side, limit, range);
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn bound_sides(
        &self,
        operator: Operator,
        sides: &[Expr; 2],
        side: Side,
        limit: Num,
        range: &mut Interval,
    ) {
        let (Some(left), Some(right)) = (self.range(&sides[0]), self.range(&sides[1])) else {
            return;
        };
        match (operator, side) {
            (Operator::Add, _) => {
                self.bound(&sides[0], side, &limit - &side.easiest(right), range);
                self.bound(&sides[1], side, &limit - &side.easiest(left), range);
            }
            (Operator::Subtract, _) => {
                self.bound(&sides[0], side, &limit + &side.flipped().easiest(right), range);
                self.bound(&sides[1], side.flipped(), &side.easiest(left) - &limit, range);
            }
            (Operator::Max, Side::AtMost) | (Operator::Min, Side::AtLeast) => {
                sides.iter().for_each(|part| self.bound(part, side, limit.clone(), range));
            }
            _ => {}
        }
    }
}

/// The least number in `range`, or with `from_top` the greatest, that `may_hold` does not rule out.
/// That is asked of whole intervals, and halving goes on only where it says yes. Each question costs
/// one unit of `work_left`, and with none left the answer is `None`.
pub fn first_possible(
    range: Interval,
    from_top: bool,
    work_left: &mut u64,
    may_hold: impl Fn(&Interval) -> bool,
) -> Option<Num> {
    let mut pending = vec![range];
    while let Some(range) = pending.pop() {
        *work_left = work_left.checked_sub(1)?;
        if range.is_empty() || !may_hold(&range) {
            continue;
        }
        if range.low == range.high {
            return Some(range.low);
        }
        let middle = (&range.low + &range.high).divided_by(2);
        let halves =
            [Interval::new(&middle + &Num::ONE, range.high), Interval::new(range.low, middle)];
        if from_top {
            pending.extend(halves.into_iter().rev());
        } else {
            pending.extend(halves);
        }
    }
    None
}
