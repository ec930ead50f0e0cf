//! In which rows a condition must hold.
//!
//! One that reads two lists side by side, such as `a + b <= c`, must hold for each row of one with
//! each row of the other. Going through all those pairs is slow, so it is rewritten where the least
//! and the greatest values decide it.

use itertools::Itertools;

use crate::described::language::mistake::Span;
use crate::described::language::model::{
    Aggregate, Apart, Comparison, Condition, Expr, ListId, Model, Operator, ROOT, Side, Term,
};
use crate::described::number::Num;

/// `span` is what an error about a case quotes.
pub fn conditions(model: &mut Model, expr: Expr, span: Span) -> Vec<Condition> {
    let at_the_ends = with_sides_folded(model, &expr).map(|it| vec![it]);
    let exprs = at_the_ends.or_else(|| with_a_name_at_its_ends(model, &expr)).unwrap_or(vec![expr]);
    exprs.into_iter().map(|expr| in_all_pairs(model, expr, span)).collect()
}

/// For `a != b`, if its sides read lists that lie side by side.
pub fn apart(model: &Model, expr: &Expr) -> Option<Apart> {
    let (Expr::Compare(Comparison::Unequal, sides, _)
    | Expr::CompareText(Comparison::Unequal, sides)) = expr
    else {
        return None;
    };
    let ([left, right], around) = lists_side_by_side(model, sides)?;
    // Where a side cannot be worked out, the condition is false, which no set of values would show.
    let may_be_undefined = |part: &&Expr| {
        matches!(part, Expr::Arithmetic(Operator::Divide | Operator::Remainder | Operator::Power, sides)
            if !matches!(&sides[1], Expr::Number(it) if *it > Num::ZERO))
    };
    if !model.is_plain(expr) || model.parts(expr).iter().any(may_be_undefined) {
        return None;
    }
    let mut sides = [(left, &sides[0]), (right, &sides[1])];
    sides.sort_by_key(|&(list, _)| list);
    let [earlier, later] = sides.map(|(list, expr)| Side { list, expr: expr.clone() });
    Some(Apart { around, earlier, later })
}

/// Beside a name from another list, `a[i]` says no more than `a`.
pub fn without_needless_position(model: &Model, expr: Expr) -> Expr {
    let is_at_position = |term: &Term| term.index.as_deref() == Some(&Expr::Position);
    let indexed = model.terms(&expr).filter(|term| is_at_position(term));
    let Ok(list) = indexed.map(|term| model.variables[term.var].list).all_equal_value() else {
        return expr;
    };
    let bare = expr.replacing(&|part| {
        let term = part.as_term().filter(|term| is_at_position(term))?;
        Some(Expr::Term(Term { index: None, ..term.clone() }))
    });
    let is_same = !lists_of(model, &expr).contains(&list) && !has_position(model, &bare);
    if is_same && innermost(model, &bare).is_none() { bare } else { expr }
}

/// The list of each side, and the one around both.
fn lists_side_by_side(model: &Model, sides: &[Expr; 2]) -> Option<([ListId; 2], ListId)> {
    let lists = [innermost(model, &sides[0])?, innermost(model, &sides[1])?];
    let around = model.common_list(lists[0], lists[1]);
    (!lists.contains(&around)).then_some((lists, around))
}

/// `a < b` as `max(a) < min(b)`.
fn with_sides_folded(model: &mut Model, expr: &Expr) -> Option<Expr> {
    let Expr::Compare(comparison @ (Comparison::Less | Comparison::AtMost), sides, _) = expr else {
        return None;
    };
    let ([left, right], around) = lists_side_by_side(model, sides)?;
    let left = folded(model, Operator::Max, sides[0].clone(), left, around);
    let right = folded(model, Operator::Min, sides[1].clone(), right, around);
    Some(model.compare(*comparison, left, right))
}

/// `a + b <= c` as `min(a) + b <= c` and `max(a) + b <= c`.
fn with_a_name_at_its_ends(model: &mut Model, expr: &Expr) -> Option<Vec<Expr>> {
    if innermost(model, expr).is_some() || has_position(model, expr) {
        return None;
    }
    let lists = lists_of(model, expr);
    let (name, list, around) = lists.iter().sorted().find_map(|&list| {
        let is_own = |term: &&Term| term.index.is_none() && model.variables[term.var].list == list;
        let name = Expr::Term(model.terms(expr).filter(is_own).exactly_one().ok()?.clone());
        let others = lists.iter().filter(|&&other| other != list);
        let around = others.map(|&other| model.common_list(list, other)).max()?;
        let rest = expr.replacing(&|part| (*part == name).then_some(Expr::number(Num::ZERO)));
        let is_read_elsewhere = lists_of(model, &rest).iter().any(|&it| model.encloses(list, it));
        (!is_read_elsewhere && holds_between_its_ends(expr, &name)).then_some((name, list, around))
    })?;
    let at_an_end = |fold| {
        let end = folded(model, fold, name.clone(), list, around);
        expr.replacing(&|part| (*part == name).then(|| end.clone()))
    };
    Some([Operator::Min, Operator::Max].map(at_an_end).into())
}

