//! A description's names as the axes that a reference's cost may depend on.

use fastrand::Rng;

use super::trust::{Axis, AxisKind, Extent};
use crate::described::case::instance::Instance;
use crate::described::generate::maker::{MAX_GENERATED, Maker};
use crate::described::generate::tactics::{
    Distribution, Style, bounds, magnitudes, order, uniform,
};
use crate::described::language::model::{Comparison, Expr, Model, Role, VarId};
use crate::described::number::Num;
use crate::task::{Case, Deadline};

/// The kinds of case that are tried at one extent, in turn.
const DISTRIBUTIONS: [Distribution; 5] =
    [uniform::even, bounds::greatest, order::rising, uniform::even, magnitudes::any_magnitude];

pub struct Axes {
    pub all: Vec<Axis>,
    /// By axis.
    names: Vec<Name>,
}

struct Name {
    var: VarId,
    /// For `r` in `l <= r`, that is `l`. A brute force's cost lies in the gap between the two.
    starts_at: Option<VarId>,
}

impl Axes {
    pub fn new(model: &Model) -> Self {
        let (mut all, mut names) = (Vec::new(), Vec::new());
        for (var, variable) in model.variables.iter().enumerate() {
            // The other names follow from these, or have only a few values.
            let is_free_value = variable.is_number()
                && variable.role == Role::Written
                && variable.points_into.is_empty();
            if variable.is_size {
                let kind = if model.is_outer_size(var) { AxisKind::Tests } else { AxisKind::Size };
                let [least, most] = [&variable.range.low, &variable.range.high].map(Num::to_f64);
                all.push(Axis { kind, least: least.max(0.0), most: most.max(0.0) });
                names.push(Name { var, starts_at: None });
            } else if is_free_value {
                let most = variable.width().to_f64();
                all.push(Axis { kind: AxisKind::Value, least: 0.0, most });
                names.push(Name { var, starts_at: starts_at(model, var) });
            }
        }
        Self { all, names }
    }

    pub fn extent(&self, model: &Model, case: &Case) -> Extent {
        let columns = &Instance::data(case).columns;
        Extent::new(&self.all, |at, axis| {
            let Name { var, starts_at } = self.names[at];
            let variable = &model.variables[var];
            let zero = if axis.is_size() { Num::ZERO } else { variable.range.nearest_zero() };
            let distances = columns[var].iter().enumerate().filter_map(|(row, value)| {
                let start = starts_at.and_then(|start| columns[start][row].number());
                Some((&value.measure()? - start.unwrap_or(&zero)).abs())
            });
            distances.max().map_or(0.0, |far| far.shifted(variable.decimals() as i32).to_f64())
        })
    }

    /// A case of about this extent. `number` chooses its kind.
    pub fn case(
        &self,
        maker: &Maker,
        extent: &Extent,
        number: usize,
        deadline: Deadline,
        rng: &mut Rng,
    ) -> Option<Case> {
        let model = &*maker.model;
        let distribution = DISTRIBUTIONS[number % DISTRIBUTIONS.len()];
        let mut style = Style::fixed(model, |_| Num::ZERO, &model.huge, distribution);
        for ((name, axis), far) in self.names.iter().zip(&self.all).zip(&extent.0) {
            let radius = Num::parse(&format!("{:.0}", far - axis.least));
            style.names[name.var].radius = radius.unwrap_or(model.huge.clone());
        }
        maker.in_style(style, MAX_GENERATED, deadline, &mut |limit| rng.usize(..limit)).ok()
    }
}

fn starts_at(model: &Model, var: VarId) -> Option<VarId> {
    model.conditions.iter().find_map(|condition| {
        let Expr::Compare(Comparison::Less | Comparison::AtMost, sides, _) = &condition.expr else {
            return None;
        };
        let start = sides[0].as_term()?.var;
        let is_beside = start < var && model.variables[start].list == model.variables[var].list;
        (is_beside && **sides == [Expr::name(start), Expr::name(var)]).then_some(start)
    })
}
