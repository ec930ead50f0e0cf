//! Conditions that follow from the layout and the rules. They keep a generator out of dead ends.

use crate::described::language::mistake::Span;
use crate::described::language::model::Comparison::{AtMost, Equal};
use crate::described::language::model::Operator::{
    Add, Divide, Max, Min, Multiply, Power, Subtract,
};
use crate::described::language::model::{
    Claim, Condition, Expr, Graph, Kind, ListId, Model, VarId, Vertices,
};
use crate::described::number::Num;

fn number(number: usize) -> Expr {
    Expr::number(number)
}

fn implied(model: &Model, list: ListId, span: Span, expr: Expr) -> Condition {
    Condition { expr, list: model.lists[list].parent, span, has_position: false, is_implied: true }
}

/// No count is negative, and a graph's edges suit its vertices.
pub fn add_before_bounds(model: &mut Model) {
    let mut conditions = Vec::new();
    for (id, list) in model.lists.iter().enumerate().filter(|(_, list)| list.presence.is_none()) {
        for count in [&list.count].into_iter().chain(&list.columns) {
            let is_not_negative = model.compare(AtMost, number(0), count.clone());
            conditions.push(implied(model, id, list.span, is_not_negative));
        }
    }
    for rule in &model.rules {
        if let Claim::Graph(graph) = &rule.claim
            && is_in_every_row(model, &graph.ends)
        {
            let limits = edge_limits(model, graph, model.lists[rule.list].count.clone());
            conditions
                .extend(limits.into_iter().map(|expr| implied(model, rule.list, rule.span, expr)));
        }
    }
    model.conditions.extend(conditions);
}

fn edge_limits(model: &Model, graph: &Graph, edges: Expr) -> Vec<Expr> {
    let vertices = match &graph.vertices {
        Vertices::Range(first, last) => {
            last.clone().with(Subtract, first.clone()).with(Add, number(1))
        }
        Vertices::Named(var) => model.lists[model.variables[*var].list].count.clone(),
    };
    let others = vertices.clone().with(Subtract, number(1)).with(Max, number(0));
    let ordered_pairs = vertices.clone().with(Multiply, others.clone());
    let shape = graph.shape;
    let at_most = |most| model.compare(AtMost, edges.clone(), most);
    let none_without = |least| {
        let enough = model.compare(AtMost, number(least), vertices.clone());
        Expr::Or(Box::new([model.compare(Equal, edges.clone(), number(0)), enough]))
    };
    let mut limits = vec![match (shape.simple, shape.directed, shape.acyclic) {
        (_, false, true) => at_most(others.clone()),
        (true, true, false) => at_most(ordered_pairs),
        (true, ..) => at_most(ordered_pairs.with(Divide, number(2))),
        (false, _, acyclic) => none_without(if acyclic { 2 } else { 1 }),
    }];
    if shape.connected {
        limits.push(model.compare(AtMost, others, edges));
    }
    limits
}

/// A list of distinct values is no longer than there are values. It needs the names' own bounds.
pub fn add_caps(model: &mut Model) {
    let mut conditions = Vec::new();
    for rule in &model.rules {
        let vars = match &rule.claim {
            Claim::Distinct(vars) if is_in_every_row(model, vars) => vars,
            _ => continue,
        };
        let options =
            vars.iter().map(|&var| options(model, var)).reduce(|a, b| Some(a?.with(Multiply, b?)));
        conditions
            .extend(options.flatten().map(|options| cap(model, rule.list, rule.span, options)));
    }
    for (var, variable) in model.variables.iter().enumerate() {
        if variable.trend.is_some_and(|trend| trend.strict) && variable.presence.is_none() {
            conditions
                .extend(options(model, var).map(|it| cap(model, variable.list, variable.span, it)));
        }
    }
    model.conditions.extend(conditions);
}

fn cap(model: &Model, list: ListId, span: Span, most: Expr) -> Condition {
    let most = most.with(Max, number(0));
    implied(model, list, span, model.compare(AtMost, model.lists[list].count.clone(), most))
}

/// At least as many as the values that the name can take, if its bounds say.
fn options(model: &Model, var: VarId) -> Option<Expr> {
    /// Strings longer than this are too many to matter.
    const MAX_LENGTH: usize = 32;
    let variable = &model.variables[var];
    let tightest = |bounds: &[Expr], fold| bounds.iter().cloned().reduce(|a, b| a.with(fold, b));
    let (least, most) = (tightest(&variable.at_least, Max), tightest(&variable.at_most, Min));
    match &variable.kind {
        _ if variable.member_of.is_some() => Some(
            model.lists[model.variables[variable.member_of?].list].count.clone(),
        )
        .filter(|count| {
            model.terms(count).all(|it| model.encloses(model.variables[it.var].list, variable.list))
        }),
        Kind::Number { decimals } => {
            let units = Expr::Number(Num::ONE.shifted(*decimals as i32));
            Some(most?.with(Subtract, least?).with(Multiply, units).with(Add, number(1)))
        }
        Kind::Tokens(tokens) => Some(number(tokens.len())),
        Kind::Letters(alphabet) if alphabet.len() > 1 => {
            let longest = number(alphabet.len()).with(Power, most?.with(Min, number(MAX_LENGTH)));
            Some(
                longest.with(Multiply, number(if variable.exact_length.is_some() { 1 } else { 2 })),
            )
        }
        Kind::Letters(_) | Kind::Pattern(_) => None,
    }
}

fn is_in_every_row(model: &Model, vars: &[VarId]) -> bool {
    vars.iter().all(|&var| {
        let variable = &model.variables[var];
        variable.presence.is_none() && model.lists[variable.list].presence.is_none()
    })
}
