//! What the assembler would otherwise look up again for each value.

use itertools::Itertools;

use crate::described::case::value::Value;
use crate::described::language::model::{
    Aspect, Claim, Comparison, Condition, Expr, Kind, Model, Operator, ROOT, Stride, VarId,
};

pub struct Recipe {
    pub names: Vec<Name>,
    pub lists: Vec<Contents>,
}

pub struct Name {
    /// The plain bounds that are the same for each row: from outside the name's list, or from a name
    /// that has no value yet.
    pub outer_bounds: Vec<Use>,
    /// All other conditions.
    pub uses: Vec<Use>,
    /// The letters that a condition counts.
    pub counted: Vec<char>,
    pub tokens: Vec<Value>,
    pub is_distinct: bool,
    /// See [`Slot::is_shared`](super::Slot::is_shared).
    pub is_shared: bool,
}

/// A condition that bears on a name at the time when its value is chosen.
pub struct Use {
    pub condition: usize,
    pub aspects: Vec<Aspect>,
    /// For a condition on positions: each index at which it reads the name.
    pub strides: Vec<Stride>,
    /// It is a plain bound on the name itself.
    pub is_bound: bool,
}

/// What belongs to a list directly.
pub struct Contents {
    pub variables: Vec<VarId>,
    /// Indices of rules, and of aggregates.
    pub distinct: Vec<usize>,
    pub apart: Vec<usize>,
    pub aggregates: Vec<usize>,
}

impl Recipe {
    pub fn new(model: &Model) -> Self {
        let rules = |list, is_meant: fn(&Claim) -> bool| {
            model.rules.iter().positions(|it| it.list == list && is_meant(&it.claim)).collect()
        };
        let contents = |list| Contents {
            variables: model.variables_in(list).collect(),
            distinct: rules(list, |claim| matches!(claim, Claim::Distinct(_))),
            apart: rules(list, |claim| matches!(claim, Claim::Apart(_))),
            aggregates: model.aggregates.iter().positions(|it| it.list == list).collect(),
        };
        Self {
            names: (0..model.variables.len()).map(|var| name(model, var)).collect(),
            lists: (0..model.lists.len()).map(contents).collect(),
        }
    }
}

fn name(model: &Model, var: VarId) -> Name {
    let variable = &model.variables[var];
    let uses = (0..model.conditions.len()).filter_map(|id| usage(model, id, var));
    let (outer_bounds, uses): (Vec<_>, _) = uses.partition(|it| is_outer_bound(model, it, var));
    let counted = uses.iter().flat_map(|usage| &usage.aspects).filter_map(|aspect| match aspect {
        Aspect::Count(letter) => Some(*letter),
        _ => None,
    });
    let is_summed =
        model.aggregates.iter().any(|it| it.fold == Operator::Add && model.mentions(&it.term, var));
    let tokens = match &variable.kind {
        Kind::Tokens(tokens) => tokens.iter().map(|token| Value::from(&**token)).collect(),
        _ => Vec::new(),
    };
    let is_shared = is_summed || (variable.trend.is_some() && variable.is_number());
    let (counted, is_distinct) = (counted.unique().collect(), model.is_distinct(var));
    Name { outer_bounds, uses, counted, tokens, is_distinct, is_shared }
}

fn usage(model: &Model, id: usize, var: VarId) -> Option<Use> {
    let condition = &model.conditions[id];
    let terms = model.terms(&condition.expr).filter(|term| term.var == var).collect_vec();
    let strides =
        terms.iter().filter_map(|term| term.index.as_ref()?.stride()).unique().collect_vec();
    let applies = !terms.is_empty()
        && model.encloses(condition.list, model.variables[var].list)
        && condition.has_position != strides.is_empty();
    applies.then(|| Use {
        condition: id,
        aspects: terms.iter().map(|term| term.aspect.clone()).collect(),
        strides,
        is_bound: terms.len() == 1 && is_bound(model, condition, var),
    })
}

fn is_outer_bound(model: &Model, usage: &Use, var: VarId) -> bool {
    let list = model.variables[var].list;
    let is_alike_in_each_row = |other: VarId| {
        let variable = &model.variables[other];
        variable.list != list || (other > var && variable.presence.is_none())
    };
    let names = model.terms(&model.conditions[usage.condition].expr).map(|term| term.var);
    usage.is_bound && list != ROOT && names.filter(|&it| it != var).all(is_alike_in_each_row)
}

fn is_bound(model: &Model, condition: &Condition, var: VarId) -> bool {
    let own = model.measure(var);
    let Expr::Compare(comparison, sides, _) = &condition.expr else { return false };
    let is_bare = match &sides[0] {
        Expr::Abs(inner) if **inner == own => *comparison != Comparison::Equal,
        _ => sides.contains(&own),
    };
    is_bare && *comparison != Comparison::Unequal && model.is_plain(&condition.expr)
}
