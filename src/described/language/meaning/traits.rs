//! What the conditions say of each name: whether it is a size, an index, or always rising.

use crate::described::language::model::{
    Claim, Comparison, Condition, Expr, Kind, Model, Operator, Term, Trend, VarId, Vertices,
};
use crate::described::number::Num;

/// One side of a comparison is a name, and the other bounds it.
struct Bound {
    term: Term,
    by: Expr,
    is_upper: bool,
    is_exact: bool,
}

pub fn derive(model: &mut Model) {
    let bounds: Vec<_> =
        model.conditions.iter().filter(|it| !it.is_implied).flat_map(bounds).collect();
    for Bound { term, by, is_upper, is_exact } in &bounds {
        let variable = &model.variables[term.var];
        let is_outside = |other: &Term| {
            let list = model.variables[other.var].list;
            other.var < term.var && model.encloses(list, variable.list)
        };
        if term.index.is_some() || term.aspect != variable.measured_aspect() {
            continue;
        }
        if !model.is_plain(by) || !model.terms(by).all(is_outside) {
            continue;
        }
        let is_same_row =
            model.terms(by).any(|other| model.variables[other.var].list == variable.list);
        let variable = &mut model.variables[term.var];
        if *is_exact && !variable.is_number() {
            variable.exact_length = Some(by.clone());
        }
        if !is_same_row {
            if *is_upper { &mut variable.at_most } else { &mut variable.at_least }.push(by.clone());
        }
    }
    mark_sizes(model);
    mark_indices(model, &bounds);
    mark_trends(model);
}

fn bounds(condition: &Condition) -> Vec<Bound> {
    let Expr::Compare(comparison, sides, step) = &condition.expr else { return Vec::new() };
    let gap = match comparison {
        Comparison::Unequal => return Vec::new(),
        Comparison::Less => Some(Expr::Number(step.clone())),
        Comparison::AtMost | Comparison::Equal => None,
    };
    let moved =
        |expr: &Expr, way| gap.iter().cloned().fold(expr.clone(), |expr, gap| expr.with(way, gap));
    let (is_exact, mut bounds) = (*comparison == Comparison::Equal, Vec::new());
    let mut add = |side: &Expr, by: Expr, is_upper| {
        bounds.extend(side.as_term().map(|term| Bound {
            term: term.clone(),
            by,
            is_upper,
            is_exact,
        }));
    };
    let [left, right] = &**sides;
    add(left, moved(right, Operator::Subtract), true);
    add(right, moved(left, Operator::Add), false);
    if is_exact {
        add(left, right.clone(), false);
        add(right, left.clone(), true);
    }
    if let Expr::Abs(inner) = left {
        let most = moved(right, Operator::Subtract);
        let (term, least) = (
            inner.as_term().cloned(),
            Expr::number(Num::ZERO).with(Operator::Subtract, most.clone()),
        );
        for (by, is_upper) in [(most, true), (least, false)] {
            bounds.extend(term.clone().map(|term| Bound { term, by, is_upper, is_exact: false }));
        }
    }
    bounds
}

fn mark_sizes(model: &mut Model) {
    let counts = model.lists.iter().map(|list| &list.count);
    let counts = counts.chain(model.variables.iter().flat_map(|variable| &variable.exact_length));
    let counts = counts.chain(model.graphs().filter_map(|(_, graph)| match &graph.vertices {
        Vertices::Range(_, last) => Some(last),
        Vertices::Named(_) => None,
    }));
    let counted: Vec<VarId> =
        counts.flat_map(|count| model.terms(count)).map(|term| term.var).collect();
    for (var, variable) in model.variables.iter_mut().enumerate() {
        let may_vary = match &variable.kind {
            Kind::Pattern(pattern) => pattern.lengths.min < pattern.lengths.max,
            other => matches!(other, Kind::Letters(_)),
        };
        let has_free_length =
            may_vary && variable.exact_length.is_none() && variable.member_of.is_none();
        variable.is_size = has_free_length || counted.contains(&var);
    }
}

fn mark_indices(model: &mut Model, bounds: &[Bound]) {
    // `l <= r <= n` takes a round for each link.
    for _ in 0..model.variables.len().min(8) {
        for Bound { term, by, .. } in bounds.iter().filter(|bound| bound.is_upper) {
            let variable = &model.variables[term.var];
            let by_position = model.parts(by).contains(&&Expr::Position);
            let by = if by_position { &model.lists[variable.list].count } else { by };
            let mut sizes = variable.points_into.clone();
            for other in model.terms(by) {
                match &model.variables[other.var] {
                    size if size.is_size => sizes.push(other.var),
                    index => sizes.extend(&index.points_into),
                }
            }
            sizes.sort_unstable();
            sizes.dedup();
            if variable.is_number() && !variable.is_size {
                model.variables[term.var].points_into = sizes;
                model.variables[term.var].points_back |= by_position;
            }
        }
    }
}

fn mark_trends(model: &mut Model) {
    let mut trends = Vec::new();
    for rule in &model.rules {
        if let Claim::Sorted(var) = rule.claim {
            trends.push((var, Trend { rising: true, strict: false }));
        }
    }
    for condition in &model.conditions {
        let offset = |side: &Expr| {
            let stride = side.as_term()?.index.as_ref()?.stride().filter(|it| it.scale == 1)?;
            Some((side.as_term()?.var, stride.offset))
        };
        if let Expr::Compare(comparison @ (Comparison::Less | Comparison::AtMost), sides, _) =
            &condition.expr
            && let [Some((var, lesser)), Some((other, greater))] = sides.each_ref().map(offset)
            && var == other
            && lesser.abs_diff(greater) == 1
        {
            trends.push((
                var,
                Trend { rising: lesser < greater, strict: *comparison == Comparison::Less },
            ));
        }
    }
    for (var, trend) in trends {
        let strict = trend.strict || model.is_distinct(var);
        model.variables[var].trend = Some(Trend { strict, ..trend });
    }
}
