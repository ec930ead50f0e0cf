//! A comma in a chain of comparisons. It joins two names in `1 <= u, v <= n`, and parts two
//! constraints in `u <= n, u != v`.

use super::tree::{Comparison, Expr, Form};

#[derive(Clone, Copy, PartialEq)]
pub enum Comma {
    Joins,
    Parts,
    /// The line alone does not tell, as in `a <= b, c <= d`.
    Doubtful,
}

/// Which way a comparison runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Rising,
    Falling,
    Neither,
}

/// What surrounds a comma that has a comparison on each side.
pub struct Surroundings<'a> {
    /// The lists of operands before it, the last of which it would add to.
    pub lists: &'a [Vec<Expr>],
    pub directions: [Direction; 2],
    pub next: &'a Expr,
    /// The first operand after the next comparison.
    pub beyond: &'a Expr,
}

impl Direction {
    pub fn of(comparison: Comparison, is_swapped: bool) -> Self {
        match comparison {
            Comparison::Equal | Comparison::Unequal => Self::Neither,
            _ if is_swapped => Self::Falling,
            _ => Self::Rising,
        }
    }
}

impl Surroundings<'_> {
    pub fn comma(&self) -> Comma {
        let [before, after] = self.directions;
        if before != after || before == Direction::Neither {
            return Comma::Parts;
        }
        // No chain compares a name with itself.
        let is_earlier = |name: &str| self.lists.iter().flatten().any(|it| it.is_name(name));
        let is_compared_again = matches!(&self.beyond.form, Form::Name(name) if is_earlier(name));
        match self.lists {
            [bound, _] if is_constant(&bound[0]) && is_compared_again => Comma::Doubtful,
            [bound, _] if is_constant(&bound[0]) => Comma::Joins,
            _ if is_compared_again || names(self.next).into_iter().any(is_earlier) => Comma::Parts,
            _ => Comma::Doubtful,
        }
    }
}

/// Those outside brackets.
fn names(expr: &Expr) -> Vec<&str> {
    match &expr.form {
        Form::Name(name) => vec![name],
        Form::Index(..) => Vec::new(),
        _ => expr.children().iter().flat_map(names).collect(),
    }
}

pub fn is_constant(expr: &Expr) -> bool {
    match &expr.form {
        Form::Number(_) | Form::Text(_) => true,
        Form::Negate(inner) => is_constant(inner),
        Form::Arithmetic(_, sides) => sides.iter().all(is_constant),
        _ => false,
    }
}
