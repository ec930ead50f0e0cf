//! Whether what a search compared is enough for a pass, where nothing failed.
//!
//! A search is not held to any amount for its own sake, since the user may ask for few cases and a
//! problem may have few inputs. It falls short only where something has kept it from comparing.

use super::{Basis, Comparison, Inputs, Limitation, Obstacle, Quantity, Rejection, Task};

/// A reference must get as far as lists or grids of this many cells, or as many values of one
/// number. Trying every order of six things takes no time.
pub const LEAST_CELLS: f64 = 6.0;
/// And every size must get to this, which has a first, a last and one between.
pub const LEAST_SIZE: f64 = 3.0;
/// With fewer different inputs than this, those that were thrown away or never run matter.
const FEW_INPUTS: u64 = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Grounds {
    Sufficient,
    /// There is no reference and no checker, so no comparison was asked for.
    NoneSought,
    Insufficient(Shortfall),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shortfall {
    ReferencesStopped {
        references: Vec<(String, Limitation)>,
        from: Option<Threshold>,
    },
    /// With `from`, it let nothing through from there on.
    Rejected {
        rejection: Rejection,
        cases: u64,
        out_of: u64,
        from: Option<Threshold>,
    },
    Obstructed(Obstacle),
    OutOfTime {
        compared: u64,
    },
    OneAnswer(String),
    CheckerWithoutReference,
    /// For a cross-check of the references themselves.
    NothingToCrossCheck,
}

/// The first value of a name that no compared case had.
#[derive(Clone, Debug, PartialEq)]
pub struct Threshold {
    pub name: String,
    pub value: String,
}

impl Threshold {
    fn of(quantity: &Quantity) -> Option<Self> {
        Some(Self { name: quantity.name.clone(), value: quantity.first_missed.clone()? })
    }
}

impl Task {
    /// `was_cut_short` says that time ran out before the least work was done.
    pub fn grounds(&self, was_cut_short: bool) -> Grounds {
        match self.oracle.basis() {
            Basis::Solvers { .. } => Grounds::Sufficient,
            Basis::References(it) if !it.references.is_empty() => {
                let shortfall = it.shortfall(self.space.obstacle(), was_cut_short);
                shortfall.map_or(Grounds::Sufficient, Grounds::Insufficient)
            }
            Basis::References(_) if self.checker.package_flags().is_some() => Grounds::NoneSought,
            Basis::References(_) => Grounds::Insufficient(Shortfall::CheckerWithoutReference),
        }
    }

    /// The same for a search of the oracle's own mistakes, which cross-checked so many cases. One
    /// reference can only be held to the answers that came with cases.
    pub fn grounds_of_a_cross_check(&self, cases: u64, was_cut_short: bool) -> Grounds {
        match self.oracle.basis() {
            Basis::References(it) if it.references.len() < 2 => match cases {
                0 => Grounds::Insufficient(Shortfall::NothingToCrossCheck),
                _ => Grounds::Sufficient,
            },
            _ => self.grounds(was_cut_short),
        }
    }
}

impl Comparison {
    fn shortfall(&self, obstacle: Option<Obstacle>, was_cut_short: bool) -> Option<Shortfall> {
        let Inputs { compared, uncompared, rejected, are_all_tried } = self.inputs;
        let are_few = compared < FEW_INPUTS;
        let are_most_rejected = (compared == 0 && rejected > 0)
            || !are_all_tried
                && (are_few && rejected > 3 * compared
                    || self.short_quantity(|it| it.tried).is_some());
        let has_stopped = (compared as f64) < LEAST_CELLS && uncompared > compared;

        if was_cut_short && are_few && !are_all_tried {
            return Some(Shortfall::OutOfTime { compared });
        }
        if let short_quantity = self.short_quantity(|it| it.valid)
            && (has_stopped || short_quantity.is_some())
        {
            let stopped = || self.quantities.iter().filter(|it| it.first_missed.is_some());
            let quantity = short_quantity.or(stopped().min_by_key(|it| it.compared as u64));
            let from = quantity.and_then(Threshold::of);
            return Some(Shortfall::ReferencesStopped {
                references: self.limitations.clone(),
                from,
            });
        }
        if let Some((rejection, cases)) =
            self.commonest_rejection.clone().filter(|_| are_most_rejected)
        {
            let out_of = self.answered + self.unanswered + self.rejected;
            let from = self.short_quantity(|it| it.tried).and_then(Threshold::of);
            return Some(Shortfall::Rejected { rejection, cases, out_of, from });
        }
        if let Some(obstacle) = obstacle.filter(|it| are_few && 10 * it.rejected > 9 * it.tried) {
            return Some(Shortfall::Obstructed(obstacle));
        }
        let could_vary = compared > 1 && !(are_all_tried && uncompared == 0);
        self.only_answer.clone().filter(|_| could_vary).map(Shortfall::OneAnswer)
    }

    /// If the compared cases are both tiny and far smaller than `others`: the size that is most to
    /// blame, or else the value.
    fn short_quantity(&self, others: fn(&Quantity) -> f64) -> Option<&Quantity> {
        let sizes = || self.quantities.iter().filter(|it| it.is_size && it.is_free);
        let is_short =
            |compared: f64, others: f64, least| compared < least && 2.0 * compared < others;
        let cells = |of: fn(&Quantity) -> f64| sizes().map(|it| of(it).max(1.0)).product();
        let has_few_cells = is_short(cells(|it| it.compared), cells(others), LEAST_CELLS);
        let short = self.quantities.iter().filter(|it| match it.is_size {
            _ if !it.is_free => false,
            true if has_few_cells => it.compared < others(it),
            true => is_short(it.compared, others(it), LEAST_SIZE),
            false => it.compared < LEAST_SIZE && others(it) >= LEAST_CELLS,
        });
        short.min_by_key(|it| (!it.is_size, it.compared as u64))
    }
}

#[cfg(test)]
mod tests;