/// Whether a condition that holds for two values of the name, which it has once, holds between them.
fn holds_between_its_ends(condition: &Expr, name: &Expr) -> bool {
    let Expr::Compare(comparison, sides, _) = condition else { return false };
    let left = match (&sides[0], comparison) {
        (_, Comparison::Unequal) => return false,
        (Expr::Abs(inner), Comparison::Less | Comparison::AtMost) => inner,
        (left, _) => left,
    };
    moves_one_way_with(left, name) || moves_one_way_with(&sides[1], name)
}

fn moves_one_way_with(expr: &Expr, name: &Expr) -> bool {
    match expr {
        Expr::Arithmetic(Operator::Power | Operator::Remainder, _) => false,
        Expr::Arithmetic(Operator::Divide, sides) => moves_one_way_with(&sides[0], name),
        Expr::Arithmetic(_, sides) => sides.iter().any(|side| moves_one_way_with(side, name)),
        _ => expr == name,
    }
}

fn in_all_pairs(model: &mut Model, mut expr: Expr, span: Span) -> Condition {
    let list = loop {
        if let Some(list) = innermost(model, &expr) {
            break list;
        }
        expr = aggregate(model, Operator::Min, deepest(model, &lists_of(model, &expr)), expr);
    };
    Condition { has_position: has_position(model, &expr), expr, list, span, is_implied: false }
}

pub fn has_position(model: &Model, expr: &Expr) -> bool {
    model.parts(expr).contains(&&Expr::Position)
}

/// The lists whose current row the expression reads.
pub fn lists_of(model: &Model, expr: &Expr) -> Vec<ListId> {
    let mut lists = match expr {
        Expr::Term(Term { var, index: None, .. }) => vec![model.variables[*var].list],
        Expr::Term(Term { var, .. }) => vec![model.lists[model.variables[*var].list].parent],
        Expr::Aggregate(id) => vec![model.lists[model.aggregates[*id].list].parent],
        _ => Vec::new(),
    };
    lists.extend(model.children(expr).iter().flat_map(|child| lists_of(model, child)));
    if let Expr::Aggregate(id) = expr {
        lists.retain(|&list| list != model.aggregates[*id].list);
    }
    lists.into_iter().unique().collect()
}

fn deepest(model: &Model, lists: &[ListId]) -> ListId {
    lists.iter().copied().max_by_key(|&list| model.lists[list].depth).unwrap_or(ROOT)
}

/// The list inside all the others that it reads. `None` if two of them lie side by side.
pub fn innermost(model: &Model, expr: &Expr) -> Option<ListId> {
    let lists = lists_of(model, expr);
    let deepest = deepest(model, &lists);
    lists.iter().all(|&list| model.encloses(list, deepest)).then_some(deepest)
}

pub fn aggregate(model: &mut Model, fold: Operator, list: ListId, term: Expr) -> Expr {
    let may_skip_rows = model.terms(&term).any(|term| model.variables[term.var].presence.is_some());
    let looks_aside = has_position(model, &term)
        || lists_of(model, &term).into_iter().any(|read| !model.encloses(read, list));
    let is_unfinished = |part: &&Expr| matches!(part, Expr::Aggregate(id) if model.encloses(model.aggregates[*id].list, list));
    let has_running_total = !model.parts(&term).iter().any(is_unfinished);
    model.aggregates.push(Aggregate {
        fold,
        list,
        term,
        may_skip_rows,
        looks_aside,
        has_running_total,
    });
    Expr::Aggregate(model.aggregates.len() - 1)
}

/// Over `list`, and over each list around it, up to `around`.
fn folded(
    model: &mut Model,
    fold: Operator,
    mut expr: Expr,
    mut list: ListId,
    around: ListId,
) -> Expr {
    while list != around {
        (expr, list) = (aggregate(model, fold, list, expr), model.lists[list].parent);
    }
    expr
}
